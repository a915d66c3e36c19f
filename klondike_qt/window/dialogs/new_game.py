"""Chooses a new game: its mode, level and rules, a daily deal, or a deal by its number."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QFrame, QLineEdit

from ...engine import HouseRules
from ...engine.deals import LAST_DEAL, parse_deal_number
from ...engine.position import TURNS
from ...narration import choices
from ...narration.text import joined, mode_name, number, rules_name, tr
from ...storage.settings import DealKind
from ..message_bar import plain_label
from ..services import Services
from ..toolbar import LEAST_TARGET
from . import new_game_pictures as pictures
from .tile_dialog import TileDialog
from .tiles import MARGIN, Picture, Tile, TileChoice, TileRow

_Value = TypeVar("_Value")
_LONGEST_ENTRY = 40
_LEVELS = (DealKind.WINNABLE, DealKind.EASY, DealKind.MEDIUM, DealKind.HARD, DealKind.ANY)
# In lines of text.
_WIDTH, _LARGEST_PICTURE = 46, 3.4


class _Choice(TileChoice[_Value]):
    def __init__(
        self,
        name: str,
        values: Iterable[_Value],
        chosen: _Value,
        text: Callable[[_Value], str],
        meaning: Callable[[_Value], str],
        picture: Callable[[_Value], Picture],
    ) -> None:
        tiles = {value: Tile(text(value), picture(value)) for value in values}
        super().__init__(name, tiles, chosen)
        for value, tile in tiles.items():
            tile.setAccessibleDescription(meaning(value))

    @property
    def meaning(self) -> str:
        return self.by_value[self.value].accessibleDescription()


class NewGameChooser(TileDialog):
    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Choose a new game"))
        settings, look = services.model.settings, services.appearance.look
        self.mode = _Choice(
            #: Turn 1 or Turn 3.
            tr("Mode"),
            TURNS,
            services.dealer.turn,
            mode_name,
            choices.mode_meaning,
            partial(pictures.of_mode, look=look),
        )
        self.level = _Choice(
            tr("Level"),
            _LEVELS,
            services.dealer.kind,
            choices.kind_name,
            choices.kind_meaning,
            partial(pictures.of_level, look=look),
        )
        self.rules = _Choice(
            tr("Rules"),
            HouseRules,
            settings.house_rules,
            rules_name,
            choices.rules_meaning,
            partial(pictures.of_rules, look=look),
        )
        self.daily = TileRow(tr("Today’s daily deal"), list(map(self._daily_tile, TURNS)))
        self.number = QLineEdit(maxLength=_LONGEST_ENTRY, placeholderText=tr("Empty for any deal"))
        self.number.setAccessibleName(tr("Deal number"))
        self.number.setMinimumHeight(LEAST_TARGET)
        self.meaning, self.problem = plain_label(), plain_label()
        self._choices = (self.mode, self.level, self.rules)
        for choice in self._choices:
            choice.group.buttonToggled.connect(self._explain)
        # A number settles the level, so choosing one means that any deal of it will do.
        self.level.group.buttonClicked.connect(self.number.clear)
        self.number.textChanged.connect(self._explain)
        self._explain()
        self.add_button(tr("&Play"), self._deal, default=True)
        # Room for the longest meaning, so that the tiles never shift under the pointer.
        self.meaning.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.meaning.setContentsMargins(MARGIN, 0, 0, 0)
        rule = QFrame(frameShape=QFrame.Shape.HLine)
        fields = (self.daily, rule, *self._choices, self.meaning, self.number)
        self.lay_out(fields, _WIDTH, _LARGEST_PICTURE)
        # Outside what scrolls, so that it is always whole.
        self.body.addWidget(self.problem)
        self.present(self.mode.by_value[self.mode.value], leave=tr("Cancel"))

    def _daily_tile(self, turn: int) -> Tile:
        dealer = self.services.dealer
        today = dealer.now().date()
        outcome = self.services.model.saved_games.current_records.daily(turn).outcome_of(today)
        tile = Tile(choices.daily_state(turn, outcome), pictures.of_day(outcome))
        #: {state} is such as “Turn 1: not played”.
        tile.setAccessibleName(tr("Today’s daily deal in {state}").format(state=tile.text()))
        tile.clicked.connect(lambda: self.then(partial(dealer.daily, today, turn)))
        return tile

    def _explain(self, *_changed: object) -> None:
        """A number settles the cards, and with them the level."""
        shown = (self.mode, self.rules) if self.number.text().strip() else self._choices
        self.problem.hide()
        self.meaning.setText(joined(choice.meaning for choice in shown))

    def _deal(self) -> None:
        model, dealer, typed = self.services.model, self.services.dealer, self.number.text()
        chosen, turn = parse_deal_number(typed), self.mode.value
        if typed.strip() and not chosen:
            text = tr("“{text}” is not a whole number from 1 to {last}.")
            self.problem.setText(text.format(text=typed, last=number(LAST_DEAL)))
            self.problem.show()
            more = QSize(0, self.problem.heightForWidth(self.area.width()) + self.body.spacing())
            whole = (self.usual_size + more).boundedTo(self.screen_room)
            self.resize(self.size().expandedTo(whole))
            self.body.activate()
            self.area.ensureWidgetVisible(self.number)
            self.number.setFocus()
            self.tell(self.problem.text())
            return
        if not chosen:
            dealer.choose_kind(self.level.value)
        model.set_settings(replace(model.settings, house_rules=self.rules.value))
        self.then(
            partial(dealer.numbered, chosen, turn) if chosen else partial(dealer.new_game, turn)
        )
