"""Reads a file of positions as a stream, each in whichever format it begins like."""

import io
from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple, TypeVar

from . import other_formats
from .house_rules import Rules
from .json_documents import take_json
from .notation import moves_from_json, position_from_json, quoted, rules_from_json
from .other_formats import Fields
from .position import TURNS, Move, Position
from .problems import FORMATS, PositionError, Problem
from .text_buffer import TextBuffer

# Remarks, as Klondike-Solver's files have them, and the fence round a deal copied from a forum.
_REMARKS = ("#", "//", "```")
_Read = TypeVar("_Read")


class NamedPosition(NamedTuple):
    id: str | int | None
    position: Position


class GameRecord(NamedTuple):
    """A position in a file, its rules, and the moves played from it if those were asked for."""

    id: str | int | None
    position: Position
    rules: Rules
    moves: tuple[Move, ...] = ()


def read_positions(
    stream: io.BufferedReader, turn: int | None = None
) -> Generator[NamedPosition, None, None]:
    """Yield each position of a file opened with "rb". Raises PositionError at the first bad one.

    `turn` is for positions that state none.
    """
    return _read_each(stream, turn, _named_position)


def read_games(
    stream: io.BufferedReader, turn: int | None = None, *, with_moves: bool = False
) -> Generator[GameRecord, None, None]:
    """As `read_positions`, with the rules. `with_moves` demands a legal "moves" list of each."""

    def game(fields: Fields) -> GameRecord:
        name, position = _named_position(fields)
        rules = rules_from_json(fields)
        moves = moves_from_json(fields, position, rules) if with_moves else ()
        return GameRecord(name, position, rules, moves)

    return _read_each(stream, turn, game)


def game_in_text(text: str, turn: int | None = None) -> GameRecord:
    """The first position of a pasted text. Raises PositionError."""
    return next(read_games(io.BufferedReader(io.BytesIO(text.encode(errors="replace"))), turn))


def _named_position(fields: Fields) -> NamedPosition:
    position, name = position_from_json(fields), fields.get("id")
    if name is not None and type(name) not in (str, int):
        raise PositionError(Problem.BAD_ID, field=quoted("id"), value=quoted(name))
    return NamedPosition(name, position)


def _read_each(
    stream: io.BufferedReader, turn: int | None, read: Callable[[Fields], _Read]
) -> Generator[_Read, None, None]:
    buffer, found = TextBuffer(stream), False
    while first_line := _next_line(buffer):
        number = buffer.line
        try:
            fields = _take_fields(buffer, first_line, turn)
            result = read(fields if turn is None else {"turn": turn} | fields)
        except PositionError as error:
            error.line = error.line or number
            raise
        yield result
        found = True
    if not found:
        raise PositionError(Problem.EMPTY)


def _next_line(buffer: TextBuffer) -> str:
    """The next line that says something, which stays in the buffer. Empty at the end."""
    while buffer.line_from():
        # Files joined end to end each bring their byte-order mark.
        buffer.text = buffer.text.removeprefix("\ufeff")
        line = buffer.line_from()
        text = line.strip()
        if text and not text.startswith(_REMARKS) and not other_formats.is_empty_pysol_line(text):
            return text
        buffer.drop(len(line))
    return ""


def _take_lines(buffer: TextBuffer) -> Iterator[str]:
    while line := _next_line(buffer):
        buffer.drop(len(buffer.line_from()))
        yield line


def _take_fields(buffer: TextBuffer, first_line: str, turn: int | None) -> Fields:
    """One position's fields, in the shape of our own JSON."""
    if first_line[0] == "{" or (first_line[0] == "[" and not first_line[1:2].isalpha()):
        data = take_json(buffer)
        if not isinstance(data, dict):
            raise PositionError(Problem.NOT_AN_OBJECT, value=quoted(data), formats=FORMATS)
        if other_formats.SOLVITAIRE_COLUMNS in data and "tableau" not in data:
            return _from_another_program(other_formats.from_solvitaire(data), turn)
        if not data or data.keys() & {"id", *Position._fields}:
            return data
    elif other_formats.starts_pysol(first_line):
        return _from_another_program(other_formats.from_pysol(_take_lines(buffer)), turn)
    elif other_formats.is_game_number(first_line):
        raise PositionError(Problem.FOREIGN_NUMBER, value=quoted(first_line))
    elif digits := other_formats.digits_in(first_line):
        next(_take_lines(buffer))
        return _from_another_program(other_formats.from_digits(digits), turn)
    raise PositionError(Problem.UNKNOWN_FORMAT, formats=FORMATS)


def _from_another_program(fields: Fields, turn: int | None) -> Fields:
    if turn is None and "turn" not in fields:
        # Nobody should be asked for the mode of a deal that then turns out to be bad.
        position_from_json(fields | {"turn": TURNS[0]})
        raise PositionError(Problem.NO_TURN)
    return {"moves": []} | fields
