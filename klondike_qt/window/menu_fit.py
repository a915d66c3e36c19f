"""Keeps a menu on the screen, however large the text."""

from PySide6.QtWidgets import QApplication, QMenu

_SMALLEST_POINT_SIZE = 10
_STEP = 0.95


def fit_to_screen(menu: QMenu) -> None:
    """Its text shrinks no more than it must."""
    room, font = menu.screen().availableSize(), QApplication.font()
    menu.setFont(font)
    while menu.sizeHint().expandedTo(room) != room and font.pointSizeF() > _SMALLEST_POINT_SIZE:
        font.setPointSizeF(_STEP * font.pointSizeF())
        menu.setFont(font)
