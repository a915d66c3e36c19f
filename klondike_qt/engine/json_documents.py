"""Takes one JSON value off the front of a text, within the limits of length and nesting."""

import json
from typing import Any

from .notation import quoted
from .position import Position
from .problems import PositionError, Problem
from .text_buffer import MAX_CHARACTERS, TextBuffer

MAX_NESTING = 20
_ONLY_ONCE = {*Position._fields, "down", "up", "house_rules", "recycles_left", "tableau piles"}


def take_json(buffer: TextBuffer) -> object:
    """The value that the buffer begins with, which must end its line. Raises PositionError."""
    value, end = _decode(buffer)
    if _nesting(value) > MAX_NESTING:
        raise PositionError(Problem.TOO_DEEP, limit=MAX_NESTING)
    rest = buffer.line_from(end)
    if rest.strip():
        raise _syntax_error(buffer, end + len(rest) - len(rest.lstrip()))
    buffer.drop(end + len(rest))
    return value


def _decode(buffer: TextBuffer) -> tuple[object, int]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, parse_int=_whole_number)
    while True:
        text = buffer.text[:MAX_CHARACTERS]
        try:
            return decoder.raw_decode(text, len(text) - len(text.lstrip()))
        except RecursionError:
            raise PositionError(Problem.TOO_DEEP, limit=MAX_NESTING) from None
        except json.JSONDecodeError as error:
            # No token spans two lines, so more text cannot mend an error inside the whole ones.
            if error.pos < len(text.rpartition("\n")[0].rstrip().removesuffix("\\")):
                raise _syntax_error(buffer, error.pos) from None
        if buffer.is_full:
            raise PositionError(Problem.TOO_LONG, limit=MAX_CHARACTERS)
        if not buffer.read_more():
            raise PositionError(Problem.CUT_OFF)


def _syntax_error(buffer: TextBuffer, index: int) -> PositionError:
    lines = buffer.text[:index].split("\n")
    # In JSON Lines, the next position is what shows that this one did not end.
    second_line = buffer.text.partition("\n")[2]
    if buffer.text.startswith("\n{", index) or (len(lines) > 1 and second_line.startswith("{")):
        return PositionError(Problem.CUT_OFF)
    return PositionError(Problem.NOT_JSON, buffer.line + len(lines) - 1, column=len(lines[-1]) + 1)


def _nesting(value: object) -> int:
    depth, level = 0, [value]
    while containers := [each for each in level if isinstance(each, list | dict)]:
        depth += 1
        level = [
            item
            for each in containers
            for item in (each.values() if isinstance(each, dict) else each)
        ]
    return depth


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields and name in _ONLY_ONCE:
            raise PositionError(Problem.FIELD_TWICE, field=quoted(name))
        fields[name] = value
    return fields


def _whole_number(digits: str) -> int | float:
    # int() raises on thousands of digits, which an ignored field may hold.
    return int(digits) if len(digits) < 100 else float(digits)
