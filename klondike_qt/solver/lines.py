"""From the proof of a win to the moves that a player makes."""

from ..engine import Move, Position, Rules
from .ending import finish
from .prover import MayGoOn, Proof
from .puzzle import Puzzle
from .routes import plays_of_steps
from .shorten import in_draw_order, without_detours
from .transcript import Transcript


def winning_line(
    position: Position, rules: Rules, proof: Proof, may_go_on: MayGoOn
) -> tuple[Move, ...]:
    puzzle = Puzzle(position, peek=True, rules=rules)
    plays = plays_of_steps(puzzle, proof.states, proof.free_talon)
    if puzzle.free_talon:
        plays = in_draw_order(puzzle, plays)
    transcript = Transcript(position, rules)
    transcript.extend(without_detours(puzzle, plays))
    finish(transcript)
    return tuple(transcript.moves)
