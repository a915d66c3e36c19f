"""Bold single-colour icons, for the toolbar, the setups and the file dialog."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from klondike_qt.board.art.shapes import fitted, round_pen, shape

_GRID = QRectF(0, 0, 24, 24)
_LINE = 2.2
_FINE_GRID, _FINE_LINE = QRectF(-4, -4, 32, 32), 1.8
_DISABLED_OPACITY = 0.48
_LENS = "O10 10 7.7 7.7 M16 16 L21.8 21.8"

# For each icon: its lines, then its solid parts.
_DRAWINGS = {
    "new": (
        "M6.5 2 L17.5 2 Q20 2 20 4.5 L20 19.5 Q20 22 17.5 22 L6.5 22 Q4 22 4 19.5 L4 4.5 "
        "Q4 2 6.5 2 Z"
        "M12 8 L12 16 M8 12 L16 12",
        "",
    ),
    "undo": ("M8 9 L15 9 C23.5 9 23.5 21 15 21 L8 21", "M1 9 L9.5 2 9.5 16 Z"),
    "redo": ("M16 9 L9 9 C0.5 9 0.5 21 9 21 L16 21", "M23 9 L14.5 2 14.5 16 Z"),
    "draw": (
        "M14.5 11 L20.5 11 Q22 11 22 12.5 L22 20.5 Q22 22 20.5 22 L14.5 22 Q13 22 13 20.5 L13 12.5 "
        "Q13 11 14.5 11 Z M5.5 6.5 C7 1.5 13.5 1 16.5 4.5",
        "M3 10 L8 10 Q10 10 10 12 L10 21 Q10 23 8 23 L3 23 Q1 23 1 21 L1 12 Q1 10 3 10 Z"
        "M20 1.8 L20 8.4 13.4 7.6 Z",
    ),
    "draw_until": (
        "M22 5.5 L22 18.5",
        "M2.5 4 L6.5 4 Q8 4 8 5.5 L8 18.5 Q8 20 6.5 20 L2.5 20 Q1 20 1 18.5 L1 5.5 Q1 4 2.5 4 Z"
        "M9.8 6 L15.4 12 9.8 18 Z M14.8 6 L20.4 12 14.8 18 Z",
    ),
    "choose_new": (
        "M2.5 2.5 L10 2.5 10 10 2.5 10 Z M14 2.5 L21.5 2.5 21.5 10 14 10 Z"
        "M2.5 14 L10 14 10 21.5 2.5 21.5 Z",
        "M13 13 L22.5 13 22.5 22.5 13 22.5 Z",
    ),
    "days": (
        "M3 4.5 L21 4.5 21 21.5 3 21.5 Z M8 1.5 L8 5 M16 1.5 L16 5",
        "M3 4.5 L21 4.5 21 9.5 3 9.5 Z M12.5 13 L18 13 18 18.5 12.5 18.5 Z",
    ),
    "records": (
        "M2 21.5 L22 21.5",
        "M3 12 L8 12 8 19 3 19 Z M9.5 2.5 L14.5 2.5 14.5 19 9.5 19 Z M16 7.5 L21 7.5 21 19 16 19 Z",
    ),
    "pause": ("", "M5 3 L10 3 10 21 5 21 Z M14 3 L19 3 19 21 14 21 Z"),
    "hint": (
        "M8.7 17 C8.7 13.5 5 12.8 5 8.7 C5 4.7 8 2 12 2 C16 2 19 4.7 19 8.7 "
        "C19 12.8 15.3 13.5 15.3 17 Z"
        "M9.5 21.5 L14.5 21.5",
        "",
    ),
    "finish": (
        "M4 2 L4 22 M4 3 L21 3 21 15 4 15",
        "M4 3 L10 3 10 7 4 7 Z M15 3 L21 3 21 7 15 7 Z M10 7 L15 7 15 11 10 11 Z"
        "M4 11 L10 11 10 15 4 15 Z M15 11 L21 11 21 15 15 15 Z",
    ),
    "zoom_in": (_LENS + "M6.5 10 L13.5 10 M10 6.5 L10 13.5", ""),
    "zoom_out": (_LENS + "M6.5 10 L13.5 10", ""),
    "magnify": ("M1.5 12 C6.5 2.5 17.5 2.5 22.5 12 C17.5 21.5 6.5 21.5 1.5 12 Z", "O12 12 4 4"),
    "full_screen": ("M3 9 L3 3 9 3 M15 3 L21 3 21 9 M21 15 L21 21 15 21 M9 21 L3 21 3 15", ""),
    "leave_full_screen": (
        "M2.5 9 L9 9 9 2.5 M15 2.5 L15 9 21.5 9 M21.5 15 L15 15 15 21.5 M9 21.5 L9 15 2.5 15",
        "",
    ),
    "preferences": (
        "M2 4.5 L22 4.5 M2 12 L22 12 M2 19.5 L22 19.5",
        "O15.5 4.5 3.2 3.2 O7.5 12 3.2 3.2 O14 19.5 3.2 3.2",
    ),
    "help": (
        "O12 12 10.4 10.4 M8.6 9.4 C8.8 5.4 15.4 5.4 15.4 9.4 C15.4 11.6 12 11.6 12 13.8",
        "O12 17.6 1.5 1.5",
    ),
    "review": (
        "M4.6 8 C6.2 4.7 9.3 2.8 12.8 2.8 C18 2.8 22 6.9 22 12 C22 17.1 18 21.2 12.8 21.2 "
        "C8.8 21.2 5.4 18.7 4.1 15.2 M12.8 7.2 L12.8 12.3 16.4 14.4",
        "M0.8 4.4 L8.8 8.4 1.8 12.2 Z",
    ),
    "speech": (
        "M15.5 8.5 Q18 12 15.5 15.5 M18.8 5 Q24.4 12 18.8 19",
        "M1.5 8.5 L6 8.5 12 3 12 21 6 15.5 1.5 15.5 Z",
    ),
    # The letters b and r.
    "braille": (
        "",
        "O2.5 6 2.2 2.2 O2.5 12 2.2 2.2 O15.5 6 2.2 2.2 O15.5 12 2.2 2.2 O15.5 18 2.2 2.2 "
        "O21.5 12 2.2 2.2 O2.5 18 0.6 0.6 O8.5 6 0.6 0.6 O8.5 12 0.6 0.6 O8.5 18 0.6 0.6 "
        "O21.5 6 0.6 0.6 O21.5 18 0.6 0.6",
    ),
    "switch": ("O12 12 10.4 10.4", "O12 12 7 7"),
    "back": ("M9 12 L21 12", "M1.5 12 L11.5 3 11.5 21 Z"),
    "forward": ("M3 12 L15 12", "M22.5 12 L12.5 3 12.5 21 Z"),
    "up": ("M12 9 L12 21", "M12 1.5 L3 11.5 21 11.5 Z"),
    "new_folder": ("M2 4 L9 4 11 7 22 7 22 20 2 20 Z M12 10.5 L12 16.5 M9 13.5 L15 13.5", ""),
    "list": ("M3 5 L9 5 M3 12 L9 12 M3 19 L9 19 M15 5 L21 5 M15 12 L21 12 M15 19 L21 19", ""),
    "details": ("M9 5 L22 5 M9 12 L22 12 M9 19 L22 19", "O3.5 5 2 2 O3.5 12 2 2 O3.5 19 2 2"),
}


def icon(name: str, colour: QColor, pixels: int, is_fine: bool = False) -> QIcon:
    """A fine one has a thinner line, and room round it."""
    return _icon(name, colour.rgba(), pixels, is_fine)


@lru_cache(maxsize=64)
def _icon(name: str, rgba: int, pixels: int, is_fine: bool) -> QIcon:
    # Not a QIconEngine: PySide frees what its clone() returns, and Qt then crashes.
    normal = _drawn(name, QColor.fromRgba(rgba), pixels, is_fine)
    result = QIcon(normal)
    result.addPixmap(_faded(normal), QIcon.Mode.Disabled)
    return result


def _drawn(name: str, colour: QColor, size: int, is_fine: bool) -> QPixmap:
    lines, solids = _DRAWINGS[name]
    grid, line = (_FINE_GRID, _FINE_LINE) if is_fine else (_GRID, _LINE)
    pixmap = _blank(size)
    with QPainter(pixmap) as painter, fitted(painter, grid, QRectF(pixmap.rect())):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.strokePath(shape(lines), round_pen(colour, line))
        painter.fillPath(shape(solids), colour)
    return pixmap


def _faded(normal: QPixmap) -> QPixmap:
    pixmap = _blank(normal.width())
    with QPainter(pixmap) as painter:
        painter.setOpacity(_DISABLED_OPACITY)
        painter.drawPixmap(0, 0, normal)
    return pixmap


def _blank(size: int) -> QPixmap:
    pixmap = QPixmap(size, size)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap
