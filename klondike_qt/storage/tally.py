"""The figures that a set of results adds up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .results import GameEnd, Result


class Bests(NamedTuple):
    seconds: int | None = None
    moves: int | None = None


class Streaks(NamedTuple):
    current: int
    longest: int


def _least(values: Iterable[int | None]) -> int | None:
    return min((value for value in values if value is not None), default=None)


def median(values: Iterable[int | None]) -> int | None:
    known = sorted(value for value in values if value is not None)
    return (known[len(known) // 2] + known[(len(known) - 1) // 2]) // 2 if known else None


@dataclass(frozen=True)
class Tally:
    """Results in the order in which their games were begun."""

    results: tuple[Result, ...]
    # What earlier releases showed, and the results may not bear out.
    earlier_bests: tuple[Bests, ...] = ()
    earlier_streak: int = 0

    @cached_property
    def games(self) -> list[Result]:
        """Those that count towards the rate and the streak: none of a deal that was won before."""
        return [result for result in self.results if not result.repeat]

    @property
    def played(self) -> int:
        return len(self.games)

    @property
    def won(self) -> int:
        return self.played - self.count(GameEnd.LOST)

    def count(self, outcome: GameEnd) -> int:
        return sum(game.outcome is outcome for game in self.games)

    @property
    def percent_won(self) -> int:
        return percent(self.won, self.played)

    @cached_property
    def timed_wins(self) -> list[Result]:
        return [game for game in self.games if game.can_set_bests]

    @cached_property
    def _candidates(self) -> list[Result | Bests]:
        return [*(each for each in self.results if each.can_set_bests), *self.earlier_bests]

    @property
    def best_seconds(self) -> int | None:
        return _least(each.seconds for each in self._candidates)

    @property
    def fewest_moves(self) -> int | None:
        return _least(each.moves for each in self._candidates)

    @property
    def usual_seconds(self) -> int | None:
        return median(game.seconds for game in self.timed_wins)

    @property
    def usual_moves(self) -> int | None:
        return median(game.moves for game in self.timed_wins)

    @cached_property
    def streaks(self) -> Streaks:
        current, longest = 0, self.earlier_streak
        for game in self.games:
            current = current + game.extends_streaks if game.is_won else 0
            longest = max(longest, current)
        return Streaks(current, longest)

    def without_level(self) -> "Tally":
        return Tally(tuple(each for each in self.results if each.level is None), self.earlier_bests)


def percent(part: int, whole: int) -> int:
    """Rounded, but 0 only for none and 100 only for all."""
    if part in (0, whole):
        return 100 if part else 0
    return min(99, max(1, round(100 * part / whole)))
