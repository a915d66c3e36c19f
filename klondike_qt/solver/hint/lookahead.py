"""The hint's search among the known cards for the best way to turn up a card."""

from heapq import heappop, heappush
from typing import NamedTuple

from ..core.bits import ALL, each
from ..core.puzzle import ANCHORED, HOME, TALON, UP, Puzzle, State, is_all_face_up
from ..core.steppers import stepper_for, uncounted_stepper
from ..core.steps import Successor
from .prospects import DEALT_FACE_DOWN, Prospects

# States to look at: once a turn-up has been found, and while none has.
BUDGET = (300, 600)
# The most steps tried from one state. Only a position made by hand has more.
_MAX_STEPS = 1_000
# By turn, on the scale of the weights: what it costs to draw at all, and then for each draw.
_COST_OF_DRAWING = {1: (75, 10), 3: (125, 5)}

# A path of states, and the talon cards in reach at its end.
_Way = tuple[list[State], int]


class Goal(NamedTuple):
    """Where a plan could lead: the states from the start, and the talon cards then in reach."""

    score: int
    path: list[State]
    reach: int


def best_path(puzzle: Puzzle) -> list[State]:
    """The states that lead to the best turn-up, or failing that, the best play of a talon card."""
    found = goals(puzzle, Prospects(puzzle))
    if not found:
        return []
    best = found[0]
    if puzzle.rules.draws_are_free and shows_new_card(best.path[-1]):
        # Counting draws is slow, so skip the goals that could not win even with no draw at all.
        least = best.score - _cost(puzzle, best.path)
        near = (goal for goal in found if goal.score >= least)
        best = max(near, key=lambda goal: goal.score - _cost(puzzle, goal.path))
    return best.path[1:] or best.path


def goals(puzzle: Puzzle, prospects: Prospects, budget: tuple[int, int] = BUDGET) -> list[Goal]:
    """The turn-ups found, or failing those, the states with fewer talon cards. The best first."""
    stepper = _Steps(puzzle)
    root = stepper.settle(puzzle.start)
    if shows_new_card(root):
        return [Goal(0, [root], stepper.start_reach)]
    root = _least_equivalent(stepper, root)
    all_face_up = is_all_face_up(root)
    queue: list[tuple[int, int, int, list[State]]] = [(0, 0, stepper.start_reach, [root])]
    tried = {root: stepper.start_reach}
    turn_ups: list[_Way] = []
    talon_plays: list[Goal] = []
    count = 0
    while queue and count < budget[not turn_ups]:
        _, _, reach, path = heappop(queue)
        if all_face_up and not path[-1][TALON]:
            return [Goal(0, path, reach)]
        for state, next_reach in stepper.steps(path[-1], reach):
            if state in tried and not next_reach & ~tried[state]:
                continue
            tried[state] = tried.get(state, 0) | next_reach
            count += 1
            if shows_new_card(state):
                turn_ups.append(([*path, state], next_reach))
                continue
            goal = Goal(prospects.score(state, next_reach), [*path, state], next_reach)
            if state[TALON] != root[TALON]:
                talon_plays.append(goal)
            heappush(queue, (-goal.score, count, next_reach, goal.path))
    if puzzle.free_talon:
        turn_ups = _without_what_can_wait(puzzle, turn_ups)
    scored = [Goal(prospects.score(path[-1], reach), path, reach) for path, reach in turn_ups]
    return sorted(scored or talon_plays, key=lambda goal: -goal.score)


def shows_new_card(state: State) -> bool:
    """Whether a stand-in for face-down cards has come up. Their bits lie above all cards."""
    return state[UP] > ALL


class _Steps:
    """The solver's steps, with two differences.

    A safe card stays in the talon, since fetching it costs draws. No card but a king comes down
    from home into an empty column, since the next plan could send it back.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        if puzzle.free_talon:
            self._stepper = uncounted_stepper(puzzle, free_talon=True, settles=False)
        else:
            self._stepper = stepper_for(puzzle)
        self.start_reach = self._stepper.start_reach
        self._any_card_starts_a_column = puzzle.rules.any_card_starts_a_column

    def settle(self, state: State) -> State:
        up, anchored, home, talon = state
        up, anchored, home, _ = self._stepper.settle(up, anchored, home, 0)
        return up, anchored, home, talon

    def steps(self, state: State, reach: int) -> list[Successor]:
        steps = self._stepper.steps(state, reach)[:_MAX_STEPS]
        if self._any_card_starts_a_column:
            unmoved = state[ANCHORED] | state[TALON]
            steps = [step for step in steps if not step[0][ANCHORED] & ~unmoved]
        if self._stepper.free_talon:
            return [(self.settle(reached), reach) for reached, _ in steps]
        return steps


def _least_equivalent(stepper: _Steps, state: State) -> State:
    """One state for all that differ only in which twin is at home.

    The plan then stays the same while the player makes moves that could be taken back.
    """
    states = [state]
    for known in states:
        for other, _ in stepper.steps(known, 0):
            is_swap = (other[ANCHORED], other[TALON]) == (state[ANCHORED], state[TALON])
            if is_swap and not shows_new_card(other) and other not in states:
                states.append(other)
    return min(states)


def _without_what_can_wait(puzzle: Puzzle, turn_ups: list[_Way]) -> list[_Way]:
    """With the whole talon at hand, a play that a turn-up does not need is better made after it."""
    moved_by_outcome: dict[tuple[int, int], set[int]] = {}
    ways = []
    for path, reach in turn_ups:
        up, anchored, home, talon = path[-1]
        moved = anchored ^ path[0][ANCHORED] | talon ^ path[0][TALON]
        others = moved_by_outcome.setdefault((up & ~ALL, home & puzzle.covering), set())
        others.add(moved)
        ways.append(((path, reach), moved, others))
    return [
        way
        for way, moved, others in ways
        if not any(other != moved and other & moved == other for other in others)
    ]


def _cost(puzzle: Puzzle, path: list[State]) -> int:
    """What the draws along a path take off its score."""
    talon, waste_size, draws = puzzle.start[TALON], puzzle.waste_size, 0
    for state in path:
        taken = talon ^ state[TALON]
        # Parents come out first, and then the cards that go home.
        for card in (*reversed(list(each(taken & state[UP]))), *each(taken & state[HOME])):
            place = (talon & puzzle.earlier[card]).bit_count() + 1
            draws += puzzle.draws_to(place, waste_size, talon.bit_count())
            talon, waste_size = talon ^ card, place - 1
    at_all, for_each = _COST_OF_DRAWING[puzzle.turn]
    return DEALT_FACE_DOWN * (at_all + for_each * draws) if draws else 0
