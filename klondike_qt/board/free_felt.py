"""Where a note can lie without covering a card: plain geometry."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from math import hypot
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize

_STOPS = 9


class Obstacle(NamedTuple):
    """`worth` is how much it costs to cover one pixel of it."""

    rect: QRect
    worth: float = 1


def covered(rect: QRect, obstacles: Sequence[Obstacle]) -> float:
    shared = ((rect.intersected(each.rect), each.worth) for each in obstacles)
    return sum(part.width() * part.height() * worth for part, worth in shared)


def free_areas(room: QRect, obstacles: Sequence[Obstacle], least: int) -> list[QRect]:
    """The empty rectangles that no other one contains, and that are `least` each way."""
    boxes = sorted(
        (rect.y(), rect.y() + rect.height(), rect.x(), rect.x() + rect.width())
        for rect in (each.rect.intersected(room) for each in obstacles)
        if not rect.isEmpty()
    )
    edges = {room.x(), room.x() + room.width(), *(x for box in boxes for x in box[2:])}
    floor = (room.y() + room.height(), 0)
    found: list[QRect] = []
    spans = sorted(combinations(sorted(edges), 2), key=lambda span: span[0] - span[1])
    for left, right in spans:
        if right - left < least:
            break
        y = room.y()
        for top, bottom in [*(box[:2] for box in boxes if box[2] < right and box[3] > left), floor]:
            if top - y >= least:
                area = QRect(left, y, right - left, top - y)
                if not any(each.contains(area) for each in found):
                    found.append(area)
            y = max(y, bottom)
    return found


def nearest_free(
    areas: Sequence[QRect], size_within: Callable[[QSize], QSize], near: QPoint
) -> QRect | None:
    """`size_within` gives the note's size when it has so much room."""
    sizes = ((area, size_within(area.size())) for area in areas)
    fitting = (_toward(near, size, area) for area, size in sizes if _fits(size, area))
    return min(fitting, key=lambda rect: _distance(rect, near), default=None)


def least_covering(
    room: QRect, obstacles: Sequence[Obstacle], size_within: Callable[[QSize], QSize], near: QPoint
) -> QRect | None:
    """For a table with no room to spare. None if the note is larger than the table."""

    def choices() -> Iterator[QRect]:
        for share in (1, 0.85, 0.7, 0.55, 0.4):
            size = size_within(QSize(int(share * room.width()), 0))
            if _fits(size, room):
                spare = room.size() - size
                for across, down in product(range(_STOPS), range(3)):
                    offset = QPoint(
                        spare.width() * across // (_STOPS - 1), spare.height() * down // 2
                    )
                    yield QRect(room.topLeft() + offset, size)

    return min(
        choices(), key=lambda rect: (covered(rect, obstacles), _distance(rect, near)), default=None
    )


def _fits(size: QSize, area: QRect) -> bool:
    return size.width() <= area.width() and size.height() <= area.height()


def _toward(point: QPoint, size: QSize, area: QRect) -> QRect:
    spare = area.size() - size
    x = min(max(point.x() - size.width() // 2, area.x()), area.x() + spare.width())
    y = min(max(point.y() - size.height() // 2, area.y()), area.y() + spare.height())
    return QRect(QPoint(x, y), size)


def _distance(rect: QRect, point: QPoint) -> float:
    offset = rect.center() - point
    return hypot(offset.x(), offset.y())
