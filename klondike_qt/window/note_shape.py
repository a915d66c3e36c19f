"""How a note's words and buttons are set, in one size of type."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QApplication

from .toolbar import LEAST_TARGET

_BUTTON_TYPE = 0.8
# In heights of the type. Short lines are easier to follow with a narrow field of view.
_EASY_LINE = 19


class Parts(NamedTuple):
    size: QSize
    words: QRect
    flags: int
    buttons: list[QRect]


def _bold(pixels: int) -> QFont:
    font = QApplication.font()
    font.setPixelSize(pixels)
    font.setBold(True)
    return font


class NoteShape:
    def __init__(self, text: str, labels: list[str], pixels: int, usual_pixels: int) -> None:
        self._text, self._pixels = text, pixels
        self.font = _bold(pixels)
        smaller = max(min(usual_pixels, pixels), round(_BUTTON_TYPE * pixels))
        self.button_font = _bold(smaller if text else pixels)
        self.padding = max(4, pixels // 2)
        metrics = QFontMetrics(self.button_font)
        height = max(LEAST_TARGET, round((1.5 if text else 2.4) * metrics.height()))
        self._buttons = [
            QSize(metrics.horizontalAdvance(label) + metrics.height() + 8, height)
            for label in labels
        ]

    def size_within(self, room: QSize) -> QSize:
        """It may come out larger than the room."""
        easy = self.arranged(min(room.width(), _EASY_LINE * self._pixels)).size
        fits = easy.height() <= room.height() and easy.width() <= _EASY_LINE * self._pixels
        return easy if fits else self.arranged(room.width()).size

    def arranged(self, most_width: int) -> Parts:
        pad, metrics = self.padding, QFontMetrics(self.font)
        line = QRect(0, 0, max(1, most_width - 2 * pad), 0)
        flags = Qt.TextFlag.TextWordWrap.value
        words = metrics.boundingRect(line, flags, self._text)
        if words.width() > line.width() >= (_EASY_LINE - 2) * self._pixels:
            # A file's name may be longer than any line.
            flags = Qt.TextFlag.TextWrapAnywhere.value
            words = metrics.boundingRect(line, flags, self._text)
        words = QRect(pad, pad, words.width(), words.height()) if self._text else QRect()
        gap, buttons, whole = pad * 2 // 3, [], words
        x, y = pad, pad + (words.height() + gap if self._text else 0)
        for size in self._buttons:
            if x > pad and x + size.width() > pad + line.width():
                x, y = pad, y + size.height() + gap
            buttons.append(QRect(x, y, size.width(), size.height()))
            whole = whole.united(buttons[-1])
            x += size.width() + gap
        size = whole.size() + QSize(2 * pad, 2 * pad)
        return Parts(size, QRect(pad, pad, line.width(), words.height()), flags, buttons)
