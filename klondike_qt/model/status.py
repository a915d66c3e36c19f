"""How a game stands, and which moves are worth a mention."""

from enum import Enum, auto
from functools import lru_cache

from ..engine import DRAW, Move, Pile, Position, legal_moves, play
from ..engine.events import Played
from ..engine.history import History
from ..engine.position import FOUNDATIONS
from ..engine.rules import foundation_refusal
from ..engine.shortcuts import can_finish, shifts_idle_king
from ..solver import is_stuck, way_forward

_is_stuck = lru_cache(maxsize=128)(is_stuck)


class GameStatus(Enum):
    PLAYING = auto()
    CAN_FINISH = auto()
    STUCK = auto()
    WON = auto()


def status_of(history: History) -> GameStatus:
    if history.position.is_won:
        return GameStatus.WON
    if can_finish(history.position):
        return GameStatus.CAN_FINISH
    stuck = _is_stuck(history.position) or _was_stuck_before_taking_down(history)
    return GameStatus.STUCK if stuck else GameStatus.PLAYING


def _was_stuck_before_taking_down(history: History) -> bool:
    """A card taken off a foundation can go back, but that is no way out of a stuck game."""
    for index in history.line():
        for event in reversed(history.steps[index].events):
            if event.turned_up or event.move.source is Pile.WASTE:
                return False
            if event.move.source.is_foundation and _is_stuck(event.before):
                return True
    return False


def useful_moves(position: Position) -> list[Move]:
    """Legal moves that achieve something, turn-ups first and the draw last."""
    needed = (way_forward(position) or ())[:1]
    events: dict[object, Played] = {}
    for move in legal_moves(position):
        event = Played(position, move, play(position, move))
        if move in needed or _achieves_something(event):
            # One empty column or foundation is as good as another.
            same = (move.source, event.cards, position.top(move.target), move.target.is_column)
            events.setdefault(same, event)
    ordered = sorted(events.values(), key=lambda each: (each.move == DRAW, not each.turned_up))
    return [event.move for event in ordered]


def _achieves_something(event: Played) -> bool:
    source, target = event.move
    if source.is_foundation or shifts_idle_king(event.before, event.move):
        return False
    if source.is_column and target.is_column and not event.turned_up:
        uncovered = event.after.top(source)
        return uncovered is None or any(
            foundation_refusal(uncovered, event.after.top(pile)) is None for pile in FOUNDATIONS
        )
    return True
