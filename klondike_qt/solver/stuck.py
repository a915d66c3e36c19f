"""Whether any way forward is left. No face-down column card is looked at."""

from collections.abc import Iterator

from ..engine import Move, Position
from .bits import each
from .puzzle import HOME, Play, Puzzle, State, open_plays
from .transcript import Transcript


def way_forward(position: Position) -> tuple[Move, ...] | None:
    """Moves that end by turning up a card, playing the waste or adding to the foundations.

    None if the game is stuck or won.
    """
    plays = plays_forward(Puzzle(position, peek=False))
    if plays is None:
        return None
    transcript = Transcript(position)
    transcript.extend(plays)
    return tuple(transcript.moves)


def is_stuck(position: Position) -> bool:
    """Whether the game is not won and has no way forward."""
    return not position.is_won and plays_forward(Puzzle(position, peek=False)) is None


def plays_forward(puzzle: Puzzle) -> tuple[Play, ...] | None:
    fresh = puzzle.covering | puzzle.start_reach
    count = puzzle.start[HOME].bit_count()
    for state, plays in rearrangements(puzzle):
        rising, placed = open_plays(state, puzzle.start_reach)
        if state[HOME].bit_count() < count:
            rising &= fresh
        for card in each(rising or placed & fresh):
            return (*plays, (card, bool(rising)))
    return None


def rearrangements(puzzle: Puzzle) -> Iterator[tuple[State, tuple[Play, ...]]]:
    """Every state that needs no turn-up and no talon card, with the way there, nearest first."""
    queue: list[tuple[State, tuple[Play, ...]]] = [(puzzle.start, ())]
    seen = {puzzle.start}
    for state, plays in queue:
        yield state, plays
        for goes_home, cards in zip((True, False), open_plays(state, 0), strict=True):
            for card in each(cards & ~puzzle.covering):
                reached = puzzle.after(state, (card, goes_home))
                if reached not in seen:
                    seen.add(reached)
                    queue.append((reached, (*plays, (card, goes_home))))
