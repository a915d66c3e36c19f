"""A line for every game that was played. A game knows its line by index: its entry."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..engine import HouseRules, Rules
from ..engine.catalogue import Level
from ..engine.position import TURNS
from .results import Result, parse_lines
from .versioned_file import Encoded, checked, optional

if TYPE_CHECKING:
    from .daily_results import DailyResults
    from .tally import Tally

_BETWEEN_LINES = '",\n"'
_BLOCK = 1000


@dataclass(frozen=True)
class Records:
    results: tuple[Result, ...] = ()
    # By mode, the seconds and moves that version 1 kept without their games.
    earlier_bests: dict[int, tuple[int | None, int | None]] = field(default_factory=dict)
    vegas_total: int = 0

    @staticmethod
    def of_lines(
        lines: Sequence[str],
        earlier_bests: dict[int, tuple[int | None, int | None]] | None = None,
        vegas_total: int = 0,
    ) -> "Records":
        """Raises ValueError."""
        records = Records(parse_lines(lines), earlier_bests or {}, vegas_total)
        vars(records)["_blocks"] = _in_blocks(lines)
        return records

    def __getitem__(self, turn: int) -> "Tally":
        return self.tally(turn)

    def __iter__(self) -> Iterator[Result]:
        return iter(self.results)

    def result(self, entry: int) -> Result:
        return self.results[entry]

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
            for entry, result in enumerate(self.results)
            if result.rules is rules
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

        return DailyResults({each.day: each for each in self if each.day and each.turn == turn})

    def entry_for(self, result: Result) -> int:
        """Where a game that is just begun belongs: at the end, but a daily deal counts once."""
        if day := result.day:
            for entry, other in enumerate(self.results):
                if other.day == day and (other.turn, other.rules) == (result.turn, result.rules):
                    return entry
        return len(self.results)

    def with_result(self, entry: int, result: Result) -> "Records":
        """A line changes until its game is won: only the first win counts."""
        before = self.results[entry] if entry < len(self.results) else None
        if before and (before.is_won or before == result):
            return self
        results = self.results[:entry] + parse_lines([result.line]) + self.results[entry + 1 :]
        changed = replace(self, results=results, vegas_total=self.vegas_total_with(before, result))
        blocks, (block, place) = list(self._blocks), divmod(entry, _BLOCK)
        lines = blocks[block].decode().split(_BETWEEN_LINES) if block < len(blocks) else []
        lines[place : place + 1] = [result.line]
        blocks[block : block + 1] = _in_blocks(lines)
        vars(changed)["_blocks"] = blocks
        return changed

    def vegas_total_with(self, before: Result | None, after: Result) -> int:
        """The total if a line changed like this."""
        if not Rules(after.rules).plays_for_stakes or (before and before.is_won):
            return self.vegas_total
        return self.vegas_total + (after.points or 0) - ((before and before.points) or 0)

    @property
    def encoded_lines(self) -> Encoded:
        pieces = [piece for block in self._blocks for piece in (_BETWEEN_LINES.encode(), block)]
        return Encoded((b'["', *pieces[1:], b'"]') if pieces else (b"[]",))

    @cached_property
    def _blocks(self) -> list[bytes]:
        """The lines as they are saved. A move changes one block at most, and copies no other."""
        return _in_blocks([result.line for result in self.results])


def _in_blocks(lines: Sequence[str]) -> list[bytes]:
    starts = range(0, len(lines), _BLOCK)
    return [_BETWEEN_LINES.join(lines[start : start + _BLOCK]).encode() for start in starts]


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
    if type(total) is not int or abs(total) >= 2**31:
        raise ValueError("expected a total")
    bests = {
        int(turn): (optional(checked(each, dict)["seconds"], int), optional(each["moves"], int))
        for turn, each in checked(data["earlier_bests"], dict).items()
    }
    return Records.of_lines(lines, bests, total)
