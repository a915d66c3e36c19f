"""A picture that lies on the table."""

from collections.abc import Callable
from typing import TypeVarTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QRegion
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from .art.shapes import CORNER, saved

# What lies over what. Cards at rest are between the first and the rest.
HALO = 0.5
TRAY, NUMBERS, FOCUS_RING, VEIL, MARKS, ARROW = 380, 390, 400, 450, 500, 600
IN_THE_AIR, CARRIED = 1000, 2000

_SLACK = 0.01
_Details = TypeVarTuple("_Details")


class CoverableItem(QGraphicsPixmapItem):
    """Leaves out what its `cover` hides. Qt would paint each of a column's cards whole."""

    def __init__(self) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.cover: CoverableItem | None = None
        # Where the card or the slot is, without its shadow.
        self.body = QRectF()

    def paint(self, painter: QPainter, _option: object, _widget: object = None) -> None:
        picture = self.pixmap()
        shown = picture.rect().toRectF()
        if (top := self._hidden_from()) is not None:
            shown.setHeight(round((top - self.offset().y()) * picture.devicePixelRatio()))
        painter.drawPixmap(self.offset(), picture, shown)

    def _hidden_from(self) -> float | None:
        """Below the cover's round corners, if it hides all from there down."""
        cover, body = self.cover, self.body
        if not (cover and cover.isVisible() and cover.zValue() > self.zValue()):
            return None
        over = self.mapRectFromItem(cover, cover.body)
        top = over.top() + CORNER * over.width()
        is_in_line = abs(over.left()) < _SLACK and abs(over.right() - body.right()) < _SLACK
        return top if is_in_line and 0 < top < body.bottom() < over.bottom() + _SLACK else None


class PictureItem(CoverableItem):
    def __init__(self, scene: QGraphicsScene, level: float = 0) -> None:
        super().__init__()
        self.setZValue(level)
        scene.addItem(self)
        self._table = scene
        self._drawn: tuple[object, ...] = ()

    def set_on_table(self, is_on: bool) -> None:
        """When a hidden item comes back elsewhere, Qt would repaint its old place too."""
        if is_on != (self.scene() is not None):
            (self._table.addItem if is_on else self._table.removeItem)(self)

    def put(self, picture: QPixmap, corner: QPointF) -> None:
        self.setPixmap(picture)
        self.setPos(corner)

    def draw(
        self, corner: QPointF, render: Callable[[*_Details], QPixmap], *details: *_Details
    ) -> None:
        """Most pictures stay as they are from move to move, and are not looked up again."""
        if self._drawn != (drawn := (render, *details)):
            self._drawn = drawn
            self.setPixmap(render(*details))
        self.setPos(corner)


class MarkItem(PictureItem):
    """A picture over the cards, which leaves parts of them in sight."""

    _spared = QRegion()

    def spare(self, region: QRegion) -> None:
        """In the scene's coordinates, once the item has its place."""
        spared = region.translated(-self.pos().toPoint())
        if spared != self._spared:
            self._spared = spared
            self.update()

    def paint(self, painter: QPainter, _option: object, _widget: object = None) -> None:
        with saved(painter):
            shown = QRegion(self.boundingRect().toAlignedRect()) - self._spared
            painter.setClipRegion(shown, Qt.ClipOperation.IntersectClip)
            painter.drawPixmap(0, 0, self.pixmap())
