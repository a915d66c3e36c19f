"""A position as the searches see it: sets of cards, without columns and without draws."""

from functools import lru_cache
from itertools import accumulate
from typing import Final

from ...engine import STANDARD_RULES, Position, Rules
from .bits import (
    ALL,
    BIT,
    DECK_SIZE,
    KINGS,
    RANK,
    each,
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

# A card, and where it goes.
Play = tuple[int, int]
TO_COLUMN = 0  # Onto a parent or, for a king, into an empty column.
TO_HOME = 1
TO_EMPTY_COLUMN = 2  # Any card but a king, where the rules allow it.

# The bits that stand in for face-down cards lie so high that no shift by a rank makes them cards.
_FIRST_UNKNOWN = 1 << DECK_SIZE + 2 * RANK


class Puzzle:
    """What stays the same during a search: the card under each card, and the talon's order.

    Without `peek`, the face-down cards of a column are one stand-in that can never move.
    """

    def __init__(self, position: Position, *, peek: bool, rules: Rules = STANDARD_RULES) -> None:
        self.turn = position.turn
        self.rules = rules
        self.free_talon = position.turn == 1 and rules.draws_are_free
        self.under = dict.fromkeys(BIT.values(), 0)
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
            # A king with nothing under it need never move, so it does not count as anchored.
            anchored |= sum(pile) & ~(pile[0] & KINGS)
        # The cards that lie directly on a face-down card.
        self.covering = sum(card for card, below in self.under.items() if below)

        self.talon_order = [BIT[card] for card in position.waste + position.stock]
        # For each talon card, the set of those that are drawn before it.
        self.earlier = dict(zip(self.talon_order, accumulate([0, *self.talon_order]), strict=False))
        self.reach = lru_cache(maxsize=1 << 16)(self._cards_in_reach)
        talon = sum(self.talon_order)
        self.start: State = (up, anchored, sum(map(mask, position.foundations)), talon)
        self.waste_size = len(position.waste)
        first_reach = self.reach if rules.can_recycle else self.in_this_pass
        self.start_reach = first_reach(talon, self.waste_size)

    def reach_after(self, talon: int, taken: int) -> int:
        """The talon cards that draws and recycles can bring to the top once `taken` has left."""
        return self.reach(talon, (talon & self.earlier[taken]).bit_count())

    def in_this_pass(self, talon: int, waste_size: int) -> int:
        """The top of the waste, and the cards that drawing brings there without a recycle."""
        cards = [card for card in self.talon_order if card & talon]
        return sum(cards[(waste_size or self.turn) - 1 :: self.turn]) | sum(cards[-1:])

    def draws_to(self, place: int, waste_size: int, talon_size: int) -> int:
        """The draws until the waste has `place` cards. A recycle is one of them."""
        turn = self.turn
        if place >= waste_size and ((place - waste_size) % turn == 0 or place == talon_size):
            return len(range(waste_size, place, turn))
        return len(range(waste_size, talon_size, turn)) + 1 + len(range(0, place, turn))

    def _cards_in_reach(self, talon: int, waste_size: int) -> int:
        if self.turn == 1:
            return talon
        cards = [card for card in self.talon_order if card & talon]
        this_pass = sum(cards[waste_size - 1 :: 3]) if waste_size else 0
        return this_pass | sum(cards[2::3]) | sum(cards[-1:])

    def face_down_under(self, state: State, card: int) -> int:
        """The card that moving this one would turn up, if any."""
        return self.under[card] & ~(state[UP] | state[HOME])

    def all_under(self, card: int) -> int:
        """The face-down cards that were under this one at the start."""
        below = 0
        while card := self.under[card]:
            below |= card
        return below

    def covers(self, state: State) -> int:
        """The face-up cards that lie on face-down ones."""
        cards = each(state[UP] & state[ANCHORED] & self.covering)
        return sum(card for card in cards if self.face_down_under(state, card))

    def column_starters(self, state: State, reach: int) -> int:
        """The cards that can be played `TO_EMPTY_COLUMN` now."""
        up, anchored, home, talon = state
        if not self.rules.any_card_starts_a_column or not empty_columns(up, anchored):
            return 0
        _, tops, _ = foundation_sets(home)
        return (self.covers(state) | tops | reach & talon) & ~KINGS

    def plays(self, state: State, reach: int) -> list[Play]:
        """Every single play, those that go home first."""
        rising, placed = open_plays(state, reach)
        starters = self.column_starters(state, reach)
        targets = (TO_HOME, rising), (TO_COLUMN, placed), (TO_EMPTY_COLUMN, starters)
        return [(card, target) for target, cards in targets if cards for card in each(cards)]

    def allows(self, state: State, reach: int, play: Play) -> bool:
        card, target = play
        if target == TO_EMPTY_COLUMN:
            return bool(card & self.column_starters(state, reach))
        rising, placed = open_plays(state, reach)
        return bool(card & (rising if target == TO_HOME else placed))

    def after(self, state: State, play: Play) -> State:
        up, anchored, home, talon = state
        card, target = play
        if card & anchored:
            up |= self.under[card] & ~home
        if target == TO_HOME:
            return up & ~card, anchored & ~card, home | card, talon & ~card
        anchored = anchored | card if target == TO_EMPTY_COLUMN else anchored & ~card
        return up | card, anchored, home & ~card, talon & ~card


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
