"""One game as it is kept: its history, and what replaying that cannot bring back."""

import zlib
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from ..engine import (
    STANDARD_RULES,
    Card,
    HouseRules,
    Pile,
    Position,
    Rules,
    deal,
    parse_card,
    position_from_json,
    position_to_json,
    rules_from_json,
)
from ..engine.catalogue import Level
from ..engine.history import History
from ..engine.position import Place
from .results import GameEnd, Result
from .versioned_file import checked, checked_date, optional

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
    # Whether the solver has helped with its deal, and how many hints were had for that.
    helped: bool = False
    hints: int = 0
    entry: int | None = None
    level: Level | None = None
    last_played: date | None = None
    # Stays true after an undo or a restart: a game is won only once.
    was_won: bool = False
    # It counts as lost from then on, also while it is back on the table.
    was_left: bool = False

    @staticmethod
    def starting_at(
        position: Position,
        number: int | None = None,
        day: date | None = None,
        name: str = "",
        rules: Rules = STANDARD_RULES,
        level: Level | None = None,
    ) -> "Game":
        return Game(
            History.starting_at(position, rules),
            number,
            day,
            "".join(letter if letter.isprintable() else " " for letter in name[:_LONGEST_NAME]),
            seen=frozenset(position.showing(Pile.WASTE)),
            level=level,
            was_won=position.is_won,
        )

    @staticmethod
    def dealt(
        number: int,
        turn: int,
        day: date | None = None,
        rules: HouseRules = HouseRules.STANDARD,
        level: Level | None = None,
    ) -> "Game":
        position = deal(number, turn)
        return Game.starting_at(position, number, day, "", Rules.at_deal(rules, turn), level)

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def turn(self) -> int:
        return self.position.turn

    @property
    def rules(self) -> Rules:
        return self.history.rules

    @property
    def is_played(self) -> bool:
        return len(self.history.steps) > 1

    @property
    def is_dealt(self) -> bool:
        """A position from a file may be one move from the end, so it counts for nothing."""
        return bool(self.number or self.day)

    @property
    def outcome(self) -> GameEnd:
        if not self.position.is_won:
            return GameEnd.LOST
        return GameEnd.SOLVER if self.helped else GameEnd.HINTS if self.hints else GameEnd.WON

    @property
    def result(self) -> Result:
        """As it stands."""
        return Result(
            self.turn,
            self.outcome,
            self.rules.house,
            self.level,
            played_on=self.last_played,
            moves=self.history.now.moves,
            seconds=self.seconds,
            points=self.history.score,
            number=None if self.day else self.number,
            day=self.day,
            name=None if self.is_dealt else self.name,
            hints=self.hints,
            retried=self.was_left or any(step.back_to is not None for step in self.history.steps),
        )

    def passed_through(self, position: Position) -> bool:
        cards = (position.tableau, position.stock)
        return any(
            (each.position.tableau, each.position.stock) == cards for each in self.history.steps
        )

    @cached_property
    def fingerprint(self) -> str:
        """Equal for the same cards and mode, under any rules and however dealt. It is stored."""
        start = self.history.steps[0].position
        piles = [*(down + up for down, up in start.tableau), start.stock, start.waste]
        cards = "/".join("".join(map(str, pile)) for pile in piles)
        return f"{zlib.crc32(f'{start.turn} {cards}'.encode()):08x}"

    @cached_property
    def as_json(self) -> dict[str, Any]:
        """Kept, since the recent games are saved unchanged with every move."""
        return _to_json(self)


def game_from_file(path: Path, turn: int | None = None) -> Game:
    """The file's first position. Raises OSError or PositionError.

    `turn` is for the formats that state no mode.
    """
    from ..engine import read_games

    with path.open("rb") as stream, closing(read_games(stream, turn)) as games:
        first = next(games)
    return Game.starting_at(first.position, name=str(first.id or path.name), rules=first.rules)


# The game in play is saved with every move.
_start_to_json = lru_cache(maxsize=1)(position_to_json)


def _to_json(game: Game) -> dict[str, Any]:
    steps = game.history.steps
    return {
        "start": _start_to_json(steps[0].position, steps[0].rules),
        "steps": " ".join([step.text for step in steps[1:]]),
        "index": game.history.index,
        "number": game.number,
        "day": game.day and game.day.isoformat(),
        "name": game.name,
        "seconds": game.seconds,
        "focus": {"pile": game.focus.pile.name.lower(), "depth": game.focus.depth},
        "seen": " ".join(sorted(map(str, game.seen))),
        "helped": game.helped,
        "hints": game.hints,
        "entry": game.entry,
        "level": game.level,
        "last_played": game.last_played and game.last_played.isoformat(),
        "was_won": game.was_won,
        "was_left": game.was_left,
    }


def game_from_json(value: object) -> Game:
    """Check every field and replay every move. Raises ValueError or LookupError."""
    data = checked(value, dict)
    start, rules = position_from_json(data["start"]), rules_from_json(data["start"])
    history = History.replayed(
        start, checked(data["steps"], str).split(), checked(data["index"], int), rules
    )
    focus = checked(data["focus"], dict)
    place = Place(Pile[checked(focus["pile"], str).upper()], checked(focus["depth"], int))
    level = optional(data["level"], str)
    return Game(
        history,
        optional(data["number"], int),
        _date(data["day"]),
        checked(data["name"], str),
        checked(data["seconds"], int),
        place if history.position.card_at(place) else Place(place.pile),
        frozenset(map(parse_card, checked(data["seen"], str).split())),
        checked(data["helped"], bool),
        checked(data.get("hints", 0), int),
        optional(data["entry"], int),
        Level(level) if level else None,
        _date(data["last_played"]),
        checked(data["was_won"], bool),
        checked(data.get("was_left", False), bool),
    )


def _date(value: object) -> date | None:
    return None if value is None else checked_date(value)
