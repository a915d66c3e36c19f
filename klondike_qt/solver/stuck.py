"""Whether any way forward is left. No face-down column card is looked at."""

from ..engine import Move, Position
from .bits import ALL, each
from .layout import Layout, Play, open_plays
from .line import Line
from .routes import Walk


def way_forward(position: Position) -> tuple[Move, ...] | None:
    """Moves that end by turning up a card, playing the waste or adding to the foundations.

    None if the game is stuck or won.
    """
    plays = _plays_forward(position)
    if plays is None:
        return None
    line = Line(position)
    line.extend(plays)
    return tuple(line.moves)


def is_stuck(position: Position) -> bool:
    """Whether the game is not won and has no way forward."""
    return not position.is_won and _plays_forward(position) is None


def _plays_forward(position: Position) -> list[Play] | None:
    layout = Layout(position, peek=False)
    fresh = layout.covering | layout.start_reach
    count = position.foundation_count
    walk = Walk(layout, layout.start, ALL & ~layout.covering & ~layout.start[3], keep_safe=False)
    for board in walk:
        rising, placed = open_plays(board, layout.start_reach)
        if board[2].bit_count() < count:
            rising &= fresh
        for card in each(rising or placed & fresh):
            return [*walk.plays_to(board), (card, bool(rising))]
    return None
