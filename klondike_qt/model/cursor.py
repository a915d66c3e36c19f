"""Moves the focus about the board."""

from dataclasses import replace

from ..engine import Pile
from ..engine.position import COLUMNS, FOUNDATIONS, Place
from ..narration import places
from ..narration.message import Message
from .game import GameModel

_TALON = (Pile.STOCK, Pile.WASTE)
GROUPS = (_TALON, COLUMNS, FOUNDATIONS)


class Cursor:
    def __init__(self, model: GameModel) -> None:
        self._model = model

    def go(self, place: Place) -> None:
        """Speaks even if the focus is there already."""
        model = self._model
        here = replace(Message.of(model.name_of(place)), braille=model.braille_name_of(place))
        model.focus_on(place, here if place == model.focus else None)

    def end(self, index: int) -> None:
        self.go(Place(self._row()[index]))

    def sideways(self, step: int) -> None:
        row = self._row()
        index = row.index(self._model.focus.pile) + step
        if 0 <= index < len(row):
            self.go(Place(row[index]))
        else:
            self._bump("left" if step < 0 else "right")

    def along(self, step: int) -> None:
        """Up (-1) or down (1) a pile, and on to the pile that is stacked above or below it."""
        pile, depth = self._model.focus
        stacked = _TALON if pile in _TALON else FOUNDATIONS if pile.is_foundation else (pile,)
        shown = self._model.position.showing
        ladder = [
            Place(each, deep)
            for each in stacked
            for deep in reversed(range(max(1, len(shown(each)))))
        ]
        index = ladder.index(Place(pile, depth)) + step
        if 0 <= index < len(ladder):
            self.go(ladder[index])
        else:
            self._bump("up" if step < 0 else "down")

    def next_foundation(self) -> None:
        pile = self._model.focus.pile
        self.go(Place(FOUNDATIONS[pile.number % len(FOUNDATIONS) if pile.is_foundation else 0]))

    def _row(self) -> tuple[Pile, ...]:
        if self._model.settings.stock_right:
            return (*FOUNDATIONS, *COLUMNS, Pile.WASTE, Pile.STOCK)
        return tuple(Pile)

    def _bump(self, direction: str) -> None:
        self._model.say(places.edge(self._model.position, self._model.focus, direction))
