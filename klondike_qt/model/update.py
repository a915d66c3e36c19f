"""What the model tells its views after every change."""

from enum import Enum, auto
from typing import NamedTuple

from ..engine.events import Played
from ..narration.message import Message
from .mode import Mode
from .selection import Selection


class Cause(Enum):
    # The focus moved, a card was picked up or put back, or a hint came or went.
    SELECTION = auto()
    # Something was said, and the cards and the selection stay. A pause begins and ends so.
    MESSAGE = auto()
    MOVE = auto()
    UNDO = auto()
    REDO = auto()
    # A restart, or a return to an earlier position.
    JUMP = auto()
    OTHER_GAME = auto()


class Update(NamedTuple):
    cause: Cause
    selection: Selection
    message: Message | None = None
    events: tuple[Played, ...] = ()
    mode: Mode = Mode.PLAY

    @property
    def cards_moved(self) -> bool:
        return self.cause not in (Cause.SELECTION, Cause.MESSAGE)
