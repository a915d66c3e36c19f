"""The search for a win in few moves. It may miss one, so it never gives a verdict."""

from collections import Counter
from heapq import heappop, heappush
from typing import NamedTuple

from ..core.bits import ALL, DECK_SIZE, each, shut_out, suit_up_to
from ..core.puzzle import ANCHORED, HOME, TALON, UP, Puzzle, State
from ..core.steppers import stepper_for, uncounted_stepper


class _Node(NamedTuple):
    """Every win sends the same cards home, so `cost` counts only draws and moves to a column."""

    state: State
    reach: int
    waste_size: int
    cost: int
    in_columns_once: int
    before: "_Node | None"


class ShortSearch:
    """Like `Search`, but each queue prefers the state that promises the fewest moves in all."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        # Draws count here, so no talon card is at hand.
        self._stepper = (
            uncounted_stepper(puzzle, free_talon=False)
            if puzzle.free_talon
            else stepper_for(puzzle)
        )
        # These lie on a lower card of their own suit, so they cannot go straight home.
        self._must_move = sum(
            card for card in each(puzzle.covering) if puzzle.all_under(card) & suit_up_to(card)
        )
        self._costs: dict[tuple[State, int], int] = {}
        self._times_anchored: Counter[int] = Counter()
        self._queues: list[list[tuple[int, int, _Node]]] = [[] for _ in range(DECK_SIZE + 1)]
        self._level = 0
        self._best: _Node | None = None
        self.size = 0
        root, loose = (
            self._stepper.settle(*puzzle.start),
            puzzle.start[UP] & ~puzzle.start[ANCHORED],
        )
        self._enrol(_Node(root, self._stepper.start_reach, puzzle.waste_size, 0, loose, None))

    @property
    def has_won(self) -> bool:
        return self._best is not None

    def best_win(self) -> list[State]:
        states, node = [], self._best
        while node:
            states.append(node.state)
            node = node.before
        return states[::-1]

    def advance(self) -> bool:
        """Search a little. False when nothing is left to try."""
        for _ in self._queues:
            self._level = (self._level + 1) % len(self._queues)
            if queue := self._queues[self._level]:
                _, _, node = heappop(queue)
                if not self._best or self._least_cost(node) < self._best.cost:
                    self._expand(node)
                return True
        return False

    def _least_cost(self, node: _Node) -> int:
        stock_size = node.state[TALON].bit_count() - node.waste_size
        must_move = node.state[ANCHORED] & self._must_move
        return node.cost + must_move.bit_count() + stock_size // self._puzzle.turn

    def _expand(self, node: _Node) -> None:
        state = node.state
        if state[UP] | state[HOME] == ALL:
            self._best = node
            return
        for reached, reach in self._stepper.steps(state, node.reach):
            # A card costs only its first move to a column. Settling may have sent it home since,
            # but the finished line leaves out that trip and the way back.
            moved = reached[UP] & ~reached[ANCHORED] & ~node.in_columns_once
            cost, waste_size = node.cost + moved.bit_count(), node.waste_size
            if taken := state[TALON] ^ reached[TALON]:
                waste_size = (reached[TALON] & self._puzzle.earlier[taken]).bit_count()
                cost += self._puzzle.draws_to(
                    waste_size + 1, node.waste_size, state[TALON].bit_count()
                )
            if cost < self._costs.get((reached, waste_size), cost + 1):
                self._costs[reached, waste_size] = cost
                self._enrol(
                    _Node(reached, reach, waste_size, cost, node.in_columns_once | moved, node)
                )

    def _enrol(self, node: _Node) -> None:
        """Queue a node by a rough guess at its whole cost, in tenths of a move."""
        up, anchored, home, talon = node.state
        self.size += 1
        self._times_anchored[anchored] = same_columns = self._times_anchored[anchored] + 1
        guess = (
            10 * node.cost
            + 7 * talon.bit_count() // self._puzzle.turn
            + 14 * anchored.bit_count()
            + 6 * (anchored & self._must_move).bit_count()
            + 5 * (shut_out(up, anchored) & (anchored | talon)).bit_count()
            - 5 * home.bit_count()
            + 8 * same_columns.bit_length()
        )
        level = DECK_SIZE - (anchored | talon).bit_count()
        heappush(self._queues[level], (guess, -self.size, node))
