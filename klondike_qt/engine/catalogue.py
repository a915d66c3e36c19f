"""Deal numbers that were solved and graded ahead of time: the daily deals, and new games."""

import datetime
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from itertools import accumulate
from pathlib import Path

from ..paths import RESOURCES
from .house_rules import HouseRules, Rules
from .position import TURNS

FIRST_DAY = datetime.date(2026, 1, 1)


class Level(StrEnum):
    """How hard a winnable deal is for a simple player. The values are stored and printed."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


# By table and turn, the shuffles that it is chosen from. A number is the same shuffle in both
# modes, so each has a range of its own.
RANGES = {
    "winnable": {1: range(10_001, 30_001), 3: range(30_001, 50_001)},
    **{level.value: {1: range(50_001, 70_001), 3: range(70_001, 100_001)} for level in Level},
    "daily": {1: range(100_001, 300_001), 3: range(300_001, 400_001)},
    "vegas": {1: range(400_001, 500_001), 3: range(500_001, 600_001)},
}
# Tables of all levels. Beside each lies a file with the first letter of each deal's level.
MIXED_TABLES = ("winnable", "daily", "vegas")
_LEVEL_OF_LETTER = {level[0]: level for level in Level}


def daily_number(day: datetime.date, turn: int) -> int:
    """The number of that day's deal, which can be won. The table wraps round at both ends."""
    numbers = table("daily", turn)
    return numbers[(day.toordinal() - FIRST_DAY.toordinal()) % len(numbers)]


def winnable_numbers(
    turn: int, level: Level | None = None, house: HouseRules = HouseRules.STANDARD
) -> Sequence[int]:
    """Deals that can be won, of one level or as they come. None is a daily deal.

    Under the standard rules, following the hint wins every Easy one.
    """
    if Rules.at_deal(house, turn).draws_are_free:
        return table(level or "winnable", turn)
    levels = _levels("vegas", turn)
    return [number for number in levels if level in (None, levels[number])]


def level_of(number: int, turn: int, house: HouseRules = HouseRules.STANDARD) -> Level | None:
    """The level of a listed or daily deal, or None if no table for these rules has the number."""
    is_vegas = not Rules.at_deal(house, turn).draws_are_free
    for name, ranges in RANGES.items():
        if number in ranges[turn] and is_vegas == (name == "vegas"):
            if name in MIXED_TABLES:
                return _levels(name, turn).get(number)
            if number in table(name, turn):
                return Level(name)
    return None


def table_path(kind: str, turn: int) -> Path:
    if turn not in TURNS:
        raise ValueError(f"turn is 1 or 3, not {turn}")
    return RESOURCES / "deals" / f"{kind}-turn-{turn}.txt"


def levels_path(kind: str, turn: int) -> Path:
    return table_path(f"{kind}-levels", turn)


@cache
def table(kind: str, turn: int) -> tuple[int, ...]:
    # A table holds the gaps between its numbers, which are mostly one digit long.
    return tuple(accumulate(map(int, table_path(kind, turn).read_bytes().split())))


@cache
def _levels(kind: str, turn: int) -> dict[int, Level]:
    letters = levels_path(kind, turn).read_text("ascii").replace("\n", "")
    return dict(zip(table(kind, turn), map(_LEVEL_OF_LETTER.__getitem__, letters), strict=True))
