"""How one mode's daily deals went."""

from calendar import monthrange
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from .results import GameEnd, Result


@dataclass(frozen=True)
class DailyResults:
    by_day: dict[date, Result]

    def outcome_of(self, day: date) -> GameEnd | None:
        """None if it was not played."""
        return self.by_day[day].outcome if day in self.by_day else None

    def streak(self, today: date) -> int:
        """Deals won on their own day, in a row up to today, or yesterday while today's is open."""
        in_time = {
            day.toordinal(): result
            for day, result in self.by_day.items()
            if result.is_won and not result.late
        }
        day, streak = today.toordinal() - (today.toordinal() not in in_time), 0
        while day in in_time:
            day, streak = day - 1, streak + in_time[day].extends_streaks
        return streak

    def won_in(self, year: int, month: int) -> int:
        return self._won_by_month[year, month]

    @cached_property
    def completed_months(self) -> set[tuple[int, int]]:
        """The years and months of which every day is won."""
        return {each for each, won in self._won_by_month.items() if won == monthrange(*each)[1]}

    @cached_property
    def _won_by_month(self) -> Counter[tuple[int, int]]:
        return Counter((day.year, day.month) for day, each in self.by_day.items() if each.is_won)
