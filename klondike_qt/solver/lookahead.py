"""The hint's search among the known cards for the best way to turn up a card."""

from heapq import heappop, heappush

from .bits import ALL
from .layout import Board, Layout, is_all_face_up
from .prospects import Prospects
from .steps import Stepper

_STATES = 400
_STATES_WITHOUT_A_TURN_UP = 600


def best_path(layout: Layout) -> list[Board]:
    """The boards that lead to the best turn-up, or failing that, the best play of a talon card."""
    stepper = Stepper(layout, free_talon=layout.turn == 1)
    root = stepper.settle(*layout.start)
    if _shows_new_card(root):
        return [root]
    root = _least_equivalent(stepper, root)
    score = Prospects(layout).score
    all_face_up = is_all_face_up(root)
    queue: list[tuple[int, int, int, list[Board]]] = [(0, 0, layout.start_reach, [root])]
    tried = {root: layout.start_reach}
    turn_ups: list[tuple[int, list[Board]]] = []
    talon_plays: list[tuple[int, list[Board]]] = []
    states = 0
    while queue and states < (_STATES if turn_ups else _STATES_WITHOUT_A_TURN_UP):
        _, _, reach, path = heappop(queue)
        if all_face_up and not path[-1][3]:
            return path[1:]
        for board, next_reach in stepper.steps(path[-1], reach):
            if board in tried and not next_reach & ~tried[board]:
                continue
            tried[board] = tried.get(board, 0) | next_reach
            states += 1
            value, next_path = score(board, next_reach), [*path, board]
            if _shows_new_card(board):
                turn_ups.append((value, next_path))
                continue
            if board[3] != root[3]:
                talon_plays.append((value, next_path))
            heappush(queue, (-value, states, next_reach, next_path))
    _, path = max(turn_ups or talon_plays, key=lambda found: found[0], default=(0, []))
    return path[1:]


def _shows_new_card(board: Board) -> bool:
    return board[0] > ALL


def _least_equivalent(stepper: Stepper, board: Board) -> Board:
    """One board for all that differ only in which twin is at home.

    The plan then stays the same while the player makes moves that could be taken back.
    """
    boards = [board]
    for known in boards:
        for other, _ in stepper.steps(known, 0):
            if (other[1], other[3]) == (board[1], board[3]) and other not in boards:
                boards.append(other)
    return min(boards)
