"""The fair hint: it knows the stock, but no face-down column card."""

from ..engine import Move, Position, play
from .bits import ALL, CARD, each
from .ending import next_card_home
from .layout import Board, Layout, Play, is_all_face_up
from .line import Line
from .routes import plays_along
from .steps import State, Stepper
from .stuck import way_forward


def hint_plan(position: Position) -> tuple[Move, ...]:
    """The moves to make next, as far as the next turn-up at most. Empty if won or stuck."""
    if position.is_won:
        return ()
    layout = Layout(position, peek=False)
    line = Line(position)
    if is_all_face_up(layout.start) and (position.turn == 1 or not layout.start[3]):
        line.add(next_card_home(position), goes_home=True)
        return tuple(line.moves)
    for card, goes_home in _best_plays(layout):
        line.add(CARD[card], goes_home)
        if card & layout.covering:
            break
    return tuple(line.moves) or way_forward(position) or ()


def _best_plays(layout: Layout) -> list[Play]:
    stepper = Stepper(layout, free_talon=layout.turn == 1)
    root = stepper.settle(*layout.start), layout.start_reach
    queue: list[tuple[State, list[Board]]] = [(root, [root[0]])]
    seen = {root}
    best: tuple[int, list[Board]] = (-1000, [])
    for state, path in queue:
        up, _, home, talon = state[0]
        if up > ALL or talon != layout.start[3]:
            turned = sum(30 + 3 * layout.depth[card] for card in each(up & ~ALL))
            best = max(best, (turned + 4 * home.bit_count() + 4 * talon.bit_count(), path))
        if up <= ALL and len(seen) < 200:
            for step in stepper.steps(*state):
                if step not in seen:
                    seen.add(step)
                    queue.append((step, [*path, step[0]]))
    return list(plays_along(layout, best[1], fewest=True))


def autoplay(position: Position) -> tuple[Move, ...]:
    """Follow the hint until the game is won or stuck."""
    moves: list[Move] = []
    while plan := hint_plan(position):
        moves += plan
        for move in plan:
            position = play(position, move)
    return tuple(moves)
