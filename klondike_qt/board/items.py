"""A picture that lies on the table."""

from collections.abc import Callable
from typing import TypeVarTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

# What lies over what. Cards at rest are below all of these.
FOCUS_RING, VEIL, MARKS, ARROW = 400, 450, 500, 600
IN_THE_AIR, PINNED, CARRIED = 1000, 1500, 2000

_Details = TypeVarTuple("_Details")


class PictureItem(QGraphicsPixmapItem):
    def __init__(self, scene: QGraphicsScene, level: float = 0) -> None:
        super().__init__()
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setZValue(level)
        scene.addItem(self)
        self._drawn: tuple[object, ...] = ()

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
