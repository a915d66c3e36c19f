"""The figures that a set of results adds up to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .results import Outcome, Result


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

    games: tuple[Result, ...]
    # Bests whose games have no time or moves in their lines.
    earlier_bests: tuple[Bests, ...] = ()
    # The index of the game on the table, which breaks no streak while it is not won.
    in_play: int | None = None

    @cached_property
    def results(self) -> str:
        return "".join([game.outcome for game in self.games])

    @property
    def played(self) -> int:
        return len(self.games)

    @property
    def won(self) -> int:
        return self.played - self.results.count(Outcome.LOST)

    @property
    def helped(self) -> int:
        return self.results.count(Outcome.HELPED)

    @property
    def percent_won(self) -> int:
        return percent(self.won, self.played)

    @cached_property
    def timed_wins(self) -> list[Result]:
        return [game for game in self.games if game.can_set_bests]

    @property
    def _candidates(self) -> list[Result | Bests]:
        return [*self.timed_wins, *self.earlier_bests]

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

    @property
    def streaks(self) -> Streaks:
        runs = self.decided().results.split(Outcome.LOST)
        return Streaks(len(runs[-1]), max(map(len, runs)))

    def decided(self) -> "Tally":
        """Without the game on the table, unless it is won."""
        games, in_play = self.games, self.in_play
        if in_play is None or games[in_play].is_won:
            return self
        return Tally(games[:in_play] + games[in_play + 1 :], self.earlier_bests)

    def without_level(self) -> "Tally":
        """Those of the decided games that have none."""
        games = tuple(game for game in self.decided().games if game.level is None)
        return Tally(games, self.earlier_bests)


def percent(part: int, whole: int) -> int:
    """Rounded, but 0 only for none and 100 only for all."""
    if part in (0, whole):
        return 100 if part else 0
    return min(99, max(1, round(100 * part / whole)))
