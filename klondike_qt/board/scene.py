"""The table as a graphics scene. It shows the model and changes nothing."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtWidgets import QGraphicsScene

from ..engine import DRAW, Card, Pile, Position
from ..engine.position import COLUMNS, Column, Place
from ..model.game import GameModel
from ..model.update import Update
from ..narration.message import Kind
from ..narration.text import tr
from . import art
from .ahead import RenderAhead
from .cards import CardItems
from .gestures import Shake, lifted
from .items import NUMBERS, CoverableItem, PictureItem
from .layout import Layout, lay_out, slot_kind
from .marks import Marks
from .pictures import Pictures

FLIGHT_MS = {"none": 0, "fast": 110, "normal": 220, "slow": 550}
_FLIGHTS_PER_SHAKE = 2
_PALE = 0.65


class BoardScene(QGraphicsScene):
    laid_out = Signal()

    def __init__(self, model: GameModel, look: art.Look) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._model = model
        self._start = model.history.steps[0]
        self._dragging = False
        self._pale: set[Card] = set()
        self._printed: tuple[object, ...] = ()
        self.is_filled = False
        self.pictures = Pictures(look, 1.0)
        self._size = QSizeF(640, 480)
        self.layout = self._layout_of(model.position)
        # The same, but with a held card lifted.
        self._shown = self.layout
        # The part of a zoomed table that is in the view, and where the waste's card is copied.
        self._sight: QRectF | None = None
        self.waste_copy = QRectF()
        self.shake = Shake(self)
        self._refused: Place | None = None
        self.marks = Marks(self, model)
        self._slots = {pile: PictureItem(self) for pile in Pile}
        self.numbers = {pile: PictureItem(self, NUMBERS) for pile in COLUMNS}
        self._victory = PictureItem(self)
        self._shows_emblem = True
        self._fade_in = QVariantAnimation(self)
        self._fade_in.setStartValue(0.0)
        self._fade_in.setEndValue(1.0)
        self._fade_in.valueChanged.connect(self._victory.setOpacity)
        self.cards = CardItems(self, self.pictures)
        self.cards.landed.connect(self._celebrate)
        self.cards.landed.connect(self._shake_head)
        self._ahead = RenderAhead(self, self._layout_of)
        self.cards.landed.connect(self._ahead.go_on)

    def fill(self, size: QSizeF, pictures: Pictures) -> None:
        """Lay everything out afresh, at once."""
        self.setSceneRect(QRectF(QPointF(), size))
        self.shake.end()
        self._size, self.pictures, self.is_filled = size, pictures, True
        self.setBackgroundBrush(art.table_brush(pictures.look, size.height()))
        self._ahead.forget()
        self._lay_out(self._layout_of(self._model.position))
        self.cards.refit(self.layout.cards, pictures)
        self._mark()
        self.laid_out.emit()

    @property
    def position(self) -> Position:
        return self._model.position

    def on_table(self, point: QPointF) -> QPointF:
        """The same point, unless it is on the copy of the waste's card."""
        if self.waste_copy.contains(point):
            card = self.layout.places[Place(Pile.WASTE)]
            share = card.width() / self.waste_copy.width()
            return card.topLeft() + (point - self.waste_copy.topLeft()) * share
        return point

    def place_at(self, point: QPointF) -> Place | None:
        if self.waste_copy.contains(point):
            return Place(Pile.WASTE)
        return self.layout.place_at(point)

    def set_sight(self, sight: QRectF | None) -> None:
        self._sight = sight
        self._light()

    def point_out(self, places: tuple[Place, ...], is_refusal: bool) -> None:
        wanted = (tuple(dict.fromkeys(places)), is_refusal and bool(places))
        if wanted != self.marks.pointed_out:
            self.marks.pointed_out = wanted
            self._mark()

    def set_emblem_shown(self, is_shown: bool) -> None:
        self._shows_emblem = is_shown
        self._victory.setVisible(is_shown and self.position.is_won)

    def drag(self, cards: tuple[Card, ...], offset: QPointF) -> None:
        self.cards.carry(cards, offset)
        if self.marks.are_quiet and (held := self._model.held):
            self.marks.shade_carried(self._shown.run_from(held), offset, self.pictures)
        if not self._dragging:
            self._dragging = True
            self._mark()

    def end_drag(self) -> None:
        if self._dragging:
            self._dragging = False
            self._shown = self._with_lift()
            self.cards.arrange(self._shown.cards, self.pictures, self._flight_ms)
            self._mark()

    @property
    def _flight_ms(self) -> int:
        return FLIGHT_MS[self._model.settings.animation]

    def present(self, update: Update) -> None:
        self.marks.present(update)
        self._ahead.give_way()
        self.shake.end()
        if update.cards_moved:
            self._dragging = False
            position = self._model.position
            self._pale_face_down_cards()
            self._lay_out(self._ahead.layouts.get(position) or self._layout_of(position))
            self._move_cards(update)
        elif not self._model.held:
            self.end_drag()
        self._mark()
        message = update.message
        is_refused = message and message.kind is Kind.REFUSAL and self.marks.are_quiet
        self._refused = message.about[0] if is_refused and message and message.about else None
        if not self.cards.are_moving:
            self._shake_head()

    def _shake_head(self) -> None:
        """Once a dragged card has flown back."""
        place, self._refused, layout = self._refused, None, self._shown
        if place is None or place not in layout.places or not self._flight_ms:
            return
        held = self._model.held
        place = held if held and held.pile is place.pile else place
        cards = layout.stacks[place.pile][-1 - place.depth :]
        items = [*map(self.cards.items.__getitem__, cards)]
        self.shake.begin(
            [*items, *self.marks.items_round(layout.run_from(place))],
            layout.spacing.gap * layout.card_width / 2,
            _FLIGHTS_PER_SHAKE * max(self._flight_ms, FLIGHT_MS["normal"]),
        )

    def _pale_face_down_cards(self) -> None:
        """While a review shows their faces, this tells them from the face-up ones."""
        columns = self.position.tableau if self._model.activity.shows_face_down_cards else ()
        pale = {card for column in columns for card in column.down}
        if pale or self._pale:
            self._pale = pale
            self._ahead.forget()
            for card, item in self.cards.items.items():
                item.setOpacity(_PALE if card in pale else 1)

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
        if not self._model.activity.shows_face_down_cards:
            return self._fitted(position)
        columns = tuple(Column((), down + up) for down, up in position.tableau)
        layout = self._fitted(position._replace(tableau=columns))
        # They can be seen, but neither the focus nor a click can reach them.
        layout.places = {
            place: rect
            for place, rect in layout.places.items()
            if not place.depth or position.card_at(place)
        }
        return layout

    def _fitted(self, position: Position) -> Layout:
        chosen, size = self._model.settings, self._size
        return lay_out(
            position,
            size,
            chosen.layout,
            chosen.stock_right,
            chosen.face,
            # A zoomed view has them in its margin.
            chosen.show_column_numbers and chosen.zoom == 100,
            chosen.text_size / 100,
        )

    def _celebrate(self) -> None:
        if self._model.position.is_won:
            self._fade_in.setDuration(5 * self._flight_ms)
            self._fade_in.start()

    def _lay_out(self, layout: Layout) -> None:
        position, self.layout, self._shown = self._model.position, layout, layout
        self._ahead.start_from(position, self._model.rules, layout, self.pictures, self.marks.style)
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

    def _with_lift(self) -> Layout:
        held = self._model.held
        return (
            lifted(self.layout, held, self.pictures)
            if held and self.marks.are_quiet
            else self.layout
        )

    def _mark(self) -> None:
        if not self.is_filled:
            return
        if not self._dragging and (shown := self._with_lift()) is not self._shown:
            self._shown = shown
            self.cards.refit(shown.cards, self.pictures)
        self.marks.show(self._shown, self.pictures, self._dragging)
        self._light()

    def _light(self) -> None:
        if self.is_filled:
            self.marks.light(self.layout, self.pictures, self._sight or self.sceneRect())
