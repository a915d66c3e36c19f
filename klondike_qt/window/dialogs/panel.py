"""A list to choose from, beside the board. After a dialog, Orca would repeat the window's title."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...access.grouping import Grouping
from ...model.mode import Mode
from ...model.update import Cause, Update
from ...narration.message import Line
from ...narration.text import tr
from ...storage.settings import Settings
from ..covers.parts import TableButton
from ..keys.keyboard import readings
from ..message_bar import plain_label
from ..services import Services
from ..wrapped_list import wrapped_list

_KEPT_MS = 2000


class Row(NamedTuple):
    text: str
    take: Callable[[], object]


class Panel(Grouping):
    """Enter, a double click or the button takes the current row. One is open at a time."""

    def __init__(self, services: Services, title: str, verb: str) -> None:
        services.appearance.enlarge_controls()
        for other in services.window.findChildren(Panel):
            other.dismiss()
        super().__init__()
        self.services, self.rows = services, list[Row]()
        self._is_open = True
        self.setAccessibleName(title)
        self.body, self.buttons = QVBoxLayout(self), QHBoxLayout()
        self.body.setContentsMargins(4, 0, 4, 0)
        self.body.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        heading = plain_label(title)
        font = heading.font()
        font.setBold(True)
        heading.setFont(font)
        self.body.addWidget(heading)
        self.list = wrapped_list("")
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.doubleClicked.connect(self.take_row)
        self.add_button(verb, self.take, is_main=True)

    def add_button(self, text: str, then: Callable[[], object], is_main: bool = False) -> None:
        button = TableButton(self, then)
        button.set_label(text, is_main)
        self.buttons.addWidget(button)

    def fill(self, rows: Sequence[Row], current: int = 0) -> None:
        self.rows = list(rows)
        self.list.clear()
        for text, _ in rows:
            item = QListWidgetItem(text)
            if isinstance(text, Line) and self.services.model.settings.braille_style:
                item.setData(Qt.ItemDataRole.AccessibleTextRole, text.braille)
            self.list.addItem(item)
        self.list.setCurrentRow(current)

    def present(self, focus: QWidget | None = None) -> None:
        if self.list.parentWidget() is None:
            self.body.addWidget(self.list, 1)
        self.add_button(tr("Close"), self.dismiss)
        self.body.addLayout(self.buttons)
        # Tab goes through a panel's children in this order.
        for index in range(self.buttons.count()):
            if (item := self.buttons.itemAt(index)) and (button := item.widget()):
                button.raise_()
        services = self.services
        # The focused card is named as the focus comes back, and Enter then means that card.
        if services.model.selection.armed_move:
            services.model.select(services.model.selection.disarmed())
        self.list.currentTextChanged.connect(self._say_row)
        services.model.updated.connect(self._follow)
        services.model.settings_changed.connect(self._follow_settings)
        services.panels.show_panel(self, self.dismiss)
        self.list.scrollToItem(self.list.currentItem())
        (focus or self.list).setFocus()

    def dismiss(self) -> None:
        self.services.panels.hide_panel(self)
        self._is_open = False
        # Orca 48 reads the window's title again if the control that it comes from has gone.
        QTimer.singleShot(_KEPT_MS, self, self.deleteLater)

    def take(self) -> None:
        self.take_row()

    def take_row(self) -> None:
        """Closes first, so that the news is spoken once the focus is back on its card."""
        row = self.rows[self.list.currentRow()]
        self.dismiss()
        row.take()

    def follow_the_cards(self) -> None:
        """The rows were made for cards that have gone."""
        self.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = readings(event)
        if "Esc" in keys:
            self.dismiss()
        elif "Return" not in keys or isinstance(self.focusWidget(), QAbstractButton):
            event.ignore()
        elif not event.isAutoRepeat():
            self.take()

    def _say_row(self, text: str) -> None:
        if self.list.hasFocus():
            self.services.voice.say(text)

    def _follow(self, update: Update) -> None:
        if not self._is_open:
            return
        if update.mode is Mode.PAUSED or update.cause is Cause.OTHER_GAME:
            self.dismiss()
        elif update.cards_moved:
            self.follow_the_cards()

    def _follow_settings(self, before: Settings) -> None:
        if before.language != self.services.model.settings.language:
            self.dismiss()


def offer(services: Services, title: str, verb: str, rows: Sequence[Row], current: int = 0) -> None:
    panel = Panel(services, title, verb)
    panel.fill(rows, current)
    panel.present()
