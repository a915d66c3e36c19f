"""The principles that the coach teaches."""

from enum import StrEnum


class Lesson(StrEnum):
    """The values are stored, and printed by `klondike-cli`."""

    HOME_TOO_EARLY = "home_too_early"
    ONE_PARENT = "one_parent"
    WRONG_KING = "wrong_king"
    COLUMN_CARD_FIRST = "column_card_first"
    STOCK_ORDER = "stock_order"
    TOO_SOON = "too_soon"
    LOOK_FIRST = "look_first"
