"""What widgets that paint themselves need, to follow a language that runs from right to left."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from .icons import icon

_OPPOSITES: dict[int, int] = {
    Qt.Key.Key_Left: Qt.Key.Key_Right,
    Qt.Key.Key_Right: Qt.Key.Key_Left,
}


def key_in_reading_order(widget: QWidget, event: QKeyEvent) -> int:
    """Right stands for the arrow that points onward, and Left for the one that points back."""
    return _OPPOSITES.get(event.key(), event.key()) if widget.isRightToLeft() else event.key()


def mirrored_x(widget: QWidget, x: float) -> float:
    return widget.width() - x if widget.isRightToLeft() else x


def mirrored(widget: QWidget, rect: QRectF) -> QRectF:
    left = min(mirrored_x(widget, rect.left()), mirrored_x(widget, rect.right()))
    return QRectF(left, rect.y(), rect.width(), rect.height())


def show_arrow(button: QAbstractButton, points_onward: bool, ink: QColor) -> None:
    """Drawn, since not every system has a font with a plain arrow."""
    side = button.fontMetrics().height()
    name = "back" if points_onward == QApplication.isRightToLeft() else "forward"
    button.setIcon(icon(name, ink, 4 * side))
    button.setIconSize(QSize(side, side))
