"""Other programs' deals state no mode, so each can be read as two games."""

from collections.abc import Callable

from ..engine import PositionError, Problem
from ..engine.position import TURNS
from .game import Game


def readings(read: Callable[[int | None], Game], turn: int | None = None) -> tuple[Game, ...]:
    """The one game that `read` gives, or a game for each mode if the player has to choose."""
    try:
        return (read(turn),)
    except PositionError as error:
        if error.problem is not Problem.NO_TURN:
            raise
    return tuple(map(read, TURNS))
