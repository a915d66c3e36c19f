"""The two plots. Each marks the point that is chosen in its table, and a click chooses one."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter, QPen, QPolygonF

from ....board import art
from ....board.art.shapes import fill_fitted, inset, round_pen
from ....board.art.suits import suit_shape
from ....engine import Suit
from ....narration.records import percent_text
from ...mirroring import mirrored
from .felt import RIGHT, Painted, scaled, square_at, write


class Point(NamedTuple):
    x: float
    y: float
    label: str
    value: str


class Plot(Painted):
    chosen = Signal(int)

    def __init__(self, look: art.Look) -> None:
        super().__init__(look)
        self.points: list[Point] = []
        self.current, self.unit = -1, ""
        self.setMinimumSize(10 * self.line, 6 * self.line)

    def show_points(self, points: list[Point]) -> None:
        self.points = points
        self.update()

    def mark(self, index: int) -> None:
        self.current = index
        self.update()

    @property
    def area(self) -> QRectF:
        return inset(self.rect().toRectF(), 16).adjusted(0, 1.5 * self.line, 0, -1.4 * self.line)

    def places(self) -> list[QPointF]:
        raise NotImplementedError

    def along(self, area: QRectF, share: float) -> float:
        """The axis runs as the language does."""
        return area.left() + area.width() * (1 - share if self.isRightToLeft() else share)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if distances := [abs(place.x() - event.position().x()) for place in self.places()]:
            self.chosen.emit(distances.index(min(distances)))

    def paint_suits(self, painter: QPainter) -> None:
        """In place of a plot that has no points yet."""
        side = min(self.width() / 9, self.height() / 4)
        for index, suit in enumerate((Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)):
            centre = self.rect().toRectF().center() + QPointF(1.4 * side * (index - 1.5), 0)
            fill_fitted(painter, suit_shape(suit), square_at(centre, side), self.colours.laurel)

    def paint_points(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        if self.points:
            self.paint_points(painter)
            self.paint_labels(painter)
        else:
            self.paint_suits(painter)

    def paint_labels(self, painter: QPainter) -> None:
        """As many as have room below the axis, beginning with the chosen point's."""
        places, taken = self.places(), list[QRectF]()
        for index in (self.current, 0, len(places) - 1, *range(len(places))):
            label = self.points[index].label
            room = self.room_for(label, places[index].x(), self.area.bottom() + 0.4 * self.line)
            if not any(room.intersects(other) for other in taken):
                taken.append(room.adjusted(-6, 0, 6, 0))
                font = scaled(self.font(), 1, bold=index == self.current)
                write(painter, room, label, self.colours.key_number, font)

    def paint_value(self, painter: QPainter, index: int, above: QPointF) -> None:
        text, is_current = self.points[index].value, index == self.current
        room = self.room_for(text, above.x(), above.y() - 1.35 * self.line)
        if is_current:
            painter.setPen(QPen(QColor(self.colours.key), 2))
            painter.setBrush(QColor(self.colours.key_number))
            painter.drawRoundedRect(room.adjusted(-4, -2, 4, 2), 7, 7)
        colour = self.colours.key if is_current else self.colours.key_number
        write(painter, room, text, colour, scaled(self.font(), 1))

    def room_for(self, text: str, x: float, top: float) -> QRectF:
        width = 1.17 * self.fontMetrics().horizontalAdvance(text) + 2
        return QRectF(min(max(x - width / 2, 8), self.width() - width - 8), top, width, self.line)

    def paint_rule(self, painter: QPainter, y: float, is_axis: bool) -> None:
        style = Qt.PenStyle.SolidLine if is_axis else Qt.PenStyle.DotLine
        painter.setPen(QPen(QColor(self.colours.sign), 2 if is_axis else 1, style))
        painter.drawLine(QLineF(self.area.left(), y, self.area.right(), y))


class RatePlot(Plot):
    """A line through percentages."""

    @property
    def area(self) -> QRectF:
        scale = self.fontMetrics().horizontalAdvance(percent_text(100)) + 12
        return mirrored(self, super().area.adjusted(scale, 0, 0, 0))

    def places(self) -> list[QPointF]:
        if not self.points:
            return []
        area = self.area.adjusted(self.line, 0, -self.line, 0)
        first, length = self.points[0].x, self.points[-1].x - self.points[0].x
        return [
            QPointF(
                self.along(area, (point.x - first) / length if length else 0.5),
                area.bottom() - area.height() * point.y / 100,
            )
            for point in self.points
        ]

    def paint_points(self, painter: QPainter) -> None:
        area, gold = self.area, QColor(self.colours.laurel)
        for percent in range(0, 101, 25 if area.height() > 7 * self.line else 50):
            y = area.bottom() - area.height() * percent / 100
            self.paint_rule(painter, y, is_axis=not percent)
            scale = mirrored(self, area).left() - 10
            room = mirrored(self, QRectF(0, y - self.line / 2, scale, self.line))
            write(painter, room, percent_text(percent), self.colours.key_number, self.font(), RIGHT)
        places = self.places()
        glow = QLinearGradient(area.topLeft(), area.bottomLeft())
        for share, alpha in ((0, 120), (1, 10)):
            glow.setColorAt(share, QColor(gold.red(), gold.green(), gold.blue(), alpha))
        feet = [QPointF(place.x(), area.bottom()) for place in (places[-1], places[0])]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawPolygon(QPolygonF([*places, *feet]))
        painter.setPen(round_pen(gold, 2 + self.line / 9))
        painter.drawPolyline(QPolygonF(places))
        chosen, dot = places[self.current], min(0.7 * self.line, 0.6 * area.width() / len(places))
        painter.setPen(QPen(QColor(self.colours.key_number), 2))
        painter.drawLine(chosen, QPointF(chosen.x(), area.bottom()))
        painter.setPen(QPen(QColor(self.colours.key), 2))
        painter.setBrush(gold)
        for place in places:
            painter.drawEllipse(square_at(place, dot))
        painter.setBrush(QColor(self.colours.key_number))
        painter.drawEllipse(square_at(chosen, 0.9 * self.line))
        self.paint_value(painter, self.current, chosen - QPointF(0, 0.4 * self.line))


class BarPlot(Plot):
    """A bar for each count."""

    @property
    def area(self) -> QRectF:
        return super().area.adjusted(0, 0, 0, -self.line)

    def places(self) -> list[QPointF]:
        area, most = self.area, max((point.y for point in self.points), default=1)
        return [
            QPointF(
                self.along(area, (index + 0.5) / len(self.points)),
                area.bottom() - area.height() * point.y / most,
            )
            for index, point in enumerate(self.points)
        ]

    def paint_points(self, painter: QPainter) -> None:
        area = self.area
        for index, top in enumerate(self.places()):
            width = 0.76 * area.width() / max(len(self.points), 4)
            bar = QRectF(top.x() - width / 2, top.y(), width, area.bottom() - top.y() + 8)
            colour = self.colours.key_number if index == self.current else self.colours.laurel
            painter.setClipRect(QRectF(0, 0, self.width(), area.bottom()))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(bar, 8, 8)
            painter.setClipping(False)
            self.paint_value(painter, index, top)
        self.paint_rule(painter, area.bottom(), is_axis=True)
        below = QRectF(area.x(), area.bottom() + 1.5 * self.line, area.width(), self.line)
        write(painter, below, self.unit, self.colours.key_number, self.font())
