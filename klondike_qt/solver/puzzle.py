"""A position as the searches see it: sets of cards, without columns and without draws."""

from functools import lru_cache
from itertools import accumulate
from typing import Final

from ..engine import Position
from .bits import (
    ALL,
    BIT,
    DECK_SIZE,
    KINGS,
    RANK,
    empty_columns,
    foundation_sets,
    mask,
    with_spare_place,
)

# Four sets of cards. A plain tuple, which is made much faster than a named one.
State = tuple[int, int, int, int]
UP: Final = 0  # The face-up column cards.
ANCHORED: Final = 1  # The column cards that have not moved yet, face up or down.
HOME: Final = 2  # The foundations.
TALON: Final = 3  # The stock and the waste.

# One card goes to its foundation (True) or to a column (False).
Play = tuple[int, bool]

# Stand-ins for face-down cards start here, out of reach of every shift.
_FIRST_UNKNOWN = 1 << DECK_SIZE + 2 * RANK


class Puzzle:
    """What stays the same during a search: the card under each card, and the talon's order.

    Without `peek`, the face-down cards of a column are one stand-in that can never move.
    """

    def __init__(self, position: Position, *, peek: bool) -> None:
        self.turn = position.turn
        self.under: dict[int, int] = {}
        self.depth: dict[int, int] = {}
        up = anchored = 0
        for index, column in enumerate(position.tableau):
            if not column.up:
                continue
            up |= mask(column.up)
            if peek:
                hidden = [BIT[card] for card in column.down]
            else:
                hidden = [_FIRST_UNKNOWN << index] if column.down else []
            pile = [*hidden, BIT[column.up[0]]]
            self.under.update(zip(pile, [0, *hidden], strict=True))
            self.depth[pile[-1]] = len(column.down)
            # A king at the foot of a column might as well have been put there.
            anchored |= sum(pile) & ~(pile[0] & KINGS)
        self.covering = sum(card for card, below in self.under.items() if below)

        self.talon_order = [BIT[card] for card in position.waste + position.stock]
        self.earlier = dict(zip(self.talon_order, accumulate([0, *self.talon_order]), strict=False))
        self._reach = lru_cache(maxsize=1 << 16)(self._cards_in_reach)
        talon = sum(self.talon_order)
        self.start: State = (up, anchored, sum(map(mask, position.foundations)), talon)
        self.waste_size = len(position.waste)
        self.start_reach = self._reach(talon, self.waste_size)

    def reach_after(self, talon: int, taken: int) -> int:
        """The cards that drawing can bring to the top once `taken` has left the talon."""
        return self._reach(talon, (talon & self.earlier[taken]).bit_count())

    def _cards_in_reach(self, talon: int, waste_size: int) -> int:
        if self.turn == 1:
            return talon
        cards = [card for card in self.talon_order if card & talon]
        this_pass = sum(cards[waste_size - 1 :: 3]) if waste_size else 0
        return this_pass | sum(cards[2::3]) | sum(cards[-1:])

    def after(self, state: State, play: Play) -> State:
        up, anchored, home, talon = state
        card, goes_home = play
        if card & anchored:
            up |= self.under[card]
        if goes_home:
            return up & ~card, anchored & ~card, home | card, talon & ~card
        return up | card, anchored & ~card, home & ~card, talon & ~card


def open_plays(state: State, reach: int) -> tuple[int, int]:
    """The cards that can go home now, and those that can go to a new place in the columns."""
    up, anchored, home, talon = state
    wanted, tops, _ = foundation_sets(home)
    spare = with_spare_place(up, anchored)
    placeable = spare >> RANK | (KINGS if empty_columns(up, anchored) else 0)
    reach &= talon
    return wanted & (up & spare | reach), placeable & (up & anchored | tops | reach)


def is_all_face_up(state: State) -> bool:
    up, _, home, talon = state
    return up | home | talon == ALL
