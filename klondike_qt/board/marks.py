"""Which cards are marked, and the items that mark them."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from ..engine import DRAW, Pile
from ..engine.position import Place
from ..engine.rules import moves_from, moving_cards
from ..model.game import GameModel
from .items import FOCUS_RING, MARKS, PictureItem
from .layout import Layout
from .pictures import Pictures

_ORDER = ("focus", "destination", "hint", "held")


class Marks:
    def __init__(self, scene: QGraphicsScene, model: GameModel) -> None:
        self._scene, self._model = scene, model
        self._items: list[PictureItem] = []
        self.shown: list[tuple[str, QRectF]] = []

    def __iter__(self):  # type: ignore[no-untyped-def]
        return iter(self.shown)

    def show(self, layout: Layout, pictures: Pictures, is_dragging: bool) -> None:
        weight = max(3.0, 0.035 * layout.card_width)
        margin = ceil(1.5 * weight)
        self.shown = self._wanted(layout, is_dragging)
        while len(self._items) < len(self.shown):
            self._items.append(PictureItem(self._scene))
        for item, (kind, rect) in zip(self._items, self.shown, strict=False):
            area = rect.adjusted(-margin, -margin, margin, margin)
            item.put(pictures.mark(area.size(), kind, margin, weight), area.topLeft())
            item.setZValue(FOCUS_RING if kind == "focus" else MARKS + _ORDER.index(kind))
        for index, item in enumerate(self._items):
            item.setVisible(index < len(self.shown))

    def _wanted(self, layout: Layout, is_dragging: bool) -> list[tuple[str, QRectF]]:
        model = self._model
        marks = [] if is_dragging else [("focus", layout.places[model.focus])]
        if held := model.held:
            marks += [] if is_dragging else [("held", layout.run_from(held))]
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
