"""Orca may skip a dialog's title or words, so its first focus carries them until it is left."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTabBar, QWidget

from ...access.controls import own_words
from ...access.platforms import reads_dialog_labels
from ...access.reader import Reader
from ...narration.text import joined, listed


class Introduction:
    def __init__(self, focus: QWidget, reader: Reader) -> None:
        self.focus, self._description, self._tab = focus, focus.accessibleDescription(), -1
        if reads_dialog_labels(sys.platform):
            return
        dialog = focus.window()
        if reader.hears_announcements:
            # Newer Orcas cut a dialog's own words short to name its focus.
            words = dict.fromkeys((*own_words(dialog), self._description))
            focus.setAccessibleDescription(joined(words).strip())
        if isinstance(focus, QTabBar) and reader.is_running:
            # Orca goes to a tab as soon as it is made, and then takes its dialog for known.
            self._tab = tab = focus.currentIndex()
            focus.setAccessibleTabName(tab, listed((dialog.windowTitle(), focus.tabText(tab))))

    def withdraw(self) -> None:
        # Once the reader has moved on, or it would tell of the change.
        QTimer.singleShot(0, self.focus, self._restore)

    def _restore(self) -> None:
        self.focus.setAccessibleDescription(self._description)
        if isinstance(self.focus, QTabBar) and self._tab >= 0:
            self.focus.setAccessibleTabName(self._tab, "")
