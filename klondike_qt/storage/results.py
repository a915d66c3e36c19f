"""How one game ended, and the line of text that stores it."""

import re
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from functools import cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from ..engine import HouseRules
from ..engine.catalogue import Level


class Outcome(StrEnum):
    LOST = "l"  # or not won yet
    WON = "w"
    HELPED = "h"


class Result(NamedTuple):
    """What version 1 did not record is None. So are `number`, `day` and `name`, but for one."""

    played_on: date | None
    turn: int
    rules: HouseRules
    level: Level | None
    outcome: Outcome
    moves: int | None = None
    seconds: int | None = None
    points: int | None = None
    number: int | None = None
    day: date | None = None
    name: str | None = None

    @property
    def is_won(self) -> bool:
        return self.outcome is not Outcome.LOST

    @property
    def can_set_bests(self) -> bool:
        """A position from a file may be one move from the end, so it sets none."""
        is_dealt = bool(self.number or self.day)
        return self.outcome is Outcome.WON and is_dealt and None not in (self.moves, self.seconds)

    @property
    def line(self) -> str:
        """In characters that JSON need not escape."""
        if self.day:
            deal = f"daily={self.day}"
        elif self.number:
            deal = f"deal={self.number}"
        else:
            deal = "-" if self.name is None else f"id={quote(self.name, '', errors='replace')}"
        return " ".join(["-" if field is None else str(field) for field in self[:8]] + [deal])


_DATE, _COUNT = r"\d{4}-\d\d-\d\d", r"\d{1,10}"
_LINE = re.compile(
    rf"(?:({_DATE})|-) ([13]) ({'|'.join(HouseRules)}) (?:({'|'.join(Level)})|-) ([lwh]) "
    rf"(?:({_COUNT})|-) (?:({_COUNT})|-) (?:(-?{_COUNT})|-) "
    rf"(?:deal=({_COUNT})|daily=({_DATE})|id=([\w.~%-]*)|-)",
    re.ASCII,
)
# The same without its groups, for checking thousands of lines at once.
_ALL_LINES = re.compile(
    "^" + re.sub(r"\((?!\?)", "(?:", _LINE.pattern) + "$", re.ASCII | re.MULTILINE
)
_DATES = re.compile(rf"(?:\n| daily=)({_DATE})", re.ASCII)
# Looking an enum's member up by its value is several times slower than this.
_RULES, _LEVELS = {str(each): each for each in HouseRules}, {str(each): each for each in Level}
_OUTCOMES = {str(each): each for each in Outcome}


def _match(line: object) -> re.Match[str]:
    if type(line) is not str or not (match := _LINE.fullmatch(line)):
        raise ValueError("not the line of a result")
    return match


def check_lines(lines: Sequence[object]) -> None:
    """Raises ValueError unless `parse_line` takes them all. Much quicker than parsing them."""
    text = "\n".join([line if type(line) is str else "" for line in lines])
    if lines and (len(_ALL_LINES.findall(text)), text.count("\n") + 1) != (len(lines),) * 2:
        raise ValueError("not the line of a result")
    for day in set(_DATES.findall(f"\n{text}")):
        date.fromisoformat(day)


@cache
def parse_line(line: str) -> Result:
    played_on, turn, rules, level, outcome, moves, seconds, points, number, day, name = _match(
        line
    ).groups()
    return Result(
        date.fromisoformat(played_on) if played_on else None,
        int(turn),
        _RULES[rules],
        _LEVELS.get(level),
        _OUTCOMES[outcome],
        int(moves) if moves else None,
        int(seconds) if seconds else None,
        int(points) if points else None,
        int(number) if number else None,
        date.fromisoformat(day) if day else None,
        name and unquote(name),
    )
