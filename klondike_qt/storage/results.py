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
    """A new field needs a default here and an entry in `_READERS`. Defaults are not stored."""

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
    def as_json(self) -> dict[str, Any]:
        """Kept, since every move saves all results."""
        return {
            name: str(value) if isinstance(value, date | StrEnum) else value
            for name, default in _DEFAULTS.items()
            if (value := getattr(self, name)) != default
        }


def _turn(value: object) -> int:
    if (turn := checked(value, int)) not in TURNS:
        raise ValueError("expected a mode")
    return turn


_DEFAULTS = {each.name: each.default for each in fields(Result)}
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


def result_from_json(value: object) -> Result:
    """Raises ValueError. A field that only a later release knows is passed over."""
    data = checked(value, dict)
    if "turn" not in data or "outcome" not in data:
        raise ValueError("expected a result")
    return Result(**{name: _READERS[name](each) for name, each in data.items() if name in _READERS})
