"""How promising a state looks to a player who cannot see the face-down cards.

A cover is a card that lies on face-down ones, and a foot one that began its column's pile.
A card is shut out when a card that it could lie on is face up, but taken.
"""

from math import isqrt
from operator import mul
from typing import NamedTuple

from .bits import (
    ALL,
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
from .puzzle import Puzzle, State


class _Weights(NamedTuple):
    """What each card of a kind is worth. Fitted together: one alone says little.

    Whole numbers, so that every version of Python adds them up to the same hint.
    """

    under_turned_card: int
    at_home: int
    tallest_foundation: int
    in_talon: int
    twins_in_talon: int
    unmoved_feet: int
    movable_feet: int
    any_empty_column: int
    any_cover_movable: int
    under_movable_covers: int
    covers_one_play_away: int
    shut_out_covers: int
    under_shut_out_covers: int
    shut_out_hidden: int
    shut_out_talon: int
    unplayable_in_columns: int
    buried_and_soon_wanted: int
    playable: int
    root_of_playable: int
    after_first_playable: int
    after_first_lasting: int
    within_a_shift: int


_WEIGHTS = {
    1: _Weights(
        under_turned_card=86,
        at_home=57,
        tallest_foundation=-99,
        in_talon=153,
        twins_in_talon=-216,
        unmoved_feet=220,
        movable_feet=16,
        any_empty_column=-109,
        any_cover_movable=36,
        under_movable_covers=37,
        covers_one_play_away=103,
        shut_out_covers=156,
        under_shut_out_covers=-99,
        shut_out_hidden=-103,
        shut_out_talon=-112,
        unplayable_in_columns=-78,
        buried_and_soon_wanted=30,
        playable=55,
        root_of_playable=0,
        after_first_playable=0,
        after_first_lasting=0,
        within_a_shift=0,
    ),
    3: _Weights(
        under_turned_card=54,
        at_home=45,
        tallest_foundation=-47,
        in_talon=59,
        twins_in_talon=-56,
        unmoved_feet=137,
        movable_feet=92,
        any_empty_column=-33,
        any_cover_movable=103,
        under_movable_covers=25,
        covers_one_play_away=64,
        shut_out_covers=64,
        under_shut_out_covers=-61,
        shut_out_hidden=-76,
        shut_out_talon=-56,
        unplayable_in_columns=-50,
        buried_and_soon_wanted=-52,
        playable=-35,
        root_of_playable=28,
        after_first_playable=16,
        after_first_lasting=12,
        within_a_shift=27,
    ),
}


class Prospects:
    def __init__(self, puzzle: Puzzle) -> None:
        up, _, home, talon = puzzle.start
        self._puzzle = puzzle
        self._hidden = ALL & ~(up | home | talon)
        self._weights = _WEIGHTS[puzzle.turn]
        if not puzzle.rules.draws_are_free:
            self._weights = _WEIGHTS[3]._replace(in_talon=-100)
        self._cards_under = {0: 0}
        for cover in each(puzzle.covering):
            self._cards_under |= {
                covers | cover: count + puzzle.depth[cover]
                for covers, count in self._cards_under.items()
            }

    def score(self, state: State, reach: int) -> int:
        up, anchored, home, talon = state
        if not self._hidden:
            return -talon.bit_count()
        puzzle, hidden, cards_under = self._puzzle, self._hidden, self._cards_under
        wanted, tops, _ = foundation_sets(home)
        empty = empty_columns(up, anchored)
        up &= ALL
        free = with_spare_place(up, anchored)
        placeable = free >> RANK | (KINGS if empty else 0)
        movable = placeable | wanted
        covers = puzzle.covers(state)
        feet = up & anchored & ~covers
        shut_out = with_twins(up) >> RANK & ~placeable
        shut_out_covers = covers & shut_out & ~wanted
        if puzzle.free_talon:
            reach, shifted, lasting = talon, 0, 0
        else:
            shifted, lasting = self._after_playable(talon, reach & movable)
        one_play_away = with_twins(reach & placeable) >> RANK | next_in_suit(reach & wanted)
        playable = (reach & movable).bit_count()
        counts = (
            cards_under[puzzle.covering ^ covers],
            home.bit_count(),
            (tops.bit_length() + 3) // 4,
            talon.bit_count(),
            (talon & talon >> 1 & FIRST_TWINS).bit_count(),
            feet.bit_count(),
            (feet & movable).bit_count(),
            empty > 0,
            covers & movable > 0,
            cards_under[covers & movable],
            (covers & ~movable & one_play_away).bit_count(),
            shut_out_covers.bit_count(),
            cards_under[shut_out_covers],
            (hidden & shut_out).bit_count(),
            (talon & shut_out & ~wanted).bit_count(),
            ((hidden | covers) & ~movable).bit_count(),
            (up & ~free & next_in_suit(home | wanted)).bit_count(),
            playable,
            isqrt(100 * playable),
            shifted.bit_count(),
            lasting.bit_count(),
            (shifted & movable & ~reach).bit_count(),
        )
        score: int = sum(map(mul, self._weights, counts))
        return score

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
