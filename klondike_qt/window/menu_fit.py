"""Keeps a menu on the screen, however large the text."""

from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar

SMALLEST_POINT_SIZE = 10
_STEP = 0.95


def fit_to_screen(menu: QMenu) -> None:
    """Its text shrinks no more than it must."""
    room, font = _room_for(menu), QApplication.font()
    menu.setFont(font)
    while menu.sizeHint().expandedTo(room) != room and font.pointSizeF() > SMALLEST_POINT_SIZE:
        font.setPointSizeF(_STEP * font.pointSizeF())
        menu.setFont(font)


def _room_for(menu: QMenu) -> QSize:
    screen, bar = menu.screen().availableGeometry(), menu.parentWidget()
    if not isinstance(bar, QMenuBar):
        return screen.size()
    # Over the bar, the click that opened the menu could choose from it as well.
    top = bar.mapToGlobal(QPoint()).y()
    return QSize(screen.width(), max(top - screen.top(), screen.bottom() - top - bar.height()))
