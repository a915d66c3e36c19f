"""The emblem and the figures of a win, as one drawing that can be scaled to any room."""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPalette,
    QPen,
    QPolygonF,
)

from ...board import art
from ...board.art.shapes import fill_fitted, rounded, saved, shape
from ...narration.text import is_right_to_left, tr
from ...narration.wins import Report, WinFigure
from .parts import type_of

# The drawing's units: its smallest type is this large.
TYPE = 20
_VALUE_TYPE = 52
_HEADING_TYPE = 34
_LINE, _VALUE_LINE, _HEADING_LINE, _REMARK_LINE = 25, 56, 42, 36
_FOOTNOTE_LINE = 30
_GAP = 12
_LEAST_TILE = 140
_EMBLEM = QSizeF(420, 210)
_EMBLEM_BESIDE = QSizeF(280, 140)
_STAR = "M0 -10 L2.9 -3.6 9.5 -3.1 4.4 1.6 5.9 8.1 0 4.8 -5.9 8.1 -4.4 1.6 -9.5 -3.1 -2.9 -3.6 Z"
_CENTRE = Qt.AlignmentFlag.AlignCenter


class Emblem(Enum):
    """From the handsomest arrangement to the smallest."""

    ABOVE = auto()
    BESIDE = auto()
    WORDS_ONLY = auto()


def _width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


class ResultSheet:
    def __init__(self, report: Report, emblem: Emblem) -> None:
        self._report, self._emblem = report, emblem
        self._small, self._bold = type_of(TYPE), type_of(TYPE, bold=True)
        self._large = type_of(_VALUE_TYPE, bold=True)
        widths = [max(_LEAST_TILE, self._width_of(each) + 2 * _GAP) for each in report.figures]
        gaps = _GAP * (len(widths) - 1)
        self._remark_width = _width(report.remark, self._bold) + 6.4 * TYPE * report.has_record
        footnotes = (_width(each, self._small) for each in report.footnotes)
        width = max(sum(widths) + gaps, self._remark_width, _EMBLEM.width(), *footnotes)
        self._widths = [each * (width - gaps) / sum(widths) for each in widths]
        notes = max(len(each.notes) for each in report.figures)
        height = _REMARK_LINE + 2.5 * _GAP + _VALUE_LINE + (1 + notes) * _LINE
        height += len(report.footnotes) * _FOOTNOTE_LINE
        if emblem is Emblem.BESIDE:
            self._head = QRectF(0, 0, _EMBLEM_BESIDE.width(), height)
            self._body = QRectF(self._head.right() + _GAP, 0, width, height)
            if is_right_to_left():
                self._body.moveLeft(0)
                self._head.moveLeft(width + _GAP)
        else:
            top = _EMBLEM.height() if emblem is Emblem.ABOVE else _HEADING_LINE
            self._head, self._body = QRectF(0, 0, width, top), QRectF(0, top, width, height)
        self.size = (self._head | self._body).size()

    def paint(self, painter: QPainter, look: art.Look, palette: QPalette) -> None:
        if self._emblem is Emblem.WORDS_ONLY:
            heading = type_of(_HEADING_TYPE, bold=True)
            _write(painter, self._head, tr("You won!"), heading, palette.accent().color())
        else:
            with saved(painter):
                painter.translate(self._head.topLeft())
                art.paint_victory(painter, self._head.size(), look, tr("You won!"))
        body = self._body
        self._paint_remark(painter, QRectF(body.x(), body.y(), body.width(), _REMARK_LINE), palette)
        tile = body.adjusted(0, _REMARK_LINE + _GAP, 0, 0)
        for text in reversed(self._report.footnotes):
            tile.setBottom(tile.bottom() - _FOOTNOTE_LINE)
            line = QRectF(body.x(), tile.bottom(), body.width(), _FOOTNOTE_LINE)
            _write(painter, line, text, self._small, palette.windowText().color())
        tiles = list(zip(self._report.figures, self._widths, strict=True))
        for figure, width in reversed(tiles) if is_right_to_left() else tiles:
            tile.setWidth(width)
            self._paint_figure(painter, tile, figure, palette)
            tile.moveLeft(tile.right() + _GAP)

    def _width_of(self, figure: WinFigure) -> float:
        notes = (_width(note, self._small) for note in figure.notes)
        return max(_width(figure.caption, self._bold), _width(figure.value, self._large), *notes)

    def _paint_remark(self, painter: QPainter, line: QRectF, palette: QPalette) -> None:
        if not self._report.has_record:
            _write(painter, line, self._report.remark, self._bold, palette.windowText().color())
            return
        ink = palette.window().color()
        # A ribbon, since a rounded bar would pass for a button.
        notch, middle = line.height() / 2.5, line.center().y()
        left, right = QPointF(line.left() + notch, middle), QPointF(line.right() - notch, middle)
        corners = [line.topLeft(), line.topRight(), right, line.bottomRight(), line.bottomLeft()]
        ribbon = QPainterPath()
        ribbon.addPolygon(QPolygonF([*corners, left]))
        painter.fillPath(ribbon, palette.accent())
        _write(painter, line, self._report.remark, self._bold, ink)
        for side in (-1, 1):
            x = line.center().x() + side * (self._remark_width / 2 - 2.1 * TYPE)
            star = QRectF(x - 0.6 * TYPE, line.y(), 1.2 * TYPE, line.height())
            fill_fitted(painter, shape(_STAR), star, ink.name())

    def _paint_figure(
        self, painter: QPainter, tile: QRectF, figure: WinFigure, palette: QPalette
    ) -> None:
        ink, accent = palette.windowText().color(), palette.accent().color()
        edge = QColor(accent)
        edge.setAlphaF(1 if figure.is_record else 0.4)
        outline = rounded(tile.adjusted(2, 2, -2, -2), _GAP)
        painter.strokePath(outline, QPen(edge, 4 if figure.is_record else 1.5))
        line = QRectF(tile.x(), tile.y() + 0.75 * _GAP, tile.width(), 0)
        for text, font, height, colour in (
            (figure.caption, self._bold, _LINE, ink),
            (figure.value, self._large, _VALUE_LINE, accent),
            *((note, self._small, _LINE, ink) for note in figure.notes),
        ):
            line = QRectF(line.x(), line.bottom(), line.width(), height)
            _write(painter, line, text, font, colour)


def _write(painter: QPainter, line: QRectF, text: str, font: QFont, colour: QColor) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(line, _CENTRE | Qt.TextFlag.TextDontClip, text)
