"""The Preferences dialog. Every change shows at once, so there is nothing to confirm.

Qt tells a screen reader of each change to a control, even a hidden one, and a flood of them leaves
Orca deaf. So a page is made when it is first shown, and a control is touched only if it is wrong.
"""

from dataclasses import replace
from enum import StrEnum
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QWidget,
)

from ...narration.message import Cue
from ...narration.settings import choice_names
from ...narration.text import number, tr
from ...storage.settings import DealKind, Settings, parse_setting, range_of
from ..keys.mac import turn_pages_by_control_tab
from ..message_bar import plain_label
from ..services import Services
from ..toolbar import LEAST_TARGET
from . import cards_and_table, look_chooser, sounds
from .base import Dialog
from .preference_pages import pages
from .preference_pages.row import Link, Row

_ROOM = (66, 33)


class Preferences(Dialog):
    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Preferences"))
        self._model = services.model
        self.controls: dict[str, QAbstractButton | QComboBox] = {}
        self._labels: dict[str, QLabel] = {}
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setExpanding(True)
        self.note = plain_label()
        self.body.addWidget(self.tabs, 1)
        self.body.addWidget(self.note)
        for title in pages([]):
            area = QScrollArea(widgetResizable=True)
            area.setFrameShape(QFrame.Shape.NoFrame)
            area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.tabs.addTab(area, title)
        self._name_tabs()
        self._fill()
        self.tabs.currentChanged.connect(self._page_turned)
        services.voice.voices_changed.connect(self._fill)
        services.voice.failed.connect(self._show_problem)
        self._model.settings_changed.connect(self._follow)
        turn_pages_by_control_tab(self, self._turn_page)
        self.present(self.tabs.tabBar(), *_ROOM)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The pages take Ctrl+Tab only from their own controls, and Close is not one of them."""
        is_tab = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
        if is_tab and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._turn_page(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)

    def _turn_page(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def _name_tabs(self) -> None:
        for widget in (self.tabs, self.tabs.tabBar()):
            #: The name of a row of tabs.
            widget.setAccessibleName(tr("Pages"))

    def _fill(self) -> None:
        """Bring the page that shows up to date."""
        rows = list(pages(self.services.voice.voices).values())[self.tabs.currentIndex()]
        area = self.tabs.currentWidget()
        assert isinstance(area, QScrollArea)
        page = None if area.widget() else self._page(rows)
        for row in rows:
            with QSignalBlocker(self.controls[row.name]):
                self._fill_row(row)
        if page:
            area.setWidget(page)
            stops = [self.tabs.tabBar(), *(self.controls[row.name] for row in rows)]
            for one, following in pairwise(stops):
                self.setTabOrder(one, following)

    def _page(self, rows: list[Row | Link]) -> QWidget:
        page = QWidget()
        form = QFormLayout(page, rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        form.setSpacing(8)
        for row in rows:
            if isinstance(row, Link):
                button = self.controls[row.name] = QPushButton()
                button.setMinimumHeight(LEAST_TARGET)
                button.clicked.connect(partial(self._open, row.name))
                form.addRow(button)
            elif isinstance(getattr(self._model.settings, row.name), bool):
                box = self.controls[row.name] = QCheckBox()
                box.toggled.connect(partial(self._change, row.name))
                form.addRow(box)
            else:
                # Numbers are lists too: a spin box's arrows are too small for an unsteady hand.
                choice = self.controls[row.name] = self.new_choice()
                choice.currentIndexChanged.connect(partial(self._choose, row.name))
                label = self._labels[row.name] = plain_label(wrap=False)
                label.setBuddy(choice)
                for part in (label, choice):
                    part.setMinimumHeight(LEAST_TARGET)
                form.addRow(label, choice)
        return page

    def _fill_row(self, row: Row | Link) -> None:
        control = self.controls[row.name]
        caption = control if isinstance(control, QAbstractButton) else self._labels[row.name]
        if caption.text() != row.label:
            caption.setText(row.label)
        if isinstance(row, Link):
            return
        value = self._value(row)
        if isinstance(control, QAbstractButton):
            control.setChecked(value)
            return
        choices = self._choices(row)
        texts = list(choices.values())
        if [control.itemText(index) for index in range(control.count())] != texts:
            control.clear()
            control.addItems(texts)
            control.setMinimumWidth(control.sizeHint().width())
        control.setCurrentIndex(list(choices).index(value) if value in choices else 0)

    def _value(self, row: Row) -> Any:
        if row.name == "deals":
            # A new player's games are Easy, whatever is stored.
            return self.services.dealer.kind
        return getattr(self._model.settings, row.name)

    def _choices(self, row: Row) -> dict[str, str] | dict[int, str]:
        if row.choices:
            return row.choices
        value = self._value(row)
        if isinstance(value, StrEnum):
            return choice_names(type(value))
        values = {*range_of(row.name)[:: row.step], value}
        return {each: number(each) for each in sorted(values)}

    def _choose(self, name: str, index: int) -> None:
        rows = (row for page in pages(self.services.voice.voices).values() for row in page)
        row = next(row for row in rows if isinstance(row, Row) and row.name == name)
        self._change(name, list(self._choices(row))[index])

    def _change(self, name: str, value: object) -> None:
        services, settings = self.services, self._model.settings
        self.note.clear()
        if name == "voice":
            services.voice.toggle()
        elif isinstance(value, DealKind):
            services.dealer.choose_kind(value)
        elif name == "sounds" and value and (problem := services.sounds.problem()):
            self._show_problem(problem)
            self.tell(problem)
        else:
            self._model.set_settings(replace(settings, **{name: parse_setting(name, value)}))
            if isinstance(value, bool):
                services.voice.say_control(self.controls[name])
        if name in ("sounds", "volume"):
            services.sounds.play(Cue.PUT_DOWN)

    def _open(self, name: str, _checked: bool = False) -> None:
        if name == "sound_cues":
            sounds.show(self.services)
        else:
            (look_chooser if name == "look_chooser" else cards_and_table).show(self.services, self)

    def _follow(self, before: Settings) -> None:
        now = self._model.settings
        if now.language != before.language:
            self.setWindowTitle(tr("Preferences"))
            self.leave.setText(tr("Close"))
            self._name_tabs()
            for index, title in enumerate(pages([])):
                self.tabs.setTabText(index, title)
        if now.text_size != before.text_size:
            self.setFont(self.services.window.font())
            self.resize_for(*_ROOM)
            self.move(self.screen().availableGeometry().center() - self.rect().center())
        self._fill()

    def _show_problem(self, problem: str) -> None:
        self.note.setText(problem)
        self._fill()

    def _page_turned(self) -> None:
        self._fill()
        if self.tabs.tabBar().hasFocus():
            self.services.voice.say_control(self.tabs.tabBar())
        else:
            # After Ctrl+Tab, Qt leaves it on the page itself, which has nothing to say.
            self.tabs.tabBar().setFocus()


def show(services: Services) -> None:
    Preferences(services)
