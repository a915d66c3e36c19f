"""Whether a position can be won, with every card known."""

from ...engine import STANDARD_RULES, Position, Rules
from ..core.puzzle import Puzzle
from ..core.solution import Solution, Verdict
from .lines import winning_line
from .prover import MayGoOn, Prover, within

__all__ = ["decide", "solve", "solve_while", "within"]


def solve(position: Position, seconds: float = 10.0, rules: Rules = STANDARD_RULES) -> Solution:
    """Decide the position, or give up when the time or the memory allowed is spent."""
    return solve_while(position, within(seconds), rules)


def solve_while(position: Position, may_go_on: MayGoOn, rules: Rules = STANDARD_RULES) -> Solution:
    """Like `solve`, for as long as `may_go_on` accepts the number of states held."""
    proof = Prover().prove(Puzzle(position, peek=True, rules=rules), may_go_on)
    if proof.verdict is not Verdict.WINNABLE:
        return Solution(proof.verdict, ())
    return Solution(proof.verdict, winning_line(position, rules, proof, may_go_on))


def decide(position: Position, may_go_on: MayGoOn, rules: Rules = STANDARD_RULES) -> Verdict:
    """The verdict of `solve_while`, without the work of writing out a line."""
    return Prover().prove(Puzzle(position, peek=True, rules=rules), may_go_on).verdict
