"""The results of one mode's games."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property
from typing import Any

from .versioned_file import checked, optional

LOST, WON, HELPED = "l", "w", "h"


@dataclass(frozen=True)
class Records:
    """One letter per game, in the order begun. A game knows its letter by index: its entry."""

    results: str = ""
    best_seconds: int | None = None
    fewest_moves: int | None = None
    days: dict[str, int] = field(default_factory=dict)

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return self.played - self.results.count(LOST)

    @property
    def helped(self) -> int:
        return self.results.count(HELPED)

    @cached_property
    def days_text(self) -> str:
        """As stored. Years of days would slow every save if JSON had to walk them each time."""
        return " ".join(f"{day}:{entry}" for day, entry in self.days.items())

    def streaks(self, in_play: int | None) -> tuple[int, int]:
        """The current and the longest run of wins. The game in play breaks neither."""
        results = self.results
        if in_play is not None and results[in_play] == LOST:
            results = results[:in_play] + results[in_play + 1 :]
        runs = results.split(LOST)
        return len(runs[-1]), max(map(len, runs))

    def result_of(self, day: date) -> str | None:
        entry = self.days.get(day.isoformat())
        return None if entry is None else self.results[entry]

    def daily_streak(self, today: date) -> int:
        """Daily deals won in a row, up to today, or up to yesterday while today's is open."""

        def won(days_ago: int) -> bool:
            return self.result_of(today - timedelta(days_ago)) in (WON, HELPED)

        first = last = 0 if won(0) else 1
        while won(last):
            last += 1
        return last - first

    def begin(self, day: date | None) -> tuple["Records", int]:
        """Count a game as lost until it is won, and give its entry. A day counts once."""
        if day and day.isoformat() in self.days:
            return self, self.days[day.isoformat()]
        days = self.days | {day.isoformat(): self.played} if day else self.days
        return replace(self, results=self.results + LOST, days=days), self.played

    def win(self, entry: int, helped: bool, time_and_moves: tuple[int, int] | None) -> "Records":
        """Only a game's first win counts. It may give its seconds and moves."""
        if self.results[entry] != LOST:
            return self
        results = self.results[:entry] + (HELPED if helped else WON) + self.results[entry + 1 :]
        if helped or time_and_moves is None:
            return replace(self, results=results)
        seconds, moves = (
            new if best is None else min(best, new)
            for best, new in zip(
                (self.best_seconds, self.fewest_moves), time_and_moves, strict=True
            )
        )
        return Records(results, seconds, moves, self.days)


def records_to_json(records: Records) -> dict[str, Any]:
    bests = {"best_seconds": records.best_seconds, "fewest_moves": records.fewest_moves}
    return {"results": records.results, "days": records.days_text} | bests


def records_from_json(data: dict[str, Any]) -> Records:
    days = (pair.split(":") for pair in checked(data["days"], str).split())
    records = Records(
        checked(data["results"], str),
        optional(data["best_seconds"], int),
        optional(data["fewest_moves"], int),
        {day: int(entry) for day, entry in days},
    )
    if records.results.strip(LOST + WON + HELPED):
        raise ValueError("unknown result")
    for day, entry in records.days.items():
        date.fromisoformat(day)
        if not 0 <= entry < records.played:
            raise ValueError("a day without a result")
    return records
