"""Sets of cards as integers, numbered so that the rules become a few shifts.

Each rank takes four bits. Twins (same rank and colour) are neighbours, and the colours change
sides from one rank to the next, so that the two cards a card can lie on are four bits higher.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from ..engine.cards import DECK, Card, Suit

ALL = (1 << 52) - 1
ACES = 0b1111
KINGS = ACES << 48
FIRST_TWINS = ALL // 0b11
_LOW_PAIRS = ALL // 0b1111 * 0b11


def _bit(card: Card) -> int:
    side = card.is_red ^ card.rank % 2
    return 1 << 4 * (card.rank - 1) + 2 * side + (card.suit >= Suit.HEARTS)


BIT = {card: _bit(card) for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}


def mask(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


_SUITS = [mask(card for card in DECK if card.suit == suit) for suit in Suit]
SUIT_OF = {bit: _SUITS[card.suit] for card, bit in BIT.items()}


def each(cards: int) -> Iterator[int]:
    """The cards of a set one by one, lowest rank first."""
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def twin(card: int) -> int:
    return card << 1 if card & FIRST_TWINS else card >> 1


def with_twins(cards: int) -> int:
    return ((cards | cards >> 1) & FIRST_TWINS) * 0b11


def next_in_suit(cards: int) -> int:
    return ((cards & _LOW_PAIRS) << 6 | (cards & ~_LOW_PAIRS) << 2) & ALL


@cache
def foundation_sets(home: int) -> tuple[int, int, int]:
    """The cards that the foundations take next, their top cards, and the safe cards.

    A card is safe, whether it is home yet or not, when whatever could lie on it can go up instead.
    """
    heights = [(home & suit).bit_count() for suit in _SUITS]
    tops = safe = 0
    for index, suit in enumerate(_SUITS):
        # Suits come black, red, red, black.
        limit = min(heights[index ^ 1] + 2, heights[index ^ 2] + 2, heights[index ^ 3] + 3)
        safe |= suit & (1 << 4 * limit) - 1
        tops |= suit & home & ACES << 4 * heights[index] >> 4
    return (next_in_suit(home) | ACES) & ~home, tops, safe


def uncoverable(up: int, anchored: int) -> int:
    """The ranks and colours that have more face-up cards than there are cards lying on them."""
    loose = up & ~anchored & ~KINGS
    # Two bits hold the count of each pair of twins.
    spare = up - (up >> 1 & FIRST_TWINS) - (loose - (loose >> 1 & FIRST_TWINS) << 4)
    return ((spare | spare >> 1) & FIRST_TWINS) * 0b11


def empty_columns(up: int, anchored: int) -> int:
    return 7 - (up & (anchored | KINGS)).bit_count()
