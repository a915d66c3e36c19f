"""Speaks to an Orca that hears no announcements, wherever it takes the focus to be."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

_SHOWN_MS = 3000
_FEWEST_WORDS_OF_A_LABEL = 3


def has_inner_focus(widget: QWidget) -> bool:
    """Whether a reader's focus is on a part of it, and so deaf to the widget's description."""
    return widget.inherits("QAbstractItemView") or widget.inherits("QTabBar")


def has_own_description(widget: QWidget) -> bool:
    """A reader would say it as it came back after a message, and show it in the message's place."""
    prompt = widget.property("placeholderText")
    return bool(widget.accessibleDescription() or widget.toolTip() or prompt)


class Notification(QWidget):
    """Has no size. Orca reads it each time that it is shown."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setFixedSize(0, 0)
        self._label = QLabel(self, textFormat=Qt.TextFormat.PlainText)
        self._expiry = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._expiry.timeout.connect(self._clear)

    @staticmethod
    def of(window: QWidget) -> "Notification":
        own = Qt.FindChildOption.FindDirectChildrenOnly
        return window.findChild(Notification, options=own) or Notification(window)

    def say(self, text: str) -> None:
        self.hide()
        self._label.setText(text)
        # Orca takes a shorter label for a caption, and reads the description instead.
        self.setAccessibleDescription(text if len(text.split()) < _FEWEST_WORDS_OF_A_LABEL else "")
        self.show()
        self._expiry.start()

    def _clear(self) -> None:
        self.hide()
        self._label.clear()
