"""How one mode's daily deals went."""

from calendar import monthrange
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from operator import attrgetter

from .results import Outcome


@dataclass(frozen=True)
class DailyResults:
    by_day: dict[date, Outcome]

    def outcome_of(self, day: date) -> Outcome | None:
        """None if it was not played."""
        return self.by_day.get(day)

    def streak(self, today: date) -> int:
        """Daily deals won in a row, up to today, or up to yesterday while today's is open."""
        won = set(map(date.toordinal, self._won))
        first = last = today.toordinal() - (today.toordinal() not in won)
        while first in won:
            first -= 1
        return last - first

    def won_in(self, year: int, month: int) -> int:
        return self._won_by_month[year, month]

    @cached_property
    def completed_months(self) -> set[tuple[int, int]]:
        """The years and months of which every day is won."""
        return {each for each, won in self._won_by_month.items() if won == monthrange(*each)[1]}

    @cached_property
    def _won(self) -> list[date]:
        lost = Outcome.LOST
        return [day for day, outcome in self.by_day.items() if outcome is not lost]

    @cached_property
    def _won_by_month(self) -> Counter[tuple[int, int]]:
        return Counter(map(attrgetter("year", "month"), self._won))
