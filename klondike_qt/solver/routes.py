"""The single plays that lead from one of a search's boards to the next."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from .bits import SUIT_OF, each, foundation_sets
from .layout import Board, Layout, Play, open_plays


def plays_along(layout: Layout, boards: Iterable[Board], *, fewest: bool) -> Iterator[Play]:
    """Single plays that follow the boards.

    The `fewest` take longer to find. They leave out trips home that can as well be made later.
    """
    board = layout.start
    for target in boards:
        board, plays = _route(layout, board, target, fewest)
        yield from plays


def _route(
    layout: Layout, start: Board, target: Board, fewest: bool
) -> tuple[Board, tuple[Play, ...]]:
    """An A* search for the `fewest` plays, and otherwise a greedy one."""
    _, target_anchored, may_be_home, target_talon = target
    leaving = (start[1] | start[3]) & ~(target_anchored | target_talon)
    if fewest and not leaving:
        return start, ()
    must_be_home = 0 if fewest else may_be_home
    for card in each(leaving & may_be_home):
        must_be_home |= SUIT_OF[card] & card * 2 - 1

    def distance(board: Board) -> int:
        _, anchored, home, talon = board
        return (
            (anchored | talon) & leaving | must_be_home & ~home | home & ~may_be_home
        ).bit_count()

    queue: list[tuple[int, int, Board, tuple[Play, ...]]] = [(0, distance(start), start, ())]
    seen = set()
    while True:
        _, left, board, plays = heappop(queue)
        if not left:
            return board, plays
        if board in seen:
            continue
        seen.add(board)
        for play in _plays_to_try(board, leaving):
            reached = layout.after(board, play)
            left = distance(reached)
            heappush(queue, (left + fewest * len(plays), left, reached, (*plays, play)))


def _plays_to_try(board: Board, leaving: int) -> list[Play]:
    """A safe card goes home before anything else is tried, and stays there."""
    up, anchored, home, _ = board
    safe = foundation_sets(home)[2]
    allowed = (leaving | up & ~anchored | home) & ~(home & safe)
    rising, placed = open_plays(board, allowed)
    rising &= allowed
    if forced := rising & safe:
        return [(forced & -forced, True)]
    return [(card, True) for card in each(rising)] + [
        (card, False) for card in each(placed & allowed)
    ]
