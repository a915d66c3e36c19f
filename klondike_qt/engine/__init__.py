"""The rules of Klondike, without Qt. Only the names in `__all__` are public."""

from .cards import Card, Suit
from .deals import deal
from .notation import parse_card, parse_move, position_from_json, position_to_json
from .position import DRAW, Column, Move, Pile, Position
from .position_file import read_positions
from .problems import PositionError
from .rules import IllegalMoveError, Refusal, legal_moves, play, refusal

__all__ = [
    "DRAW",
    "Card",
    "Column",
    "IllegalMoveError",
    "Move",
    "Pile",
    "Position",
    "PositionError",
    "Refusal",
    "Suit",
    "deal",
    "legal_moves",
    "parse_card",
    "parse_move",
    "play",
    "position_from_json",
    "position_to_json",
    "read_positions",
    "refusal",
]
