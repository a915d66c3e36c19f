"""Between keys, renders the pictures that each legal move would need, one at a time."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer

from ..engine import DRAW, Pile, Position, legal_moves, play
from ..engine.house_rules import Rules
from ..engine.position import Place
from ..engine.rules import moving_cards
from .layout import Layout, slot_kind
from .mark_styles import Layer, Style
from .pictures import Pictures

# The next frame comes before any of this.
_PAINT_PAUSE_MS = 40


class RenderAhead(QObject):
    def __init__(self, parent: QObject, lay_out: Callable[[Position], Layout]) -> None:
        super().__init__(parent)
        self._lay_out = lay_out
        self._steps: Iterator[object] = iter(())
        self.layouts: dict[Position, Layout] = {}
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    def start_from(
        self, position: Position, rules: Rules, now: Layout, pictures: Pictures, style: Style
    ) -> None:
        self._steps = self._render(position, rules, now, pictures, style)
        self._timer.start(_PAINT_PAUSE_MS)

    def forget(self) -> None:
        """The layouts are for another size or look."""
        self.layouts = {}

    def hold(self) -> None:
        """While cards fly, the frames need the time."""
        self._timer.stop()

    def give_way(self) -> None:
        """What a key has changed is painted first."""
        if self._timer.isActive():
            self._timer.start(_PAINT_PAUSE_MS)

    def go_on(self) -> None:
        self._timer.start(0)

    def _step(self) -> None:
        if next(self._steps, None) is not None:
            self.go_on()

    def _render(
        self, position: Position, rules: Rules, now: Layout, pictures: Pictures, style: Style
    ) -> Iterator[object]:
        self.layouts = {}
        moves = legal_moves(position, rules)
        # The commonest move first, and the rarest last.
        moves.sort(key=lambda move: (move != DRAW, move.source.is_foundation))
        for move in moves:
            after = play(position, move, rules)
            layout = self.layouts[after] = self._lay_out(after)
            yield layout
            for card, spot in layout.cards.items():
                before = now.cards[card]
                is_seen = not (spot.buried and before.buried)
                if is_seen and (before.buried or pictures.guise(spot) != pictures.guise(before)):
                    yield pictures.card(card, spot)
            stock = slot_kind(after, rules.after(position, move), Pile.STOCK)
            yield pictures.slot(layout.slots[Pile.STOCK].size(), stock)
            depth = 0 if move == DRAW else len(moving_cards(position, move, rules)) - 1
            for landing in {Place(move.target), Place(move.target, depth)} & layout.places.keys():
                yield from map(
                    Layer.picture, style("focus", layout.places[landing], layout, pictures)
                )
            if move != DRAW:
                for kind, rect in (
                    ("focus", now.places[Place(move.source)]),
                    ("held", now.run_from(Place(move.source, depth))),
                    ("destination", now.places[Place(move.target)]),
                ):
                    yield from map(Layer.picture, style(kind, rect, now, pictures))
