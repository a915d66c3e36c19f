"""The headline figures: the win rate as a ring, and a plate for each of the others."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGridLayout

from ....board import art
from ....board.art.shapes import fill_fitted, inset, paired
from ....narration.records import Figure
from .felt import Painted, Spot, scaled, square_at, write

_COLUMNS, _ROWS = 4, 2
_FLOURISH = "M0 -6 L6 0 0 6 Z M13 -1.2 L60 -0.4 60 0.4 13 1.2 Z"
_FULL_CIRCLE = 360 * 16


class Plate(Spot):
    figure: Figure

    def show_figure(self, figure: Figure) -> None:
        self.figure = figure
        self.spoken = figure.sentence
        self.update()

    def paint(self, painter: QPainter) -> None:
        self.paint_plate(painter, self.room)
        room = inset(self.room, 8)
        caption = min(2.1 * self.line, room.height() / 2)
        value = min(room.height() - caption, 0.42 * room.width())
        top = room.center().y() - (value + caption) / 2
        font = scaled(self.font(), 0.98 * value / self.line)
        above = QRectF(room.x(), top, room.width(), value)
        write(painter, above, self.figure.value.shown, self.colours.laurel, font)
        below = QRectF(room.x(), above.bottom(), room.width(), caption)
        write(painter, below, self.figure.caption, self.colours.key_number, self.font())
        self.paint_focus(painter)


class Ring(Plate):
    percent = 0

    def paint(self, painter: QPainter) -> None:
        self.paint_plate(painter, self.room)
        room, colours = inset(self.room, 14), self.colours
        side = min(room.width(), room.height() - 3 * self.line)
        top = room.center().y() - (side + 3 * self.line) / 2
        circle = QRectF(room.center().x() - side / 2, top, side, side)
        width = side / 9
        track = inset(circle, width / 2)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(colours.sign), 2))
        painter.drawEllipse(track)
        if self.percent:
            pen = QPen(QColor(colours.laurel), width)
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.setPen(pen)
            painter.drawArc(track, _FULL_CIRCLE // 4, -_FULL_CIRCLE * self.percent // 100)
        font = scaled(self.font(), 0.3 * side / self.line)
        middle = square_at(circle.center(), 0.68 * side)
        write(painter, middle, self.figure.value.shown, colours.key_number, font)
        below = QRectF(room.x(), circle.bottom() + 0.3 * self.line, room.width(), 2.1 * self.line)
        write(painter, below, self.figure.caption, colours.key_number, scaled(self.font(), 1.4))
        last = QRectF(circle.x() + side / 5, below.bottom(), 0.6 * side, 0.6 * self.line)
        fill_fitted(painter, paired(_FLOURISH), last, colours.laurel)
        self.paint_focus(painter)


class Figures(Painted):
    def __init__(self, look: art.Look) -> None:
        super().__init__(look)
        self.setMinimumSize(20 * self.line, 7 * self.line)
        grid = QGridLayout(self)
        grid.setSpacing(0)
        self.ring = Ring(look, self)
        grid.addWidget(self.ring, 0, 0, _ROWS, 1)
        grid.setColumnStretch(0, 3)
        self.plates = [Plate(look, self) for _ in range(_ROWS * _COLUMNS)]
        for index, plate in enumerate(self.plates):
            grid.addWidget(plate, index // _COLUMNS, 1 + index % _COLUMNS)
            grid.setColumnStretch(1 + index % _COLUMNS, 2)
        self.ring.become_tab_stop()

    def show_figures(self, rate: Figure, percent: int, sentence: str, rest: list[Figure]) -> None:
        self.ring.percent = percent
        self.ring.show_figure(rate)
        self.ring.spoken = sentence
        for plate, figure in zip(self.plates, rest, strict=True):
            plate.show_figure(figure)
