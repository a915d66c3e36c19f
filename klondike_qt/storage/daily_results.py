"""How one mode's daily deals went."""

from calendar import monthrange
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from .results import Outcome, Result


@dataclass(frozen=True)
class DailyResults:
    by_day: dict[date, Result]

    def outcome_of(self, day: date) -> Outcome | None:
        """None if it was not played."""
        return result.outcome if (result := self.by_day.get(day)) else None

    def streak(self, today: date) -> int:
        """Daily deals won in a row, up to today, or up to yesterday while today's is open."""
        last = today.toordinal() - (today.toordinal() not in self._won)
        first = last
        while first in self._won:
            first -= 1
        return last - first

    def won_in(self, year: int, month: int) -> int:
        return self._won_by_month[year, month]

    @property
    def completed_months(self) -> set[tuple[int, int]]:
        """The years and months of which every day is won."""
        return {each for each, won in self._won_by_month.items() if won == monthrange(*each)[1]}

    @cached_property
    def _won(self) -> set[int]:
        return {day.toordinal() for day, result in self.by_day.items() if result.is_won}

    @cached_property
    def _won_by_month(self) -> Counter[tuple[int, int]]:
        return Counter([(day.year, day.month) for day, each in self.by_day.items() if each.is_won])
