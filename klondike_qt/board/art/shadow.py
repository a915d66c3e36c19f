"""The soft shadow under a card."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from klondike_qt.board.art.shapes import CORNER, device_pixels, rounded
from klondike_qt.board.art.themes import Look

_REACH = 0.045  # In card widths.
_LAYERS = 8


def shadow_reach(look: Look, card_width: float) -> int:
    """How far the shadow falls beyond the card. A flat table is for weak sight, and has none."""
    # Even, so that the card stays on whole pixels at 150%.
    return 2 * round(_REACH * card_width / 2) if look.colours.table.texture else 0


def paint_shadow(painter: QPainter, size: QSizeF, reach: int) -> None:
    """One short shadow serves every height: its middle row is stretched."""
    whole = QRectF(QPointF(), size).adjusted(-reach, -reach, reach, reach)
    image = _short_shadow(size.width(), reach, device_pixels(painter, whole.width()))
    across, half = image.width(), image.height() // 2
    end = min(half * whole.width() / across, whole.height() / 2)
    painter.drawImage(
        QRectF(whole.topLeft(), QSizeF(whole.width(), end)), image, QRectF(0, 0, across, half)
    )
    foot = QRectF(whole.x(), whole.bottom() - end, whole.width(), end)
    painter.drawImage(foot, image, QRectF(0, half, across, half))
    # Between the ends, the card hides all but the two sides.
    side, scale = 2 * reach, across / whole.width()
    for x in (0, whole.width() - side):
        flank = QRectF(whole.x() + x, whole.top() + end, side, whole.height() - 2 * end)
        painter.drawImage(flank, image, QRectF(x * scale, half, side * scale, 1))


@lru_cache(maxsize=2)
def _short_shadow(card_width: float, reach: int, pixels: int) -> QImage:
    scale, corner = pixels / (card_width + 2 * reach), CORNER * card_width
    half = round((corner + 2 * reach) * scale)
    image = QImage(pixels, 2 * half, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    card = QRectF(reach, reach, card_width, 2 * half / scale - 2 * reach)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        for layer in range(1, _LAYERS + 1):
            spread = reach * layer / _LAYERS
            # Least at the top, where it falls on the rank of the card beneath.
            edge = card.adjusted(-0.8 * spread, -0.6 * spread, 0.8 * spread, spread)
            tone = QColor(0, 0, 0, 30 - 3 * layer)
            painter.fillPath(rounded(edge.adjusted(0, 0.25 * reach, 0, 0), corner + spread), tone)
    return image
