"""What a move did, for those who show, say or score it."""

from collections.abc import Iterable
from typing import NamedTuple

from .cards import Card, Cards
from .position import DRAW, Move, Position
from .rules import moving_cards, play


class Played(NamedTuple):
    before: Position
    move: Move
    after: Position

    @property
    def cards(self) -> Cards:
        return moving_cards(self.before, self.move)

    @property
    def recycled(self) -> bool:
        return self.move == DRAW and not self.before.stock

    @property
    def turned_up(self) -> Card | None:
        source = self.move.source
        fewer = self.after.face_down_count(source) < self.before.face_down_count(source)
        return self.after.top(source) if fewer and source.is_column else None

    @property
    def emptied_column(self) -> bool:
        return self.move.source.is_column and not self.after.face_up(self.move.source)


def replay(position: Position, moves: Iterable[Move]) -> tuple[Played, ...]:
    """Play the moves in order. Raises IllegalMoveError."""
    events = []
    for move in moves:
        events.append(Played(position, move, play(position, move)))
        position = events[-1].after
    return tuple(events)
