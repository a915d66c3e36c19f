"""What can be wrong with a position file. The window translates these same sentences."""

from enum import Enum

from .position import Pile

FORMATS = "Klondike Qt (JSON), Solvitaire, lonelybot, PySolFC, Klondike-Solver, MinimalKlondike"


def QT_TRANSLATE_NOOP(_context: str, text: str) -> str:
    """Marks a text for Qt Linguist, which looks for this name, without importing Qt."""
    return text


class Problem(Enum):
    EMPTY = QT_TRANSLATE_NOOP("File", "The file holds no position.")
    NOT_TEXT = QT_TRANSLATE_NOOP("File", "The file is not UTF-8 or UTF-16 text.")
    BINARY = QT_TRANSLATE_NOOP(
        "File", "The file is not UTF-8 or UTF-16 text. Formats that can be read: {formats}."
    )
    UNKNOWN_FORMAT = QT_TRANSLATE_NOOP(
        "File", "This is not a deal or a position. Formats that can be read: {formats}."
    )
    NO_TURN = QT_TRANSLATE_NOOP(
        "File", "This deal does not say whether it is for Turn 1 or Turn 3."
    )
    PYSOL_LINES = QT_TRANSLATE_NOOP(
        "File", 'A PySolFC deal needs a "Talon:" line and a line for each of the seven columns.'
    )
    DIGIT_COUNT = QT_TRANSLATE_NOOP(
        "File", "A Klondike-Solver deal has {count} digits, not {value}."
    )
    FOREIGN_NUMBER = QT_TRANSLATE_NOOP(
        "File",
        "{value} is a number for Klondike-Solver's own shuffle, which this game cannot repeat. "
        "Write out the deal's cards instead.",
    )
    BAD_DIGITS = QT_TRANSLATE_NOOP(
        "File", "Card {number}: {value} is not a rank from 01 to 13 and a suit from 1 to 4."
    )
    TOO_LONG = QT_TRANSLATE_NOOP("File", "The position is longer than {limit} characters.")
    TOO_DEEP = QT_TRANSLATE_NOOP("File", "Brackets are nested more than {limit} deep.")
    CUT_OFF = QT_TRANSLATE_NOOP("File", "The position is cut off: its JSON does not end.")
    NOT_JSON = QT_TRANSLATE_NOOP("File", "This is not valid JSON, at character {column}.")
    NOT_AN_OBJECT = QT_TRANSLATE_NOOP(
        "File",
        "A position must be a JSON object, not {value}. Formats that can be read: {formats}.",
    )
    FIELD_TWICE = QT_TRANSLATE_NOOP("File", "The field {field} is given twice.")
    FIELD_MISSING = QT_TRANSLATE_NOOP("File", "The field {field} is missing.")
    BAD_ID = QT_TRANSLATE_NOOP("File", "The field {field} must be text, not {value}.")
    BAD_TURN = QT_TRANSLATE_NOOP("File", "The field {field} must be 1 or 3, not {value}.")
    BAD_CHOICE = QT_TRANSLATE_NOOP(
        "File", "The field {field} must be one of {choices}, not {value}."
    )
    BAD_COUNT = QT_TRANSLATE_NOOP(
        "File", "The field {field} must be a whole number from 0 to {limit}, not {value}."
    )
    BAD_MOVES = QT_TRANSLATE_NOOP("File", "The field {field} must be a list of moves, not {value}.")
    NOT_A_MOVE = QT_TRANSLATE_NOOP(
        "File", "Move {number}: {value} is not a move, such as d or w-t3."
    )
    ILLEGAL_MOVE = QT_TRANSLATE_NOOP("File", "Move {number}: the rules do not allow {value}.")
    PILE_COUNT = QT_TRANSLATE_NOOP("File", "The field {field} must be a list of {count} piles.")
    BAD_COLUMN = QT_TRANSLATE_NOOP("File", '{pile} must have the lists "down" and "up".')
    NOT_A_LIST = QT_TRANSLATE_NOOP("File", "{pile} must be a list of cards, not {value}.")
    NOT_A_CARD = QT_TRANSLATE_NOOP("File", "{pile}: {value} is not a card, such as 9H or TD.")
    CARD_TWICE = QT_TRANSLATE_NOOP("File", "{pile}: {card} appears twice. First place: {other}.")
    CARDS_MISSING = QT_TRANSLATE_NOOP("File", "Cards are missing: {cards}.")
    NONE_FACE_UP = QT_TRANSLATE_NOOP("File", "{pile} has face-down cards but none face up.")
    FALSE_RUN = QT_TRANSLATE_NOOP(
        "File", "{pile}: {card} cannot lie on {onto}. A run goes down in alternating colours."
    )
    FALSE_FOUNDATION = QT_TRANSLATE_NOOP(
        "File", "{pile}: {card} is out of order. A foundation goes up in one suit from the ace."
    )


class PositionError(ValueError):
    """A position that cannot be read. `str` names the cause and the place."""

    def __init__(self, problem: Problem, line: int | None = None, **values: object) -> None:
        super().__init__(problem)
        self.problem = problem
        self.line = line
        self.values = values

    def __str__(self) -> str:
        values = {
            name: value.name.replace("_", " ").capitalize() if isinstance(value, Pile) else value
            for name, value in self.values.items()
        }
        return (f"line {self.line}: " if self.line else "") + self.problem.value.format(**values)
