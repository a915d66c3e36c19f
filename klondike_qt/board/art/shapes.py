"""Paths from a short notation, and the geometry that all the art shares."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

CORNER = 0.065  # A card's corner radius, in card widths.


@cache
def shape(notation: str) -> QPainterPath:
    """Read SVG's absolute M, L, Q, C and Z, and `O x y rx ry` for an ellipse.

    The path is shared: do not change it.
    """
    path = QPainterPath()
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", notation):
        numbers = [float(number) for number in arguments.split()]
        points = [QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        match command:
            case "M":
                path.moveTo(points[0])
            case "L":
                for point in points:
                    path.lineTo(point)
            case "Q":
                for start in range(0, len(points), 2):
                    path.quadTo(*points[start : start + 2])
            case "C":
                for start in range(0, len(points), 3):
                    path.cubicTo(*points[start : start + 3])
            case "O":
                path.addEllipse(points[0], numbers[2], numbers[3])
            case "Z":
                path.closeSubpath()
    return path


def _reflected(path: QPainterPath) -> QPainterPath:
    return QTransform.fromScale(-1, 1).map(path)


@cache
def symmetric(right_half: str) -> QPainterPath:
    """The closed shape whose right half starts and ends on x = 0."""
    path = QPainterPath(shape(right_half))
    path.connectPath(_reflected(path).toReversed())
    path.closeSubpath()
    return path


@cache
def paired(right_one: str) -> QPainterPath:
    """A shape and its mirror image about x = 0."""
    path = QPainterPath(shape(right_one))
    path.addPath(_reflected(path))
    return path


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def inset(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(margin, margin, -margin, -margin)


def centred(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def card_shape(size: QSizeF, margin: float = 0) -> QPainterPath:
    """A card's outline, or the line that runs `margin` inside it."""
    radius = max(CORNER * size.width() - margin, 0.02 * size.width())
    return rounded(inset(QRectF(QPointF(), size), margin), radius)


def device_pixels(painter: QPainter, length: float) -> int:
    return max(1, round(painter.deviceTransform().map(QLineF(0, 0, length, 0)).length()))


def round_pen(colour: str | QColor, width: float) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


@contextmanager
def saved(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


@contextmanager
def fitted(painter: QPainter, drawing: QRectF, room: QRectF) -> Iterator[None]:
    """Paint in a drawing's own units, as large as fits and in the middle of `room`."""
    scale = min(room.width() / drawing.width(), room.height() / drawing.height())
    with saved(painter):
        painter.translate(room.center())
        painter.scale(scale, scale)
        painter.translate(-drawing.center())
        yield


def fill_fitted(painter: QPainter, path: QPainterPath, room: QRectF, colour: str) -> None:
    with fitted(painter, path.boundingRect(), room):
        painter.fillPath(path, QColor(colour))
