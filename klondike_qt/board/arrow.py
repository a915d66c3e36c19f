"""The course and the shape of an arrow from one card to another: plain geometry."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from math import inf
from operator import mul

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPolygonF, QRegion

from .art.shapes import centred, inset
from .indices import share_under

# All in the arrow's own unit, which is a card's width unless the view is too small for that.
SHAFT = 0.2
HEAD_WIDTH = 0.58
_HEAD_LENGTH = 0.42
_LEAST_LENGTH, _LEAST_PART = 1.2, 0.6
_REACH_INTO_CARD = 0.16
# The weights of a cubic curve's four points, at each step along it.
_BEZIER = [
    ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
    for t in (step / 48 for step in range(49))
]
# What it costs, beside a unit of length, when a unit of the shaft or the whole head is hidden.
_HIDDEN_SHAFT, _HIDDEN_HEAD = 6, 60
# With a larger share of its shaft or of its head hidden, an arrow is only scraps.
_MOST_HIDDEN = 0.3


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

    best: list[QPointF] = []
    least = inf
    for curve in _curves(source, target, unit):
        for reach in (_REACH_INTO_CARD * unit, 0):
            points = _between(curve, inset(source, reach), inset(target, reach))
            # No course costs less than its length.
            is_worth_a_look = _LEAST_LENGTH <= _length(points) / unit < least
            if (
                is_worth_a_look
                and all(map(room.contains, points))
                and (found := cost(points)) < least
            ):
                best, least = points, found
    return best


def part_in(sight: QRectF, points: list[QPointF], unit: float) -> list[QPointF]:
    """An arrow that leads out of sight ends at the edge, and points the way."""
    room = inset(sight, HEAD_WIDTH * unit / 2 + SHAFT * unit / 4)
    seen = list(takewhile(room.contains, dropwhile(lambda each: not room.contains(each), points)))
    return seen if _length(seen) >= _LEAST_PART * unit else []


def shows_well(points: list[QPointF], strips: QRegion, unit: float) -> bool:
    """Whether what the `strips` leave of it is still an arrow."""
    if not points:
        return False
    shaft, head = outline(points, unit)
    hidden = sum(
        line.length()
        for line in map(QLineF, shaft.toList(), shaft.toList()[1:])
        if strips.contains(line.center().toPoint())
    )
    return (
        hidden <= _MOST_HIDDEN * _length(shaft.toList())
        and share_under(QRegion(head.toPolygon()), strips) <= _MOST_HIDDEN
    )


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


def _curves(source: QRectF, target: QRectF, unit: float) -> Iterator[list[QPointF]]:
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
        controls = [complex(each.x(), each.y()) for each in (start, first, second, end)]
        points = (sum(map(mul, weights, controls)) for weights in _BEZIER)
        yield [QPointF(each.real, each.imag) for each in points]


def _between(curve: list[QPointF], source: QRectF, target: QRectF) -> list[QPointF]:
    return list(
        takewhile(lambda each: not target.contains(each), dropwhile(source.contains, curve))
    )


def _length(points: list[QPointF]) -> float:
    return sum(map(QLineF.length, map(QLineF, points, points[1:])))
