"""A picture that lies on the table."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

# What lies over what. Cards at rest are below all of these.
FOCUS_RING, VEIL, MARKS, ARROW = 400, 450, 500, 600
IN_THE_AIR, PINNED, CARRIED = 1000, 1500, 2000


class PictureItem(QGraphicsPixmapItem):
    def __init__(self, scene: QGraphicsScene, level: float = 0) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setZValue(level)
        scene.addItem(self)

    def put(self, picture: QPixmap, corner: QPointF) -> None:
        if self.pixmap().cacheKey() != picture.cacheKey():
            self.setPixmap(picture)
        self.setPos(corner)
