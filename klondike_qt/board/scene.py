"""The table as a graphics scene. It shows the model and changes nothing."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtWidgets import QGraphicsScene

from ..engine import DRAW, Card, Pile, Position
from ..engine.position import COLUMNS
from ..model.game import GameModel
from ..model.update import Update
from ..narration.text import tr
from . import art
from .ahead import RenderAhead
from .cards import CardItems
from .items import PictureItem
from .layout import Layout, lay_out
from .marks import Marks
from .pictures import Pictures

FLIGHT_MS = {"none": 0, "fast": 110, "normal": 220, "slow": 550}


class BoardScene(QGraphicsScene):
    laid_out = Signal()

    def __init__(self, model: GameModel, look: art.Look) -> None:
        super().__init__()
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._model = model
        self._start = model.history.steps[0]
        self._dragging = False
        self.is_filled = False
        self.pictures = Pictures(look, 1.0)
        self._size = QSizeF(640, 480)
        self.layout = self._layout_of(model.position)
        self.marks = Marks(self, model)
        self._slots = {pile: PictureItem(self) for pile in Pile}
        self.numbers = {pile: PictureItem(self) for pile in COLUMNS}
        self._victory = PictureItem(self)
        self._fade_in = QVariantAnimation(self)
        self._fade_in.setStartValue(0.0)
        self._fade_in.setEndValue(1.0)
        self._fade_in.valueChanged.connect(self._victory.setOpacity)
        self.cards = CardItems(self, self.pictures)
        self.cards.landed.connect(self._celebrate)
        self._ahead = RenderAhead(self, self.cards, self._layout_of)

    def fill(self, size: QSizeF, pictures: Pictures) -> None:
        """Lay everything out afresh, at once."""
        self._size, self.pictures, self.is_filled = size, pictures, True
        self.setBackgroundBrush(art.table_brush(pictures.look, size.height()))
        self.setSceneRect(QRectF(QPointF(), size))
        self._lay_out(self._layout_of(self._model.position))
        self.cards.refit(self.layout.cards, pictures)
        self._mark()
        self.laid_out.emit()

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
        if update.cards_moved:
            self._dragging = False
            position = self._model.position
            self._lay_out(self._ahead.layouts.get(position) or self._layout_of(position))
            self._move_cards(update)
        elif not self._model.held:
            self.end_drag()
        if self.is_filled:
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
        )

    def _celebrate(self) -> None:
        if self._model.position.is_won:
            self._fade_in.setDuration(5 * self._flight_ms)
            self._fade_in.start()

    def _lay_out(self, layout: Layout) -> None:
        position, self.layout = self._model.position, layout
        self._ahead.start_from(position, self.pictures)
        self.pictures.make_room_for(layout.card_width)
        for pile, rect in layout.slots.items():
            picture = self.pictures.slot(rect.size(), slot_kind(position, pile))
            self._slots[pile].put(picture, rect.topLeft())
            self._slots[pile].setVisible(not (position.is_won and pile.is_column))
        for pile, item in self.numbers.items():
            item.setVisible(pile in layout.numbers)
        for pile, rect in layout.numbers.items():
            picture = self.pictures.column_number(rect.size(), pile.number)
            self.numbers[pile].put(picture, rect.topLeft())
        self._victory.setVisible(position.is_won)
        if position.is_won:
            area = layout.targets[COLUMNS[0]].united(layout.targets[COLUMNS[-1]])
            emblem = QRectF(
                QPointF(),
                QSizeF(2, 1).scaled(area.size() * 0.8, Qt.AspectRatioMode.KeepAspectRatio),
            )
            emblem.moveCenter(area.center())
            self._victory.put(
                self.pictures.victory(emblem.size(), tr("You won!")), emblem.topLeft()
            )

    def _mark(self) -> None:
        self.marks.show(self.layout, self.pictures, self._dragging)


def slot_kind(position: Position, pile: Pile) -> str:
    if pile is Pile.STOCK:
        return "recycle" if position.waste else "empty"
    return "king" if pile.is_column else "ace" if pile.is_foundation else "empty"
