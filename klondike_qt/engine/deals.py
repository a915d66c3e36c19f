"""Numbered deals. Frozen: a number must give the same cards in every release."""

import re
from collections.abc import Iterator

from .cards import DECK
from .position import TURNS, Column, Position

LAST_DEAL = 999_999_999
_MASK = 2**64 - 1


def parse_deal_number(text: str) -> int | None:
    """Digits, grouped in threes or not."""
    if not re.fullmatch(r"\d{1,12}|\d{1,3}([,.'\s]\d{3}){1,2}", text.strip()):
        return None
    number = int(re.sub(r"\D", "", text))
    return number if 1 <= number <= LAST_DEAL else None


def _splitmix64(state: int) -> Iterator[int]:
    while True:
        state = (state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        yield mixed ^ mixed >> 31


def deal(number: int, turn: int) -> Position:
    """The opening position of a deal from 1 to 999,999,999. Both modes get the same cards."""
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"a deal number runs from 1 to {LAST_DEAL:,}, not {number}")
    if turn not in TURNS:
        raise ValueError(f"turn is 1 or 3, not {turn}")
    cards = list(DECK)
    randoms = _splitmix64(number)
    for last in range(len(cards) - 1, 0, -1):
        chosen = next(randoms) % (last + 1)
        cards[last], cards[chosen] = cards[chosen], cards[last]
    pack = iter(cards)
    tableau = tuple(
        Column(tuple(next(pack) for _ in range(hidden)), (next(pack),)) for hidden in range(7)
    )
    return Position(turn, tableau, tuple(pack), (), ((), (), (), ()))
