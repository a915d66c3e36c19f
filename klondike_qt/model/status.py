"""How a game stands."""

from enum import Enum, auto
from functools import lru_cache

from ..engine import Card, Pile, Position, Rules
from ..engine.finish import can_finish
from ..solver import is_stuck
from ..storage.game import Game

_remembered = lru_cache(maxsize=128)(is_stuck)


class GameStatus(Enum):
    PLAYING = auto()
    CAN_FINISH = auto()
    STUCK = auto()
    WON = auto()


def status_of(game: Game) -> GameStatus:
    position, rules = game.position, game.history.rules
    if position.is_won:
        return GameStatus.WON
    may_look = rules.draws_are_free or game.seen.issuperset(position.stock)
    if may_look and can_finish(position, rules):
        return GameStatus.CAN_FINISH
    stuck = _is_stuck(position, rules, game.seen) or _was_stuck_before_taking_down(game)
    return GameStatus.STUCK if stuck else GameStatus.PLAYING


def _is_stuck(position: Position, rules: Rules, seen: frozenset[Card]) -> bool:
    return _remembered(position, rules, None if rules.draws_are_free else seen)


def _was_stuck_before_taking_down(game: Game) -> bool:
    """A card taken off a foundation can go back, but that is no way out of a stuck game."""
    history = game.history
    for index in history.line():
        for event in reversed(history.steps[index].events):
            if event.turned_up or event.move.source is Pile.WASTE:
                return False
            if event.move.source.is_foundation and _is_stuck(event.before, event.rules, game.seen):
                return True
    return False
