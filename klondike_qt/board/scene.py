"""The table as a graphics scene. It shows the model and changes nothing."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QGraphicsPixmapItem,
    QGraphicsScene,
)

from ..engine import DRAW, Card, Move, Pile, Position, legal_moves, play
from ..engine.position import COLUMNS, Place
from ..engine.rules import moves_from, moving_cards
from ..model.game import GameModel
from ..model.update import Update
from ..narration.text import tr
from . import art
from .cards import IN_THE_AIR, CardItems
from .layout import Layout, lay_out
from .pictures import Pictures

FLIGHT_MS = {"none": 0, "fast": 110, "normal": 220, "slow": 550}
_PREPARE_PAUSE_MS = 12
_MARK_ORDER = ("focus", "destination", "hint", "held")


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
        self.setBackgroundBrush(art.table_brush(look))
        self.layout = lay_out(model.position, QSizeF(640, 480))
        self.marks: list[tuple[str, QRectF]] = []
        self._mark_items: list[QGraphicsPixmapItem] = []
        self._slots = {pile: self._add_picture() for pile in Pile}
        self._numbers = {pile: self._add_picture() for pile in COLUMNS}
        self._victory = self._add_picture()
        self._fade_in = QVariantAnimation(self)
        self._fade_in.setStartValue(0.0)
        self._fade_in.setEndValue(1.0)
        self._fade_in.valueChanged.connect(self._victory.setOpacity)
        self.cards = CardItems(self, self.pictures)
        self.cards.landed.connect(self._celebrate)
        self._unprepared: list[Move] | None = None
        self._prepared: dict[Position, Layout] = {}
        self._preparing = QTimer(self, singleShot=True, interval=_PREPARE_PAUSE_MS)
        self._preparing.timeout.connect(self._prepare_next_move)

    def fill(self, size: QSizeF, pictures: Pictures) -> None:
        """Lay everything out afresh, at once."""
        if pictures.look != self.pictures.look:
            self.setBackgroundBrush(art.table_brush(pictures.look))
        self.pictures, self.is_filled = pictures, True
        self.setSceneRect(QRectF(QPointF(), size))
        self._prepared = {}
        self._lay_out(size)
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

    def _add_picture(self) -> QGraphicsPixmapItem:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.addItem(item)
        return item

    def present(self, update: Update) -> None:
        if update.cards_moved:
            self._dragging = False
            self._lay_out(self.layout.size)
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

    def _prepare_next_move(self) -> None:
        """Between keys, render the pictures that each legal move would need, one move at a time."""
        if self._unprepared is None:
            self._unprepared = legal_moves(self._model.position)
        if self._unprepared and not self.cards.are_moving:
            after = play(self._model.position, self._unprepared.pop())
            layout = self._prepared[after] = self._layout_of(after, self.layout.size)
            for card, spot in layout.cards.items():
                if not spot.buried:
                    self.pictures.card(card, spot)
        if self._unprepared:
            self._preparing.start()

    def _layout_of(self, position: Position, size: QSizeF) -> Layout:
        settings = self._model.settings
        return lay_out(position, size, settings.layout, settings.stock_right)

    def _celebrate(self) -> None:
        if self._model.position.is_won:
            self._fade_in.setDuration(5 * self._flight_ms)
            self._fade_in.start()

    def _lay_out(self, size: QSizeF) -> None:
        position = self._model.position
        self.layout = layout = self._prepared.get(position) or self._layout_of(position, size)
        self._prepared, self._unprepared = {}, None
        self._preparing.start()
        self.pictures.make_room_for(layout.card_width)
        for pile, rect in layout.slots.items():
            picture = self.pictures.slot(rect.size(), slot_kind(position, pile))
            _show(self._slots[pile], picture, rect)
            self._slots[pile].setVisible(not (position.is_won and pile.is_column))
        for pile, rect in layout.numbers.items():
            _show(self._numbers[pile], self.pictures.column_number(rect.size(), pile.number), rect)
        self._victory.setVisible(position.is_won)
        if position.is_won:
            area = layout.targets[COLUMNS[0]].united(layout.targets[COLUMNS[-1]])
            emblem = QRectF(
                QPointF(),
                QSizeF(2, 1).scaled(area.size() * 0.8, Qt.AspectRatioMode.KeepAspectRatio),
            )
            emblem.moveCenter(area.center())
            _show(self._victory, self.pictures.victory(emblem.size(), tr("You won!")), emblem)

    def _wanted_marks(self) -> list[tuple[str, QRectF]]:
        model, layout = self._model, self.layout
        marks = [] if self._dragging else [("focus", layout.places[model.focus])]
        if held := model.held:
            marks += [] if self._dragging else [("held", layout.run_from(held))]
            for move in moves_from(model.position, held.pile):
                marks.append(("destination", layout.places[Place(move.target)]))
        hint = model.selection.hint and model.selection.hint.move
        if hint == DRAW:
            marks.append(("hint", layout.slots[Pile.STOCK]))
        elif hint:
            depth = len(moving_cards(model.position, hint)) - 1
            marks.append(("hint", layout.run_from(Place(hint.source, depth))))
            marks.append(("destination", layout.places[Place(hint.target)]))
        return marks

    def _mark(self) -> None:
        weight = max(3.0, 0.035 * self.layout.card_width)
        margin = ceil(1.5 * weight)
        self.marks = self._wanted_marks()
        while len(self._mark_items) < len(self.marks):
            self._mark_items.append(self._add_picture())
        for item, (kind, rect) in zip(self._mark_items, self.marks, strict=False):
            area = rect.adjusted(-margin, -margin, margin, margin)
            _show(item, self.pictures.mark(area.size(), kind, margin, weight), area)
            # Over the cards at rest and under those in flight.
            item.setZValue(IN_THE_AIR / 2 + _MARK_ORDER.index(kind))
        for index, item in enumerate(self._mark_items):
            item.setVisible(index < len(self.marks))


def _show(item: QGraphicsPixmapItem, picture: QPixmap, rect: QRectF) -> None:
    if item.pixmap().cacheKey() != picture.cacheKey():
        item.setPixmap(picture)
    item.setPos(rect.topLeft())


def slot_kind(position: Position, pile: Pile) -> str:
    if pile is Pile.STOCK:
        return "recycle" if position.waste else "empty"
    return "king" if pile.is_column else "ace" if pile.is_foundation else "empty"
