"""Where every card lies, and the names of piles and moves."""

from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from .cards import DECK, Card, Cards

TURNS = (1, 3)


class Pile(IntEnum):
    STOCK = 0
    WASTE = 1
    COLUMN_1, COLUMN_2, COLUMN_3, COLUMN_4, COLUMN_5, COLUMN_6, COLUMN_7 = 2, 3, 4, 5, 6, 7, 8
    FOUNDATION_1, FOUNDATION_2, FOUNDATION_3, FOUNDATION_4 = 9, 10, 11, 12

    # Cached, since every move asks these a dozen times.
    @cached_property
    def is_column(self) -> bool:
        return _FIRST_COLUMN <= self < _FIRST_FOUNDATION

    @cached_property
    def is_foundation(self) -> bool:
        return self >= _FIRST_FOUNDATION

    @cached_property
    def number(self) -> int:
        """Which column or foundation this is, counted from 1."""
        return self + 1 - (_FIRST_FOUNDATION if self >= _FIRST_FOUNDATION else _FIRST_COLUMN)


_FIRST_COLUMN, _FIRST_FOUNDATION = Pile.COLUMN_1, Pile.FOUNDATION_1
COLUMNS = tuple(pile for pile in Pile if pile.is_column)
FOUNDATIONS = tuple(pile for pile in Pile if pile.is_foundation)
PILE_CODES = (
    {Pile.WASTE: "w"}
    | {pile: f"t{pile.number}" for pile in COLUMNS}
    | {pile: f"f{pile.number}" for pile in FOUNDATIONS}
)


class Move(NamedTuple):
    """Two piles name a move, since at most one is legal between them. `str` gives its notation."""

    source: Pile
    target: Pile

    def __str__(self) -> str:
        return "d" if self == DRAW else f"{PILE_CODES[self.source]}-{PILE_CODES[self.target]}"


DRAW = Move(Pile.STOCK, Pile.WASTE)


class Place(NamedTuple):
    """A card that shows, counted from the top of its pile; depth 0 is also an empty pile."""

    pile: Pile
    depth: int = 0


class Column(NamedTuple):
    down: Cards
    up: Cards


class Position(NamedTuple):
    """Piles run bottom to top, but the first card of the stock is drawn next."""

    turn: int
    tableau: tuple[Column, ...]
    stock: Cards
    waste: Cards
    foundations: tuple[Cards, ...]

    def face_up(self, pile: Pile) -> Cards:
        if pile >= _FIRST_FOUNDATION:
            return self.foundations[pile - _FIRST_FOUNDATION]
        if pile >= _FIRST_COLUMN:
            return self.tableau[pile - _FIRST_COLUMN].up
        return self.waste if pile is Pile.WASTE else ()

    def showing(self, pile: Pile) -> Cards:
        """The cards that a player sees: a column's run, the waste's fan, a foundation's top."""
        cards = self.face_up(pile)
        return cards if pile.is_column else cards[-self.turn if pile is Pile.WASTE else -1 :]

    def top(self, pile: Pile) -> Card | None:
        cards = self.face_up(pile)
        return cards[-1] if cards else None

    def card_at(self, place: Place) -> Card | None:
        cards = self.showing(place.pile)
        return cards[-1 - place.depth] if place.depth < len(cards) else None

    def face_down_count(self, pile: Pile) -> int:
        if pile.is_column:
            return len(self.tableau[pile - _FIRST_COLUMN].down)
        return len(self.stock) if pile is Pile.STOCK else 0

    @property
    def foundation_count(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def is_won(self) -> bool:
        return self.foundation_count == len(DECK)
