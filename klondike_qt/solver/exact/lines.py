"""From the proof of a win to the moves that a player makes."""

from ...engine import Move, Position, Rules
from ..core.ending import finish
from ..core.puzzle import Play, Puzzle
from ..core.routes import plays_of_steps
from ..core.transcript import Transcript
from .prover import MayGoOn, Proof
from .short_search import ShortSearch
from .shorten import in_draw_order, without_detours

# The states for the search for a shorter win. It gets three times as many until it finds a first.
_SHORTENING_STATES = 8_000


def winning_line(
    position: Position, rules: Rules, proof: Proof, may_go_on: MayGoOn
) -> tuple[Move, ...]:
    """The proof's own line, or a shorter one if one is found while `may_go_on`."""
    puzzle = Puzzle(position, peek=True, rules=rules)
    line = _moves(position, puzzle, plays_of_steps(puzzle, proof.states, proof.free_talon))
    search = ShortSearch(puzzle)
    while search.size < _SHORTENING_STATES * (1 if search.has_won else 3):
        if not may_go_on(search.size) or not search.advance():
            break
    if not search.has_won:
        return line
    plays = plays_of_steps(puzzle, search.best_win(), free_talon=False)
    return min(_moves(position, puzzle, plays), line, key=len)


def _moves(position: Position, puzzle: Puzzle, plays: list[Play]) -> tuple[Move, ...]:
    if puzzle.free_talon:
        plays = in_draw_order(puzzle, plays)
    transcript = Transcript(position, puzzle.rules)
    transcript.extend(without_detours(puzzle, plays))
    finish(transcript)
    return tuple(transcript.moves)
