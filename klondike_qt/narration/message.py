"""One message serves the message bar, the screen reader and the built-in voice."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..engine import Pile
from ..engine.position import Place
from .text import capitalised, joined


class Cue(StrEnum):
    PICK_UP = auto()
    PUT_DOWN = auto()
    TURN_UP = auto()
    REFUSAL = auto()
    EDGE = auto()
    RECYCLE = auto()
    WIN = auto()
    FOUNDATION = auto()
    EMPTIED = auto()
    FITS = auto()
    STUCK = auto()


class Sound(NamedTuple):
    """A cue, the pile that it comes from, and the rank that has reached a foundation."""

    cue: Cue
    pile: Pile | None = None
    rank: int = 0


class Kind(Enum):
    NEWS = auto()
    REFUSAL = auto()
    HINT = auto()
    # To the player's question about the game.
    ANSWER = auto()
    # Not asked for, and too important to miss.
    NOTICE = auto()
    # The choice that a switch would take now.
    OFFER = auto()
    # About what part of the board is in sight.
    VIEW = auto()


class Line(str):
    """A sentence with its form in the braille style. An empty form leaves it out of braille."""

    braille: str

    def __new__(cls, text: str, braille: str = "") -> "Line":
        line = super().__new__(cls, text)
        line.braille = braille
        return line


@dataclass(frozen=True)
class Message:
    lines: tuple[str, ...]
    kind: Kind = Kind.NEWS
    # One after another.
    sounds: tuple[Sound, ...] = ()
    # The cards that it speaks of, for the board to mark.
    about: tuple[Place, ...] = ()
    # The same in the braille style, where that differs. A display's line may end at each "\n".
    braille: str = ""
    # The sentence that a braille display in the default style must not cut off.
    outcome: str = ""
    # What will do when a screen reader has only just named the card.
    if_just_named: str = ""
    # Read out after the rest, and not printed, since the cards show it.
    aside: str = ""
    # Commands to offer beside it, each by name and with its button's text.
    buttons: tuple[tuple[str, str], ...] = ()

    @staticmethod
    def of(*lines: str, cue: Cue | None = None, kind: Kind = Kind.NEWS) -> "Message":
        return Message((), kind, (Sound(cue),) if cue else ()).plus(*lines)

    def plus(self, *lines: str) -> "Message":
        more = [capitalised(line) for line in lines if line]
        short = [
            line.braille if isinstance(line, Line) else capitalised(line) for line in lines if line
        ]
        before = [self.braille] if self.braille else self.lines
        differs = self.braille or short != more
        return replace(
            self,
            lines=(*self.lines, *more),
            braille="\n".join(filter(None, [*before, *short])) if differs else "",
            if_just_named=self.if_just_named and joined([self.if_just_named, *more]),
        )

    def in_braille(self, *parts: str) -> "Message":
        return replace(self, braille="\n".join(filter(None, parts)))

    def concerning(self, *places: Place) -> "Message":
        return replace(self, about=places)

    @property
    def cue(self) -> Cue | None:
        return self.sounds[0].cue if self.sounds else None

    @property
    def is_shown_whole(self) -> bool:
        return self.kind in (Kind.ANSWER, Kind.NOTICE)

    @property
    def printed(self) -> str:
        return joined(self.lines)

    @property
    def text(self) -> str:
        return joined([self.printed, self.aside])


def answer(*lines: str) -> Message:
    return Message.of(*lines, kind=Kind.ANSWER)


def notice(*lines: str) -> Message:
    return Message.of(*lines, kind=Kind.NOTICE)


def refused(*lines: str) -> Message:
    return Message.of(*lines, cue=Cue.REFUSAL, kind=Kind.REFUSAL)
