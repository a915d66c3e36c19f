"""One message serves the message bar, the screen reader and the built-in voice."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..engine import Card
from .text import capitalised


class Cue(StrEnum):
    PICK_UP = auto()
    PUT_DOWN = auto()
    TURN_UP = auto()
    REFUSAL = auto()
    EDGE = auto()
    RECYCLE = auto()
    WIN = auto()


class Kind(Enum):
    NEWS = auto()
    HINT = auto()
    # Asked for, or too important to miss: shown whole however long it is.
    ANSWER = auto()


class Sentence(NamedTuple):
    """A sentence, and what to say `instead` when the focus has just named its card."""

    text: str
    about: Card | None = None
    instead: str = ""


@dataclass(frozen=True)
class Message:
    lines: tuple[Sentence, ...]
    cue: Cue | None = None
    kind: Kind = Kind.NEWS

    @staticmethod
    def of(*lines: Sentence | str, cue: Cue | None = None, kind: Kind = Kind.NEWS) -> "Message":
        return Message((), cue, kind).plus(*lines)

    def plus(self, *lines: Sentence | str) -> "Message":
        more = (Sentence(line) if isinstance(line, str) else line for line in lines if line)
        return replace(self, lines=(*self.lines, *more))

    @property
    def text(self) -> str:
        return self.after_naming(None)

    def after_naming(self, card: Card | None) -> str:
        texts = (line.instead if card and line.about == card else line.text for line in self.lines)
        return " ".join(capitalised(text) for text in texts if text)


def answer(*lines: Sentence | str) -> Message:
    return Message.of(*lines, kind=Kind.ANSWER)


def refused(*lines: Sentence | str) -> Message:
    return Message.of(*lines, cue=Cue.REFUSAL)
