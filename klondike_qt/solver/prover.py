"""Proofs that a position is won or lost."""

import time
from collections.abc import Callable, Collection
from typing import NamedTuple

from .bits import ALL
from .deadlock import cards_that_can_show
from .puzzle import Puzzle, State
from .search import Search
from .solution import Verdict
from .steppers import stepper_for, uncounted_stepper

# Asked often, with the number of states that the search holds.
MayGoOn = Callable[[int], bool]

# At up to 500 bytes each, this many stay under 300 MiB.
_MAX_STATES = 520_000
# Most deals are won within this many states, and need no second opinion.
_HEAD_START = 3_000


def within(seconds: float) -> MayGoOn:
    """The limits of a search that starts now."""
    # Keep some time for writing out the line and freeing the memory.
    deadline = time.monotonic() + max(0.95 * seconds - 0.01, 0.5 * seconds)
    return lambda states: states < _MAX_STATES and time.monotonic() < deadline


class Proof(NamedTuple):
    """The states of a win lead to it. Those of a loss show how far any play could get."""

    verdict: Verdict
    states: Collection[State] = ()
    free_talon: bool = True


class Prover:
    """For the positions of one game. A state that one search proves lost, the next one skips."""

    def __init__(self) -> None:
        self._lost: dict[State, int] = {}
        self._lost_with_free_talon: dict[State, int] = {}

    def prove(self, puzzle: Puzzle, may_go_on: MayGoOn) -> Proof:
        if (shown := cards_that_can_show(puzzle)) != ALL:
            return Proof(Verdict.UNWINNABLE, [(shown, 0, 0, 0)])
        search = Search(puzzle, stepper_for(puzzle), self._lost)
        # What is lost with the whole talon at hand is lost, and quicker to prove ("Free talon").
        easier_steps = uncounted_stepper(puzzle, free_talon=True)
        easier = Search(puzzle, easier_steps, self._lost_with_free_talon)
        head_start = 0 if self._lost_with_free_talon else _HEAD_START
        known = len(self._lost) + len(self._lost_with_free_talon)
        rounds, easier_rounds = search.rounds(), easier.rounds()
        while may_go_on(known + search.size + easier.size):
            if not puzzle.free_talon and not easier.win and easier.size < search.size - head_start:
                if not next(easier_rounds, False) and not easier.win:
                    self._lost_with_free_talon = easier.tried
                    return Proof(Verdict.UNWINNABLE, easier.tried)
            elif not next(rounds, False):
                if search.win:
                    return Proof(Verdict.WINNABLE, search.win, puzzle.free_talon)
                self._lost = search.tried
                return Proof(Verdict.UNWINNABLE, search.tried, puzzle.free_talon)
        return Proof(Verdict.UNKNOWN)
