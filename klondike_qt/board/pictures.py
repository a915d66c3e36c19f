"""Vector art rendered once per size, at the screen's own resolution."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from ..engine import Card
from . import art
from .layout import Spot


def _paint_mark(
    painter: QPainter, size: QSizeF, kind: str, look: art.Look, margin: int, weight: float
) -> None:
    card = QRectF(QPointF(), size).adjusted(margin, margin, -margin, -margin)
    art.paint_mark(painter, card, kind, look, weight)


@dataclass(frozen=True)
class Pictures:
    look: art.Look
    pixel_ratio: float

    def card(self, card: Card, spot: Spot) -> QPixmap:
        size = spot.rect.size()
        if spot.face_up:
            return self._cached(art.paint_face, size, card, self.look, spot.strip)
        return self._cached(art.paint_back, size, self.look, spot.number, spot.strip)

    def slot(self, size: QSizeF, kind: str) -> QPixmap:
        return self._cached(art.paint_slot, size, self.look, kind)

    def column_number(self, size: QSizeF, number: int) -> QPixmap:
        return self._cached(art.paint_column_number, size, number, self.look)

    def mark(self, size: QSizeF, kind: str, margin: int, weight: float) -> QPixmap:
        return self._cached(_paint_mark, size, kind, self.look, margin, weight)

    def victory(self, size: QSizeF, text: str) -> QPixmap:
        return self._cached(art.paint_victory, size, self.look, text)

    def _cached(self, paint: Callable[..., None], size: QSizeF, *details: object) -> QPixmap:
        key = repr((paint.__name__, size.width(), size.height(), self.pixel_ratio, details))
        pixmap = QPixmap()
        if not QPixmapCache.find(key, pixmap):
            pixmap = QPixmap((size * self.pixel_ratio).toSize())
            pixmap.setDevicePixelRatio(self.pixel_ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint(painter, size, *details)
            QPixmapCache.insert(key, pixmap)
        return pixmap

    def make_room_for(self, card_width: float) -> None:
        """About one deck, so that memory follows the window's size and no more."""
        card_kilobytes = 1.4 * (card_width * self.pixel_ratio) ** 2 * 4 / 1024
        QPixmapCache.setCacheLimit(int(min(200_000, max(4_000, 60 * card_kilobytes))))
