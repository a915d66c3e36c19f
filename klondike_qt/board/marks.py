"""Which cards are marked, and the items that mark them."""

from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsScene

from ..engine import DRAW, Move, Pile
from ..engine.position import Place
from ..engine.rules import moves_from, moving_cards
from ..model.game import GameModel, InputDevice
from ..model.update import Update
from ..narration.message import Kind
from .items import FOCUS_RING, MARKS, PictureItem
from .layout import Layout
from .pictures import Pictures

if TYPE_CHECKING:
    from .spotlight import Spotlight

# From the lowest up, each with its weight in card widths.
_WEIGHTS = {
    "focus": 0.035,
    "spoken_of": 0.06,
    "refused": 0.06,
    "destination": 0.035,
    "hint": 0.035,
    "held": 0.035,
}
_LEAST_WEIGHT = 3.0
# In card widths. The tray stops short of the ranks beside and above it.
_TRAY_SIDE, _TRAY_TOP, _TRAY_FOOT = 0.125, 0.04, 0.65


def _frame(kind: str, rect: QRectF, layout: Layout) -> tuple[QRectF, int, float]:
    """The area of a mark round this card, how far that reaches beyond it, and the mark's weight."""
    # A thick ring would hide the narrow strip of a covered card.
    most = max(_WEIGHTS["focus"] * layout.card_width, rect.height() / 8)
    weight = max(_LEAST_WEIGHT, min(_WEIGHTS[kind] * layout.card_width, most))
    margin = ceil(1.5 * weight)
    return rect.adjusted(-margin, -margin, margin, margin), margin, weight


def _tray_round(held: Place, layout: Layout) -> tuple[QRectF, QRectF]:
    """The tray's area, and the hole in it for the cards."""
    cards, width = layout.run_from(held), layout.card_width
    side, top = round(_TRAY_SIDE * width), round(_TRAY_TOP * width)
    # Below a column there is only felt. Other piles may have cards close under them.
    foot = round(_TRAY_FOOT * width) if held.pile.is_column else side
    foot += 2 * side * (held.pile is Pile.WASTE)
    area = cards.adjusted(-side, -top, side, foot)
    return area, cards.translated(-area.topLeft())


def mark_picture(kind: str, rect: QRectF, layout: Layout, pictures: Pictures) -> QPixmap:
    area, margin, weight = _frame(kind, rect, layout)
    return pictures.mark(area.size(), kind, margin, weight)


def tray_picture(held: Place, layout: Layout, pictures: Pictures) -> QPixmap:
    area, hole = _tray_round(held, layout)
    return pictures.tray(area.size(), hole)


class Marks:
    def __init__(self, scene: QGraphicsScene, model: GameModel) -> None:
        self._scene, self._model = scene, model
        self._items: list[PictureItem] = []
        self._spotlight: Spotlight | None = None
        self._tray: PictureItem | None = None
        self._last_told: Kind | None = None
        self.pointed_out: list[tuple[str, Place]] = []
        self.shown: list[tuple[str, QRectF]] = []

    @property
    def bold_move(self) -> Move | None:
        """A hint is shown boldly until the next action."""
        hint = self._model.selection.hint
        is_just_told = self._last_told in (Kind.HINT, Kind.OFFER)
        return hint.move if hint and (hint.is_armed or is_just_told) else None

    def present(self, update: Update) -> None:
        self._last_told = update.message.kind if update.message else None

    def ends_of(self, move: Move, layout: Layout) -> tuple[QRectF, QRectF]:
        position = self._model.position
        if move == DRAW:
            stock, waste = layout.slots[Pile.STOCK], layout.places[Place(Pile.WASTE)]
            return (stock, waste) if position.stock else (waste, stock)
        depth = len(moving_cards(position, move, self._model.rules)) - 1
        return layout.run_from(Place(move.source, depth)), layout.places[Place(move.target)]

    def show(self, layout: Layout, pictures: Pictures, is_dragging: bool) -> None:
        self.shown = self._wanted(layout, is_dragging)
        while len(self._items) < len(self.shown):
            self._items.append(PictureItem(self._scene))
        for item, (kind, rect) in zip(self._items, self.shown, strict=False):
            area, margin, weight = _frame(kind, rect, layout)
            item.draw(area.topLeft(), pictures.mark, area.size(), kind, margin, weight)
            item.setZValue(FOCUS_RING if kind == "focus" else MARKS + list(_WEIGHTS).index(kind))
        for index, item in enumerate(self._items):
            item.set_on_table(index < len(self.shown))
        self._lay_tray(None if is_dragging else self._model.held, layout, pictures)
        self._light(layout, pictures)

    def _lay_tray(self, held: Place | None, layout: Layout, pictures: Pictures) -> None:
        if held:
            area, hole = _tray_round(held, layout)
            self._tray = self._tray or PictureItem(self._scene, FOCUS_RING - 1)
            self._tray.draw(area.topLeft(), pictures.tray, area.size(), hole)
        if self._tray:
            self._tray.set_on_table(held is not None)

    def lit_rects(self) -> list[QRectF]:
        """Where the bold move's cards and arrow are."""
        return self._spotlight.rects if self._spotlight else []

    def _light(self, layout: Layout, pictures: Pictures) -> None:
        move = self.bold_move
        if move or self._last_told is Kind.OFFER:
            from .spotlight import Spotlight

            self._spotlight = self._spotlight or Spotlight(self._scene)
            self._spotlight.show(self.ends_of(move, layout) if move else None, layout, pictures)
        elif self._spotlight:
            self._spotlight.hide()

    def _wanted(self, layout: Layout, is_dragging: bool) -> list[tuple[str, QRectF]]:
        model, places = self._model, layout.places
        if model.position.is_won and model.is_playing:
            # They would peep out from behind the panel of the win.
            return []
        marks = [(kind, places[place]) for kind, place in self.pointed_out if place in places]
        if model.input_device is InputDevice.KEYS and not is_dragging:
            marks.append(("focus", places[model.focus]))
        if held := model.held:
            marks += [] if is_dragging else [("held", layout.run_from(held))]
            for move in moves_from(model.position, held.pile, model.rules):
                marks.append(("destination", places[Place(move.target)]))
        # With a card in hand, an old hint's place would pass for one of that card's.
        hint = self.bold_move if held else model.selection.hint and model.selection.hint.move
        if hint == DRAW:
            marks.append(("hint", layout.slots[Pile.STOCK]))
        elif hint:
            marks += zip(("hint", "destination"), self.ends_of(hint, layout), strict=True)
        return marks
