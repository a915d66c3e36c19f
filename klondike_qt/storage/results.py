"""How one game ended, and the line of text that stores it."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from enum import StrEnum
from functools import cache, partial
from operator import add
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote, unquote

from ..engine import HouseRules
from ..engine.catalogue import Level
from ..engine.position import TURNS


class Outcome(StrEnum):
    LOST = "l"  # or not won yet
    WON = "w"
    HELPED = "h"


# Asked of every result for every figure, and a member is slow to look up on its enum.
_LOST, _WON = Outcome.LOST, Outcome.WON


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
        return self.outcome is not _LOST

    @property
    def can_set_bests(self) -> bool:
        """A position from a file may be one move from the end, so it sets none."""
        is_dealt = bool(self.number or self.day)
        return self.outcome is _WON and is_dealt and None not in (self.moves, self.seconds)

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


_NINE_PLAIN_WORDS = re.compile(rb"[\w.~%=-]+( [\w.~%=-]+){8}")
_ONLY_ONES = bytes.maketrans(b"0123456789", b"1" * 10)
_DATE = len("2026-01-01")
_Value = TypeVar("_Value")
_Deal = tuple[int | None, date | None, str | None]


def _or_none(read: Callable[[str], _Value]) -> Callable[[str], _Value | None]:
    return lambda text: None if text == "-" else read(text)


def _turn(text: str) -> int:
    if int(text) not in TURNS:
        raise ValueError("not a mode")
    return int(text)


def _count(text: str) -> int:
    if not text.isdigit() or len(text) > 10:
        raise ValueError("not a count")
    return int(text)


def _points(text: str) -> int:
    return -_count(text[1:]) if text.startswith("-") else _count(text)


def _deal(text: str) -> _Deal:
    kind, _, value = text.partition("=")
    if kind == "daily":
        return None, date.fromisoformat(value), None
    if kind == "deal":
        return _count(value), None, None
    if kind != "id" and text != "-":
        raise ValueError("not a deal")
    return None, None, unquote(value) if kind == "id" else None


_READERS: tuple[Callable[[str], Any], ...] = (
    _or_none(date.fromisoformat),
    _turn,
    HouseRules,
    _or_none(Level),
    Outcome,
    _or_none(_count),
    _or_none(_count),
    _or_none(_points),
    _deal,
)


def parse_lines(lines: Sequence[str]) -> tuple[Result, ...]:
    """Field by field, so that what many lines have in common is read once. Raises ValueError."""
    words, count = " ".join(lines).split(), len(_READERS)
    *fields, deals = (map(cache(read), words[at::count]) for at, read in enumerate(_READERS))
    return tuple(map(partial(tuple.__new__, Result), map(add, zip(*fields, strict=True), deals)))


def daily_outcomes(lines: Sequence[str], turn: int) -> dict[date, Outcome]:
    """All that the calendar needs of them, which is far quicker to read."""
    outcomes, mode = {str(each): each for each in Outcome}, str(turn)
    rows = (line.split(" ", 5) for line in lines if " daily=" in line)
    return {date.fromisoformat(row[5][-_DATE:]): outcomes[row[4]] for row in rows if row[1] == mode}


def check_lines(lines: Sequence[Any]) -> None:
    """Raises ValueError unless all are results, in half the time that reading them takes.

    With every digit made a 1, few lines differ. Only modes and dates depend on their digits.
    """
    if not set(map(type, lines)) <= {str}:
        raise ValueError("not lines of text")
    shapes = {line.encode().translate(_ONLY_ONES) for line in lines}
    if not all(map(_NINE_PLAIN_WORDS.fullmatch, shapes)):
        raise ValueError("not the line of a result")
    parse_lines([shape.decode() for shape in shapes])
    for turn in {line[2 if line[0] == "-" else _DATE + 1] for line in lines}:
        _turn(turn)
    played_on = {line[:_DATE] for line in lines if line[0] != "-"}
    for day in played_on.union([line[-_DATE:] for line in lines if " daily=" in line]):
        date.fromisoformat(day)
