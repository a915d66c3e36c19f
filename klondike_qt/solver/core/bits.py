"""Sets of cards as integers, numbered so that the rules become a few shifts.

Each rank takes four bits. Twins (same rank and colour) are neighbours, and the colours change
sides from one rank to the next, so that the two cards a card can lie on are one rank higher:

>>> spelled(0b1111_1111)
'AD AH AC AS 2C 2S 2D 2H'
>>> spelled(with_twins(named("8S")) >> RANK)
'7D 7H'
"""

from collections.abc import Iterable, Iterator
from functools import cache

from ...engine.cards import DECK, KING, Card, Suit
from ...engine.position import COLUMNS

RANK = len(Suit)  # The shift from one rank to the next.
DECK_SIZE = len(DECK)
COLUMN_COUNT = len(COLUMNS)
ALL = (1 << DECK_SIZE) - 1
ACES = 0b1111
KINGS = ACES << RANK * (KING - 1)
FIRST_TWINS = ALL // 0b11  # 0101...01
_LOW_PAIRS = ALL // 0b1111 * 0b11  # 0011...0011


def _bit(card: Card) -> int:
    side = card.is_red ^ card.rank % 2
    return 1 << RANK * (card.rank - 1) + 2 * side + (card.suit >= Suit.HEARTS)


BIT = {card: _bit(card) for card in DECK}
CARD = {bit: card for card, bit in BIT.items()}


def mask(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


SUITS = [mask(card for card in DECK if card.suit == suit) for suit in Suit]
SUIT_OF = {bit: SUITS[card.suit] for card, bit in BIT.items()}


def named(names: str) -> int:
    """The set of the cards with these names."""
    return mask(card for card in DECK if str(card) in names.split())


def spelled(cards: int) -> str:
    """The names of a set's cards."""
    return " ".join(str(CARD[card]) for card in each(cards))


def each(cards: int) -> Iterator[int]:
    """The cards of a set one by one, lowest rank first. The hot loops do this inline.

    >>> cards = named("KS 5H 9C")
    >>> spelled(cards & -cards)
    '5H'
    >>> [spelled(card) for card in each(cards)]
    ['5H', '9C', 'KS']
    """
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def twin(card: int) -> int:
    """The other card of the same rank and colour.

    >>> spelled(twin(named("5H"))), spelled(twin(named("5D")))
    ('5D', '5H')
    """
    return card << 1 if card & FIRST_TWINS else card >> 1


def with_twins(cards: int) -> int:
    """The cards and their twins. Multiplying a pair's first bit by 0b11 sets both of its bits.

    >>> spelled(with_twins(named("5H QC")))
    '5D 5H QC QS'
    """
    return ((cards | cards >> 1) & FIRST_TWINS) * 0b11


def next_in_suit(cards: int) -> int:
    """The next higher card of each card's suit.

    >>> spelled(next_in_suit(named("AH 2H 9C KS")))
    '2H 3H TC'
    """
    return ((cards & _LOW_PAIRS) << RANK + 2 | (cards & ~_LOW_PAIRS) << RANK - 2) & ALL


def suit_up_to(card: int) -> int:
    """The card and the lower ones of its suit.

    >>> spelled(suit_up_to(named("3S")))
    'AS 2S 3S'
    """
    return SUIT_OF[card] & card * 2 - 1


def suit_from(card: int) -> int:
    """The card and the higher ones of its suit: negating a bit sets all above it.

    >>> spelled(suit_from(named("JS")))
    'JS QS KS'
    """
    return SUIT_OF[card] & -card


@cache
def foundation_sets(home: int) -> tuple[int, int, int]:
    """The cards that the foundations take next, their top cards, and the safe cards.

    A card is safe, whether it is home yet or not, when whatever could lie on it can go up instead.

    >>> home = named("AC 2C AD AH")
    >>> [spelled(cards) for cards in foundation_sets(home)]
    ['AS 2D 2H 3C', 'AD AH 2C', 'AD AH AC AS 2C 2S 2D 2H 3C 3S']
    """
    heights = [(home & suit).bit_count() for suit in SUITS]
    tops = safe = 0
    for index, suit in enumerate(SUITS):
        # Suits come black, red, red, black: `^ 1` and `^ 2` give the other colour, `^ 3` the twin.
        limit = min(heights[index ^ 1] + 2, heights[index ^ 2] + 2, heights[index ^ 3] + 3)
        safe |= suit & (1 << RANK * limit) - 1
        tops |= suit & home & ACES << RANK * heights[index] >> RANK
    return (next_in_suit(home) | ACES) & ~home, tops, safe


def safe_cards(home: int) -> int:
    _, _, safe = foundation_sets(home)
    return safe


def with_spare_place(up: int, anchored: int) -> int:
    """The pairs of twins that have more face-up cards than there are cards lying on them.

    Either twin can then be uncovered, or take a card. `x - (x >> 1 & FIRST_TWINS)` writes into
    each pair's two bits how many of its cards are in x, so one subtraction compares all pairs.
    Here the 7 lies on a black 8:

    >>> spelled(with_spare_place(named("8S 7H"), anchored=named("8S")))
    '7D 7H'
    >>> spelled(with_spare_place(named("8S 8C 7H"), anchored=named("8S 8C")))
    '7D 7H 8C 8S'
    """
    loose = up & ~(anchored | KINGS)
    spare = up - (up >> 1 & FIRST_TWINS) - (loose - (loose >> 1 & FIRST_TWINS) << RANK)
    return ((spare | spare >> 1) & FIRST_TWINS) * 0b11


def shut_out(up: int, anchored: int) -> int:
    """The cards that have a face-up parent, but none with a place to spare.

    >>> spelled(shut_out(named("8S 7H"), anchored=named("8S")))
    '7D 7H'
    """
    return (with_twins(up) & ~with_spare_place(up, anchored)) >> RANK


def without_a_place(loose: int, up: int) -> int:
    """The first twin of each pair that has more loose cards than face-up parents.

    >>> spelled(without_a_place(named("7H 7D 4S KS"), up=named("8S 5H")))
    '7D'
    """
    parents = up >> RANK
    one_for_none = (loose | loose >> 1) & ~(parents | parents >> 1)
    two_for_one = loose & loose >> 1 & ~(parents & parents >> 1)
    return (one_for_none | two_for_one) & FIRST_TWINS & ~KINGS


def empty_columns(up: int, anchored: int) -> int:
    """How many columns are empty. Each of the others shows exactly one anchored card or king.

    >>> empty_columns(named("KS QH 8S 7H"), anchored=named("8S"))
    5
    """
    return COLUMN_COUNT - (up & (anchored | KINGS)).bit_count()
