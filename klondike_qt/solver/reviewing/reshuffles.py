"""The deals that a player cannot tell from the real one: the unseen cards in other orders."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from math import factorial
from random import Random

from ...engine import DRAW, Card, Column, Position, Rules
from ...engine.events import Played
from ..core.bits import BIT
from ..core.solution import Verdict
from ..core.stuck import unseen_cards
from ..exact.solving import decide

# With so few unseen cards, every order of them is tried.
_FEW_CARDS = 4


def drawn_cards(events: Iterable[Played]) -> frozenset[Card]:
    """The stock cards that these moves have shown."""
    return frozenset(card for event in events if event.move == DRAW for card in event.cards)


def unknown_cards(position: Position, rules: Rules, earlier: Iterable[Played]) -> list[Card]:
    """The face-down cards, and where a look through the stock is not free, its unseen cards.

    They are sorted, so the list says nothing of where they lie.
    """
    unseen = unseen_cards(position, rules, None)
    in_stock = {card for card in position.stock if BIT[card] & unseen} - drawn_cards(earlier)
    return sorted(in_stock.union(*(column.down for column in position.tableau)))


def count_of_orders(unknown: Sequence[Card]) -> int | None:
    """How many positions `reshuffles` gives, or None if it never ends."""
    return factorial(len(unknown)) if len(unknown) <= _FEW_CARDS else None


def reshuffles(position: Position, unknown: Sequence[Card], series: str = "") -> Iterator[Position]:
    """The position again and again, with the unknown cards shuffled among their places.

    The seed is what the player sees, and `series`: another series is an independent sample.
    """
    if count_of_orders(unknown):
        for order in permutations(unknown):
            yield _with_order(position, order)
        return
    visible = _with_order(position, unknown)
    cards = [card for pile in (*sum(visible.tableau, ()), visible.stock) for card in pile]
    chance = Random(" ".join([series, *map(str, cards)]))
    while True:
        # Of all that `Random` offers, only `random()` is the same in every version of Python.
        yield _with_order(position, sorted(unknown, key=lambda _: chance.random()))


def _with_order(position: Position, order: Sequence[Card]) -> Position:
    unknown, next_card = set(order), iter(order).__next__

    def refilled(cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(next_card() if card in unknown else card for card in cards)

    tableau = tuple(Column(refilled(down), up) for down, up in position.tableau)
    return position._replace(tableau=tableau, stock=refilled(position.stock))


def verdict_within(position: Position, rules: Rules, states: int) -> Verdict:
    """Limited by states and not by time, so it is the same on every computer."""
    return decide(position, lambda held: held < states, rules)
