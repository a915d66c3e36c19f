"""Puts a line on the braille display without a word being spoken."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleStateChangeEvent

from .stand_ins import StandIns


class BrailleLine(QObject):
    """Orca 43 writes its line anew when an item is ticked, and is silent if it has no tick box."""

    def __init__(self, stand_ins: StandIns) -> None:
        super().__init__(stand_ins)
        self._stand_ins = stand_ins
        self._line = ""
        stand_ins.lent_name.reader_fell_quiet.connect(self._write)

    def show(self, line: str) -> None:
        """Once the reader has fetched what it is to say. An empty line leaves the display alone."""
        self._line = line

    def _write(self) -> None:
        line, self._line = self._line, ""
        if line and (stand_in := self._stand_ins.focused):
            self._stand_ins.lent_name.lend(stand_in, line, awaits_reader=True)
            changed = QAccessible.State()
            changed.checked = True
            for is_ticked in (True, False):
                stand_in.is_ticked = is_ticked
                QAccessible.updateAccessibility(QAccessibleStateChangeEvent(stand_in, changed))
