"""The fair hint: it knows the stock, but no face-down column card."""

from collections.abc import Iterable, Iterator

from ..engine import Move, Position, play
from .bits import BIT, each, mask, safe_cards
from .ending import next_card_home
from .lookahead import best_path
from .puzzle import ANCHORED, HOME, Play, Puzzle, State, is_all_face_up, open_plays
from .routes import plays_along
from .stuck import rearrangements
from .transcript import Transcript


def hint_plan(position: Position) -> tuple[Move, ...]:
    """The moves to make next, as far as the next turn-up at most. Empty if won or stuck."""
    transcript = Transcript(position)
    if not position.is_won:
        transcript.extend(_plan(position))
    return tuple(transcript.moves)


def autoplay(position: Position) -> tuple[Move, ...]:
    """Follow the hint until the game is won or stuck."""
    moves: list[Move] = []
    while plan := hint_plan(position):
        moves += plan
        for move in plan:
            position = play(position, move)
    return tuple(moves)


def _plan(position: Position) -> Iterable[Play]:
    puzzle = Puzzle(position, peek=False)
    up, _, home, talon = puzzle.start
    if is_all_face_up(puzzle.start) and (position.turn == 1 or not talon):
        return [(BIT[next_card_home(position)], True)]

    # In Turn 3 no talon card is safe, since taking one regroups the rest.
    rising, _ = open_plays(puzzle.start, talon if position.turn == 1 else 0)
    safe = rising & safe_cards(home)
    for card in each(safe & (up | mask(position.waste[-1:]))):
        return [(card, True)]

    path = best_path(puzzle)
    if position.turn == 1 and path and (direct := _turn_up_at_once(puzzle, path[-1])):
        return [direct]
    for card in map(BIT.__getitem__, position.stock + position.waste):
        if card & safe:
            return [(card, True)]
    if not path:
        return _last_resort(puzzle)
    turns_up = puzzle.covering & ~path[-1][ANCHORED]
    return _through(plays_along(puzzle, path, fewest=True), puzzle.covering if turns_up else talon)


def _turn_up_at_once(puzzle: Puzzle, goal: State) -> Play | None:
    """In Turn 1, whatever else the goal takes can wait until the new card has been seen."""
    _, anchored, home, _ = goal
    rising, placed = open_plays(puzzle.start, 0)
    for card in each(puzzle.covering & ~anchored & (rising & home | placed & ~home)):
        return card, bool(card & home)
    return None


def _through(plays: Iterable[Play], last_cards: int) -> Iterator[Play]:
    for card, goes_home in plays:
        yield card, goes_home
        if card & last_cards:
            return


def _last_resort(puzzle: Puzzle) -> tuple[Play, ...]:
    """The nearest turn-up or talon card, or else the way to the fullest foundations.

    The nearest gain on the foundations would not do: it can be the card that just came down.
    """
    fresh = puzzle.covering | puzzle.start_reach
    most = 0
    best: tuple[Play, ...] = ()
    for state, plays in rearrangements(puzzle):
        rising, placed = open_plays(state, puzzle.start_reach)
        for card in each((rising | placed) & fresh):
            return (*plays, (card, bool(card & rising)))
        if state[HOME].bit_count() > most:
            most, best = state[HOME].bit_count(), plays
    return best
