"""Keys on macOS, where Qt's Control is the Command key and its Meta is the Control key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from ...narration.text import tr
from . import key_words


def turn_pages_by_control_tab(dialog: QWidget, turn: Callable[[int], None]) -> None:
    """Command+Tab belongs to the system. As a plain key, Control+Tab would move the focus."""
    for key, step in (("Meta+Tab", 1), ("Meta+Shift+Tab", -1)):
        QShortcut(QKeySequence(key), dialog).activated.connect(partial(turn, step))


def in_words(key: str) -> str:
    """macOS writes keys as signs, which a voice may skip."""
    names = {
        #: The ⌘ key of a Mac.
        "Ctrl": tr("Command", "key"),
        #: The ⌥ key of a Mac.
        "Alt": tr("Option", "key"),
        #: The ⌃ key of a Mac.
        "Meta": tr("Control", "key"),
    }
    return key_words.in_words(key, names)
