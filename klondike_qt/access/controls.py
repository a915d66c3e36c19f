"""Words for the controls outside the board, which the built-in voice must find for itself."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLineEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)

from ..narration.text import listed, tr

_READ_WHOLE_UP_TO = 800


def describe(widget: QWidget, with_its_window: bool) -> str:
    found = QAccessible.queryAccessibleInterface(widget)
    name = widget.accessibleName() or found.text(QAccessible.Text.Name)
    intro = _title_and_words(widget.window()) if with_its_window else []
    return listed(filter(None, dict.fromkeys((*intro, name, _value_of(widget)))))


def _title_and_words(window: QWidget) -> list[str]:
    labels = [label for label in window.findChildren(QLabel) if not label.buddy()]
    return [window.windowTitle(), *(each.text() for each in labels)] if window.isModal() else []


def _value_of(widget: QWidget) -> str:
    if isinstance(widget, QAbstractButton) and widget.isCheckable():
        #: The state of a check box.
        return tr("on") if widget.isChecked() else tr("off")
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QAbstractItemView):
        return str(widget.currentIndex().data() or "")
    if isinstance(widget, QTabBar):
        return widget.tabText(widget.currentIndex())
    if isinstance(widget, QTextEdit):
        # A long text is read a paragraph at a time, as the caret moves.
        whole = widget.toPlainText()
        return whole if len(whole) < _READ_WHOLE_UP_TO else widget.textCursor().block().text()
    return widget.text() if isinstance(widget, QLineEdit) else ""
