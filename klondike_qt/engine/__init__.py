"""The rules of Klondike, without Qt. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from .cards import Card, Suit
from .deals import deal
from .house_rules import STANDARD_RULES, HouseRules, Rules
from .notation import parse_card, parse_move, position_from_json, position_to_json, rules_from_json
from .position import DRAW, Column, Move, Pile, Position
from .problems import PositionError, Problem
from .rules import IllegalMoveError, Refusal, legal_moves, play, refusal

__all__ = [
    "DRAW",
    "STANDARD_RULES",
    "Card",
    "Column",
    "GameRecord",
    "HouseRules",
    "IllegalMoveError",
    "Move",
    "Pile",
    "Position",
    "PositionError",
    "Problem",
    "Refusal",
    "Rules",
    "Suit",
    "deal",
    "legal_moves",
    "parse_card",
    "parse_move",
    "play",
    "position_from_json",
    "position_to_json",
    "read_games",
    "read_positions",
    "refusal",
    "rules_from_json",
]

if TYPE_CHECKING:
    from .position_file import GameRecord, read_games, read_positions
else:

    def __getattr__(name: str) -> object:
        """The readers of files, which the game starts sooner without."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".position_file", __name__), name)
