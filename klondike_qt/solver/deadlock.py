"""A quick proof that a game is lost."""

from .bits import ALL, KINGS, SUIT_OF, each, with_twins
from .layout import Layout


def is_deadlocked(layout: Layout) -> bool:
    """Whether some card stays face down even in a game where no card is ever in the way.

    In that game the whole talon is at hand, a card carries any number of others, and every king
    finds a column.
    """
    in_columns, anchored, home, talon = layout.start
    seen = in_columns | home | talon
    while True:
        before = in_columns, anchored
        placeable = KINGS | with_twins(in_columns) >> 4
        in_columns |= seen & placeable
        for card in each(anchored & seen):
            if card & placeable or not SUIT_OF[card] & card - 1 & ~seen:
                anchored ^= card
                seen |= layout.under[card]
                in_columns |= layout.under[card]
        if (in_columns, anchored) == before:
            return seen != ALL
