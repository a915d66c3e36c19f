"""A result for every deal that was played. A game knows its result by index: its entry."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ..engine import HouseRules, Rules
from ..engine.catalogue import Level
from ..engine.position import TURNS
from .daily_results import DailyResults
from .results import COLUMNS, Result, result_from_json
from .tally import Bests, Tally
from .versioned_file import checked, checked_signed, optional


@dataclass(frozen=True)
class Records:
    results: tuple[Result, ...] = ()
    vegas_total: int = 0
    # By mode, the seconds and moves that version 1 kept without their games.
    earlier_bests: dict[int, Bests] = field(default_factory=dict)
    # By `streak_name`, the longest streaks that an earlier release showed.
    earlier_streaks: dict[str, int] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        """Of all modes and rules."""
        return Tally(self.results).won

    def __iter__(self) -> Iterator[Result]:
        return iter(self.results)

    def tally(
        self,
        turn: int | None = None,
        rules: HouseRules = HouseRules.STANDARD,
        level: Level | None = None,
        *,
        without: int | None = None,
    ) -> Tally:
        """Of one mode or both, and of one level or all games. `without` is an entry."""
        turns = [turn] if turn else TURNS
        found = tuple(
            result
            for entry, result in enumerate(self.results)
            if result.rules is rules
            and result.turn in turns
            and level in (None, result.level)
            and entry != without
        )
        if level:
            return Tally(found)
        has_bests = rules is HouseRules.STANDARD
        return Tally(
            found,
            tuple(self.earlier_bests.get(each, Bests()) for each in turns if has_bests),
            max(self.earlier_streaks.get(streak_name(each, rules), 0) for each in turns),
        )

    def daily(self, turn: int) -> DailyResults:
        return DailyResults({each.day: each for each in self if each.day and each.turn == turn})

    def has_won(self, result: Result) -> bool:
        """Whether any game of this result's deal was won."""
        return any(other.deal == result.deal and other.is_won for other in self)

    def with_new(self, result: Result) -> "tuple[Records, int]":
        """With a game that was just begun, and its entry. A day's deal keeps the entry it has."""
        deal = result.deal
        before = {entry: other for entry, other in enumerate(self) if other.deal == deal}
        repeat = any(other.is_won for other in before.values())
        for entry, other in before.items():
            if result.day and other.day == result.day and (other.is_won or other.repeat == repeat):
                return self.with_result(entry, replace(result, retried=True)), entry
        result = replace(result, retried=result.retried or bool(before), repeat=repeat)
        total = self.vegas_total + _stake(result)
        return replace(self, results=(*self.results, result), vegas_total=total), self.count

    def with_result(self, entry: int, result: Result) -> "Records":
        """A result changes until its game is won."""
        before = self.results[entry]
        if before.is_won:
            return self
        retried = before.retried or result.retried
        result = replace(result, retried=retried, repeat=before.repeat, lesson=before.lesson)
        return self._with(entry, result)

    def with_lesson(self, entry: int, lesson: str) -> "Records":
        return self._with(entry, replace(self.results[entry], lesson=lesson))

    def _with(self, entry: int, result: Result) -> "Records":
        before = self.results[entry]
        if result == before:
            return self
        results = (*self.results[:entry], result, *self.results[entry + 1 :])
        total = self.vegas_total + _stake(result) - _stake(before)
        return replace(self, results=results, vegas_total=total)


def _stake(result: Result) -> int:
    """What it adds to the Vegas total."""
    counts = Rules(result.rules).plays_for_stakes and not result.repeat
    return (result.points or 0) if counts else 0


def streak_name(turn: int, rules: HouseRules) -> str:
    return f"{rules}-{turn}"


def records_to_json(records: Records) -> dict[str, Any]:
    return {
        "vegas_total": records.vegas_total,
        "earlier_bests": {
            str(turn): bests._asdict() for turn, bests in records.earlier_bests.items()
        },
        "earlier_streaks": records.earlier_streaks,
        "result_columns": COLUMNS,
        "results": [result.as_row for result in records.results],
    }


def records_from_json(data: dict[str, Any]) -> Records:
    columns = [checked(name, str) for name in checked(data["result_columns"], list)]
    return Records(
        tuple(result_from_json(columns, row) for row in checked(data["results"], list)),
        checked_signed(data["vegas_total"]),
        {
            int(turn): Bests(*(optional(checked(each, dict)[name], int) for name in Bests._fields))
            for turn, each in checked(data.get("earlier_bests", {}), dict).items()
        },
        counts_from_json(data.get("earlier_streaks", {})),
    )


def counts_from_json(value: object) -> dict[str, int]:
    return {name: checked(count, int) for name, count in checked(value, dict).items()}
