"""The hint's search among the known cards for the best way to turn up a card."""

from heapq import heappop, heappush

from .bits import ALL
from .prospects import Prospects
from .puzzle import ANCHORED, TALON, UP, Puzzle, State, is_all_face_up
from .steps import Stepper

_STATES = 400
_STATES_WITHOUT_A_TURN_UP = 600


def best_path(puzzle: Puzzle) -> list[State]:
    """The states that lead to the best turn-up, or failing that, the best play of a talon card."""
    stepper = Stepper(puzzle, free_talon=puzzle.turn == 1)
    root = stepper.settle(*puzzle.start)
    if _shows_new_card(root):
        return [root]
    root = _least_equivalent(stepper, root)
    score = Prospects(puzzle).score
    all_face_up = is_all_face_up(root)
    queue: list[tuple[int, int, int, list[State]]] = [(0, 0, puzzle.start_reach, [root])]
    tried = {root: puzzle.start_reach}
    turn_ups: list[tuple[int, list[State]]] = []
    talon_plays: list[tuple[int, list[State]]] = []
    count = 0
    while queue and count < (_STATES if turn_ups else _STATES_WITHOUT_A_TURN_UP):
        _, _, reach, path = heappop(queue)
        if all_face_up and not path[-1][TALON]:
            return path[1:]
        for state, next_reach in stepper.steps(path[-1], reach):
            if state in tried and not next_reach & ~tried[state]:
                continue
            tried[state] = tried.get(state, 0) | next_reach
            count += 1
            value, next_path = score(state, next_reach), [*path, state]
            if _shows_new_card(state):
                turn_ups.append((value, next_path))
                continue
            if state[TALON] != root[TALON]:
                talon_plays.append((value, next_path))
            heappush(queue, (-value, count, next_reach, next_path))
    _, path = max(turn_ups or talon_plays, key=lambda found: found[0], default=(0, []))
    return path[1:]


def _shows_new_card(state: State) -> bool:
    return state[UP] > ALL


def _least_equivalent(stepper: Stepper, state: State) -> State:
    """One state for all that differ only in which twin is at home.

    The plan then stays the same while the player makes moves that could be taken back.
    """
    states = [state]
    for known in states:
        for other, _ in stepper.steps(known, 0):
            if (other[ANCHORED], other[TALON]) == (
                state[ANCHORED],
                state[TALON],
            ) and other not in states:
                states.append(other)
    return min(states)
