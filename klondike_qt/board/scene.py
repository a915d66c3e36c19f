"""The table as a graphics scene. It shows the model and changes nothing."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtWidgets import QGraphicsScene

from ..engine import DRAW, Card, Pile, Position
from ..engine.position import COLUMNS, Place
from ..model.game import GameModel
from ..model.update import Update
from ..narration.text import tr
from . import art
from .ahead import RenderAhead
from .cards import CardItems
from .items import CoverableItem, PictureItem
from .layout import Layout, lay_out, slot_kind
from .marks import Marks
from .pictures import Pictures

if TYPE_CHECKING:
    from .pinned import Pinned

FLIGHT_MS = {"none": 0, "fast": 110, "normal": 220, "slow": 550}


class BoardScene(QGraphicsScene):
    laid_out = Signal()

    def __init__(self, model: GameModel, look: art.Look) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._model = model
        self._start = model.history.steps[0]
        self._dragging = False
        self._printed: tuple[object, ...] = ()
        self.is_filled = False
        self.pictures = Pictures(look, 1.0)
        self._size = QSizeF(640, 480)
        self.layout = self._layout_of(model.position)
        self.marks = Marks(self, model)
        self._slots = {pile: PictureItem(self) for pile in Pile}
        self.numbers = {pile: PictureItem(self) for pile in COLUMNS}
        self.pinned: Pinned | None = None
        self._victory = PictureItem(self)
        self._shows_emblem = True
        self._fade_in = QVariantAnimation(self)
        self._fade_in.setStartValue(0.0)
        self._fade_in.setEndValue(1.0)
        self._fade_in.valueChanged.connect(self._victory.setOpacity)
        self.cards = CardItems(self, self.pictures)
        self.cards.landed.connect(self._celebrate)
        self._ahead = RenderAhead(self, self._layout_of)
        self.cards.landed.connect(self._ahead.go_on)

    def fill(self, size: QSizeF, pictures: Pictures, foot: float = 0) -> None:
        """Lay everything out afresh, at once, with a `foot` of bare felt below."""
        self.setSceneRect(0, 0, size.width(), size.height() + foot)
        self._size, self.pictures, self.is_filled = size, pictures, True
        self.setBackgroundBrush(art.table_brush(pictures.look, size.height() + foot))
        self._ahead.forget()
        self._lay_out(self._layout_of(self._model.position))
        self.cards.refit(self.layout.cards, pictures)
        self._mark()
        self.laid_out.emit()

    @property
    def position(self) -> Position:
        return self._model.position

    def on_table(self, point: QPointF) -> QPointF:
        """The same point, unless it is on the pinned copy of the waste's card."""
        if self.pinned and self.pinned.waste.contains(point):
            card = self.layout.places[Place(Pile.WASTE)]
            return card.topLeft() + point - self.pinned.waste.topLeft()
        return point

    def place_at(self, point: QPointF) -> Place | None:
        if self.pinned and self.pinned.waste.contains(point):
            return Place(Pile.WASTE)
        return self.layout.place_at(point)

    def pin(self, visible: QRectF | None) -> None:
        """Given the part of a zoomed table that is in sight."""
        if visible is not None:
            from .pinned import Pinned

            self.pinned = self.pinned or Pinned(self, self.numbers)
            lit = [rect for kind, rect in self.marks.shown if kind != "focus"]
            held = self._model.held
            self.pinned.show(visible, self.position, self.layout, self.pictures, lit, held)
            move = self.marks.bold_move
            self.pinned.dim_waste(move is not None and move.source is not Pile.WASTE)
        elif self.pinned:
            self.pinned.hide()

    def point_out(self, places: tuple[Place, ...], is_refusal: bool) -> None:
        wanted = [
            ("refused" if is_refusal else "spoken_of", each) for each in dict.fromkeys(places)
        ]
        if wanted != self.marks.pointed_out:
            self.marks.pointed_out = wanted
            self._mark()

    def set_emblem_shown(self, is_shown: bool) -> None:
        self._shows_emblem = is_shown
        self._victory.setVisible(is_shown and self.position.is_won)

    def emblem_rects(self) -> list[QRectF]:
        return [self._victory.sceneBoundingRect()] if self._victory.isVisible() else []

    def drag(self, cards: tuple[Card, ...], offset: QPointF) -> None:
        self.cards.carry(cards, offset)
        if not self._dragging:
            self._dragging = True
            self._mark()

    def end_drag(self) -> None:
        if self._dragging:
            self._dragging = False
            self.cards.arrange(self.layout.cards, self.pictures, self._flight_ms)
            self._mark()

    @property
    def _flight_ms(self) -> int:
        return FLIGHT_MS[self._model.settings.animation]

    def present(self, update: Update) -> None:
        self.marks.present(update)
        self._ahead.give_way()
        if update.cards_moved:
            self._dragging = False
            position = self._model.position
            self._lay_out(self._ahead.layouts.get(position) or self._layout_of(position))
            self._move_cards(update)
        elif not self._model.held:
            self.end_drag()
        self._mark()

    def _move_cards(self, update: Update) -> None:
        start, spots = self._model.history.steps[0], self.layout.cards
        in_turn = [event.cards[0] for event in update.events if event.move != DRAW]
        dealt_from = None
        if start is not self._start:
            self._start, dealt_from = start, self.layout.slots[Pile.STOCK].topLeft()
            shown = (card for card, spot in spots.items() if not spot.buried)
            in_turn = sorted(shown, key=lambda card: (spots[card].rect.y(), spots[card].rect.x()))
        self.cards.arrange(spots, self.pictures, self._flight_ms, in_turn, dealt_from)
        if self.cards.are_moving:
            self._ahead.hold()
        self._fade_in.stop()
        self._victory.setOpacity(0 if self._flight_ms else 1)

    def _layout_of(self, position: Position) -> Layout:
        chosen, size = self._model.settings, self._size
        return lay_out(
            position,
            size,
            chosen.layout,
            chosen.stock_right,
            chosen.face,
            chosen.show_column_numbers,
            chosen.text_size / 100,
        )

    def _celebrate(self) -> None:
        if self._model.position.is_won:
            self._fade_in.setDuration(5 * self._flight_ms)
            self._fade_in.start()

    def _lay_out(self, layout: Layout) -> None:
        position, self.layout = self._model.position, layout
        self._ahead.start_from(position, self._model.rules, layout, self.pictures)
        self.pictures.make_room_for(layout.card_width)
        kinds = [slot_kind(position, self._model.rules, pile) for pile in (Pile.STOCK, COLUMNS[0])]
        printed = (layout.slots, layout.numbers, self.pictures, kinds, position.is_won)
        if printed != self._printed:
            self._printed = printed
            self._print_on_table(layout)
        self._stack(layout)
        self._victory.setVisible(position.is_won and self._shows_emblem)
        if position.is_won:
            area = layout.targets[COLUMNS[0]].united(layout.targets[COLUMNS[-1]])
            emblem = QRectF(
                QPointF(),
                QSizeF(2, 1).scaled(area.size() * 0.55, Qt.AspectRatioMode.KeepAspectRatio),
            )
            emblem.moveCenter(area.center() - QPointF(0, 0.15 * area.height()))
            self._victory.put(
                self.pictures.victory(emblem.size(), tr("You won!")), emblem.topLeft()
            )

    def _print_on_table(self, layout: Layout) -> None:
        position = self._model.position
        for pile, rect in layout.slots.items():
            slot, kind = self._slots[pile], slot_kind(position, self._model.rules, pile)
            slot.draw(rect.topLeft(), self.pictures.slot, rect.size(), kind)
            slot.body = QRectF(QPointF(), rect.size())
            slot.setVisible(not (position.is_won and pile.is_column))
        for pile, item in self.numbers.items():
            item.setVisible(pile in layout.numbers and not position.is_won)
        for pile, rect in layout.numbers.items():
            number = self.numbers[pile]
            number.draw(rect.topLeft(), self.pictures.column_number, rect.size(), pile.number)

    def _stack(self, layout: Layout) -> None:
        """Tells each slot and card what lies on it."""
        for pile, slot in self._slots.items():
            under: CoverableItem = slot
            for card in layout.stacks[pile]:
                under.cover = under = self.cards.items[card]
            under.cover = None

    def _mark(self) -> None:
        if self.is_filled:
            self.marks.show(self.layout, self.pictures, self._dragging)
