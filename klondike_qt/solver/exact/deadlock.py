"""A quick proof that a game is lost."""

from ..core.bits import ALL, KINGS, RANK, SUIT_OF, each, with_twins
from ..core.puzzle import Puzzle


def cards_that_can_show(puzzle: Puzzle) -> int:
    """The cards that come face up in a game where no card is ever in the way ("No obstacles").

    In that game the whole talon is at hand, a card carries any number of others, and every king
    finds a column.
    """
    if puzzle.rules.any_card_starts_a_column:
        return ALL
    in_columns, anchored, home, talon = puzzle.start
    seen = in_columns | home | talon
    while True:
        before = in_columns, anchored
        placeable = KINGS | with_twins(in_columns) >> RANK
        in_columns |= seen & placeable
        for card in each(anchored & seen):
            if card & placeable or not SUIT_OF[card] & card - 1 & ~seen:
                anchored ^= card
                seen |= puzzle.under[card]
                in_columns |= puzzle.under[card]
        if (in_columns, anchored) == before:
            return seen
