"""Whether any way forward is left. No face-down column card is looked at."""

from collections.abc import Iterator

from ..engine import Move, Position
from .bits import each
from .layout import Board, Layout, Play, open_plays
from .line import Line


def way_forward(position: Position) -> tuple[Move, ...] | None:
    """Moves that end by turning up a card, playing the waste or adding to the foundations.

    None if the game is stuck or won.
    """
    plays = plays_forward(Layout(position, peek=False))
    if plays is None:
        return None
    line = Line(position)
    line.extend(plays)
    return tuple(line.moves)


def is_stuck(position: Position) -> bool:
    """Whether the game is not won and has no way forward."""
    return not position.is_won and plays_forward(Layout(position, peek=False)) is None


def plays_forward(layout: Layout) -> tuple[Play, ...] | None:
    fresh = layout.covering | layout.start_reach
    count = layout.start[2].bit_count()
    for board, plays in rearrangements(layout):
        rising, placed = open_plays(board, layout.start_reach)
        if board[2].bit_count() < count:
            rising &= fresh
        for card in each(rising or placed & fresh):
            return (*plays, (card, bool(rising)))
    return None


def rearrangements(layout: Layout) -> Iterator[tuple[Board, tuple[Play, ...]]]:
    """Every board that needs no turn-up and no talon card, with the way there, nearest first."""
    queue: list[tuple[Board, tuple[Play, ...]]] = [(layout.start, ())]
    seen = {layout.start}
    for board, plays in queue:
        yield board, plays
        for goes_home, cards in zip((True, False), open_plays(board, 0), strict=True):
            for card in each(cards & ~layout.covering):
                reached = layout.after(board, (card, goes_home))
                if reached not in seen:
                    seen.add(reached)
                    queue.append((reached, (*plays, (card, goes_home))))
