"""The single plays that lead from one of a search's states to the next."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from .bits import each, safe_cards, suit_up_to
from .puzzle import ANCHORED, TALON, Play, Puzzle, State, open_plays


def plays_along(puzzle: Puzzle, states: Iterable[State], *, fewest: bool) -> Iterator[Play]:
    """Single plays that follow the states.

    The `fewest` take longer to find. They leave out trips home that can as well be made later.
    """
    state = puzzle.start
    for target in states:
        state, plays = _route(puzzle, state, target, fewest)
        yield from plays


def _route(
    puzzle: Puzzle, start: State, target: State, fewest: bool
) -> tuple[State, tuple[Play, ...]]:
    """An A* search for the `fewest` plays, and otherwise a greedy one."""
    _, target_anchored, may_be_home, target_talon = target
    leaving = (start[ANCHORED] | start[TALON]) & ~(target_anchored | target_talon)
    if fewest and not leaving:
        return start, ()
    must_be_home = 0 if fewest else may_be_home
    for card in each(leaving & may_be_home):
        must_be_home |= suit_up_to(card)

    def distance(state: State) -> int:
        _, anchored, home, talon = state
        return (
            (anchored | talon) & leaving | must_be_home & ~home | home & ~may_be_home
        ).bit_count()

    queue: list[tuple[int, int, State, tuple[Play, ...]]] = [(0, distance(start), start, ())]
    seen = set()
    while True:
        _, left, state, plays = heappop(queue)
        if not left:
            return state, plays
        if state in seen:
            continue
        seen.add(state)
        for play in _plays_to_try(state, leaving):
            reached = puzzle.after(state, play)
            left = distance(reached)
            heappush(queue, (left + fewest * len(plays), left, reached, (*plays, play)))


def _plays_to_try(state: State, leaving: int) -> list[Play]:
    """A safe card goes home before anything else is tried, and stays there."""
    up, anchored, home, _ = state
    safe = safe_cards(home)
    allowed = (leaving | up & ~anchored | home) & ~(home & safe)
    rising, placed = open_plays(state, allowed)
    rising &= allowed
    if forced := rising & safe:
        return [(forced & -forced, True)]
    return [(card, True) for card in each(rising)] + [
        (card, False) for card in each(placed & allowed)
    ]
