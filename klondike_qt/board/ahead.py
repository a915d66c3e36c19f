"""Between keys, renders the pictures that each legal move would need, one move at a time."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from ..engine import Move, Position, legal_moves, play
from ..engine.house_rules import Rules
from .cards import CardItems
from .layout import Layout
from .pictures import Pictures

_PAUSE_MS = 12


class RenderAhead(QObject):
    def __init__(
        self, parent: QObject, cards: CardItems, lay_out: Callable[[Position], Layout]
    ) -> None:
        super().__init__(parent)
        self._cards, self._lay_out = cards, lay_out
        self._moves: list[Move] | None = None
        self.layouts: dict[Position, Layout] = {}
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._render_next)

    def start_from(self, position: Position, rules: Rules, pictures: Pictures) -> None:
        self._position, self._rules, self._pictures = position, rules, pictures
        self.layouts, self._moves = {}, None
        self._timer.start()

    def _render_next(self) -> None:
        if self._moves is None:
            self._moves = legal_moves(self._position, self._rules)
        if self._moves and not self._cards.are_moving:
            after = play(self._position, self._moves.pop(), self._rules)
            layout = self.layouts[after] = self._lay_out(after)
            for card, spot in layout.cards.items():
                if not spot.buried:
                    self._pictures.card(card, spot)
        if self._moves:
            self._timer.start()
