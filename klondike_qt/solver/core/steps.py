"""The steps that the searches take: each plays one card, with all that it takes to do so.

After each step the state is settled: every card goes home that is safe there, or could come
straight back. A step fetches just the cards that it needs from home or, in Turn 1, from the talon.
docs/solver.md explains the words (anchored, loose, twin, parent, talon, reach). Names in quotes are
rows of its table of shortcuts, which says why each loses no win.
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

# The tries at finding one card its parents. Each parent may need one in turn, so a position made
# by hand can offer millions of chains, and one step would outlast any time limit.
_MAX_TRIES = 1_500


def with_card_fetched(state: State, card: int) -> tuple[State, int]:
    """Bring a card to the columns from the talon or from home. Also gives the cards that came."""
    up, anchored, home, talon = state
    cards = card if card & talon else home & suit_from(card)
    return (up | cards, anchored, home & ~cards, talon & ~cards), cards


def with_chains(placeable: int, sources: int) -> int:
    """The cards that have a place, or could get one from a chain of parents out of `sources`."""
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

    Without `settles`, steps leave their states unsettled, so a caller can see what they played.
    """

    def __init__(self, puzzle: Puzzle, *, free_talon: bool, settles: bool = True) -> None:
        self._puzzle = puzzle
        self._under = puzzle.under
        self._floating = 0  # The cards that need no parent. Only exact/easier_games.py has any.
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

    def _fetch(self, state: State, card: int, sources: int) -> list[State]:
        """The ways to bring a card to the columns from the talon or from home ("Fetch")."""
        fetched, _ = with_card_fetched(state, card)
        return self._support(fetched, sources, 0)

    def _support(self, state: State, sources: int, moving: int) -> list[State]:
        """The ways to give `moving` and every loose card a place, fetching only needed parents."""
        grounded = ~self._floating
        ways, todo = [], [state]
        for _ in range(_MAX_TRIES):
            up, anchored, _, _ = state = todo.pop()
            if lacking := without_a_place((up & ~anchored | moving) & grounded, up):
                first_parent = (lacking & -lacking) << RANK
                for parent in (first_parent << 1, first_parent):
                    if parent & sources & ~up:
                        todo.append(with_card_fetched(state, parent)[0])
            elif empty_columns(up & grounded, anchored) >= 0:
                ways.append(state)
            if not todo:
                return ways
        self.is_exhaustive = False
        return ways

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
                # Settling matters only if a column card waits to go home from under a run,
                # since this card may be the twin that takes the run over.
                placed = up | card, anchored, home, rest
                yield (self._finish(*placed) if held_down else placed), reach
            else:
                for way in self._fetch(state, card, sources):
                    yield self._finish(*way), reach

    def _to_home(
        self, state: State, reach: int, cards: int, spare: int, sources: int, hopeful: int
    ) -> Iterator[Successor]:
        """A column card goes home. If cards lie on it, its twin comes to carry them ("Fetch")."""
        _, anchored, _, _ = state
        while cards:
            card = cards & -cards
            cards ^= card
            if card & spare:
                ways = [state]
            elif twin(card) & sources & hopeful:
                ways = self._fetch(state, twin(card), sources)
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
                [state] if card & placeable else self._support(state, sources, card)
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
