"""The steps that the searches take: each plays one card, with all that it takes to do so.

Between steps, every card that can go home and come back is at home. A step fetches just the cards
that it needs from there or, in Turn 1, from the talon. docs/solver.md says why no win is lost.
"""

from .bits import (
    FIRST_TWINS,
    KINGS,
    SUIT_OF,
    empty_columns,
    foundation_sets,
    next_in_suit,
    twin,
    uncoverable,
    with_twins,
)
from .layout import Board, Layout

# A board, and the talon cards that drawing can reach on it.
State = tuple[Board, int]

_NEED_A_PARENT = FIRST_TWINS & ~KINGS


def _fetch(board: Board, card: int, sources: int, moving: int) -> list[Board]:
    """Every least way to bring a card to the columns from the talon or from home."""
    up, anchored, home, talon = board
    if card & talon:
        return _support((up | card, anchored, home, talon ^ card), sources, moving)
    cards = home & SUIT_OF[card] & -card
    return _support((up | cards, anchored, home ^ cards, talon), sources, moving)


def _support(board: Board, sources: int, moving: int) -> list[Board]:
    """Every least way to fetch cards until the loose ones, and `moving`, all have a place."""
    up, anchored, _, _ = board
    loose, parents = up & ~anchored | moving, up >> 4
    lacking = _NEED_A_PARENT & (
        (loose | loose >> 1) & ~(parents | parents >> 1)
        | loose & loose >> 1 & ~(parents & parents >> 1)
    )
    if not lacking:
        return [board] if empty_columns(up, anchored) >= 0 else []
    first = (lacking & -lacking) << 4
    available = sources & ~up
    boards = _fetch(board, first, sources, moving) if first & available else []
    if first << 1 & available:
        boards += _fetch(board, first << 1, sources, moving)
    return boards


class Stepper:
    """With `free_talon`, every talon card is always at hand, as in Turn 1."""

    def __init__(self, layout: Layout, *, free_talon: bool) -> None:
        self._layout = layout
        self._under = layout.under
        self._free_talon = free_talon

    def settle(self, up: int, anchored: int, home: int, talon: int) -> Board:
        """Send home the cards that are safe, and those that could come straight back."""
        at_hand = talon if self._free_talon else 0
        while True:
            wanted, _, safe = foundation_sets(home)
            cards = wanted & (up & (safe | ~anchored) | at_hand & safe)
            if cards & up:
                cards &= uncoverable(up, anchored) | at_hand
            if not cards:
                return up, anchored, home, talon
            card = cards & -cards
            home |= card
            if card & talon:
                talon ^= card
            else:
                up ^= card
                if card & anchored:
                    anchored ^= card
                    up |= self._under[card]

    def steps(self, board: Board, reach: int) -> list[State]:
        up, anchored, home, talon = board
        settle, under, layout = self.settle, self._under, self._layout
        wanted, _, safe = foundation_sets(home)
        free = uncoverable(up, anchored)
        empty = empty_columns(up, anchored)
        placeable = free >> 4 | KINGS if empty else free >> 4
        sources = home & ~safe
        rising = wanted & up
        if self._free_talon:
            sources |= talon
            reach = 0
            climbing = wanted & talon
            while climbing:
                climbing = next_in_suit(climbing)
                rising |= climbing & up
                climbing &= talon
        # A quick filter: only these cards have a chain of parents that ends in a place.
        hopeful = placeable
        while (links := hopeful & sources) and (more := with_twins(links) >> 4 & ~hopeful):
            hopeful |= more
        states: list[State] = []

        cards = reach & (wanted | hopeful)
        while cards:
            card = cards & -cards
            cards ^= card
            rest = talon ^ card
            next_reach = layout.reach_after(rest, card)
            if card & wanted:
                states.append((settle(up, anchored, home | card, rest), next_reach))
            elif card & placeable:
                # All that this can free is the card's twin, by taking over its run.
                placed = up | card, anchored, home, rest
                states.append((settle(*placed) if rising & ~free else placed, next_reach))
            else:
                states += [(settle(*way), next_reach) for way in _fetch(board, card, sources, 0)]

        cards = rising
        while cards:
            card = cards & -cards
            cards ^= card
            if card & free:
                ways = [board]
            elif twin(card) & sources & hopeful:
                ways = _fetch(board, twin(card), sources, 0)
            else:
                continue
            shown = under[card] if card & anchored else 0
            gone = SUIT_OF[card] & card * 2 - 1
            for way_up, _, way_home, way_talon in ways:
                way = way_up ^ card | shown, anchored & ~card, way_home | gone, way_talon & ~gone
                states.append((settle(*way), reach))

        # A card that can go home at once loses nothing by going there instead.
        cards = up & anchored & hopeful & ~(wanted & free)
        waiting_kings = KINGS & (anchored & up | reach)
        if sources & KINGS:
            may_empty = (KINGS & (anchored | sources | talon)).bit_count() > empty
        else:
            may_empty = bool(waiting_kings) and not empty
        if not may_empty:
            cards &= layout.covering
        while cards:
            card = cards & -cards
            cards ^= card
            shown = under[card]
            for way_up, _, way_home, way_talon in (
                [board] if card & placeable else _support(board, sources, card)
            ):
                way = way_up | shown, anchored ^ card, way_home, way_talon
                if shown or sources & KINGS:
                    states.append((settle(*way), reach))
                else:
                    states += self._fill_column(way, waiting_kings, reach)
        return states

    def _fill_column(self, board: Board, kings: int, reach: int) -> list[State]:
        """Each way to put a waiting king into the column that has just been emptied."""
        states = []
        while kings:
            king = kings & -kings
            kings ^= king
            filled = self._layout.after(board, (king, False))
            next_reach = self._layout.reach_after(filled[3], king) if king & reach else reach
            states.append((self.settle(*filled), next_reach))
        return states
