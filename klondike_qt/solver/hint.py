"""The fair hint: it knows the stock, but no face-down column card."""

from collections.abc import Iterable, Iterator

from ..engine import Move, Position, play
from .bits import BIT, each, foundation_sets, mask
from .ending import next_card_home
from .layout import Board, Layout, Play, is_all_face_up, open_plays
from .line import Line
from .lookahead import best_path
from .routes import plays_along
from .stuck import rearrangements


def hint_plan(position: Position) -> tuple[Move, ...]:
    """The moves to make next, as far as the next turn-up at most. Empty if won or stuck."""
    line = Line(position)
    if not position.is_won:
        line.extend(_plan(position))
    return tuple(line.moves)


def autoplay(position: Position) -> tuple[Move, ...]:
    """Follow the hint until the game is won or stuck."""
    moves: list[Move] = []
    while plan := hint_plan(position):
        moves += plan
        for move in plan:
            position = play(position, move)
    return tuple(moves)


def _plan(position: Position) -> Iterable[Play]:
    layout = Layout(position, peek=False)
    up, _, home, talon = layout.start
    if is_all_face_up(layout.start) and (position.turn == 1 or not talon):
        return [(BIT[next_card_home(position)], True)]

    # In Turn 3 no talon card is safe, since taking one regroups the rest.
    rising, _ = open_plays(layout.start, talon if position.turn == 1 else 0)
    safe = rising & foundation_sets(home)[2]
    for card in each(safe & (up | mask(position.waste[-1:]))):
        return [(card, True)]

    path = best_path(layout)
    if position.turn == 1 and path and (direct := _turn_up_at_once(layout, path[-1])):
        return [direct]
    for card in map(BIT.__getitem__, position.stock + position.waste):
        if card & safe:
            return [(card, True)]
    if not path:
        return _last_resort(layout)
    turns_up = layout.covering & ~path[-1][1]
    return _through(plays_along(layout, path, fewest=True), layout.covering if turns_up else talon)


def _turn_up_at_once(layout: Layout, goal: Board) -> Play | None:
    """In Turn 1, whatever else the goal takes can wait until the new card has been seen."""
    _, anchored, home, _ = goal
    rising, placed = open_plays(layout.start, 0)
    for card in each(layout.covering & ~anchored & (rising & home | placed & ~home)):
        return card, bool(card & home)
    return None


def _through(plays: Iterable[Play], last_cards: int) -> Iterator[Play]:
    for card, goes_home in plays:
        yield card, goes_home
        if card & last_cards:
            return


def _last_resort(layout: Layout) -> tuple[Play, ...]:
    """The nearest turn-up or talon card, or else the way to the fullest foundations.

    The nearest gain on the foundations would not do: it can be the card that just came down.
    """
    fresh = layout.covering | layout.start_reach
    most = 0
    best: tuple[Play, ...] = ()
    for board, plays in rearrangements(layout):
        rising, placed = open_plays(board, layout.start_reach)
        for card in each((rising | placed) & fresh):
            return (*plays, (card, bool(card & rising)))
        if board[2].bit_count() > most:
            most, best = board[2].bit_count(), plays
    return best
