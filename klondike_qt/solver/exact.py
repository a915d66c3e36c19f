"""Whether a position can be won, with every card known."""

import time
from collections.abc import Callable

from ..engine import Position
from .deadlock import is_deadlocked
from .ending import finish
from .puzzle import Puzzle, State
from .routes import plays_along
from .search import Search
from .shorten import shortened
from .solution import Solution, Verdict
from .transcript import Transcript

# At up to 500 bytes each, this many stay under 300 MiB.
_MAX_STATES = 520_000
# Most Turn 3 deals are won within this many states, and need no second opinion.
_HEAD_START = 3_000


def solve(position: Position, seconds: float = 10.0) -> Solution:
    """Decide the position, or give up when the time or the memory allowed is spent."""
    # Keep some time for writing out the line and freeing the memory.
    deadline = time.monotonic() + max(0.95 * seconds - 0.01, 0.5 * seconds)
    return solve_while(
        position, lambda states: states < _MAX_STATES and time.monotonic() < deadline
    )


def solve_while(position: Position, may_go_on: Callable[[int], bool]) -> Solution:
    """Like `solve`, for as long as `may_go_on` accepts the number of states held."""
    puzzle = Puzzle(position, peek=True)
    verdict, states = _decide(puzzle, may_go_on)
    if verdict is not Verdict.WINNABLE:
        return Solution(verdict, ())
    transcript = Transcript(position)
    transcript.extend(shortened(puzzle, list(plays_along(puzzle, states, fewest=False))))
    finish(transcript)
    return Solution(verdict, tuple(transcript.moves))


def _decide(puzzle: Puzzle, may_go_on: Callable[[int], bool]) -> tuple[Verdict, list[State]]:
    if is_deadlocked(puzzle):
        return Verdict.UNWINNABLE, []
    search = Search(puzzle, free_talon=puzzle.turn == 1)
    # What is lost with the whole talon at hand is lost in Turn 3, and far quicker to prove.
    easier = Search(puzzle, free_talon=True)
    rounds, easier_rounds = search.rounds(), easier.rounds()
    while may_go_on(search.size + easier.size):
        if puzzle.turn == 3 and not easier.win and easier.size < search.size - _HEAD_START:
            if not next(easier_rounds, False) and not easier.win:
                return Verdict.UNWINNABLE, []
        elif not next(rounds, False):
            return (Verdict.WINNABLE, search.win) if search.win else (Verdict.UNWINNABLE, [])
    return Verdict.UNKNOWN, []
