"""Whether a position can be won, with every card known."""

import time
from collections.abc import Callable

from ..engine import STANDARD_RULES, Move, Position, Rules
from .deadlock import is_deadlocked
from .ending import finish
from .puzzle import Puzzle, State
from .routes import plays_of_steps
from .search import Search
from .shorten import in_draw_order, without_detours
from .solution import Solution, Verdict
from .steppers import stepper_for, uncounted_stepper
from .transcript import Transcript

# Asked often, with the number of states that the search holds.
MayGoOn = Callable[[int], bool]

# At up to 500 bytes each, this many stay under 300 MiB.
_MAX_STATES = 520_000
# Most deals are won within this many states, and need no second opinion.
_HEAD_START = 3_000


def solve(position: Position, seconds: float = 10.0, rules: Rules = STANDARD_RULES) -> Solution:
    """Decide the position, or give up when the time or the memory allowed is spent."""
    return solve_while(position, within(seconds), rules)


def within(seconds: float) -> MayGoOn:
    """The limits of a search that starts now."""
    # Keep some time for writing out the line and freeing the memory.
    deadline = time.monotonic() + max(0.95 * seconds - 0.01, 0.5 * seconds)
    return lambda states: states < _MAX_STATES and time.monotonic() < deadline


def solve_while(position: Position, may_go_on: MayGoOn, rules: Rules = STANDARD_RULES) -> Solution:
    """Like `solve`, for as long as `may_go_on` accepts the number of states held."""
    puzzle = Puzzle(position, peek=True, rules=rules)
    verdict, states = _search(puzzle, may_go_on)
    return Solution(verdict, _winning_line(position, puzzle, states) if states else ())


def decide(position: Position, may_go_on: MayGoOn, rules: Rules = STANDARD_RULES) -> Verdict:
    """The verdict of `solve_while`, without the work of writing out a line."""
    verdict, _ = _search(Puzzle(position, peek=True, rules=rules), may_go_on)
    return verdict


def _winning_line(position: Position, puzzle: Puzzle, states: list[State]) -> tuple[Move, ...]:
    plays = plays_of_steps(puzzle, states, puzzle.free_talon)
    if puzzle.free_talon:
        plays = in_draw_order(puzzle, plays)
    transcript = Transcript(position, puzzle.rules)
    transcript.extend(without_detours(puzzle, plays))
    finish(transcript)
    return tuple(transcript.moves)


def _search(puzzle: Puzzle, may_go_on: MayGoOn) -> tuple[Verdict, list[State]]:
    if is_deadlocked(puzzle):
        return Verdict.UNWINNABLE, []
    search = Search(puzzle, stepper_for(puzzle))
    # What is lost with the whole talon at hand is lost, and far quicker to prove ("Free talon").
    easier = Search(puzzle, uncounted_stepper(puzzle, free_talon=True))
    rounds, easier_rounds = search.rounds(), easier.rounds()
    while may_go_on(search.size + easier.size):
        if not puzzle.free_talon and not easier.win and easier.size < search.size - _HEAD_START:
            if not next(easier_rounds, False) and not easier.win:
                return Verdict.UNWINNABLE, []
        elif not next(rounds, False):
            return (Verdict.WINNABLE, search.win) if search.win else (Verdict.UNWINNABLE, [])
    return Verdict.UNKNOWN, []
