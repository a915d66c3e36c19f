"""The steps under Vegas rules, where the recycles are counted."""

from functools import lru_cache

from .bits import ALL, DECK_SIZE, each, foundation_sets
from .puzzle import HOME, TALON, Puzzle, State
from .steps import Stepper, Successor


class VegasStepper(Stepper):
    """Here a reach also says how many recycles are left after taking each card.

    It is several sets of 52 bits in one number: set n holds the cards that can be taken with at
    least n recycles left. So the search can subtract what it has already tried in a state, just
    as under the standard rules ("Reach").
    """

    def __init__(self, puzzle: Puzzle, recycles: int) -> None:
        super().__init__(puzzle, free_talon=False)
        # A recycle is of use only if a card is taken after it.
        recycles = min(recycles, len(puzzle.talon_order))
        self._can_recycle = recycles > 0
        self._reach = lru_cache(maxsize=1 << 16)(self._decks)
        self.start_reach = self._reach(puzzle.start[TALON], puzzle.waste_size, recycles)

    def steps(self, state: State, reach: int) -> list[Successor]:
        cards, decks = 0, reach
        while decks:
            cards |= decks & ALL
            decks >>= DECK_SIZE
        if self._puzzle.turn == 1:
            cards &= self._before_a_safe_card(state[HOME], cards)
        steps = []
        for reached, _ in super().steps(state, cards):
            talon = reached[TALON]
            if taken := state[TALON] ^ talon:
                recycles = reach.bit_length() // DECK_SIZE
                while not reach >> DECK_SIZE * recycles & taken:
                    recycles -= 1
                waste_size = (talon & self._puzzle.earlier[taken]).bit_count()
                steps.append((reached, self._reach(talon, waste_size, recycles)))
            else:
                steps.append((reached, reach))
        return steps

    def _before_a_safe_card(self, home: int, cards: int) -> int:
        """In Turn 1 the draws never pass a safe card that can go home ("In passing")."""
        wanted, _, safe = foundation_sets(home)
        if self._can_recycle or not cards & wanted & safe:
            return ALL
        return min(self._puzzle.earlier[card] | card for card in each(cards & wanted & safe))

    def _decks(self, talon: int, waste_size: int, recycles: int) -> int:
        reach = this_pass = self._puzzle.in_this_pass(talon, waste_size)
        any_pass = this_pass | self._puzzle.in_this_pass(talon, 0)
        for _ in range(recycles):
            reach = reach << DECK_SIZE | any_pass
        return reach
