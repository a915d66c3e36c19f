"""The steps under Relaxed rules, where an empty column takes any card.

A card that is put there counts as anchored again, since it needs no parent.
"""

from collections.abc import Iterator

from .bits import (
    ALL,
    KINGS,
    RANK,
    each,
    empty_columns,
    foundation_sets,
    suit_up_to,
    twin,
    with_spare_place,
    with_twins,
    without_a_place,
)
from .puzzle import State
from .steps import Stepper, Successor, with_card_fetched, with_chains, with_climbers

# The tries at placing one card. Several empty columns and tall foundations can offer millions.
_MAX_PLACINGS = 300


class RelaxedStepper(Stepper):
    def steps(self, state: State, reach: int) -> list[Successor]:
        up, anchored, home, talon = state
        wanted, _, safe = foundation_sets(home)
        spare = with_spare_place(up, anchored)
        empty = empty_columns(up, anchored)
        sources = home & ~safe
        rising = wanted & up
        if self.free_talon:  # "Talon last"
            sources |= talon
            reach = 0
            rising = with_climbers(wanted, talon) & up
        hopeful = ALL if empty else with_chains(spare >> RANK, sources)

        steps: list[Successor] = []
        for card in each(reach & (wanted | hopeful)):
            rest = talon ^ card
            if card & wanted:  # "Home first"
                ways = [(up, anchored, home | card, rest)]
            else:
                ways = self._placings((up | card, anchored, home, rest), card, sources, empty)
            steps += [(self._finish(*way), self._puzzle.reach_after(rest, card)) for way in ways]
        for card in each(rising):
            if card & spare or twin(card) & sources & hopeful:
                ways = list(self._going_home(state, card, spare, sources, empty))
                steps += [(self._finish(*way), reach) for way in ways]
        for card in each(up & anchored & hopeful & ~(wanted & spare)):  # "Home first"
            steps += [(self._finish(*way), reach) for way in self._moving(state, card, sources)]
        return steps

    def _going_home(
        self, state: State, card: int, spare: int, sources: int, empty: int
    ) -> Iterator[State]:
        """A column card goes home. If cards lie on it, its twin is fetched to carry them."""
        shown = self._puzzle.face_down_under(state, card)
        gone = suit_up_to(card)
        ways = (
            [state]
            if card & spare
            else self._placings(*with_card_fetched(state, twin(card)), sources, empty)
        )
        for up, anchored, home, talon in ways:
            yield up ^ card | shown, anchored & ~card, home | gone, talon & ~gone

    def _moving(self, state: State, card: int, sources: int) -> Iterator[State]:
        """An anchored card moves with its run, to a parent or to an empty column."""
        up, anchored, home, talon = state
        shown = self._puzzle.face_down_under(state, card)
        lifted = up, anchored ^ card, home, talon
        empty = empty_columns(up, anchored)
        for up, anchored, home, talon in self._placings(lifted, card, sources, empty):
            if shown or not card & anchored:
                yield up | shown, anchored, home, talon

    def _placings(self, state: State, in_hand: int, sources: int, empty: int) -> list[State]:
        """Every way to give each card in hand an empty column or a parent ("Fetch")."""
        ways = []
        todo = [(state, in_hand, empty)]
        for state, in_hand, empty in todo:
            if not in_hand:
                ways.append(state)
                continue
            if len(todo) > _MAX_PLACINGS:
                self.is_exhaustive = False
                continue
            up, anchored, home, talon = state
            card = in_hand & -in_hand
            in_hand ^= card
            if empty:
                todo.append(((up, anchored | card & ~KINGS, home, talon), in_hand, empty - 1))
            if card & KINGS:
                continue
            if not without_a_place(up & ~anchored & ~in_hand, up):
                todo.append((state, in_hand, empty))
                continue
            for parent in each(with_twins(card) << RANK & sources & ~up):
                fetched, cards = with_card_fetched(state, parent)
                todo.append((fetched, in_hand | cards, empty))
        return ways
