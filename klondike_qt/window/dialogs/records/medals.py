"""A daily deal's state as a shape, which needs no colour to be told apart."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from ....board.art.shapes import fitted, round_pen
from ....storage.results import GameEnd

_BOX = QRectF(-56, -56, 112, 112)


@cache
def _star() -> QPainterPath:
    corners = (
        QPointF(math.sin(step * math.pi / 5), -math.cos(step * math.pi / 5))
        * (26 if step % 2 else 52)
        for step in range(10)
    )
    path = QPainterPath()
    path.addPolygon(QPolygonF(list(corners)))
    path.closeSubpath()
    return path.translated(0, 4)


def paint_medal(
    painter: QPainter, room: QRectF, outcome: GameEnd | None, ink: str, gold: str
) -> None:
    """Won is a star, and half of one with help. Begun is a bar, and not played a dot."""
    with fitted(painter, _BOX, room):
        if outcome is None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink))
            painter.drawEllipse(QPointF(0, 4), 11, 11)
        elif outcome is GameEnd.LOST:
            # Beside a day's number, a ring would be read as a zero.
            painter.setPen(round_pen(ink, 24))
            painter.drawLine(QPointF(-36, 34), QPointF(36, 34))
        else:
            # A thick outline would make a whole star of a half one in a blur.
            painter.strokePath(_star(), round_pen(gold, 7 if outcome is GameEnd.WON else 3))
            if outcome is not GameEnd.WON:
                painter.setClipRect(_BOX.adjusted(0, 0, -_BOX.width() / 2, 0))
            painter.fillPath(_star(), QColor(gold))
