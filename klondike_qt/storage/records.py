"""A line for every game that was played. A game knows its line by index: its entry."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..engine import HouseRules, Rules
from ..engine.catalogue import Level
from ..engine.position import TURNS
from .results import Result, check_lines, parse_line
from .versioned_file import Encoded, checked, optional

if TYPE_CHECKING:
    from .daily_results import DailyResults
    from .tally import Tally

_BETWEEN_LINES = '",\n"'


@dataclass(frozen=True)
class Records:
    """Lines stay text until they are asked for, so that many of them slow no start and no save."""

    lines: tuple[str, ...] = ()
    # By mode, the seconds and moves that version 1 kept without their games.
    earlier_bests: dict[int, tuple[int | None, int | None]] = field(default_factory=dict)
    vegas_total: int = 0

    def __getitem__(self, turn: int) -> "Tally":
        return self.tally(turn)

    def __iter__(self) -> Iterator[Result]:
        return map(parse_line, self.lines)

    def result(self, entry: int) -> Result:
        return parse_line(self.lines[entry])

    def tally(
        self,
        turn: int | None = None,
        rules: HouseRules = HouseRules.STANDARD,
        level: Level | None = None,
        *,
        in_play: int | None = None,
        without: int | None = None,
    ) -> "Tally":
        """Of one mode or both, and of one level or all games. The last two are entries."""
        from .tally import Bests, Tally

        turns = [turn] if turn else TURNS
        found = {
            entry: result
            for entry, line in enumerate(self.lines)
            if (result := parse_line(line)).rules is rules
            and result.turn in turns
            and level in (None, result.level)
            and entry != without
        }
        has_earlier = rules is HouseRules.STANDARD and level is None
        earlier = (self.earlier_bests.get(each, ()) for each in turns if has_earlier)
        return Tally(
            tuple(found.values()),
            tuple(Bests(*bests) for bests in earlier),
            list(found).index(in_play) if in_play in found else None,
        )

    def daily(self, turn: int) -> "DailyResults":
        from .daily_results import DailyResults

        results = (parse_line(line) for line in self.lines if " daily=" in line)
        return DailyResults({each.day: each for each in results if each.day and each.turn == turn})

    def entry_for(self, result: Result) -> int:
        """Where a game that is just begun belongs: at the end, but a daily deal counts once."""
        if result.day:
            ending = f"={result.day}"
            for entry in [entry for entry, line in enumerate(self.lines) if ending in line]:
                other = self.result(entry)
                if (other.day, other.turn, other.rules) == (result.day, result.turn, result.rules):
                    return entry
        return len(self.lines)

    def with_result(self, entry: int, result: Result) -> "Records":
        """A line changes until its game is won: only the first win counts."""
        before = self.result(entry) if entry < len(self.lines) else None
        if before and (before.is_won or before == result):
            return self
        lines = (*self.lines[:entry], result.line, *self.lines[entry + 1 :])
        changed = replace(self, lines=lines, vegas_total=self.vegas_total_with(before, result))
        # The line is nearly always among the last, and joining all anew would hold up the move.
        unchanged = memoryview(self._text)[: len(self._text) - len(_joined(self.lines[entry:]))]
        vars(changed)["_text"] = b"".join((unchanged, _joined(lines[entry:])))
        return changed

    def vegas_total_with(self, before: Result | None, after: Result) -> int:
        """The total if a line changed like this."""
        if not Rules(after.rules).plays_for_stakes or (before and before.is_won):
            return self.vegas_total
        return self.vegas_total + (after.points or 0) - ((before and before.points) or 0)

    @property
    def encoded_lines(self) -> Encoded:
        inside = memoryview(self._text)[: -len(_BETWEEN_LINES)]
        return Encoded((b'["', inside, b'"]') if self.lines else (b"[]",))

    @cached_property
    def _text(self) -> bytes:
        """Kept, since the lines are saved unchanged with nearly every move."""
        return _joined(self.lines)


def _joined(lines: tuple[str, ...]) -> bytes:
    return _BETWEEN_LINES.join((*lines, "")).encode()


def records_to_json(records: Records) -> dict[str, Any]:
    bests = {
        str(turn): {"seconds": seconds, "moves": moves}
        for turn, (seconds, moves) in records.earlier_bests.items()
    }
    return {
        "vegas_total": records.vegas_total,
        "earlier_bests": bests,
        "results": records.encoded_lines,
    }


def records_from_json(data: dict[str, Any]) -> Records:
    lines, total = checked(data["results"], list), data["vegas_total"]
    check_lines(lines)
    if type(total) is not int or abs(total) >= 2**31:
        raise ValueError("expected a total")
    bests = {
        int(turn): (optional(checked(each, dict)["seconds"], int), optional(each["moves"], int))
        for turn, each in checked(data["earlier_bests"], dict).items()
    }
    return Records(tuple(lines), bests, total)
