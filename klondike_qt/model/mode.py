"""What the board is being used for. The model is always in exactly one mode."""

from enum import Enum, auto


class Mode(Enum):
    PLAY = auto()
    PAUSED = auto()
    WON = auto()
    REVIEW = auto()
    TUTORIAL = auto()
    PRACTICE = auto()


ALWAYS = frozenset(Mode)
CARDS_SHOWN = ALWAYS - {Mode.PAUSED}
TEACHING = frozenset({Mode.TUTORIAL, Mode.PRACTICE})
CARDS_MOVE = TEACHING | {Mode.PLAY}
