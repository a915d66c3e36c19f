"""Dialogs, menus and panels while switches are on. A switch cannot work them, but must get out."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from .stage import Stage

# Keys or a pointer that have lain still for longer are not in a helper's hand.
HELPING_SECONDS = 10
# Qt drops a click beside a dialog, so a clicking switch can only wait for it to close.
_UNASKED_MS, _UNATTENDED_MS = 20_000, 120_000


def is_a_window_open() -> bool:
    return bool(QApplication.activeModalWidget() or QApplication.activePopupWidget())


class LeftOpen(QObject):
    """Tells a helper's Space, Enter and clicks from the player's, which close what is open."""

    # Something has opened or closed.
    changed = Signal()

    def __init__(
        self, stage: Stage, offers: QWidget, now: Callable[[], float], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._stage, self._offers, self._now = stage, offers, now
        self._typed_at = self._pointed_at = self._helped_at = -math.inf
        self._closing = QTimer(self, singleShot=True)
        self._closing.timeout.connect(self.close)
        # Qt knows what is open only once the event that tells of it is over.
        self._looking = QTimer(self, singleShot=True, interval=0)
        self._looking.timeout.connect(self._look)
        stage.arranged.connect(self._looking.start)
        self._was_any = self.is_any
        if self.is_any:
            # Somebody has just chosen switches in it.
            self.note_pointer()
            self.note_key()

    @property
    def is_any(self) -> bool:
        return is_a_window_open() or self._stage.panel is not self._offers

    @property
    def is_pointing(self) -> bool:
        return self._now() - self._pointed_at < HELPING_SECONDS

    def follow(self, watched: QObject, event: QEvent) -> None:
        shows_or_hides = event.type() in (QEvent.Type.Show, QEvent.Type.Hide)
        if shows_or_hides and isinstance(watched, QWidget) and watched.isWindow():
            self._looking.start()
            if isinstance(watched, QDialog):
                # Keys in the menu that led here do not show that anybody is working in it.
                self._typed_at = -math.inf

    def note_pointer(self) -> None:
        self._pointed_at = self._helped_at = self._now()
        self._wait_to_close()

    def note_key(self) -> None:
        """The key that opens a dialog does not show that anybody is working in it."""
        self._helped_at = self._now()
        if self.is_any:
            self._typed_at = self._helped_at
            self._wait_to_close()

    def leaves_to_helper(self, press: QEvent) -> bool:
        """A key is a helper's only straight after another key, so a second press always closes."""
        if not isinstance(press, QKeyEvent):
            return self.is_pointing
        follows_a_key = self._now() - self._typed_at < HELPING_SECONDS
        self._typed_at = -math.inf
        # No menu needs Space.
        is_in_menu = QApplication.activePopupWidget() and not QApplication.activeModalWidget()
        return follows_a_key and not (is_in_menu and press.key() == Qt.Key.Key_Space)

    def close(self) -> None:
        for topmost in (QApplication.activePopupWidget, QApplication.activeModalWidget):
            while (widget := topmost()) and widget.close():
                pass
        self.uncover_offers()

    def uncover_offers(self) -> None:
        self._stage.escape_panel()
        if self._stage.panel is not self._offers:
            self._stage.show_panel(self._offers)

    def _look(self) -> None:
        if not self.is_any:
            self._typed_at = -math.inf
        if self._was_any != self.is_any:
            self._was_any = self.is_any
            self._wait_to_close()
            self.changed.emit()

    def _wait_to_close(self) -> None:
        if self.is_any:
            is_asked = self._now() - self._helped_at < HELPING_SECONDS
            self._closing.start(_UNATTENDED_MS if is_asked else _UNASKED_MS)
        else:
            self._closing.stop()
