"""The exhaustive search for a win."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush

from .bits import ALL, uncoverable, with_twins
from .layout import Board, Layout
from .steps import Stepper

# Its place in the queue, a board, the talon cards still to try on it, and the node before it.
_Node = tuple[int, Board, int, "_Node | None"]


class Search:
    """Best first, with one queue for each level of progress, and the queues served in turn.

    A plain depth-first search can spend all its time below one early mistake.
    """

    def __init__(self, layout: Layout, *, free_talon: bool) -> None:
        self._layout = layout
        self._free_talon = free_talon
        self._times_anchored: defaultdict[int, int] = defaultdict(int)
        self._times_home: defaultdict[int, int] = defaultdict(int)
        self.size = 0
        self.win: list[Board] | None = None

    def rounds(self) -> Iterator[bool]:
        """Search, pausing often. Ends when `win` is set, or when there is none."""
        stepper = Stepper(self._layout, free_talon=self._free_talon)
        at_hand = ALL if self._free_talon else 0
        counted = ALL ^ at_hand
        tried: dict[Board, int] = {}
        queues: list[list[_Node]] = [[] for _ in range(53)]
        root = stepper.settle(*self._layout.start)
        queues[0].append((0, root, self._layout.start_reach & counted, None))
        while any(queues):
            for queue in filter(None, queues):
                node = heappop(queue)
                _, board, reach, _ = node
                if board[0] | board[2] | board[3] & at_hand == ALL:
                    self.win = _path_to(node)
                    return
                for reached, next_reach in stepper.steps(board, reach):
                    known = tried.get(reached)
                    if known is None:
                        tried[reached] = next_reach
                    elif next_reach := next_reach & ~known:
                        tried[reached] = known | next_reach
                    else:
                        continue
                    level = 52 - (reached[1] | reached[3] & counted).bit_count()
                    heappush(queues[level], (self._enrol(reached), reached, next_reach, node))
            yield True

    def _enrol(self, board: Board) -> int:
        """Count a new node and give its place: promising and unfamiliar first, then the newest."""
        up, anchored, home, talon = board
        self.size += 1
        self._times_anchored[anchored] = same_columns = self._times_anchored[anchored] + 1
        self._times_home[home] = same_home = self._times_home[home] + 1
        familiar = same_columns.bit_length() + same_home.bit_length()
        shut_out = (with_twins(up) & ~uncoverable(up, anchored)) >> 4 & (anchored | talon)
        burden = 2 * (anchored.bit_count() + shut_out.bit_count() + familiar) - home.bit_count()
        return (burden << 22) - self.size


def _path_to(last: _Node) -> list[Board]:
    boards = []
    node: _Node | None = last
    while node:
        _, board, _, node = node
        boards.append(board)
    return boards[::-1]
