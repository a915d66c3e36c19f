"""The course and the shape of an arrow from one card to another: plain geometry."""

from collections.abc import Iterator
from itertools import dropwhile, product, takewhile

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QRegion

from .art.shapes import centred, inset

# All in the arrow's own unit, which is a card's width unless the view is too small for that.
SHAFT = 0.2
HEAD_WIDTH = 0.58
_HEAD_LENGTH = 0.42
_LEAST_LENGTH, _LEAST_PART = 1.2, 0.6
_STEPS = 48
# What it costs, beside a unit of length, when a unit of the shaft or the whole head is hidden.
_HIDDEN_SHAFT, _HIDDEN_HEAD = 6, 60


def course(
    source: QRectF, target: QRectF, table: QRectF, strips: QRegion, unit: float
) -> list[QPointF]:
    """Points from just inside one card to just inside the other, round the `strips` if it can."""
    room = inset(table, SHAFT * unit)

    def cost(points: list[QPointF]) -> float:
        total = 0.0
        for line in map(QLineF, points, points[1:]):
            body = centred(line.p2(), SHAFT * unit, SHAFT * unit).toRect()
            total += line.length() / unit * (1 + _HIDDEN_SHAFT * strips.intersects(body))
        head = outline(points, unit)[1]
        corners = [*head.toList(), head.boundingRect().center()]
        lost = sum(strips.contains(each.toPoint()) or not table.contains(each) for each in corners)
        return total + _HIDDEN_HEAD * lost / len(corners)

    courses = (
        _between(curve, source, target, reach * unit, room)
        for curve, reach in product(_curves(source, target, unit), (0.16, 0))
    )
    return min(
        (each for each in courses if _length(each) >= _LEAST_LENGTH * unit), key=cost, default=[]
    )


def part_in(sight: QRectF, points: list[QPointF], unit: float) -> list[QPointF]:
    """An arrow that leads out of sight ends at the edge, and points the way."""
    room = inset(sight, HEAD_WIDTH * unit / 2 + SHAFT * unit / 4)
    seen = list(takewhile(room.contains, dropwhile(lambda each: not room.contains(each), points)))
    return seen if _length(seen) >= _LEAST_PART * unit else []


def outline(points: list[QPointF], unit: float) -> tuple[QPolygonF, QPolygonF]:
    """The shaft's middle line, and the head."""
    tip, shaft = points[-1], points[:-1]
    while len(shaft) > 1 and QLineF(shaft[-1], tip).length() < _HEAD_LENGTH * unit:
        shaft.pop()
    neck = QLineF(tip, shaft[-1])
    neck.setLength(_HEAD_LENGTH * unit)
    wing = QLineF(neck.p2(), tip).normalVector()
    wing.setLength(HEAD_WIDTH * unit / 2)
    return QPolygonF([*shaft, neck.p2()]), QPolygonF([tip, wing.p2(), wing.pointAt(-1)])


def _curves(source: QRectF, target: QRectF, unit: float) -> Iterator[QPainterPath]:
    # A card's lower part has nothing that must be read.
    start, end = (
        QPointF(card.center().x(), max(card.center().y(), card.bottom() - 0.42 * card.width()))
        for card in (source, target)
    )
    third, low = (end - start) / 3, max(start.y(), end.y())
    sag = QPointF(0, 0.12 * QLineF(start, end).length())
    bends = [(start + third + sag, end - third + sag), (start + third, end - third)]
    for out in (each * unit for each in (1.1, 1.8, 2.8)):
        down, aside = QPointF(0, low + out), QPointF(out, 0)
        under_start, under_end = down + QPointF(start.x(), 0), down + QPointF(end.x(), 0)
        bends += [
            (under_start, under_end),
            (start + aside, end + aside),
            (start - aside, end - aside),
        ]
        bends += [(under_start, end - aside), (under_start, end + aside)]
        bends += [(start + aside, under_end), (start - aside, under_end)]
    for first, second in bends:
        curve = QPainterPath(start)
        curve.cubicTo(first, second, end)
        yield curve


def _between(
    curve: QPainterPath, source: QRectF, target: QRectF, reach: float, room: QRectF
) -> list[QPointF]:
    """Nothing, if the curve leaves the room."""
    points = (curve.pointAtPercent(step / _STEPS) for step in range(_STEPS + 1))
    start, end = inset(source, reach), inset(target, reach)
    between = list(
        takewhile(lambda each: not end.contains(each), dropwhile(start.contains, points))
    )
    return between if all(map(room.contains, between)) else []


def _length(points: list[QPointF]) -> float:
    return sum(line.length() for line in map(QLineF, points, points[1:]))
