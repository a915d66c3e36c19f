"""Easier games, which allow all that the real one does. A loss in one is a loss in the real game.

They have far fewer states, since they drop the rules that play no part in most losses.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..core.bits import (
    ALL,
    KINGS,
    RANK,
    each,
    empty_columns,
    foundation_sets,
    suit_up_to,
    with_spare_place,
    with_twins,
)
from ..core.puzzle import Puzzle, State
from ..core.steps import Stepper, Successor, with_chains, with_climbers

_COURT_CARDS = KINGS | KINGS >> RANK | KINGS >> 2 * RANK
_MOST_SUSPECTS = 8


class EasierStepper(Stepper):
    """Only the talon's first draw has to be reached, and a `floating` card needs no place.

    In Turn 3 the talon's first three cards still have to be drawn to, and all later ones are at
    hand. That is no harder than the real game, where taking a later card never regroups the
    first three ("First draw").
    """

    def __init__(self, puzzle: Puzzle, floating: int) -> None:
        super().__init__(puzzle, free_talon=True)
        first_draw = sum(puzzle.talon_order[: puzzle.turn]) if puzzle.turn > 1 else 0
        self.at_hand = ALL ^ first_draw
        self.start_reach = puzzle.reach(first_draw, min(puzzle.waste_size, first_draw.bit_count()))
        self._floating = floating

    def settle(
        self, up: int, anchored: int, home: int, talon: int, sent: list[int] | None = None
    ) -> State:
        """A floating card is best out in the columns, where it can be a parent ("Floating")."""
        floating, at_hand = self._floating, self.at_hand
        if floating and (cards := talon & at_hand & floating):
            up, talon = up | cards, talon ^ cards
        while True:
            wanted, _, safe = foundation_sets(home)
            if cards := wanted & up:
                cards &= safe | ~anchored
            if cards:
                cards &= with_spare_place(up, anchored | floating)
            if cards := cards or wanted & safe & talon & at_hand:
                card = cards & -cards
                up, home, talon = up & ~card, home | card, talon & ~card
            elif cards := floating and up & anchored & floating:
                card = cards & -cards
            else:
                return up, anchored, home, talon
            if card & anchored:
                up, anchored = up | self._under[card], anchored ^ card

    def steps(self, state: State, reach: int) -> list[Successor]:
        up, anchored, home, talon = state
        floating, at_hand = self._floating, talon & self.at_hand
        wanted, _, safe = foundation_sets(home)
        spare = with_spare_place(up, anchored | floating)
        empty = empty_columns(up & ~floating, anchored)
        placeable = spare >> RANK | floating | (KINGS if empty else 0)
        sources = home & ~safe | at_hand
        rising, hopeful = with_climbers(wanted, at_hand), with_chains(placeable, sources)

        steps: list[Successor] = []
        if cards := reach & (rising | hopeful):
            steps += self._from_first_draw(state, cards, wanted, rising, sources)
        if cards := rising & up:
            steps += self._to_home(state, reach, cards, spare, sources, hopeful)
        if cards := up & anchored & hopeful & ~(wanted & spare):  # "Home first"
            if (KINGS & (anchored | sources | talon) & ~floating).bit_count() <= empty:
                cards &= self._puzzle.covering  # "Empty column"
            steps += self._moving(state, reach, cards, placeable, sources)
        return steps

    def _from_first_draw(
        self, state: State, cards: int, wanted: int, rising: int, sources: int
    ) -> Iterator[Successor]:
        up, anchored, home, talon = state
        for card in each(cards):
            ways = [] if card & wanted else self._fetch(state, card, sources)
            if card & rising:
                ways.append((up, anchored, home | suit_up_to(card), talon & ~suit_up_to(card)))
            reach = self._puzzle.reach_after(talon & ~self.at_hand ^ card, card)
            for way in ways:
                yield self.settle(*way), reach

    def _moving(
        self, state: State, reach: int, cards: int, placeable: int, sources: int
    ) -> Iterator[Successor]:
        while cards:
            card = cards & -cards
            cards ^= card
            ways = [state] if card & placeable else self._support(state, sources, card)
            for up, anchored, home, talon in ways:
                yield self.settle(up | self._under[card], anchored ^ card, home, talon), reach


def without_high_cards() -> Iterator[int]:
    """Sets of floating cards, easiest game first. Many losses do not depend on the high cards."""
    yield from (_COURT_CARDS, KINGS)


def without_bystanders(puzzle: Puzzle, states: Iterable[State]) -> Iterator[int]:
    """Sets of floating cards, easiest game first.

    All cards float, except those that were most often stuck in `states`, and their parents.
    """
    covers = Counter(up & anchored & puzzle.covering for up, anchored, _, _ in states)
    times_stuck: Counter[int] = Counter()
    for cards, count in covers.items():
        for card in each(cards):
            times_stuck[with_twins(card)] += count
    floating = ALL
    for twins, _ in times_stuck.most_common(_MOST_SUSPECTS):
        if floating & (suspects := twins | twins << RANK):
            floating &= ~suspects
            yield floating
