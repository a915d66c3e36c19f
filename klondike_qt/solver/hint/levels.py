"""How hard a deal is: how often a simple player, who sees no hidden card, wins it."""

from random import Random

from ...engine import STANDARD_RULES, Position, Rules
from ...engine.catalogue import Level
from ..core.solution import Verdict
from ..exact.solving import decide, within
from .simple_player import SimplePlayer

_TRIES = 20
# The wins that make a deal Easy. With fewer it is Medium, and with none Hard.
_WINS_IF_EASY = {1: 12, 3: 3}
_WINS_IF_EASY_WITH_COUNTED_RECYCLES = 2


def grade(position: Position, rules: Rules = STANDARD_RULES, seconds: float = 10.0) -> Level | None:
    """The level, or None unless the position is known to be winnable.

    Where the simple player never wins, the solver has `seconds` to find a win.
    """
    level = level_if_winnable(position, rules)
    if level is Level.HARD and decide(position, within(seconds), rules) is not Verdict.WINNABLE:
        return None
    return level


def level_if_winnable(position: Position, rules: Rules = STANDARD_RULES) -> Level:
    """The same on every computer. Only a Hard position can be one that cannot be won."""
    enough = (
        _WINS_IF_EASY[position.turn]
        if rules.draws_are_free
        else _WINS_IF_EASY_WITH_COUNTED_RECYCLES
    )
    chance, wins = Random(0), 0
    for _ in range(_TRIES):
        wins += SimplePlayer(position, rules, chance).wins()
        if wins == enough:
            return Level.EASY
    return Level.MEDIUM if wins else Level.HARD
