"""Whether a card can still be turned up, by a search that leaves out no play."""

from collections.abc import Iterator

from ...engine import Move, Position
from ..core.puzzle import TALON, Play, Puzzle, State
from ..core.transcript import Transcript


def way_to_turn_up(position: Position) -> tuple[Move, ...] | None:
    """The moves of the fewest plays that turn up a card under the standard rules, or None.

    It is quick wherever a puzzle can lead, since the puzzles were chosen so. Elsewhere it is not.
    """
    for plays, turns_up in explore(position):
        if turns_up:
            transcript = Transcript(position)
            transcript.extend(plays)
            return tuple(transcript.moves)
    return None


def explore(position: Position) -> Iterator[tuple[tuple[Play, ...], bool]]:
    """The plays to each state, nearest first, and whether the last of them turns up a card.

    The search goes no further than a turn-up, so no face-down card matters.
    """
    puzzle = Puzzle(position, peek=False)
    start = puzzle.start, puzzle.start_reach & puzzle.start[TALON]
    queue: list[tuple[tuple[State, int], tuple[Play, ...]]] = [(start, ())]
    met = {start}
    for (state, reach), plays in queue:
        for play in puzzle.plays(state, reach):
            card, after = play[0], puzzle.after(state, play)
            node = after, puzzle.reach_after(after[TALON], card) if card & reach else reach
            if node not in met:
                met.add(node)
                turns_up = bool(card & puzzle.covering)
                yield (*plays, play), turns_up
                if not turns_up:
                    queue.append((node, (*plays, play)))
