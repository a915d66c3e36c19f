"""The exhaustive search for a win."""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush

from ..core.bits import ALL, DECK_SIZE, shut_out
from ..core.puzzle import ANCHORED, HOME, TALON, UP, Puzzle, State
from ..core.steps import Stepper

# A node is its priority, a state, the talon cards still to try there, and the node before it.
_Node = tuple[int, State, int, "_Node | None"]
# A priority is one number. Its low bits are the node's serial number, which breaks ties.
_SERIAL_BITS = 22
# The talon's first cards are the hardest to reach, so states that differ in them are tried early.
_FRONT_SIZE = 8


class Search:
    """Best first, with one queue for each level of progress, and the queues served in turn.

    A plain depth-first search can spend all its time below one early mistake.
    """

    def __init__(self, puzzle: Puzzle, stepper: Stepper, lost: dict[State, int]) -> None:
        self._puzzle = puzzle
        self._stepper = stepper
        self._times_anchored: defaultdict[int, int] = defaultdict(int)
        self._times_home: defaultdict[int, int] = defaultdict(int)
        self._times_front: defaultdict[int, int] = defaultdict(int)
        self._front = sum(puzzle.talon_order[:_FRONT_SIZE]) & ~stepper.at_hand
        # States that earlier searches have proved lost.
        self._lost = lost
        # Each state met, with the talon cards that have been tried in it.
        self.tried: dict[State, int] = {}
        self.size = 0
        self.win: list[State] | None = None
        self._running = self._expansions()

    def advance(self) -> bool:
        """Search a little. False once `win` is set, or there is none."""
        return next(self._running, False)

    @property
    def proves_a_loss(self) -> bool:
        """Means something only once `advance` has given False."""
        return not self.win and self._stepper.is_exhaustive

    def _expansions(self) -> Iterator[bool]:
        stepper = self._stepper
        at_hand = stepper.at_hand
        counted = ALL ^ at_hand
        tried = self.tried = self._lost.copy()
        queues: list[list[_Node]] = [[] for _ in range(DECK_SIZE + 1)]
        root = stepper.settle(*self._puzzle.start)
        tried[root] = tried.get(root, 0) | stepper.start_reach
        queues[0].append((0, root, stepper.start_reach, None))
        while any(queues):
            for queue in filter(None, queues):
                node = heappop(queue)
                _, state, reach, _ = node
                if state[UP] | state[HOME] | state[TALON] & at_hand == ALL:
                    self.win = _path_to(node)
                    return
                for reached, next_reach in stepper.steps(state, reach):
                    known = tried.get(reached)
                    if known is None:
                        tried[reached] = next_reach
                    elif next_reach := next_reach & ~known:
                        tried[reached] = known | next_reach
                    else:
                        continue
                    level = DECK_SIZE - (reached[ANCHORED] | reached[TALON] & counted).bit_count()
                    heappush(queues[level], (self._enrol(reached), reached, next_reach, node))
                yield True

    def _enrol(self, state: State) -> int:
        """Count a new node and give its priority: promising and unfamiliar first, then newest."""
        up, anchored, home, talon = state
        self.size += 1
        self._times_anchored[anchored] = same_columns = self._times_anchored[anchored] + 1
        self._times_home[home] = same_home = self._times_home[home] + 1
        front = talon & self._front
        self._times_front[front] = same_front = self._times_front[front] + 1
        familiar = same_columns.bit_length() + same_home.bit_length() + 3 * same_front.bit_length()
        waiting = shut_out(up, anchored) & (anchored | talon)
        burden = 2 * (anchored.bit_count() + waiting.bit_count() + familiar) - home.bit_count()
        return (burden << _SERIAL_BITS) - self.size


def _path_to(last: _Node) -> list[State]:
    states = []
    node: _Node | None = last
    while node:
        _, state, _, node = node
        states.append(state)
    return states[::-1]
