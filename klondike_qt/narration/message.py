"""One message serves the message bar, the screen reader and the built-in voice."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..engine import Card, Pile
from ..engine.position import Place
from .text import capitalised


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
    # About what part of the board is in sight.
    VIEW = auto()


class Sentence(NamedTuple):
    """A sentence, and what to say `instead` when the focus has just named its card."""

    text: str
    about: Card | None = None
    instead: str = ""


@dataclass(frozen=True)
class Message:
    lines: tuple[Sentence, ...]
    kind: Kind = Kind.NEWS
    # One after another.
    sounds: tuple[Sound, ...] = ()
    # The cards that it speaks of, for the board to mark.
    about: tuple[Place, ...] = ()
    # The same in the braille style, where that differs.
    braille: str = ""

    @staticmethod
    def of(*lines: Sentence | str, cue: Cue | None = None, kind: Kind = Kind.NEWS) -> "Message":
        return Message((), kind, (Sound(cue),) if cue else ()).plus(*lines)

    def plus(self, *lines: Sentence | str) -> "Message":
        more = (Sentence(line) if isinstance(line, str) else line for line in lines if line)
        return replace(self, lines=(*self.lines, *more))

    def concerning(self, *places: Place) -> "Message":
        return replace(self, about=places)

    @property
    def cue(self) -> Cue | None:
        return self.sounds[0].cue if self.sounds else None

    @property
    def is_shown_whole(self) -> bool:
        return self.kind in (Kind.ANSWER, Kind.NOTICE)

    @property
    def text(self) -> str:
        return self.after_naming(None)

    def after_naming(self, card: Card | None) -> str:
        texts = (line.instead if card and line.about == card else line.text for line in self.lines)
        return " ".join(capitalised(text) for text in texts if text)


def answer(*lines: Sentence | str) -> Message:
    return Message.of(*lines, kind=Kind.ANSWER)


def notice(*lines: Sentence | str) -> Message:
    return Message.of(*lines, kind=Kind.NOTICE)


def refused(*lines: Sentence | str) -> Message:
    return Message.of(*lines, cue=Cue.REFUSAL, kind=Kind.REFUSAL)
