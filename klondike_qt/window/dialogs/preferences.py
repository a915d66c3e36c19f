"""The Preferences dialog. Every change shows at once, so there is nothing to confirm."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QLabel,
    QScrollArea,
    QTabWidget,
    QWidget,
)

from ...narration.message import Cue
from ...narration.text import number, tr
from ...storage.settings import parse_setting, range_of
from ..message_bar import plain_label
from ..services import Services
from .base import Dialog
from .preference_pages import pages
from .preference_pages.row import Row

_ROOM = (66, 27)


class Preferences(Dialog):
    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Preferences"))
        self._model = services.model
        self.controls: dict[str, QCheckBox | QComboBox] = {}
        self._labels: dict[str, QLabel] = {}
        self.tabs = QTabWidget()
        self.note = plain_label()
        self.body.addWidget(self.tabs, 1)
        self.body.addWidget(self.note)
        for title, rows in pages([]).items():
            self.tabs.addTab(self._page(rows), title)
        self.tabs.currentChanged.connect(self._page_turned)
        services.voice.voices_changed.connect(self._fill)
        services.voice.failed.connect(self._show_problem)
        self.present(self.tabs.tabBar(), *_ROOM)
        self._fill()

    def _page(self, rows: list[Row]) -> QScrollArea:
        form = QFormLayout(rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        form.setSpacing(12)
        for row in rows:
            if isinstance(getattr(self._model.settings, row.setting), bool):
                box = self.controls[row.setting] = QCheckBox()
                box.toggled.connect(partial(self._change, row.setting))
                form.addRow(box)
            else:
                # Numbers are lists too: a spin box's arrows are too small for an unsteady hand.
                choice = self.controls[row.setting] = self.new_choice()
                choice.currentIndexChanged.connect(partial(self._choose, row.setting, choice))
                label = self._labels[row.setting] = plain_label(wrap=False)
                label.setBuddy(choice)
                form.addRow(label, choice)
        page = QWidget()
        page.setLayout(form)
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(page)
        return area

    def _fill(self) -> None:
        """Set every text and value, also after a change of language."""
        settings = self._model.settings
        self.setWindowTitle(tr("Preferences"))
        self.leave.setText(tr("Close"))
        for widget in (self.tabs, self.tabs.tabBar()):
            widget.setAccessibleName(tr("Pages"))
        for index, (title, rows) in enumerate(pages(self.services.voice.voices).items()):
            self.tabs.setTabText(index, title)
            for row in rows:
                with QSignalBlocker(self.controls[row.setting]):
                    self._fill_row(row, getattr(settings, row.setting))

    def _fill_row(self, row: Row, value: str | int) -> None:
        control = self.controls[row.setting]
        control.setAccessibleName(row.label)
        if isinstance(control, QCheckBox):
            control.setText(row.label)
            control.setChecked(bool(value))
            return
        self._labels[row.setting].setText(row.label)
        choices: dict[str, str] | dict[int, str] = row.choices or {
            each: number(each) for each in sorted({*range_of(row.setting)[:: row.step], int(value)})
        }
        if control.count() != len(choices):
            control.clear()
            control.addItems([""] * len(choices))
        for index, (choice, text) in enumerate(choices.items()):
            control.setItemText(index, text)
            control.setItemData(index, _plain(choice))
        control.setCurrentIndex(max(0, control.findData(_plain(value))))
        control.setMinimumWidth(control.sizeHint().width())

    def _choose(self, setting: str, control: QComboBox, _index: int) -> None:
        self._change(setting, control.currentData())

    def _change(self, setting: str, value: object) -> None:
        services = self.services
        self.note.clear()
        if setting == "voice":
            services.voice.toggle()
        elif setting == "sounds" and value and (problem := services.sounds.problem()):
            self._show_problem(problem)
            self.tell(problem)
        else:
            self._model.set_settings(
                replace(self._model.settings, **{setting: parse_setting(setting, value)})
            )
            if isinstance(value, bool):
                services.voice.say_control(self.controls[setting])
        if setting == "language":
            self._fill()
        elif setting == "text_size":
            self._fit_new_text()
        elif setting in ("sounds", "volume"):
            services.sounds.play(Cue.PUT_DOWN)

    def _show_problem(self, problem: str) -> None:
        self.note.setText(problem)
        self._fill()

    def _fit_new_text(self) -> None:
        self.setFont(self.services.window.font())
        self.resize_for(*_ROOM)
        self.move(self.screen().availableGeometry().center() - self.rect().center())

    def _page_turned(self) -> None:
        self.services.voice.say_control(self.tabs.tabBar())


def _plain(value: object) -> object:
    """Qt finds an item by a string, but not by an enum that equals it."""
    return str(value) if isinstance(value, str) else value


def show(services: Services) -> None:
    Preferences(services)
