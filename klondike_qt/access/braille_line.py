"""Puts a line on the braille display without a word being spoken."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleStateChangeEvent

from .stand_ins import StandIns

# The reader must have fetched the spoken name before the card takes the other.
_QUIET_MS = 250
_LENT_MS = 600


class BrailleLine(QObject):
    """Orca writes the line anew when a state changes, and has no word for this one."""

    def __init__(self, stand_ins: StandIns) -> None:
        super().__init__(stand_ins)
        self._stand_ins = stand_ins
        self._line = ""
        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._write)
        stand_ins.name_read.connect(self._wait_for_reader)

    def show(self, line: str) -> None:
        self._line = line
        self._quiet.start()

    def cancel(self) -> None:
        self._quiet.stop()

    def _wait_for_reader(self) -> None:
        if self._quiet.isActive():
            self._quiet.start()

    def _write(self) -> None:
        if not (stand_in := self._stand_ins.focused):
            return
        self._stand_ins.lend_name(stand_in, self._line, _LENT_MS)
        changed = QAccessible.State()
        changed.pressed = True
        for stand_in.is_pressed in (True, False):
            QAccessible.updateAccessibility(QAccessibleStateChangeEvent(stand_in, changed))
        changed = QAccessible.State()
        changed.checked = True
        for stand_in.is_pressed in (True, False):
            QAccessible.updateAccessibility(QAccessibleStateChangeEvent(stand_in, changed))
