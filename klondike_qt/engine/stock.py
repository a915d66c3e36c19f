"""What drawing brings to the top of the waste, on this pass and the next."""

from collections.abc import Callable

from .cards import Card, Cards
from .events import Played
from .house_rules import Rules
from .position import DRAW, Move, Pile, Position
from .rules import moves_from, play, refusal


def draws_ahead(position: Position, rules: Rules) -> tuple[Played, ...]:
    """Draw after draw, until the waste is as it has been before or the rules allow no more."""
    events: list[Played] = []
    met = {len(position.waste)}
    while refusal(position, DRAW, rules) is None:
        event = Played(position, DRAW, play(position, DRAW, rules), rules)
        position, rules = event.after, event.rules_after
        if len(position.waste) in met:
            break
        met.add(len(position.waste))
        events.append(event)
    return tuple(events)


def waste_moves(position: Position, rules: Rules) -> list[Move]:
    """Where the waste's top card fits. One empty pile is as good as another."""
    places: dict[object, Move] = {}
    for move in moves_from(position, Pile.WASTE, rules):
        places.setdefault((position.top(move.target), move.target.is_column), move)
    return list(places.values())


def draws_until(
    position: Position, rules: Rules, wanted: Callable[[Position], object]
) -> tuple[Played, ...]:
    """The draws that lead to the first such position, or none if there is none."""
    events = draws_ahead(position, rules)
    count = next((count for count, event in enumerate(events, 1) if wanted(event.after)), 0)
    return events[:count]


def draws_to(position: Position, rules: Rules, card: Card) -> tuple[Played, ...]:
    return draws_until(position, rules, lambda after: after.top(Pile.WASTE) == card)


def within_reach(position: Position, rules: Rules) -> Cards:
    """The card on the waste, and then those that drawing brings there."""
    positions = (position, *(event.after for event in draws_ahead(position, rules)))
    return tuple(card for each in positions for card in each.waste[-1:])


def freed_by_taking(position: Position, rules: Rules) -> Cards:
    """The cards that are within reach only once the waste's top card has gone."""
    before = within_reach(position, rules)
    after = within_reach(position._replace(waste=position.waste[:-1]), rules)
    return tuple(card for card in after if card not in before)
