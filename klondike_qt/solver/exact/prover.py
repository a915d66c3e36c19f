"""Proofs that a position is won or lost."""

import time
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ..core.bits import ALL
from ..core.puzzle import Puzzle, State
from ..core.relaxed_steps import RelaxedStepper
from ..core.solution import Verdict
from ..core.steppers import stepper_for
from ..core.steps import Stepper
from .deadlock import cards_that_can_show
from .easier_games import EasierStepper, without_bystanders, without_high_cards
from .search import Search

# A search's limit. It is asked after each step, and given the number of states held.
MayGoOn = Callable[[int], bool]

# At up to 500 bytes each, this many stay under 300 MiB.
_MAX_STATES = 520_000
# Most deals are won within this many states, so the easier games only start after them.
_HEAD_START = 1_500
# How many of the real search's latest states are read to find the cards that are stuck.
_SAMPLE = 2_000


def within(seconds: float) -> MayGoOn:
    """The limits of a search that starts now."""
    # Keep some time for writing out the line and freeing the memory.
    deadline = time.monotonic() + max(0.95 * seconds - 0.01, 0.5 * seconds)
    return lambda states: states < _MAX_STATES and time.monotonic() < deadline


class Proof(NamedTuple):
    """For a win, `states` is the path to it. For a loss, it is all that could be reached."""

    verdict: Verdict
    states: Collection[State] = ()
    free_talon: bool = True


class Prover:
    """For the positions of one game. A state that one search proves lost, the next one skips."""

    def __init__(self) -> None:
        self._lost: dict[State, int] = {}

    def prove(self, puzzle: Puzzle, may_go_on: MayGoOn) -> Proof:
        """A search that grows long shares its time with searches of easier games."""
        if (shown := cards_that_can_show(puzzle)) != ALL:
            return Proof(Verdict.UNWINNABLE, [(shown, 0, 0, 0)])
        search = Search(puzzle, stepper_for(puzzle), self._lost)
        easier = _EasierGames(puzzle, search)
        # A talon that is not free makes the real game far larger, so the easier ones get more time.
        share = 1 if puzzle.free_talon else 4
        while may_go_on(len(self._lost) + search.size + easier.size):
            if easier.size < share * (search.size - _HEAD_START) and easier.are_left:
                if lost := easier.advance():
                    return Proof(Verdict.UNWINNABLE, lost.tried)
            elif not search.advance():
                if search.win:
                    return Proof(Verdict.WINNABLE, search.win, puzzle.free_talon)
                if not search.proves_a_loss:
                    break
                self._lost = search.tried
                return Proof(Verdict.UNWINNABLE, search.tried, puzzle.free_talon)
        return Proof(Verdict.UNKNOWN)


class _EasierGames:
    """Searches of easier games, which take turns.

    Each row lists games from easy to hard. A game that is won proves nothing about the real one,
    so its row goes on to the next.
    """

    def __init__(self, puzzle: Puzzle, real: Search) -> None:
        self._puzzle = puzzle
        self._hardest = self._hardest_game()
        rows = [] if puzzle.free_talon else [self._hardest]
        if not puzzle.rules.any_card_starts_a_column:
            rows += [self._row(without_high_cards()), self._row(self._bystanders(real))]
        self._rows = deque(rows)
        self.size = 0

    @property
    def are_left(self) -> bool:
        return bool(self._rows)

    def advance(self) -> Search | None:
        """Gives the search that has proved a loss, if one has."""
        row = self._rows.popleft()
        if search := next(row, None):
            self.size -= search.size
            goes_on = search.advance()
            self.size += search.size
            if goes_on or search.win:
                self._rows.append(row)
            elif search.proves_a_loss:
                return search
        elif row is self._hardest:
            self._rows.clear()
        return None

    def _hardest_game(self) -> Iterator[Search]:
        """The easier game that is nearest to the real one. If it is won, so are all the others."""
        if self._puzzle.rules.any_card_starts_a_column:
            yield from self._until_won(RelaxedStepper(self._puzzle, free_talon=True))
        else:
            yield from self._row([0])

    def _bystanders(self, real: Search) -> Iterator[int]:
        yield from without_bystanders(self._puzzle, islice(reversed(real.tried), _SAMPLE))

    def _row(self, floating_sets: Iterable[int]) -> Iterator[Search]:
        for floating in floating_sets:
            yield from self._until_won(EasierStepper(self._puzzle, floating))

    def _until_won(self, stepper: Stepper) -> Iterator[Search]:
        search = Search(self._puzzle, stepper, {})
        while not search.win:
            yield search
