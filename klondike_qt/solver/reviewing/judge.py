"""Luck or mistake: a move against its best rival, over reshuffles of the unseen cards.

Work is counted in states and never in time, so every computer gives the same verdict.
"""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import sqrt

from ...engine import DRAW, Move, Position, Rules
from ...engine.events import Played, replay
from ..core.puzzle import Puzzle
from ..core.solution import Verdict
from ..exact.lines import winning_line
from ..exact.prover import Proof, Prover
from ..hint.plans import autoplay
from .findings import Blame, Judgement, Odds, Outcome, Review
from .lessons import lesson_for
from .reshuffles import count_of_orders, reshuffles, unknown_cards
from .rivals import Line, begins_with, fair_part, rivals, was_hinted

Moves = tuple[Move, ...]
Progress = Callable[[float], None]
# One reshuffle's verdicts: after the move that was played, and after its rival.
_Pair = tuple[Verdict, Verdict]

# By how large a share of the reshuffles the rival must lead for a mistake, and may for luck.
_MISTAKE_FROM = 0.2
_LUCK_UP_TO = 0.1

_STATES_IN_ALL = 100_000
_STATES_FOR_A_SEARCH = 2_000
# What a search costs before its first state.
_STATES_TO_SET_UP = 30
_SHARE_FOR_CHOOSING = 0.4
_RESHUFFLES_FOR_CHOOSING = 16
_RIVALS_FROM_THE_HINT = 4
_RIVALS_FROM_WINS = 2
# The verdict is given at the first of these counts at which it is beyond doubt.
_RESHUFFLES_FOR_A_VERDICT = (32, 48, 64, 96)
_FEWEST_DECIDED = 8
_RESHUFFLES_FOR_RISKS = 6


def judge(events: Sequence[Played], found: Review, progress: Progress | None = None) -> Judgement:
    """The losing move of a reviewed game, or the riskiest of a won one."""
    if found.losing_move:
        return judge_move(events[: found.losing_move], progress)
    if found.outcome is not Outcome.WON or not events:
        return Judgement()
    start, rules = events[0].before, events[0].rules
    hinted = replay(start, autoplay(start, rules), rules)
    hint_moves = len(hinted) if hinted and hinted[-1].after.is_won else None
    work = _Work(progress, rounds=3)
    for number in _risks(events, work):
        judged = _Trial(events[:number], work.next_round()).judgement()
        if judged.blame is Blame.MISTAKE:
            return judged._replace(blame=None, hint_moves=hint_moves)
    return Judgement(hint_moves=hint_moves)


def judge_move(events: Sequence[Played], progress: Progress | None = None) -> Judgement:
    """The last of a game's moves so far."""
    return _Trial(events, _Work(progress)).judgement()


def judge_move_within(events: Sequence[Played], seconds: float) -> Judgement:
    """Empty if the time runs out, since a hurried verdict would depend on the computer."""
    deadline = time.monotonic() + seconds

    def stop_if_late(_share_done: float = 0) -> None:
        if time.monotonic() >= deadline:
            raise TimeoutError

    try:
        stop_if_late()
        return judge_move(events, stop_if_late)
    except TimeoutError:
        return Judgement()


class _Work:
    """Searches that share a budget, which each round has afresh."""

    def __init__(self, progress: Progress | None, rounds: int = 1) -> None:
        self._progress, self._rounds, self._rounds_done = progress, rounds, 0
        self.share_spent = self._reported = 0.0

    def next_round(self) -> "_Work":
        self._rounds_done, self.share_spent = self._rounds_done + 1, 0
        return self

    def prove(self, position: Position, rules: Rules, moves: Moves = ()) -> Proof:
        """Of the position after the moves."""
        if events := replay(position, moves, rules):
            position, rules = events[-1].after, events[-1].rules_after
        held = 0

        def may_go_on(states: int) -> bool:
            nonlocal held
            held = states
            return states < _STATES_FOR_A_SEARCH

        proof = Prover().prove(Puzzle(position, peek=True, rules=rules), may_go_on)
        self.share_spent += (held + _STATES_TO_SET_UP) / _STATES_IN_ALL
        done = round((self._rounds_done + min(self.share_spent, 1)) / self._rounds, 2)
        if self._progress and done > self._reported:
            self._reported = done
            self._progress(done)
        return proof

    def wins(self, position: Position, rules: Rules, moves: Moves = ()) -> bool:
        return self.prove(position, rules, moves).verdict is Verdict.WINNABLE


class _Trial:
    def __init__(self, events: Sequence[Played], work: _Work) -> None:
        self._events, self._work, self._move = events, work, events[-1]
        self._rules, self._played = self._move.rules, (self._move.move,)
        self._unknown = unknown_cards(self._move.before, self._rules, events[:-1])
        self._orders = count_of_orders(self._unknown)

    def judgement(self) -> Judgement:
        rival = self._best_rival()
        blame, odds = self._compare(rival)
        is_hinted = was_hinted(self._events)
        if blame is Blame.MISTAKE and (is_hinted or not rival):
            blame = Blame.UNCLEAR
        elif blame is Blame.LUCK and self._orders == 1:
            # With every card known, there is no luck.
            blame = Blame.UNCLEAR
        instead = rival if blame is Blame.MISTAKE else ()
        lesson = lesson_for(self._events, instead) if instead else None
        return Judgement(len(self._events), blame, instead, odds, lesson, is_hinted)

    def _deals(self, series: str) -> Iterator[Position]:
        return reshuffles(self._move.before, self._unknown, series)

    def _best_rival(self) -> Moves:
        """Empty if no other play makes progress. The verdict then compares with not moving."""
        work, rules = self._work, self._rules
        kept: list[Position] = []
        thrown_away: dict[Position, Proof] = {}
        for deal in islice(self._deals("rivals"), self._orders or _RESHUFFLES_FOR_CHOOSING):
            if work.share_spent > _SHARE_FOR_CHOOSING / 2:
                break
            if work.wins(deal, rules, self._played):
                kept.append(deal)
            elif (proof := work.prove(deal, rules)).verdict is Verdict.WINNABLE:
                thrown_away[deal] = proof
        # No rival wins a deal that was lost already, so only these can tell them apart.
        deals = [*thrown_away, *kept]
        best: Moves = ()
        fewest_losses = len(deals) + 1
        for rival in self._rivals(thrown_away):
            if best and (not thrown_away or work.share_spent > _SHARE_FOR_CHOOSING):
                break
            # Of two that do as well, one of half the length is the easier to learn from.
            too_many = fewest_losses + (2 * len(rival) <= len(best))
            lost = (deal for deal in deals if not work.wins(deal, rules, rival))
            if (losses := len(list(islice(lost, too_many)))) < too_many:
                best, fewest_losses = rival, losses
        return best

    def _rivals(self, wins: dict[Position, Proof]) -> Iterator[Moves]:
        """The hint's ideas, and then how some reshuffles are won. None rests on the real deal."""
        met: set[Moves] = set()

        def new(lines: Iterator[Line]) -> Iterator[Moves]:
            for line in lines:
                moves = tuple(event.move for event in line)
                if line and not begins_with(line, self._move) and moves not in met:
                    met.add(moves)
                    yield moves

        rules, unknown = self._rules, self._unknown
        ideas = rivals(next(self._deals("rivals")), rules, unknown)
        yield from islice(new(ideas), _RIVALS_FROM_THE_HINT)
        lines = (
            replay(deal, winning_line(deal, rules, proof, lambda _: False), rules)
            for deal, proof in wins.items()
        )
        yield from islice(new(fair_part(line, unknown) for line in lines), _RIVALS_FROM_WINS)

    def _compare(self, rival: Moves) -> tuple[Blame, Odds]:
        """On fresh reshuffles, since those that chose the rival flatter it."""
        pairs: list[_Pair] = []
        for deal in islice(self._deals("verdict"), _RESHUFFLES_FOR_A_VERDICT[-1]):
            played, instead = (
                self._work.prove(deal, self._rules, moves).verdict
                for moves in (self._played, rival)
            )
            pairs.append((played, instead))
            may_stop = len(pairs) in _RESHUFFLES_FOR_A_VERDICT
            if self._work.share_spent >= 1 or (may_stop and _is_beyond_doubt(pairs)):
                break
        return _blame(pairs, is_every_order=len(pairs) == self._orders), _odds(pairs)


def _decided(pairs: Sequence[_Pair]) -> list[_Pair]:
    return [pair for pair in pairs if Verdict.UNKNOWN not in pair]


def _odds(pairs: Sequence[_Pair]) -> Odds:
    decided = _decided(pairs)
    played, instead = (sum(pair[side] is Verdict.WINNABLE for pair in decided) for side in (0, 1))
    return Odds(played, instead, len(decided))


def _lead(pairs: Sequence[_Pair]) -> tuple[float, float]:
    """The rival's lead in proved wins, as a share of the reshuffles, and its standard error."""
    leads = [(rival is Verdict.WINNABLE) - (own is Verdict.WINNABLE) for own, rival in pairs]
    count, total = len(leads), sum(leads)
    # One more reshuffle that differs is assumed, so that a few which all agree leave some doubt.
    return total / count, sqrt(1 + sum(map(abs, leads)) - total * total / count) / count


def _is_beyond_doubt(pairs: Sequence[_Pair]) -> bool:
    lead, error = _lead(pairs)
    return lead - 1.5 * error >= _MISTAKE_FROM or lead + 1.5 * error <= _LUCK_UP_TO


def _blame(pairs: Sequence[_Pair], is_every_order: bool) -> Blame:
    """A verdict must hold both without the undecided reshuffles and with them counted as lost."""
    decided = _decided(pairs)
    is_exact = is_every_order and decided == pairs
    if len(decided) < _FEWEST_DECIDED and not is_exact:
        return Blame.UNCLEAR
    leads = _lead(decided), _lead(pairs)
    if all(lead >= max(_MISTAKE_FROM, 0 if is_exact else 2.5 * error) for lead, error in leads):
        return Blame.MISTAKE
    return Blame.LUCK if all(lead <= _LUCK_UP_TO for lead, _ in leads) else Blame.UNCLEAR


def _risks(events: Sequence[Played], work: _Work) -> list[int]:
    """The two moves that lose most often when a few reshuffles are played as the game was."""
    losses: Counter[int] = Counter()
    stretches = list(_stretches(events))
    for _ in range(_RESHUFFLES_FOR_RISKS):
        for first, moves, deals in stretches:
            deal = next(deals, None) if work.share_spent < 1 else None
            if deal and (count := _moves_until_lost(deal, events[first].rules, moves, work)):
                losses[first + count] += 1
    own = (number for number, _ in losses.most_common() if not was_hinted(events[:number]))
    return list(islice(own, 2))


def _stretches(events: Sequence[Played]) -> Iterator[tuple[int, Moves, Iterator[Position]]]:
    """From one new card to the next, the same moves can be made in every reshuffle."""
    first = 0
    for end, event in enumerate(events, 1):
        if event.turned_up or (event.move == DRAW and not event.rules.draws_are_free):
            start = events[first].before
            unknown = unknown_cards(start, events[first].rules, events[:first])
            moves = tuple(each.move for each in events[first:end])
            yield first, moves, reshuffles(start, unknown, "risks")
            first = end


def _moves_until_lost(deal: Position, rules: Rules, moves: Moves, work: _Work) -> int:
    """0 if the deal can be won after all the moves, or could not before them."""
    if work.wins(deal, rules, moves) or not work.wins(deal, rules):
        return 0
    counts = range(len(moves))
    return bisect_left(counts, True, 1, key=lambda count: not work.wins(deal, rules, moves[:count]))
