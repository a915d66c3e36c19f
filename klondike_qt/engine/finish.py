"""Auto-finish: the win that takes nothing but drawing and sending cards up."""

from functools import lru_cache

from .events import Played
from .house_rules import STANDARD_RULES, Rules
from .position import DRAW, Move, Pile, Position
from .rules import play
from .shortcuts import best_move, goes_up, send_up
from .stock import draws_ahead

# This runs between keys. In Turn 3 the order of taking matters, and a few orders are tried.
_MOST_POSITIONS = 40


def can_finish(position: Position, rules: Rules = STANDARD_RULES) -> bool:
    return bool(finishing_moves(position, rules))


@lru_cache(maxsize=4)
def finishing_moves(position: Position, rules: Rules = STANDARD_RULES) -> tuple[Move, ...]:
    """The moves to the win, or none while a column card is face down or drawing does not win."""
    if any(column.down for column in position.tableau):
        return ()
    return _finish(position, rules, set()) or ()


def _finish(position: Position, rules: Rules, tried: set[object]) -> tuple[Move, ...] | None:
    from_columns = send_up(position, lambda _position, _card: True, from_waste=False)
    for move in from_columns:
        position = play(position, move)
    if position.is_won:
        return from_columns
    key = (position.stock, position.waste, rules)
    if key in tried or len(tried) >= _MOST_POSITIONS:
        return None
    tried.add(key)
    stops = (Played(position, DRAW, position, rules), *draws_ahead(position, rules))
    for draws, stop in enumerate(stops):
        if up := _waste_to_foundation(stop.after):
            rest = _finish(play(stop.after, up), stop.rules_after if draws else rules, tried)
            if rest is not None:
                return (*from_columns, *[DRAW] * draws, up, *rest)
    return None


def _waste_to_foundation(position: Position) -> Move | None:
    card = position.top(Pile.WASTE)
    if card and goes_up(position, card):
        return best_move(position, Pile.WASTE, card)
    return None
