"""The exhaustive search for a win."""

from collections.abc import Iterator

from .bits import ALL
from .layout import Board, Layout
from .steps import Stepper

# A board, the talon cards still to try on it, and the node that led to it.
_Node = tuple[Board, int, "_Node | None"]


class Search:
    """Depth first, with one stack for each level of progress, and the stacks served in turn.

    A plain depth-first search can spend all its time below one early mistake.
    """

    def __init__(self, layout: Layout, *, free_talon: bool) -> None:
        self._free_talon = free_talon
        self._stepper = Stepper(layout, free_talon=free_talon)
        self._root: _Node = (self._stepper.settle(*layout.start), layout.start_reach, None)
        self._tried: dict[int, int] = {}
        self.win: list[Board] | None = None

    @property
    def size(self) -> int:
        return len(self._tried)

    def rounds(self) -> Iterator[None]:
        """Search, pausing often. Ends when `win` is set, or when there is none."""
        steps, tried = self._stepper.steps, self._tried
        counted = 0 if self._free_talon else ALL
        stacks: list[list[_Node]] = [[] for _ in range(53)]
        stacks[0].append(self._root)
        while any(stacks):
            for stack in stacks:
                if not stack:
                    continue
                node = stack.pop()
                board, reach, _ = node
                up, anchored, home, talon = board
                if up | home | talon & ~counted == ALL:
                    self.win = _path_to(node)
                    return
                for next_board, next_reach in steps(board, reach):
                    _, anchored, home, talon = next_board
                    key = (anchored | talon) << 52 | home
                    known = tried.get(key)
                    if known is None:
                        tried[key] = next_reach
                    elif next_reach := next_reach & ~known:
                        tried[key] = known | next_reach
                    else:
                        continue
                    level = 52 - (anchored | talon & counted).bit_count()
                    stacks[level].append((next_board, next_reach, node))
            yield


def _path_to(last: _Node) -> list[Board]:
    boards = []
    node: _Node | None = last
    while node:
        board, _, node = node
        boards.append(board)
    return boards[::-1]
