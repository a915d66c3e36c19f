"""Vector art rendered once per size, at the screen's own resolution."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from ..engine import Card
from ..storage.looks import Face
from . import art
from .art.marks import paint_tray
from .art.quiet_marks import paint_halo, paint_line
from .layout import Spot

# Of a giant card that is taller than the view: in card widths, and in the view's height.
_TALLEST_STRIP, _SHARE_OF_VIEW = 0.9, 0.66


def _paint_mark(
    painter: QPainter, size: QSizeF, margin: int, paint: Callable[..., None], *details: object
) -> None:
    paint(painter, QRectF(QPointF(), size).adjusted(margin, margin, -margin, -margin), *details)


def _paint_lying(
    painter: QPainter, size: QSizeF, reach: int, paint: Callable[..., None], *details: object
) -> None:
    card = size - QSizeF(2 * reach, 2 * reach)
    painter.translate(reach, reach)
    if reach:
        art.paint_shadow(painter, card, reach)
    paint(painter, card, *details)


def _paint_counted(
    painter: QPainter,
    size: QSizeF,
    pictures: "Pictures",
    reach: int,
    count: int,
    strip: float | None,
) -> None:
    painter.drawPixmap(0, 0, pictures.blank_back(size, reach, True, strip))
    painter.translate(reach, reach)
    art.paint_count(painter, size - QSizeF(2 * reach, 2 * reach), pictures.look, count, strip)


class Guise(NamedTuple):
    """What of a card's spot shows in its picture."""

    size: QSizeF
    face_up: bool
    strip: float | None
    number: int | None
    covered: bool
    side: float | None


@dataclass(frozen=True)
class Pictures:
    look: art.Look
    pixel_ratio: float
    view_height: float = inf

    def card(self, card: Card, spot: Spot) -> QPixmap:
        """The card with its shadow, to be drawn at `card_offset` from the spot's corner."""
        look, reach, guise = self.look, self._reach(spot), self.guise(spot)
        size = guise.size + QSizeF(2 * reach, 2 * reach)
        if guise.number is not None:
            return self._cached(_paint_counted, size, self, reach, guise.number, guise.strip)
        if not guise.face_up:
            return self.blank_back(size, reach)
        face = (art.paint_face, card, look, guise.strip, guise.covered, guise.side)
        return self._cached(_paint_lying, size, reach, *face)

    def guise(self, spot: Spot) -> Guise:
        # Only the giant face changes when it is covered; the others keep their picture.
        size, is_giant = spot.rect.size(), self.look.face is Face.GIANT
        strip, covered = spot.strip, is_giant and spot.covered
        if is_giant and strip and spot.face_up and not covered and size.height() > self.view_height:
            # Its suit would be out of sight, so that goes beside a rank as tall as the view allows.
            tallest = min(_TALLEST_STRIP * size.width(), _SHARE_OF_VIEW * self.view_height)
            strip, covered = max(strip, int(tallest)), True
        return Guise(size, spot.face_up, strip, spot.number, covered, spot.side)

    def blank_back(
        self, size: QSizeF, reach: int, is_counted: bool = False, strip: float | None = None
    ) -> QPixmap:
        details = (art.paint_blank_back, self.look, is_counted, strip)
        return self._cached(_paint_lying, size, reach, *details)

    def card_offset(self, spot: Spot) -> QPointF:
        return QPointF(-1, -1) * self._reach(spot)

    def _reach(self, spot: Spot) -> int:
        return art.shadow_reach(self.look, spot.rect.width())

    def slot(self, size: QSizeF, kind: str) -> QPixmap:
        return self._cached(art.paint_slot, size, self.look, kind)

    def column_number(self, size: QSizeF, number: int) -> QPixmap:
        return self._cached(art.paint_column_number, size, number, self.look)

    def column_name(self, size: QSizeF, name: str) -> QPixmap:
        return self._cached(art.paint_column_name, size, name, self.look)

    def mark(self, size: QSizeF, kind: str, margin: int, weight: float, has_badge: bool) -> QPixmap:
        details = (kind, self.look, weight, has_badge)
        return self._cached(_paint_mark, size, margin, art.paint_mark, *details)

    def line(self, size: QSizeF, kind: str, margin: int, weight: float) -> QPixmap:
        return self._cached(_paint_mark, size, margin, paint_line, kind, self.look, weight)

    def halo(self, size: QSizeF, kind: str, margin: int) -> QPixmap:
        return self._cached(_paint_mark, size, margin, paint_halo, kind, self.look)

    def tray(self, size: QSizeF, kind: str, cards: QRectF) -> QPixmap:
        return self._cached(paint_tray, size, self.look, kind, cards)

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
        card_kilobytes = 1.65 * (card_width * self.pixel_ratio) ** 2 * 4 / 1024
        QPixmapCache.setCacheLimit(int(min(200_000, max(4_000, 60 * card_kilobytes))))
