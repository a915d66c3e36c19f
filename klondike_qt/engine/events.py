"""What a move did, for those who show, say or score it."""

from collections.abc import Iterable
from typing import NamedTuple

from .cards import Card, Cards
from .house_rules import STANDARD_RULES, Rules
from .position import DRAW, Move, Position
from .rules import moving_cards, play


class Played(NamedTuple):
    """`rules` are those in force before the move."""

    before: Position
    move: Move
    after: Position
    rules: Rules = STANDARD_RULES

    @property
    def rules_after(self) -> Rules:
        return self.rules.after(self.before, self.move)

    @property
    def cards(self) -> Cards:
        return moving_cards(self.before, self.move, self.rules)

    @property
    def recycled(self) -> bool:
        return self.move == DRAW and not self.before.stock

    @property
    def turned_up(self) -> Card | None:
        source = self.move.source
        if not source.is_column:
            return None
        index = source.number - 1
        down, up = self.after.tableau[index]
        return up[-1] if len(down) < len(self.before.tableau[index].down) else None

    @property
    def emptied_column(self) -> bool:
        return self.move.source.is_column and not self.after.face_up(self.move.source)


def replay(
    position: Position, moves: Iterable[Move], rules: Rules = STANDARD_RULES
) -> tuple[Played, ...]:
    """Play the moves in order. Raises IllegalMoveError."""
    events = []
    for move in moves:
        after = play(position, move, rules)
        events.append(Played(position, move, after, rules))
        position, rules = after, rules.after(position, move)
    return tuple(events)
