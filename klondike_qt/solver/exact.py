"""Whether a position can be won, with every card known."""

import time
from enum import StrEnum
from typing import NamedTuple

from ..engine import Move, Position
from .ending import finish
from .layout import Layout
from .line import Line
from .routes import plays_along
from .search import Search

MAX_STATES = 690_000


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    """The moves run to the win if the verdict is `WINNABLE`, and are empty otherwise."""

    verdict: Verdict
    moves: tuple[Move, ...]


def solve(position: Position, seconds: float = 10.0) -> Solution:
    """Decide the position, or give up when the time or the memory allowed is spent."""
    deadline = time.monotonic() + seconds
    layout = Layout(position, peek=True)
    search = Search(layout, free_talon=position.turn == 1)
    for _ in search.rounds():
        if time.monotonic() > deadline or search.size > MAX_STATES:
            return Solution(Verdict.UNKNOWN, ())
    if search.win is None:
        return Solution(Verdict.UNWINNABLE, ())
    line = Line(position)
    line.extend(plays_along(layout, search.win))
    finish(line)
    return Solution(Verdict.WINNABLE, tuple(line.moves))
