"""The names of keys, in words that a voice can read."""

import re

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QKeySequence

from ...narration.text import tr


def in_words(key: str, modifiers: dict[str, str] | None = None) -> str:
    """`modifiers` has a system's own names for Ctrl, Alt and Meta."""
    names = _own_names() | (modifiers or {})
    return re.sub(
        r"[^+]+",
        lambda part: names.get(part[0]) or QCoreApplication.translate("QShortcut", part[0]),
        QKeySequence(key).toString(),
    )


def _own_names() -> dict[str, str]:
    """In some languages Qt names these by a sign, or by a word that no keyboard has."""
    return {
        #: An arrow key, in words. So are the next three.
        "Left": tr("Left", "key"),
        "Right": tr("Right", "key"),
        "Up": tr("Up", "key"),
        "Down": tr("Down", "key"),
        "Home": tr("Home", "key"),
        "End": tr("End", "key"),
        "PgUp": tr("PgUp", "key"),
        "PgDown": tr("PgDown", "key"),
        "Ctrl": tr("Ctrl", "key"),
        "Alt": tr("Alt", "key"),
        "Shift": tr("Shift", "key"),
    }
