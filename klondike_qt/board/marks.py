"""Which cards are marked, and the items that mark them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from ..engine import DRAW, Move, Pile
from ..engine.position import Place
from ..engine.rules import moves_from, moving_cards
from ..model.game import GameModel, InputDevice
from ..model.mode import Mode
from ..model.update import Update
from ..narration.message import Kind
from ..storage.looks import Animation, MarkStyle
from ..storage.settings import Switches
from . import mark_styles
from .indices import index_region
from .items import CARRIED, HALO, MarkItem, PictureItem
from .layout import Layout
from .pictures import Pictures

if TYPE_CHECKING:
    from .spotlight import Spotlight


class Marks:
    def __init__(self, scene: QGraphicsScene, model: GameModel) -> None:
        self._scene, self._model = scene, model
        self._items: list[MarkItem] = []
        self._marked: list[QRectF] = []
        self._spotlight: Spotlight | None = None
        self._shadow: PictureItem | None = None
        self._last_told: Kind | None = None
        self.pointed_out: tuple[tuple[Place, ...], bool] = ((), False)
        self.shown: list[tuple[str, QRectF]] = []

    @property
    def are_quiet(self) -> bool:
        return self._model.settings.marks is MarkStyle.QUIET

    @property
    def style(self) -> mark_styles.Style:
        return mark_styles.quiet if self.are_quiet else mark_styles.bold

    @property
    def bold_move(self) -> Move | None:
        """A hint stands out until the next action, and a review's better move while it holds."""
        hint = self._model.selection.hint
        is_urged = self._last_told in (Kind.HINT, Kind.OFFER) or self._model.mode is Mode.REVIEW
        return hint.move if hint and (hint.is_armed or is_urged) else None

    @property
    def dims_table(self) -> bool:
        """Only for a hint. Whoever follows a scan or a review needs to see the other cards too."""
        model = self._model
        is_scanned = model.settings.switches is not Switches.OFF or self._last_told is Kind.OFFER
        is_lit = self.are_quiet or is_scanned or model.mode is Mode.REVIEW
        return not is_lit and self.bold_move is not None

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
        layers = [
            (rect, layer)
            for kind, rect in self.shown
            for layer in self.style(kind, rect, layout, pictures)
        ]
        self._marked = [rect for rect, _ in layers]
        while len(self._items) < len(layers):
            self._items.append(MarkItem(self._scene))
        for item, (_, (area, level, render, details)) in zip(self._items, layers, strict=False):
            item.draw(area.topLeft(), render, area.size(), *details)
            item.setZValue(level)
            item.spare(QRegion() if level == HALO else index_region(layout, pictures, area))
        for index, item in enumerate(self._items):
            item.set_on_table(index < len(layers))
        if self._shadow and not is_dragging:
            self._shadow.set_on_table(False)

    def items_round(self, cards: QRectF) -> list[QGraphicsItem]:
        pairs = zip(self._items, self._marked, strict=False)
        return [item for item, rect in pairs if cards.contains(rect)]

    def shade_carried(self, cards: QRectF, offset: QPointF, pictures: Pictures) -> None:
        area, _, render, details = mark_styles.halo("held", cards, pictures)
        self._shadow = self._shadow or PictureItem(self._scene, CARRIED - 1)
        self._shadow.draw(area.topLeft() + offset, render, area.size(), *details)
        self._shadow.set_on_table(True)

    def light(self, layout: Layout, pictures: Pictures, sight: QRectF) -> None:
        """The bold move's arrow, which keeps within what is in `sight` of the table."""
        if (move := self.bold_move) and not self.are_quiet:
            from .spotlight import Spotlight

            self._spotlight = self._spotlight or Spotlight(self._scene)
            ends = self.ends_of(move, layout)
            self._spotlight.show(ends, self.dims_table, layout, pictures, sight)
        elif self._spotlight:
            self._spotlight.hide()

    def _wanted(self, layout: Layout, is_dragging: bool) -> list[tuple[str, QRectF]]:
        model, places, held = self._model, layout.places, self._model.held
        if model.position.is_won and model.is_playing:
            # They would peep out from behind the panel of the win.
            return []
        marks = self._pointed_out(layout)
        is_lifted = self.are_quiet and model.focus == held
        if model.input_device is InputDevice.KEYS and not (is_dragging or is_lifted):
            marks.append(("focus", places[model.focus]))
        if held:
            marks += [] if is_dragging else [("held", layout.run_from(held))]
            for move in moves_from(model.position, held.pile, model.rules):
                count = len(moving_cards(model.position, move, model.rules))
                if not is_dragging or count <= held.depth + 1:
                    marks.append(("destination", places[Place(move.target)]))
        # With a card in hand, an old hint's place would pass for one of that card's.
        hint = self.bold_move if held else model.selection.hint and model.selection.hint.move
        if hint == DRAW:
            marks.append(("hint", layout.slots[Pile.STOCK]))
        elif hint:
            ends = self.ends_of(hint, layout)
            # A place that the good move shares with the bad one is not the mistake.
            marks = [each for each in marks if each[0] != "mistake" or each[1] not in ends]
            marks += zip(("hint", "destination"), ends, strict=True)
        if (urged := self.bold_move) and not (held or self.are_quiet or self.dims_table):
            # On a lit table, beads and an arrow alone would be lost in a blur.
            marks.append(("offered", self.ends_of(urged, layout)[0]))
        return marks

    def _pointed_out(self, layout: Layout) -> list[tuple[str, QRectF]]:
        places, is_refusal = self.pointed_out
        if not is_refusal:
            kind = "spoken_of"
        elif self._model.mode is Mode.REVIEW:
            kind = "mistake"
        elif self.are_quiet and self._model.settings.animation is not Animation.NONE:
            # The card shakes its head instead.
            return []
        else:
            kind = "refused"
        return [(kind, layout.places[place]) for place in places if place in layout.places]
