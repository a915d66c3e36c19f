"""A list of commands that narrows as the player types."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from ...narration.text import tr
from ..keys.keyboard import is_plain
from ..keys.search import matching
from ..message_bar import plain_label
from ..services import Services
from .base import Dialog

_LONGEST_SEARCH = 60
# The best match is told once the typing pauses.
_PAUSE_MS = 300
_STEPS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class CommandSearch(QObject):
    """The arrows move in the list and letters go to the field, whichever has the focus."""

    def __init__(self, dialog: Dialog, names: list[str]) -> None:
        super().__init__(dialog)
        self._dialog, self._keymap = dialog, dialog.services.keymap
        self._all = self._names = names
        self.field = QLineEdit(maxLength=_LONGEST_SEARCH)
        label = plain_label(tr("Type a name, or what you want to do"))
        label.setBuddy(self.field)
        self.field.setAccessibleName(label.text())
        dialog.body.addWidget(label)
        dialog.body.addWidget(self.field)
        self.rows = dialog.add_list(tr("Commands and their keys"), map(self._keymap.summary, names))
        self._nothing = plain_label(tr("No command matches."))
        self._nothing.hide()
        dialog.body.addWidget(self._nothing)
        self._paused = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._paused.timeout.connect(self.tell_match)
        self.field.textChanged.connect(self._narrow)
        self.field.installEventFilter(self)
        self.rows.installEventFilter(self)

    @property
    def name(self) -> str:
        """Of the current command. Empty if none matches."""
        return self._names[self.rows.currentRow()] if self._names else ""

    def renew_keys(self) -> None:
        for row, name in enumerate(self._names):
            self.rows.item(row).setText(self._keymap.summary(name))

    def tell_match(self) -> None:
        self._paused.stop()
        if not self._names:
            self._dialog.tell(self._nothing.text())
            return
        #: A command with its keys, and its place among those that were found.
        text = tr("{command}. {place} of {count}.").format(
            command=self._keymap.summary(self.name),
            place=self.rows.currentRow() + 1,
            count=len(self._names),
        )
        self._dialog.tell(text)

    def _narrow(self, text: str) -> None:
        names = matching(self._keymap, self._all, text)
        if names == self._names:
            return
        self._names = names
        self.rows.clear()
        self.rows.addItems(list(map(self._keymap.summary, names)))
        self.rows.setCurrentRow(0)
        self._nothing.setVisible(not names)
        self._paused.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._paused.stop()
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if watched is self.field and event.key() in _STEPS:
            QApplication.sendEvent(self.rows, event)
            self.tell_match()
        elif watched is self.rows and is_plain(event) and event.text().isalnum():
            self.field.setFocus()
            self.field.setText(event.text())
        else:
            return False
        return True


def find_command(services: Services) -> None:
    mode, commands = services.model.mode, services.keymap.commands
    # The arrows and their like are the least sought, so they come last.
    applying = sorted(
        (each for each in commands.values() if mode in each.modes and each.name != "find_command"),
        key=lambda each: each.is_pointing or each.name == "menus",
    )
    dialog = Dialog(services, tr("Find a command"))
    search = CommandSearch(dialog, [each.name for each in applying])

    def run() -> None:
        if name := search.name:
            dialog.then(lambda: services.run(name))
        else:
            search.tell_match()

    dialog.add_button(tr("&Run"), run, default=True)
    search.rows.doubleClicked.connect(run)
    dialog.present(search.field, 60, 24)
