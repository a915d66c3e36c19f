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

from ..narration.text import listed, tr, without_access_key

_READ_WHOLE_UP_TO = 800


def describe(widget: QWidget, with_its_window: bool) -> str:
    name = name_of(widget)
    intro = _title_and_words(widget.window()) if with_its_window else []
    return listed(filter(None, dict.fromkeys((*intro, name, _value_of(widget)))))


def name_of(widget: QWidget) -> str:
    """On Linux, Qt gives a closed list's value as its name, so a label comes first."""
    labels = (each for each in widget.window().findChildren(QLabel) if each.buddy() is widget)
    label = next((without_access_key(each.text()) for each in labels), "")
    found = QAccessible.queryAccessibleInterface(widget)
    return widget.accessibleName() or label or found.text(QAccessible.Text.Name)


def own_words(dialog: QWidget) -> list[str]:
    """What a dialog says apart from its controls."""
    labels = (each for each in dialog.findChildren(QLabel) if each.isVisibleTo(dialog))
    return [label.text() for label in labels if label.text() and not label.buddy()]


def _title_and_words(window: QWidget) -> list[str]:
    return [window.windowTitle(), *own_words(window)] if window.isModal() else []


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
