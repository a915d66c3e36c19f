"""The review of a game: the move that lost it, if one did."""

import time
from collections.abc import Callable, Iterable

from ...engine import DRAW, STANDARD_RULES, Move, Pile, Position, Rules
from ...engine.events import Played, replay
from ..core.bits import ALL, CARD, each, mask
from ..core.puzzle import Puzzle
from ..core.solution import Verdict
from ..core.stuck import unseen_cards
from ..exact.lines import winning_line
from ..exact.prover import MayGoOn, Proof, Prover, within
from ..hint.plans import hint_plan
from .findings import Fairness, Outcome, Review
from .reasons import reason_for

# The rest of the time is for the winning line and the hint.
_SHARE_FOR_THE_MOVE = 0.85
_SECONDS_BETWEEN_REPORTS = 0.1


def review(
    start: Position,
    moves: Iterable[Move],
    seconds: float = 10.0,
    rules: Rules = STANDARD_RULES,
    progress: Callable[[float], None] | None = None,
) -> Review:
    """Find where the game stopped being winnable. Raises IllegalMoveError.

    `progress` is called now and then with a share that rises from 0 to 1.
    """
    clock = _Clock(seconds, progress)
    found = _Reviewer(start, replay(start, moves, rules), rules, clock).review()
    clock.report(1)
    return found


class _Clock:
    """Shares out the time, and reports the progress."""

    def __init__(self, seconds: float, progress: Callable[[float], None] | None) -> None:
        self._began = self._reported_at = time.monotonic()
        self._seconds = seconds
        self._progress = progress
        self._done = 0.0

    def left(self, share: float = 1) -> float:
        return self._began + share * self._seconds - time.monotonic()

    def report(self, done: float) -> None:
        self._done, self._reported_at = max(self._done, min(done, 1)), time.monotonic()
        if self._progress:
            self._progress(self._done)

    def allow(self, seconds: float) -> MayGoOn:
        limit = within(seconds)

        def may_go_on(states: int) -> bool:
            if (now := time.monotonic()) > self._reported_at + _SECONDS_BETWEEN_REPORTS:
                self.report((now - self._began) / self._seconds if self._seconds > 0 else 1)
            return limit(states)

        return may_go_on


class _Reviewer:
    """A stretch is a row of positions between two risky moves: all winnable, or all lost."""

    def __init__(
        self, start: Position, events: tuple[Played, ...], rules: Rules, clock: _Clock
    ) -> None:
        self._start, self._events, self._rules, self._clock = start, events, rules, clock
        self._prover = Prover()
        risky = [index for index, event in enumerate(events) if _is_risky(event)]
        self._stretch_ends = [*risky, len(events)]

    def review(self) -> Review:
        if self._game_at(len(self._events))[0].is_won:
            return Review(Outcome.WON, len(self._events))
        ends = self._stretch_ends
        proofs, won, lost = self._narrow()
        lost_from = None if lost == len(ends) else ends[lost - 1] + 1 if lost else 0
        if won < 0:
            return Review(Outcome.UNDECIDED if lost else Outcome.NEVER_WINNABLE, None, lost_from)
        position, rules = self._game_at(ends[won])
        line = winning_line(position, rules, proofs[won], self._clock.allow(self._clock.left() / 2))
        if lost > won + 1:
            return Review(Outcome.UNDECIDED, ends[won], lost_from, line)
        if lost_from is None:
            return Review(Outcome.STILL_WINNABLE, ends[won], None, line)
        mistake, win = self._events[ends[won]], replay(position, line, rules)
        reason = reason_for(mistake, proofs[lost], win, self._seen_until(len(self._events)))
        fairness = self._fairness(ends[won])
        return Review(Outcome.LOST_BY_A_MOVE, ends[won], lost_from, line, reason, fairness)

    def _narrow(self) -> tuple[dict[int, Proof], int, int]:
        """The last stretch proved winnable and the first proved lost, by halving."""
        count = len(self._stretch_ends)
        proofs: dict[int, Proof] = {}
        won, lost = -1, count
        untried, stretch = list(range(count)), count - 1
        while True:
            untried.remove(stretch)
            position, rules = self._game_at(self._stretch_ends[stretch])
            seconds = self._clock.left(_SHARE_FOR_THE_MOVE) * (0.7 if untried else 1)
            puzzle = Puzzle(position, peek=True, rules=rules)
            proofs[stretch] = proof = self._prover.prove(puzzle, self._clock.allow(seconds))
            if proof.verdict is Verdict.WINNABLE:
                won = stretch
            elif proof.verdict is Verdict.UNWINNABLE:
                proofs.pop(lost, None)
                lost = stretch
            untried = [index for index in untried if won < index < lost]
            self._clock.report(1 - (len(untried) + 1).bit_length() / (count.bit_length() + 1))
            if not untried or self._clock.left(_SHARE_FOR_THE_MOVE) < 0.001:
                return proofs, won, lost
            stretch = untried[len(untried) // 2]

    def _game_at(self, index: int) -> tuple[Position, Rules]:
        if not index:
            return self._start, self._rules
        return self._events[index - 1].after, self._events[index - 1].rules_after

    def _seen_until(self, index: int) -> int:
        position, rules = self._game_at(index)
        unseen = unseen_cards(position, rules, None) & ~_drawn(self._events[:index])
        return ALL ^ unseen ^ sum(mask(column.down) for column in position.tableau)

    def _fairness(self, index: int) -> Fairness | None:
        position, rules = self._game_at(index)
        seen = self._seen_until(index)
        any_hidden = seen != ALL
        turned_up = False
        while not turned_up and (
            plan := hint_plan(position, rules, map(CARD.__getitem__, each(seen)))
        ):
            if self._clock.left() < 0:
                return None
            events = replay(position, plan, rules)
            position, rules = events[-1].after, events[-1].rules_after
            seen |= _drawn(events)
            turned_up = any(event.turned_up for event in events)
        puzzle = Puzzle(position, peek=True, rules=rules)
        verdict = self._prover.prove(puzzle, self._clock.allow(self._clock.left())).verdict
        if verdict is Verdict.UNWINNABLE:
            return Fairness.HIDDEN_CARDS if any_hidden else Fairness.HINT_MISSES_IT
        return Fairness.HINT_AVOIDS_IT if verdict is Verdict.WINNABLE else None


def _drawn(events: Iterable[Played]) -> int:
    return mask({card for event in events if event.move == DRAW for card in event.cards})


def _is_risky(event: Played) -> bool:
    """Whether the move may be one that further moves cannot take back."""
    before = event.before
    if event.move != DRAW:
        return event.move.source is Pile.WASTE or event.emptied_column or bool(event.turned_up)
    # Once the waste is out of step, a recycle brings other cards to the top.
    return not event.rules.draws_are_free or bool(before.stock and len(before.waste) % before.turn)
