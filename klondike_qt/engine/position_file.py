"""Reads a file of positions as a stream: one JSON object, or JSON Lines."""

import io
import json
import re
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import Any, NamedTuple

from .house_rules import Rules
from .notation import moves_from_json, position_from_json, quoted, rules_from_json
from .position import Move, Position
from .problems import PositionError, Problem

MAX_CHARACTERS = 100_000
MAX_NESTING = 20
_STRING_OR_BRACKET = re.compile(r'"(?:\\.|[^"\\])*"?|[][{}]')
_NESTING = {"{": 1, "[": 1, "}": -1, "]": -1}


class NamedPosition(NamedTuple):
    id: str | int | None
    position: Position


class GameRecord(NamedTuple):
    """A position in a file, its rules, and the moves played from it if those were asked for."""

    id: str | int | None
    position: Position
    rules: Rules
    moves: tuple[Move, ...] = ()


def read_positions(stream: io.BufferedReader) -> Generator[NamedPosition, None, None]:
    """Yield each position of a file opened with "rb". Raises PositionError at the first bad one."""
    with closing(read_games(stream)) as games:
        for game in games:
            yield NamedPosition(game.id, game.position)


def read_games(
    stream: io.BufferedReader, *, with_moves: bool = False
) -> Generator[GameRecord, None, None]:
    """As `read_positions`, with the rules. `with_moves` demands a legal "moves" list of each."""
    found = False
    lines = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)))
    try:
        for line, text in _documents(lines):
            yield _read(text, line, with_moves)
            found = True
    except UnicodeError:
        raise PositionError(Problem.NOT_TEXT) from None
    finally:
        if not stream.closed:
            lines.detach()
    if not found:
        raise PositionError(Problem.EMPTY)


def _documents(lines: io.TextIOWrapper) -> Iterator[tuple[int, str]]:
    """Group lines until their brackets close; yield each group and its first line's number."""
    text, depth, first, number = "", 0, 0, 0
    while line := lines.readline(MAX_CHARACTERS + 1):
        number += 1
        if not text:
            # Files joined end to end each bring their byte-order mark.
            line = line.removeprefix("\ufeff") or "\n"
            if line.isspace() and len(line) <= MAX_CHARACTERS:
                continue
            first = number
        for token in _STRING_OR_BRACKET.findall(line):
            depth += _NESTING.get(token, 0)
            if depth > MAX_NESTING:
                _check_start(text, first)
                raise PositionError(Problem.TOO_DEEP, number, limit=MAX_NESTING)
        if len(text) + len(line) > MAX_CHARACTERS:
            _check_start(text, first)
            raise PositionError(Problem.TOO_LONG, first, limit=MAX_CHARACTERS)
        text += line
        if depth <= 0:
            yield first, text
            text, depth = "", 0
    if text:
        yield first, text


def _check_start(text: str, line: int) -> None:
    """A lost bracket runs into a limit many lines later; name the real cause instead."""
    try:
        json.loads(text, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        if error.pos < len(text.rstrip()):
            raise _syntax_error(error, line) from None


def _syntax_error(error: json.JSONDecodeError, line: int) -> PositionError:
    rest = error.doc[error.pos :]
    next_position_began = error.lineno > 1 and error.doc.split("\n")[1].startswith("{")
    in_last_string = error.msg.startswith("Unterminated") or rest.startswith("\n{")
    if not rest.strip() or in_last_string or next_position_began:
        return PositionError(Problem.CUT_OFF, line)
    return PositionError(Problem.NOT_JSON, line + error.lineno - 1, column=error.colno)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields and name in (*Position._fields, "down", "up"):
            raise PositionError(Problem.FIELD_TWICE, field=quoted(name))
        fields[name] = value
    return fields


def _whole_number(digits: str) -> int | float:
    # int() raises on thousands of digits, which an ignored field may hold.
    return int(digits) if len(digits) < 100 else float(digits)


def _read(text: str, line: int, with_moves: bool) -> GameRecord:
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_whole_number)
        position = position_from_json(data)
        rules = rules_from_json(data)
        moves = moves_from_json(data, position, rules) if with_moves else ()
        name = data.get("id")
        if name is not None and type(name) not in (str, int):
            raise PositionError(Problem.BAD_ID, field=quoted("id"), value=quoted(name))
    except json.JSONDecodeError as error:
        raise _syntax_error(error, line) from None
    except PositionError as error:
        error.line = line
        raise
    return GameRecord(name, position, rules, moves)
