"""A line for every game that was played. A game knows its line by index: its entry."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any

from ..engine import HouseRules, Rules
from ..engine.catalogue import Level
from ..engine.position import TURNS
from .results import Outcome, Result, check_lines, daily_outcomes, parse_lines
from .versioned_file import Encoded, checked, optional

if TYPE_CHECKING:
    from .daily_results import DailyResults
    from .tally import Tally

_BETWEEN_LINES = '",\n"'
_BLOCK = 500


@dataclass(frozen=True)
class _Block:
    """Lines stay text until they are asked for, and a move changes one block at most.

    So many of them slow no start and no save.
    """

    lines: tuple[str, ...] = ()

    @cached_property
    def encoded(self) -> bytes:
        return _BETWEEN_LINES.join(self.lines).encode()

    @cached_property
    def results(self) -> tuple[Result, ...]:
        return parse_lines(self.lines)

    @cached_property
    def daily(self) -> dict[int, dict[date, Outcome]]:
        return {turn: daily_outcomes(self.lines, turn) for turn in TURNS}


@dataclass(frozen=True)
class Records:
    blocks: tuple[_Block, ...] = ()
    # By mode, the seconds and moves that version 1 kept without their games.
    earlier_bests: dict[int, tuple[int | None, int | None]] = field(default_factory=dict)
    vegas_total: int = 0

    @staticmethod
    def of_lines(
        lines: Sequence[str],
        earlier_bests: dict[int, tuple[int | None, int | None]] | None = None,
        vegas_total: int = 0,
    ) -> "Records":
        starts = range(0, len(lines), _BLOCK)
        blocks = tuple(_Block(tuple(lines[start : start + _BLOCK])) for start in starts)
        return Records(blocks, earlier_bests or {}, vegas_total)

    @property
    def count(self) -> int:
        return sum(len(block.lines) for block in self.blocks)

    def __getitem__(self, turn: int) -> "Tally":
        return self.tally(turn)

    def __iter__(self) -> Iterator[Result]:
        return chain.from_iterable(block.results for block in self.blocks)

    def result(self, entry: int) -> Result:
        block, place = divmod(entry, _BLOCK)
        return parse_lines([self.blocks[block].lines[place]])[0]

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
            for entry, result in enumerate(self)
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

        days = chain.from_iterable(block.daily[turn].items() for block in self.blocks)
        return DailyResults(dict(days))

    def entry_for(self, result: Result) -> int:
        """Where a game that is just begun belongs: at the end, but a daily deal counts once."""
        if result.day:
            ending, deal = f" daily={result.day}", (result.turn, result.rules)
            lines = chain.from_iterable(block.lines for block in self.blocks)
            for entry in [entry for entry, line in enumerate(lines) if line.endswith(ending)]:
                other = self.result(entry)
                if (other.turn, other.rules) == deal:
                    return entry
        return self.count

    def with_result(self, entry: int, result: Result) -> "Records":
        """A line changes until its game is won: only the first win counts."""
        before = self.result(entry) if entry < self.count else None
        if before and (before.is_won or before == result):
            return self
        blocks, (block, place) = list(self.blocks), divmod(entry, _BLOCK)
        lines = blocks[block].lines if block < len(blocks) else ()
        blocks[block : block + 1] = [_Block((*lines[:place], result.line, *lines[place + 1 :]))]
        total = self.vegas_total_with(before, result)
        return replace(self, blocks=tuple(blocks), vegas_total=total)

    def vegas_total_with(self, before: Result | None, after: Result) -> int:
        """The total if a line changed like this."""
        if not Rules(after.rules).plays_for_stakes or (before and before.is_won):
            return self.vegas_total
        return self.vegas_total + (after.points or 0) - ((before and before.points) or 0)

    @property
    def encoded_lines(self) -> Encoded:
        between = _BETWEEN_LINES.encode()
        pieces = [piece for block in self.blocks for piece in (between, block.encoded)]
        return Encoded((b'["', *pieces[1:], b'"]') if pieces else (b"[]",))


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
    return Records.of_lines(lines, bests, total)
