"""Suits, ranks and the deck."""

from enum import IntEnum
from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


class Card(NamedTuple):
    """A card. The rank runs from 1 (ace) to 13 (king); `str` gives its notation, such as `TD`."""

    rank: int
    suit: Suit

    @property
    def is_red(self) -> bool:
        return self.suit in _RED

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + SUIT_LETTERS[self.suit]


Cards = tuple[Card, ...]

_RED = (Suit.DIAMONDS, Suit.HEARTS)
DECK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in range(ACE, KING + 1))
