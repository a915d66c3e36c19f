"""The Records dialog: which games it is about, its pages, and export and reset."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from ....engine import HouseRules, Rules
from ....engine.position import TURNS
from ....narration import files, records
from ....narration.text import joined, mode_name, rules_name, sentence, tr
from ...keys.mac import turn_pages_by_control_tab
from ...message_bar import plain_label
from ...services import Services
from ...toolbar import LEAST_TARGET
from ..base import Dialog, confirm
from ..files import ask_where
from .felt import FeltDialog
from .getting_better import GettingBetterPage
from .pages import FiguresPage, LevelsPage, Page, Subject, TimesPage
from .tabs import Tabs

_ROOM = (134, 36)
_Key = Qt.Key
_PAGES_BY_CTRL_KEY: dict[int, int] = {
    _Key.Key_Tab: 1,
    _Key.Key_PageDown: 1,
    _Key.Key_Backtab: -1,
    _Key.Key_PageUp: -1,
}


class RecordsDialog(FeltDialog):
    """A page is built when it is first shown: all at once would flood a screen reader."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Records"))
        game = services.model.saved_games.game
        choices = QHBoxLayout()
        self.body.addLayout(choices)
        self.mode = self._add_choice(choices, tr("Mode"), list(map(mode_name, TURNS)))
        self.rules = self._add_choice(choices, tr("Rules"), list(map(rules_name, HouseRules)))
        self.mode.setCurrentIndex(TURNS.index(game.turn))
        self.rules.setCurrentIndex(list(HouseRules).index(game.rules.house))
        self.reset_total = QPushButton(tr("Reset &total…"))
        self.reset_total.setMinimumHeight(LEAST_TARGET)
        self.reset_total.clicked.connect(self._ask_to_reset_total)
        choices.addWidget(self.reset_total)
        choices.addStretch()

        self._makers: dict[str, Callable[[Dialog, str], Page]] = {
            tr("Overview"): FiguresPage,
            tr("By level"): LevelsPage,
            tr("Getting better"): GettingBetterPage,
            tr("Winning times"): TimesPage,
        }
        self._pages: dict[str, Page] = {}
        self.tabs = Tabs(services.appearance.look, self._makers)
        self.body.addWidget(self.tabs)
        turn_pages_by_control_tab(self, self._turn_page)
        self._holder = QVBoxLayout()
        self.body.addLayout(self._holder, 1)
        self.note = plain_label()
        self.body.addWidget(self.note)

        self.add_button(tr("&Reset…"), self._ask_to_reset)
        self.add_button(tr("&Export…"), self._ask_where)
        self._fill()
        for choice in (self.mode, self.rules):
            choice.currentIndexChanged.connect(self._fill)
        self.tabs.changed.connect(self._page_turned)
        self.present(self.page.start, *_ROOM)

    @property
    def page(self) -> Page:
        name = self.tabs.current.spoken
        if name not in self._pages:
            page = self._pages[name] = self._makers[name](self, name)
            self._holder.addWidget(page)
            if len(self._pages) > 1:
                for before, after in pairwise([self.tabs.all[-1], *page.stops]):
                    QWidget.setTabOrder(before, after)
        return self._pages[name]

    def export(self, path: Path) -> None:
        from ....narration.records_csv import records_csv

        saved_games = self.services.model.saved_games
        try:
            path.write_bytes(records_csv(saved_games.current_records, saved_games.undecided_entry))
        except OSError as error:
            self._report(files.not_exported(path, error))
        else:
            self._report(tr("Exported to “{name}”.").format(name=path.name))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_ctrl = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if is_ctrl and (step := _PAGES_BY_CTRL_KEY.get(event.key())):
            self._turn_page(step)
        else:
            super().keyPressEvent(event)

    def _turn_page(self, step: int) -> None:
        self.tabs.choose(self.tabs.index + step)

    def _add_choice(self, row: QHBoxLayout, name: str, items: list[str]) -> QComboBox:
        choice, label = self.new_choice(), plain_label(name, wrap=False)
        choice.addItems(items)
        choice.setMinimumHeight(LEAST_TARGET)
        label.setBuddy(choice)
        row.addWidget(label)
        row.addWidget(choice)
        row.addSpacing(20)
        return choice

    def _fill(self) -> str:
        turn, rules = TURNS[self.mode.currentIndex()], list(HouseRules)[self.rules.currentIndex()]
        today = self.services.dealer.now().date()
        self.reset_total.setVisible(Rules(rules).plays_for_stakes)
        self.note.hide()
        return self.page.fill(Subject(self.services.model.saved_games, turn, rules, today))

    def _page_turned(self) -> None:
        gist, page = self._fill(), self.page
        # Both pages show for a moment, and the dialog must not grow to hold them.
        self.body.setEnabled(False)
        page.show()
        if not self.tabs.current.hasFocus():
            page.start.setFocus()
        for other in self._pages.values():
            if other is not page:
                other.hide()
        self.body.setEnabled(True)
        self.body.activate()
        self.services.voice.say(joined([sentence(self.tabs.current.spoken), gist]))

    def _report(self, text: str) -> None:
        self.note.setText(text)
        self.note.show()
        self.tell(text)

    def _ask_to_reset(self) -> None:
        question = tr("Reset all records, with those of the daily deals? This cannot be undone.")
        confirm(self, question, tr("&Reset"), lambda: self.then(self.services.dealer.reset_records))

    def _ask_to_reset_total(self) -> None:
        def reset() -> None:
            model = self.services.model
            model.amend(model.saved_games.without_vegas_total())
            self._fill()
            self._report(records.vegas_total(model.saved_games).sentence)

        confirm(self, tr("Set the Vegas total to 0? The other records stay."), tr("&Reset"), reset)

    def _ask_where(self) -> None:
        filters = [tr("Spreadsheets (*.csv)")]
        ask_where(self, tr("Export records"), filters, Path("klondike.csv"), self.export)
