"""The numbered puzzles. Frozen: a number must give the same puzzle in every release."""

import json
from collections import Counter
from functools import cache, reduce
from typing import Any, NamedTuple

from ...engine import Move, Position, deal, parse_move, play
from ...paths import RESOURCES
from ..reviewing.lessons import Lesson

PATH = RESOURCES / "puzzles.jsonl"
# No puzzle leads to more states than this before a card is turned up.
MOST_STATES = 1500


class PracticePuzzle(NamedTuple):
    number: int
    lesson: Lesson
    position: Position
    solution: tuple[Move, ...]
    trap: tuple[Move, ...]


def count() -> int:
    return len(_rows())


def course(lesson: Lesson | None, turn: int) -> list[int]:
    """This mode's numbers from easy to hard, then the other's. With no lesson, all by turns."""
    met: Counter[tuple[str, int]] = Counter()
    ranked = []
    for number, row in _rows().items():
        if lesson in (None, row["lesson"]):
            met[kind := (row["lesson"], row["turn"])] += 1
            ranked.append((row["turn"] != turn, met[kind], number))
    return [number for *_, number in sorted(ranked)]


def numbered(number: int) -> PracticePuzzle:
    """Raises KeyError unless the number is from 1 to `count()`."""
    row = _rows()[number]
    opening, solution, trap = (
        tuple(map(parse_move, row[name].split())) for name in ("moves", "solution", "trap")
    )
    position = reduce(play, opening, deal(row["deal"], row["turn"]))
    return PracticePuzzle(number, Lesson(row["lesson"]), position, solution, trap)


@cache
def _rows() -> dict[int, dict[str, Any]]:
    return dict(enumerate(map(json.loads, PATH.read_bytes().splitlines()), 1))
