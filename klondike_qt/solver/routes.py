"""The fewest single plays from one board to another."""

from collections.abc import Iterator

from .bits import each, foundation_sets
from .layout import Board, Layout, Play, open_plays


class Walk:
    """The boards that single plays lead to, nearest first.

    Only the cards in `movable` may leave the talon, their anchor or the foundations.
    """

    def __init__(self, layout: Layout, start: Board, movable: int, *, keep_safe: bool) -> None:
        self._layout = layout
        self._start = start
        self._movable = movable
        self._keep_safe = keep_safe
        self._came_from: dict[Board, tuple[Board, Play] | None] = {start: None}

    def __iter__(self) -> Iterator[Board]:
        came_from, after = self._came_from, self._layout.after
        queue = [self._start]
        yield self._start
        for board in queue:
            up, anchored, home, _ = board
            allowed = self._movable | up & ~anchored | home
            if self._keep_safe:
                allowed &= ~(home & foundation_sets(home)[2])
            rising, placed = open_plays(board, allowed)
            for goes_home, cards in ((True, rising), (False, placed)):
                for card in each(cards & allowed):
                    play = card, goes_home
                    if (reached := after(board, play)) not in came_from:
                        came_from[reached] = board, play
                        queue.append(reached)
                        yield reached

    def plays_to(self, board: Board) -> list[Play]:
        plays = []
        while link := self._came_from[board]:
            board, play = link
            plays.append(play)
        return plays[::-1]


def plays_along(layout: Layout, boards: list[Board]) -> Iterator[Play]:
    """Single plays that follow a search's boards, without their needless trips home and back."""
    board = layout.start
    for _, anchored, home, talon in boards:
        leaving = (board[1] | board[3]) & ~(anchored | talon)
        walk = Walk(layout, board, leaving, keep_safe=True)
        # With fewer cards at home than the search had, the rest can still go up when needed.
        board = next(near for near in walk if not ((near[1] | near[3]) & leaving | near[2] & ~home))
        yield from walk.plays_to(board)
