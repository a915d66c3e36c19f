"""How promising a state looks to a player who cannot see the face-down cards.

A cover is a face-up card on face-down ones. A foot is an unmoved card with nothing under it.
A card is shut out when it cannot move although a card that it could lie on is face up.
"""

from math import isqrt
from operator import attrgetter, mul

from ..core.bits import (
    ALL,
    DECK_SIZE,
    FIRST_TWINS,
    KINGS,
    RANK,
    each,
    empty_columns,
    foundation_sets,
    next_in_suit,
    with_spare_place,
    with_twins,
)
from ..core.puzzle import Puzzle, State
from ..core.steps import Stepper
from .weights import WEIGHTS

# By the name of a count: its weight at the deal, and once every card is face up.
# Whole numbers, so that every version of Python adds them up to the same hint.
Weights = dict[str, tuple[int, int]]

DEALT_FACE_DOWN = 21
_ACE_TO_THREE = (1 << 3 * RANK) - 1
_TEN_TO_KING = ALL & -(1 << 9 * RANK)
# Ten times the square root of each number of cards.
_ROOT = [isqrt(100 * count) for count in range(DECK_SIZE + 1)]


class Counts:
    """What the score is made of. The weights are fitted together: one alone says little."""

    under_turned_card: int
    at_home: int
    tallest_foundation: int
    any_empty_column: int
    unmoved_feet: int
    movable_feet: int
    high_feet: int
    any_cover_movable: int
    under_movable_covers: int
    immovable_covers: int
    covers_one_play_away: int
    shut_out_covers: int
    under_shut_out_covers: int
    under_kings_without_a_column: int
    immovable_hidden: int
    shut_out_hidden: int
    root_of_hidden_with_a_way: int
    on_the_only_known_parent: int
    buried_and_wanted: int
    buried_and_wanted_next: int
    in_talon: int
    low_in_talon: int
    twins_in_talon: int
    in_talon_with_hidden_twin: int
    shut_out_talon: int
    kings_in_reach: int
    in_reach_with_parent_in_talon: int
    playable: int
    root_of_playable: int
    after_first_playable: int
    after_first_lasting: int
    within_a_shift: int
    beyond_any_shift: int


NAMES = tuple(Counts.__annotations__)
in_order = attrgetter(*NAMES)


class Prospects:
    """Scores the states of one search. 21,000 points more are one more in the log odds of a win."""

    def __init__(self, puzzle: Puzzle, weights: Weights | None = None) -> None:
        up, _, home, talon = puzzle.start
        self._puzzle = puzzle
        self._settle = Stepper(puzzle, free_talon=True).settle
        self._hidden = hidden = ALL & ~(up | home | talon)
        self._hidden_pairs = with_twins(hidden)
        self._starters = ALL if puzzle.rules.any_card_starts_a_column else KINGS

        if weights is None:
            weights = WEIGHTS[1 if puzzle.free_talon else 3]
        face_down = min(sum(puzzle.depth.values()), DEALT_FACE_DOWN)
        self._weights = [
            early * face_down + late * (DEALT_FACE_DOWN - face_down)
            for early, late in map(weights.__getitem__, NAMES)
        ]

        # Two tables: how many cards lie under any set of covers, and which covers have moved
        # when any set of stand-ins for face-down cards has come up.
        self._cards_under, self._covers_of = {0: 0}, {0: 0}
        for cover in each(puzzle.covering):
            for stand_ins, covers in list(self._covers_of.items()):
                self._covers_of[stand_ins | puzzle.under[cover]] = covers | cover
                self._cards_under[covers | cover] = self._cards_under[covers] + puzzle.depth[cover]

    def score(self, state: State, reach: int) -> int:
        if not self._hidden:
            _, _, _, talon = state
            return -talon.bit_count()
        score: int = sum(map(mul, self._weights, in_order(self.counts(state, reach))))
        return score

    def counts(self, state: State, reach: int) -> Counts:
        puzzle, hidden, cards_under = self._puzzle, self._hidden, self._cards_under
        up, anchored, home, talon = state
        turned = self._covers_of[up & ~ALL]
        if puzzle.free_talon:
            # A safe card is as good as home.
            up, anchored, home, talon = self._settle(up, anchored, home, talon)
        covers = puzzle.covering ^ self._covers_of[up & ~ALL]
        empty = empty_columns(up, anchored)
        up &= ALL
        feet = up & anchored ^ covers

        wanted, tops, _ = foundation_sets(home)
        spare = with_spare_place(up, anchored)
        placeable = spare >> RANK | (self._starters if empty else 0)
        movable = placeable | wanted
        shut_out = with_twins(up) >> RANK & ~movable
        if puzzle.free_talon:
            at_hand, reach, shifted, lasting, beyond = talon, 0, 0, 0, 0
        else:
            at_hand = reach
            shifted, lasting = self._after_playable(talon, reach & movable)
            beyond = talon & ~(reach | shifted)
        playable = (at_hand & movable).bit_count()
        one_play_away = with_twins(at_hand & placeable) >> RANK | next_in_suit(at_hand & wanted)

        # Filled in one by one, since a call with so many keywords is slow.
        counts = Counts()
        counts.under_turned_card = cards_under[turned]
        counts.at_home = home.bit_count()
        counts.tallest_foundation = (tops.bit_length() + RANK - 1) // RANK
        counts.any_empty_column = empty > 0
        counts.unmoved_feet = feet.bit_count()
        counts.movable_feet = (feet & movable).bit_count()
        counts.high_feet = (feet & _TEN_TO_KING).bit_count()
        counts.any_cover_movable = covers & movable > 0
        counts.under_movable_covers = cards_under[covers & movable]
        counts.immovable_covers = (covers & ~movable).bit_count()
        counts.covers_one_play_away = (covers & ~movable & one_play_away).bit_count()
        counts.shut_out_covers = (covers & shut_out).bit_count()
        counts.under_shut_out_covers = cards_under[covers & shut_out]
        counts.under_kings_without_a_column = (
            0 if empty or feet & movable else cards_under[covers & KINGS]
        )
        counts.immovable_hidden = (hidden & ~movable).bit_count()
        counts.shut_out_hidden = (hidden & shut_out).bit_count()
        counts.root_of_hidden_with_a_way = _ROOT[(hidden & (movable | one_play_away)).bit_count()]
        counts.on_the_only_known_parent = (
            up & ~anchored & shut_out & self._hidden_pairs >> RANK
        ).bit_count()
        counts.buried_and_wanted = (up & ~spare & wanted).bit_count()
        counts.buried_and_wanted_next = (up & ~spare & next_in_suit(wanted)).bit_count()
        counts.in_talon = talon.bit_count()
        counts.low_in_talon = (talon & _ACE_TO_THREE).bit_count()
        counts.twins_in_talon = (talon & talon >> 1 & FIRST_TWINS).bit_count()
        counts.in_talon_with_hidden_twin = (talon & self._hidden_pairs).bit_count()
        counts.shut_out_talon = (talon & shut_out).bit_count()
        counts.kings_in_reach = (reach & KINGS).bit_count()
        counts.in_reach_with_parent_in_talon = (
            reach & ~movable & with_twins(talon) >> RANK
        ).bit_count()
        counts.playable = playable
        counts.root_of_playable = _ROOT[playable]
        counts.after_first_playable = shifted.bit_count()
        counts.after_first_lasting = lasting.bit_count()
        counts.within_a_shift = (shifted & movable & ~reach).bit_count()
        counts.beyond_any_shift = beyond.bit_count()
        return counts

    def _after_playable(self, talon: int, playable: int) -> tuple[int, int]:
        """The talon cards that playing one would shift: now, and after any number of passes."""
        now = later = 0
        while playable:
            card = playable & -playable
            playable ^= card
            earlier = talon & self._puzzle.earlier[card]
            shifted = talon ^ earlier ^ card
            now |= shifted
            if earlier.bit_count() % 3 == 2:
                later |= shifted
        return now, later
