"""How one game ended."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from datetime import date
from enum import StrEnum, auto
from functools import cached_property, partial
from typing import Any

from ..engine import HouseRules
from ..engine.catalogue import Level, daily_number
from ..engine.position import TURNS
from .versioned_file import checked, checked_date, checked_signed


class GameEnd(StrEnum):
    LOST = auto()  # or not won yet
    WON = auto()  # on the player's own
    HINTS = auto()
    SOLVER = auto()


@dataclass(frozen=True)
class Result:
    """A new field needs a default here and an entry in `_READERS`."""

    turn: int
    outcome: GameEnd
    rules: HouseRules = HouseRules.STANDARD
    level: Level | None = None
    # Release 1.0 kept none of these four.
    played_on: date | None = None
    moves: int | None = None
    seconds: int | None = None
    points: int | None = None
    # A deal is known by its number or its day. Only earlier releases counted named positions.
    number: int | None = None
    day: date | None = None
    name: str | None = None
    hints: int = 0
    # The game was restarted, rewound or left, or its deal had been played before.
    retried: bool = False
    # Its deal had been won before.
    repeat: bool = False
    # A daily deal that was won after its day.
    late: bool = False
    # What its review taught.
    lesson: str | None = None
    # From release 1.0 or 1.1, which counted no hints and let every win extend a streak.
    earlier: bool = False

    @property
    def is_won(self) -> bool:
        return self.outcome is not GameEnd.LOST

    @property
    def extends_streaks(self) -> bool:
        """A win with the solver neither extends a streak nor breaks it."""
        return self.is_won and (self.earlier or self.outcome is not GameEnd.SOLVER)

    @property
    def is_first_try_win(self) -> bool:
        return self.outcome is GameEnd.WON and not self.retried

    @property
    def can_set_bests(self) -> bool:
        is_dealt = bool(self.number or self.day)
        return self.outcome is GameEnd.WON and is_dealt and None not in (self.moves, self.seconds)

    @cached_property
    def deal(self) -> tuple[int | None, int, HouseRules]:
        """Equal for the same deal, whether it came by number or by date."""
        number = daily_number(self.day, self.turn) if self.day else self.number
        return number, self.turn, self.rules

    @cached_property
    def as_row(self) -> list[Any]:
        """A value for each of the `COLUMNS`. Defaults are None, and are left off the end.

        Every move saves all results, and `json` writes lists twice as fast as objects.
        """
        values = [
            None if (value := getattr(self, name)) == default else value
            for name, default in _DEFAULTS.items()
        ]
        while values[-1] is None:
            values.pop()
        return [str(each) if isinstance(each, date | StrEnum) else each for each in values]


def _turn(value: object) -> int:
    if (turn := checked(value, int)) not in TURNS:
        raise ValueError("expected a mode")
    return turn


_DEFAULTS = {each.name: each.default for each in fields(Result)}
COLUMNS = list(_DEFAULTS)
_count, _text, _flag = (partial(checked, kind=kind) for kind in (int, str, bool))
_READERS: dict[str, Callable[[Any], Any]] = {
    "turn": _turn,
    "outcome": GameEnd,
    "rules": HouseRules,
    "level": Level,
    "played_on": checked_date,
    "moves": _count,
    "seconds": _count,
    "points": checked_signed,
    "number": _count,
    "day": checked_date,
    "name": _text,
    "hints": _count,
    "retried": _flag,
    "repeat": _flag,
    "late": _flag,
    "lesson": _text,
    "earlier": _flag,
}


def result_from_json(columns: list[str], row: object) -> Result:
    """Raises ValueError. A column that only a later release knows is passed over."""
    data = {
        name: _READERS[name](value)
        for name, value in zip(columns, checked(row, list), strict=False)
        if value is not None and name in _READERS
    }
    if "turn" not in data or "outcome" not in data:
        raise ValueError("expected a result")
    return Result(**data)
