"""The steps that the searches take: each plays one card, with all that it takes to do so.

Between steps, every card that can go home and come back is at home. A step fetches just the cards
that it needs from there or, in Turn 1, from the talon. Names in quotes are rows of the table in
docs/solver.md, which says why no win is lost.
"""

from collections.abc import Callable, Iterator

from .bits import (
    ALL,
    KINGS,
    RANK,
    empty_columns,
    foundation_sets,
    next_in_suit,
    suit_from,
    suit_up_to,
    twin,
    with_spare_place,
    with_twins,
    without_a_place,
)
from .puzzle import TALON, TO_COLUMN, Puzzle, State

# The state reached, and the talon cards that drawing can reach in it.
Successor = tuple[State, int]


def fetch(state: State, card: int, sources: int, moving: int, floating: int = 0) -> list[State]:
    """Every least way to bring a card to the columns from the talon or from home ("Fetch")."""
    up, anchored, home, talon = state
    if card & talon:
        return support((up | card, anchored, home, talon ^ card), sources, moving, floating)
    cards = home & suit_from(card)
    return support((up | cards, anchored, home ^ cards, talon), sources, moving, floating)


def support(state: State, sources: int, moving: int, floating: int = 0) -> list[State]:
    """Every least way to fetch cards until the loose ones, and `moving`, all have a place."""
    up, anchored, _, _ = state
    lacking = without_a_place((up & ~anchored | moving) & ~floating, up)
    if not lacking:
        return [state] if empty_columns(up & ~floating, anchored) >= 0 else []
    parent = (lacking & -lacking) << RANK
    available = sources & ~up
    states = fetch(state, parent, sources, moving, floating) if parent & available else []
    if parent << 1 & available:
        states += fetch(state, parent << 1, sources, moving, floating)
    return states


def with_chains(placeable: int, sources: int) -> int:
    """A quick filter for `fetch`: the cards that have a chain of parents which ends in a place."""
    while (links := placeable & sources) and (more := with_twins(links) >> RANK & ~placeable):
        placeable |= more
    return placeable


def with_climbers(wanted: int, at_hand: int) -> int:
    """The cards that the foundations would take once the lower ones at hand had gone there."""
    climbing = wanted
    while climbing := climbing & at_hand:
        climbing = next_in_suit(climbing)
        wanted |= climbing
    return wanted


def _as_it_is(up: int, anchored: int, home: int, talon: int) -> State:
    return up, anchored, home, talon


class Stepper:
    """With `free_talon`, every talon card is always at hand, as in Turn 1.

    Without `settles`, a step stops short of settling, which shows what it has played.
    """

    def __init__(self, puzzle: Puzzle, *, free_talon: bool, settles: bool = True) -> None:
        self._puzzle = puzzle
        self._under = puzzle.under
        self._floating = 0  # The cards that need no place, in an easier game.
        self.free_talon = free_talon
        # Whether every step has been given so far. If not, no loss can be proved.
        self.is_exhaustive = True
        self.at_hand = ALL if free_talon else 0
        self.start_reach = 0 if free_talon else puzzle.start_reach
        self._finish: Callable[[int, int, int, int], State] = self.settle if settles else _as_it_is

    def settle(
        self, up: int, anchored: int, home: int, talon: int, sent: list[int] | None = None
    ) -> State:
        """Send home the cards that are safe ("Safe") or could come straight back ("Loose")."""
        at_hand = talon & self.at_hand
        while True:
            wanted, _, safe = foundation_sets(home)
            cards = wanted & (up & (safe | ~anchored) | at_hand & safe)
            if cards & up:
                cards &= with_spare_place(up, anchored) | at_hand
            if not cards:
                return up, anchored, home, talon
            card = cards & -cards
            home |= card
            if sent is not None:
                sent.append(card)
            if card & talon:
                talon ^= card
            else:
                up ^= card
                if card & anchored:
                    anchored ^= card
                    up |= self._under[card] & ~home

    def steps(self, state: State, reach: int) -> list[Successor]:
        """Every step from a settled state."""
        up, anchored, home, talon = state
        wanted, _, safe = foundation_sets(home)
        spare = with_spare_place(up, anchored)
        empty = empty_columns(up, anchored)
        placeable = spare >> RANK | KINGS if empty else spare >> RANK
        sources = home & ~safe
        rising = wanted & up
        if self.free_talon:  # "Talon last"
            sources |= talon
            reach = 0
            rising = with_climbers(wanted, talon) & up
        hopeful = with_chains(placeable, sources)

        steps: list[Successor] = []
        if cards := reach & (wanted | hopeful):
            steps += self._from_talon(state, cards, wanted, placeable, sources, rising & ~spare)
        if rising:
            steps += self._to_home(state, reach, rising, spare, sources, hopeful)
        if cards := up & anchored & hopeful & ~(wanted & spare):  # "Home first"
            steps += self._to_another_column(state, reach, cards, placeable, sources, empty)
        return steps

    def _from_talon(
        self, state: State, cards: int, wanted: int, placeable: int, sources: int, held_down: int
    ) -> Iterator[Successor]:
        """A talon card goes home if it can ("Home first"), and else to a column."""
        up, anchored, home, talon = state
        while cards:
            card = cards & -cards
            cards ^= card
            rest = talon ^ card
            reach = self._puzzle.reach_after(rest, card)
            if card & wanted:
                yield self._finish(up, anchored, home | card, rest), reach
            elif card & placeable:
                # All that this can free is the card's twin, by taking over its run.
                placed = up | card, anchored, home, rest
                yield (self._finish(*placed) if held_down else placed), reach
            else:
                for way in fetch(state, card, sources, 0):
                    yield self._finish(*way), reach

    def _to_home(
        self, state: State, reach: int, cards: int, spare: int, sources: int, hopeful: int
    ) -> Iterator[Successor]:
        """A column card goes home, once its twin has come to take its run if need be ("Fetch")."""
        _, anchored, _, _ = state
        while cards:
            card = cards & -cards
            cards ^= card
            if card & spare:
                ways = [state]
            elif twin(card) & sources & hopeful:
                ways = fetch(state, twin(card), sources, 0, self._floating)
            else:
                continue
            shown = self._under[card] if card & anchored else 0
            gone = suit_up_to(card)
            for up, _, home, talon in ways:
                way = up ^ card | shown, anchored & ~card, home | gone, talon & ~gone
                yield self._finish(*way), reach

    def _to_another_column(
        self, state: State, reach: int, cards: int, placeable: int, sources: int, empty: int
    ) -> Iterator[Successor]:
        """An anchored card moves. A column is emptied only for a king ("Empty column")."""
        up, anchored, _, talon = state
        waiting_kings = KINGS & (anchored & up | reach)
        if sources & KINGS:
            may_empty = (KINGS & (anchored | sources | talon)).bit_count() > empty
        else:
            may_empty = bool(waiting_kings) and not empty
        if not may_empty:
            cards &= self._puzzle.covering
        while cards:
            card = cards & -cards
            cards ^= card
            shown = self._under[card]
            for up, _, home, talon in (
                [state] if card & placeable else support(state, sources, card)
            ):
                way = up | shown, anchored ^ card, home, talon
                if shown or sources & KINGS:
                    yield self._finish(*way), reach
                else:
                    yield from self._fill_column(way, waiting_kings, reach)

    def _fill_column(self, state: State, kings: int, reach: int) -> Iterator[Successor]:
        """Each way to put a waiting king into the column that has just been emptied."""
        while kings:
            king = kings & -kings
            kings ^= king
            filled = self._puzzle.after(state, (king, TO_COLUMN))
            next_reach = self._puzzle.reach_after(filled[TALON], king) if king & reach else reach
            yield self._finish(*filled), next_reach
