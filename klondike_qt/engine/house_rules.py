"""The rules in force, as one value. Ask its properties; only this file compares `house`."""

from enum import StrEnum
from typing import NamedTuple

from .position import DRAW, Move, Position

_VEGAS_RECYCLES = {1: 0, 3: 2}
_VEGAS_STAKE = 52
_VEGAS_POINTS_PER_CARD = 5


class HouseRules(StrEnum):
    STANDARD = "standard"
    VEGAS = "vegas"
    RELAXED = "relaxed"


class Rules(NamedTuple):
    """What a position's cards do not say. `recycles_left` is None where there is no limit."""

    house: HouseRules = HouseRules.STANDARD
    recycles_left: int | None = None

    @staticmethod
    def at_deal(house: HouseRules, turn: int) -> "Rules":
        house = HouseRules(house)
        return Rules(house, _VEGAS_RECYCLES[turn] if house is HouseRules.VEGAS else None)

    def after(self, position: Position, move: Move) -> "Rules":
        """The rules once this legal move has been played in this position."""
        if self.recycles_left is None or position.stock or move != DRAW:
            return self
        return Rules(self.house, self.recycles_left - 1)

    @property
    def is_standard(self) -> bool:
        return self.house is HouseRules.STANDARD

    @property
    def any_card_starts_a_column(self) -> bool:
        return self.house is HouseRules.RELAXED

    @property
    def draws_are_free(self) -> bool:
        """Whether one can look through the stock as often as one likes."""
        return self.recycles_left is None

    @property
    def can_recycle(self) -> bool:
        return self.recycles_left != 0

    def has_recycled(self, turn: int) -> bool:
        """Whether a counted recycle has been used since the deal."""
        return self.recycles_left is not None and self.recycles_left < _VEGAS_RECYCLES[turn]

    @property
    def plays_for_stakes(self) -> bool:
        """Whether the score starts below zero, and adds up from game to game."""
        return self.house is HouseRules.VEGAS

    def score(self, position: Position, points: int) -> int:
        """The score in a position whose moves have earned these standard points."""
        if self.plays_for_stakes:
            return _VEGAS_POINTS_PER_CARD * position.foundation_count - _VEGAS_STAKE
        return max(0, points)


STANDARD_RULES = Rules()
