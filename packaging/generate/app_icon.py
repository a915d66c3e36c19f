"""Draw the application icon into resources/icons: `python packaging/generate/app_icon.py`."""

from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from klondike_qt.board.art import THEMES, glyphs
from klondike_qt.board.art.shapes import fill_fitted, round_pen, rounded, saved
from klondike_qt.board.art.suits import suit_shape
from klondike_qt.engine.cards import Suit

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "icons"
SIZES = (16, 32, 48, 64, 128, 256, 512)
GRID = 128
THEME = THEMES["classic"]
CARD = QRectF(-33, -46, 66, 92)


def paint_icon(painter: QPainter, detailed: bool) -> None:
    """Two cards on green felt; at the smallest size, one card with its heart."""
    face = THEME.face
    if not detailed:
        painter.fillPath(rounded(QRectF(0, 0, GRID, GRID), 24), QColor(THEME.table.cloth))
        painter.fillPath(rounded(QRectF(24, 8, 80, 112), 10), QColor(face.paper))
        fill_fitted(painter, suit_shape(Suit.HEARTS), QRectF(30, 24, 68, 80), face.red)
        return
    painter.fillPath(rounded(QRectF(4, 4, 120, 120), 26), QColor(THEME.table.cloth))
    with saved(painter):
        painter.translate(51, 63)
        painter.rotate(-12)
        painter.scale(0.94, 0.94)
        painter.fillPath(rounded(CARD, 7), QColor(THEME.back.border))
        painter.fillPath(rounded(CARD.adjusted(3, 3, -3, -3), 4.5), QColor(THEME.back.ground))
        frame = rounded(CARD.adjusted(8, 8, -8, -8), 2)
        painter.fillPath(frame, QColor(THEME.back.pattern))
        painter.strokePath(frame, round_pen(THEME.back.ornament, 1.6))
    with saved(painter):
        painter.translate(75, 65)
        painter.rotate(7)
        painter.strokePath(rounded(CARD, 7), round_pen(THEME.table.key, 2.5))
        painter.fillPath(rounded(CARD, 7), QColor(face.paper))
        fill_fitted(painter, glyphs.lettering("K"), QRectF(-27, -40, 25, 28), face.red)
        fill_fitted(painter, suit_shape(Suit.HEARTS), QRectF(-25, -8, 50, 48), face.red)


def write_svg() -> None:
    svg = QSvgGenerator()
    svg.setFileName(str(FOLDER / "klondike-qt.svg"))
    svg.setTitle("Klondike Qt")
    svg.setDescription("The king of hearts and a card back on green felt")
    svg.setSize(QSize(GRID, GRID))
    svg.setViewBox(QRect(0, 0, GRID, GRID))
    with QPainter(svg) as painter:
        paint_icon(painter, detailed=True)


def write_png(size: int) -> None:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size / GRID, size / GRID)
        paint_icon(painter, detailed=size > min(SIZES))
    path = FOLDER / f"klondike-qt-{size}.png"
    if not image.save(str(path)):
        raise OSError(f"cannot write {path}")


def main() -> None:
    application = QGuiApplication(["app_icon", "-platform", "offscreen"])
    FOLDER.mkdir(parents=True, exist_ok=True)
    write_svg()
    for size in SIZES:
        write_png(size)
    application.shutdown()


if __name__ == "__main__":
    main()
