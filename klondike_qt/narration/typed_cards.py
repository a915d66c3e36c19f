"""The cards that typed text could mean: `9h`, `h9`, `9 hearts`, `10♦`, `red 9`, `kings`."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import east_asian_width

from ..engine import Card, parse_card
from ..engine.cards import DECK
from .grammar import PLAIN, grammar
from .names import CardName, short_name
from .text import folded


def cards_called(text: str) -> list[Card]:
    typed = _words(text)
    return next(filter(None, _readings(typed)), []) if typed else []


def _readings(typed: list[str]) -> Iterator[list[Card]]:
    """The likeliest first."""
    together = "".join(typed)
    yield _by_short_name(together)
    yield _by_name(typed, [PLAIN], may_be_begun=False)
    yield _as_in_files(together)
    yield _by_name(typed, [PLAIN], may_be_begun=True)
    # Either the rank or the suit may come first: 9h, h9.
    for turned in (together[1:] + together[:1], together[-1:] + together[:-1]):
        yield _by_short_name(turned)
    yield _by_name(typed, grammar().forms, may_be_begun=False)
    yield _as_in_files(together[1:] + together[:1])
    yield _by_name(typed, grammar().forms, may_be_begun=True)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s'’-]+", folded(text))


def _by_short_name(text: str) -> list[Card]:
    return [card for card in DECK if "".join(_words(short_name(card))) == text]


def _as_in_files(text: str) -> list[Card]:
    try:
        return [parse_card(text)]
    except ValueError:
        return []


def _by_name(typed: list[str], forms: Iterable[str], may_be_begun: bool) -> list[Card]:
    find = grammar().find

    def fits(card: Card) -> bool:
        name = _words(" ".join(format(CardName(card), form) for form in forms))
        colour = find.red if card.is_red else find.black
        suit = f"{grammar().form(PLAIN).suits[card.suit]} {find.suits[card.suit]}"
        # These count only when typed whole, or "t" would ask for the twos, threes and tens.
        whole = {*name, *_words(f"{find.ranks[card.rank - 1]} {suit} {colour} {find.filling}")}
        return all(
            part in whole
            or _is_made_of(part, whole)
            or (may_be_begun and any(word.startswith(part) for word in name))
            for part in typed
        )

    return list(filter(fits, DECK))


def _is_made_of(text: str, words: set[str]) -> bool:
    """Japanese and Chinese put no spaces between words."""
    if not any(east_asian_width(sign) == "W" for sign in text):
        return False
    ends = {0}
    for start in range(len(text)):
        if start in ends:
            ends |= {start + len(word) for word in words if text.startswith(word, start)}
    return len(text) in ends
