"""Numbered deals. Frozen: a number must give the same cards in every release."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime

from .cards import DECK
from .position import TURNS, Column, Position

LAST_DEAL = 999_999_999
_MASK = 2**64 - 1

_QUOTES = "\"'“”„«»"
# As the title says it in each of the game's languages, and as an exported file's "id" does.
_DEAL_WORD = r"(?:deal|game|spiel|reparto|donne|jogo)(?:-| ?:? ?)"
_NUMBER_WORD = r"(?:#|n\.?[o°]|nr|number|nummer|n[uú]m[eé]ro)\.? ?:? ?"
_GROUP_MARK = r"[,.'’\u2018\u02bc\u066c_ ]"
# The last is the Indian grouping, as in 12,34,567.
_DIGITS = rf"\d{{1,12}}|\d{{1,3}}(?:{_GROUP_MARK}\d{{3}}){{1,2}}|\d\d?(?:,\d\d){{1,2}},\d{{3}}"


def _plain(text: str) -> str:
    """Without the invisible marks, odd spaces, quotes and full stop that come along in a copy."""
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf")
    words = unicodedata.normalize("NFKC", visible).lower().split()
    return " ".join(words).lstrip(_QUOTES + " ").rstrip(_QUOTES + " .")


def parse_deal_number(text: str) -> int | None:
    """Digits, grouped or not, after any of the ways to say "deal number"."""
    found = re.fullmatch(rf"(?:{_DEAL_WORD})?(?:{_NUMBER_WORD})?({_DIGITS})", _plain(text))
    number = int(re.sub(r"\D", "", found[1])) if found else 0
    return number if 1 <= number <= LAST_DEAL else None


def parse_day(text: str) -> date | None:
    """A date with the year first or the month by name; 01/02/2026 could be either of two days."""
    text = _plain(text).removeprefix("daily").lstrip(" -")
    with suppress(ValueError):
        return date.fromisoformat(text.upper())
    words = " ".join(re.split(r"[\W_]+", text))
    for form in ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y"):
        with suppress(ValueError):
            return datetime.strptime(words, form).date()
    return None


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
