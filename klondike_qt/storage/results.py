"""How one game ended, and the line of text that stores it."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from enum import StrEnum
from functools import cache, partial
from itertools import chain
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


_PLAIN = bytes(code for code in range(128) if chr(code).isalnum()) + b" _.~%=|-"
# Few enough lines for their words to stay in the processor's cache.
_BATCH = 500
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


def parse_lines(lines: Sequence[Any]) -> tuple[Result, ...]:
    """Raises ValueError."""
    readers = list(map(cache, _READERS))
    batches = (lines[start : start + _BATCH] for start in range(0, len(lines), _BATCH))
    return tuple(chain.from_iterable(_parse_batch(batch, readers) for batch in batches))


def _parse_batch(lines: Sequence[Any], readers: Sequence[Callable[[str], Any]]) -> Iterator[Result]:
    """Field by field, so that what many lines have in common is read once."""
    text = " | ".join(lines) if set(map(type, lines)) == {str} else ""
    words, stride = text.split(" "), len(_READERS) + 1
    is_table = words[stride - 1 :: stride] == ["|"] * (len(lines) - 1)
    has_plain_letters = not text.encode().translate(None, _PLAIN)
    if not (is_table and len(words) == stride * len(lines) - 1 and has_plain_letters):
        raise ValueError("not the lines of results")
    *fields, deals = (map(read, words[index::stride]) for index, read in enumerate(readers))
    return map(partial(tuple.__new__, Result), map(add, zip(*fields, strict=True), deals))
