"""The single plays that lead from one of a search's states to the next."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from .bits import KINGS, each, safe_cards, suit_up_to
from .puzzle import (
    ANCHORED,
    HOME,
    TALON,
    TO_COLUMN,
    TO_EMPTY_COLUMN,
    TO_HOME,
    UP,
    Play,
    Puzzle,
    State,
)
from .steppers import uncounted_stepper
from .steps import Stepper

# The states searched for one route: twice what dealt games need. A made-up one can need millions.
_MAX_ROUTE_STATES = 2_000


def plays_of_steps(puzzle: Puzzle, states: Iterable[State], free_talon: bool) -> list[Play]:
    """The plays that lead through these states. A search keeps none, so its steps are retaken."""
    stepper = uncounted_stepper(puzzle, free_talon=free_talon, settles=False)
    sent: list[int] = []
    state = stepper.settle(*puzzle.start, sent)
    plays = [(card, TO_HOME) for card in sent]
    for target in states:
        plays += _plays_to(puzzle, stepper, state, target)
        state = target
    return plays


def _plays_to(puzzle: Puzzle, stepper: Stepper, start: State, target: State) -> list[Play]:
    """The plays of one step. Steps that only swap which twin is at home may have to come first."""
    routes: list[tuple[State, list[Play]]] = [(start, [])]
    if start == target:
        return []
    # Hide the cards that stay in the talon: this step fetches none of them, and trying is slow.
    aside = target[TALON] & ~KINGS
    for state, plays in routes:
        up, anchored, home, talon = state
        for step, _ in stepper.steps((up, anchored, home, talon ^ aside), talon ^ target[TALON]):
            way = step[UP], step[ANCHORED], step[HOME], step[TALON] | aside
            sent: list[int] = []
            reached = stepper.settle(*way, sent)
            is_swap = (reached[ANCHORED], reached[TALON]) == (start[ANCHORED], start[TALON])
            if reached == target or (is_swap and all(reached != known for known, _ in routes)):
                settling = [(card, TO_HOME) for card in sent]
                route = [*plays, *_plays_of_step(puzzle, state, way), *settling]
                if reached == target:
                    return route
                routes.append((reached, route))
    raise AssertionError("no step leads there")


def _plays_of_step(puzzle: Puzzle, state: State, way: State) -> Iterator[Play]:
    """Parents come down before the cards that lie on them, and then the low cards go home."""
    up, anchored, home, talon = state
    lifted = anchored & ~way[ANCHORED] | puzzle.covers(state) & ~puzzle.covers(way)
    left = [
        (card, TO_EMPTY_COLUMN if card & way[ANCHORED] else TO_COLUMN)
        for card in each((up & lifted | home | talon) & way[UP])
    ]
    while left:
        # Highest card first, except that a king has to wait until its column is empty.
        play = next(play for play in reversed(left) if puzzle.allows(state, talon, play))
        left.remove(play)
        state = puzzle.after(state, play)
        yield play
    yield from ((card, TO_HOME) for card in each(way[HOME] & ~home))


def fewest_plays(puzzle: Puzzle, states: list[State]) -> list[Play] | None:
    """The fewest plays through these states, or None if finding them takes too long.

    A search's states have every possible card at home. Here a card that can wait does.
    """
    state = puzzle.start
    plays: list[Play] = []
    for target in states:
        if not (route := _shortest_route(puzzle, state, target)):
            return None
        state = route[0]
        plays += route[1]
    return plays


def _shortest_route(
    puzzle: Puzzle, start: State, target: State
) -> tuple[State, tuple[Play, ...]] | None:
    """An A* search for the target's columns and talon, with no more at home than they need."""
    _, target_anchored, may_be_home, target_talon = target
    uncovering = puzzle.covers(start) & ~puzzle.covers(target)
    leaving = start[ANCHORED] & ~target_anchored | start[TALON] & ~target_talon | uncovering
    if not leaving and start[ANCHORED] == target_anchored:
        return start, ()
    must_be_home = 0
    for card in each(leaving & may_be_home):
        must_be_home |= suit_up_to(card)
    to_empty_columns = uncovering & target_anchored

    def distance(state: State) -> int:
        _, anchored, home, talon = state
        unmoved = anchored ^ target_anchored | talon & leaving
        if to_empty_columns:
            unmoved |= puzzle.covers(state) & to_empty_columns
        return (unmoved | must_be_home & ~home | home & ~may_be_home).bit_count()

    queue: list[tuple[int, int, State, tuple[Play, ...]]] = [(0, distance(start), start, ())]
    seen: set[State] = set()
    while queue and len(seen) < _MAX_ROUTE_STATES:
        _, left, state, plays = heappop(queue)
        if not left:
            return state, plays
        if state in seen:
            continue
        seen.add(state)
        for play in _plays_to_try(puzzle, state, leaving):
            reached = puzzle.after(state, play)
            left = distance(reached)
            heappush(queue, (left + len(plays), left, reached, (*plays, play)))
    return None


def _plays_to_try(puzzle: Puzzle, state: State, leaving: int) -> list[Play]:
    """A safe card goes home before anything else is tried, and stays there."""
    up, anchored, home, _ = state
    safe = safe_cards(home)
    allowed = (leaving | up & ~anchored | home) & ~(home & safe)
    plays = [play for play in puzzle.plays(state, allowed) if play[0] & allowed]
    forced = [(card, target) for card, target in plays if target == TO_HOME and card & safe]
    return forced[:1] or plays
