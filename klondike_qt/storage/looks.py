"""The choices of how the table looks. Their values are stored, so they never change."""

from enum import StrEnum, auto


class ThemeName(StrEnum):
    SYSTEM = auto()
    CLASSIC = auto()
    DARK = auto()
    BLACK_ON_WHITE = auto()
    YELLOW_ON_BLACK = auto()


class Face(StrEnum):
    LARGE = auto()
    GIANT = auto()
    TRADITIONAL = auto()


class CardBack(StrEnum):
    THEME = auto()
    BLUE = auto()
    RED = auto()
    GREEN = auto()
    PURPLE = auto()


class Table(StrEnum):
    THEME = auto()
    GREEN = auto()
    BLUE = auto()
    RED = auto()
    SLATE = auto()
    WOOD = auto()


class MarkStyle(StrEnum):
    BOLD = auto()
    QUIET = auto()


class Arrangement(StrEnum):
    AUTO = auto()
    WIDE = auto()
    CLASSIC = auto()


class Animation(StrEnum):
    NONE = auto()
    FAST = auto()
    NORMAL = auto()
    SLOW = auto()
