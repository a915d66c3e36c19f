"""Text with a caret, so that a screen reader can go through it line by line."""

import sys

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QTextEdit

from ...access.platforms import needs_editable_text

_Key = Qt.Key
_MOVING = (
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down),
    *(_Key.Key_Home, _Key.Key_End, _Key.Key_PageUp, _Key.Key_PageDown),
)
_HARMLESS = (QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.SelectAll)


class Page(QTextEdit):
    """Where it must seem editable, it swallows the edits."""

    paragraph_reached = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(name)
        if needs_editable_text(sys.platform):
            self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
            self.setAcceptDrops(False)
        else:
            self.setReadOnly(True)
            flags = Qt.TextInteractionFlag
            self.setTextInteractionFlags(
                flags.TextSelectableByKeyboard | flags.TextSelectableByMouse
            )
        self.document().setDocumentMargin(12)
        # Or a paragraph that begins with a key's name would run left to right in Arabic.
        option = self.document().defaultTextOption()
        option.setTextDirection(self.layoutDirection())
        self.document().setDefaultTextOption(option)
        self._paragraph = 0
        self.cursorPositionChanged.connect(self._follow_caret)

    def _follow_caret(self) -> None:
        block = self.textCursor().block()
        before, self._paragraph = self._paragraph, block.blockNumber()
        if self.hasFocus() and self._paragraph != before:
            self.paragraph_reached.emit(block.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVING or any(map(event.matches, _HARMLESS)):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        event.ignore()

    def insertFromMimeData(self, _source: QMimeData) -> None:
        """Nothing is pasted or dropped here."""
