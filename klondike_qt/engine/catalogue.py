"""Deal numbers that were solved ahead of time: the daily deals, and those for new games."""

import datetime
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import accumulate
from pathlib import Path

from ..paths import RESOURCES
from .position import TURNS

FIRST_DAY = datetime.date(2026, 1, 1)


class Level(StrEnum):
    """How hard a winnable deal is for a simple player. The values are stored and printed."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def daily_number(day: datetime.date, turn: int) -> int:
    """The number of that day's deal, which can be won. The table wraps round at both ends."""
    numbers = _numbers("daily", turn)
    return numbers[(day.toordinal() - FIRST_DAY.toordinal()) % len(numbers)]


def solved_numbers(turn: int, easy: bool) -> Sequence[int]:
    """Numbers of deals that can be won; if `easy`, by following the hint. None is a daily deal."""
    return _numbers("easy" if easy else "winnable", turn)


def table_path(kind: str, turn: int) -> Path:
    if turn not in TURNS:
        raise ValueError(f"turn is 1 or 3, not {turn}")
    return RESOURCES / "deals" / f"{kind}-turn-{turn}.txt"


@cache
def _numbers(kind: str, turn: int) -> tuple[int, ...]:
    # A table holds the gaps between its numbers, which are mostly one digit long.
    return tuple(accumulate(map(int, table_path(kind, turn).read_bytes().split())))
