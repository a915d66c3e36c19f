"""One offer of the scan."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..engine import Move
from ..engine.events import Played
from ..narration import switches
from ..narration.text import capitalised
from .game import GameModel


class Choice(NamedTuple):
    """`take` acts, and may give the list to go on with. `moves` are what it plays, if known."""

    text: str
    take: Callable[[], "list[Choice] | None"]
    moves: tuple[Move, ...] = ()
    # For the list of offers, if the text is long.
    short: str = ""

    @property
    def label(self) -> str:
        return (self.short or self.text).removesuffix(".")


def move_choice(model: GameModel, event: Played, text: str) -> Choice:
    short = switches.short_move(event, model.speech)
    return Choice(capitalised(text), partial(model.play, event.move), (event.move,), short)
