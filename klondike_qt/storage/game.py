"""One game as it is kept: its history, and what replaying that cannot bring back."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from ..engine import (
    Card,
    Pile,
    Position,
    deal,
    parse_card,
    position_from_json,
    position_to_json,
    read_positions,
)
from ..engine.history import History
from ..engine.position import Place
from .versioned_file import checked, optional

_LONGEST_NAME = 60


@dataclass(frozen=True)
class Game:
    history: History
    number: int | None = None
    day: date | None = None
    name: str = ""
    seconds: int = 0
    focus: Place = Place(Pile.STOCK)  # noqa: RUF009 (a tuple)
    seen: frozenset[Card] = frozenset()
    helped: bool = False
    entry: int | None = None

    @staticmethod
    def starting_at(
        position: Position, number: int | None = None, day: date | None = None, name: str = ""
    ) -> "Game":
        seen = frozenset(position.showing(Pile.WASTE))
        return Game(History.starting_at(position), number, day, name, seen=seen)

    @staticmethod
    def dealt(number: int, turn: int, day: date | None = None) -> "Game":
        return Game.starting_at(deal(number, turn), number, day)

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def turn(self) -> int:
        return self.position.turn

    @cached_property
    def as_json(self) -> dict[str, Any]:
        """Kept, since the recent games are saved unchanged with every move."""
        return _to_json(self)


def game_from_file(path: Path) -> Game:
    """The file's first position. Raises OSError or PositionError."""
    with path.open("rb") as stream:
        positions = read_positions(stream)
        name, position = next(positions)
        positions.close()
    text = "".join(c if c.isprintable() else " " for c in str(name or path.name)[:_LONGEST_NAME])
    return Game.starting_at(position, name=text)


def _to_json(game: Game) -> dict[str, Any]:
    steps = game.history.steps
    return {
        "start": position_to_json(steps[0].position),
        "steps": " ".join([step.text for step in steps[1:]]),
        "index": game.history.index,
        "number": game.number,
        "day": game.day and game.day.isoformat(),
        "name": game.name,
        "seconds": game.seconds,
        "focus": {"pile": game.focus.pile.name.lower(), "depth": game.focus.depth},
        "seen": " ".join(sorted(map(str, game.seen))),
        "helped": game.helped,
        "entry": game.entry,
    }


def game_from_json(value: object) -> Game:
    """Check every field and replay every move. Raises ValueError or LookupError."""
    data = checked(value, dict)
    start = position_from_json(data["start"])
    history = History.replayed(
        start, checked(data["steps"], str).split(), checked(data["index"], int)
    )
    focus = checked(data["focus"], dict)
    place = Place(Pile[checked(focus["pile"], str).upper()], checked(focus["depth"], int))
    day = optional(data["day"], str)
    return Game(
        history,
        optional(data["number"], int),
        date.fromisoformat(day) if day else None,
        checked(data["name"], str),
        checked(data["seconds"], int),
        place if history.position.card_at(place) else Place(place.pile),
        frozenset(map(parse_card, checked(data["seen"], str).split())),
        checked(data["helped"], bool),
        optional(data["entry"], int),
    )
