"""A card's back, with the number of cards that it stands for."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from klondike_qt.board.art import glyphs
from klondike_qt.board.art.shapes import (
    card_shape,
    centred,
    fill_fitted,
    fitted,
    inset,
    round_pen,
    rounded,
    saved,
    shape,
)
from klondike_qt.board.art.themes import BackColours, Look

_PETAL = "M0 0 Q0 -0.5 0.5 -0.5 Q0.5 0 0 0 Z"
_TILES_ACROSS = 6
_STACK_BOX = QRectF(0, 0, 112, 100)


def paint_back(
    painter: QPainter,
    size: QSizeF,
    look: Look,
    count: int | None = None,
    strip: float | None = None,
) -> None:
    """Paint a back. A `count` goes in the top `strip` if there is one, or else in the centre."""
    colours = look.colours.back
    width = size.width()
    edge = max(1.0, 0.006 * width)
    border = edge + max(1.0, 0.014 * width)
    card = QRectF(QPointF(), size)
    painter.fillPath(card_shape(size), QColor(colours.ground))
    painter.strokePath(
        card_shape(size, (edge + border) / 2), round_pen(colours.border, border - edge)
    )
    panel = inset(card, 0.065 * width)
    _paint_pattern(painter, panel, colours)
    painter.strokePath(rounded(panel, 0.01 * width), round_pen(colours.ornament, 0.009 * width))
    if count is not None and strip is not None:
        _paint_strip_count(painter, QRectF(0, border, width, strip - border), count, colours)
    else:
        _paint_medallion(painter, panel, count, colours)


@cache
def _flower(petals: int) -> QPainterPath:
    flower = QPainterPath()
    for petal in range(petals):
        flower.addPath(QTransform().rotate(360 * petal / petals).map(shape(_PETAL)))
    return flower


def _paint_pattern(painter: QPainter, panel: QRectF, colours: BackColours) -> None:
    """Petals that join into interlocking circles."""
    tile = panel.width() / _TILES_ACROSS
    rows = max(1, round(panel.height() / tile))
    colour = QColor(colours.pattern)
    with saved(painter):
        painter.translate(panel.topLeft())
        painter.scale(tile, panel.height() / rows)
        for row in range(rows):
            for column in range(_TILES_ACROSS):
                painter.fillPath(_flower(4).translated(column + 0.5, row + 0.5), colour)


def _paint_medallion(
    painter: QPainter, panel: QRectF, count: int | None, colours: BackColours
) -> None:
    side = min(panel.width(), panel.height()) * (0.62 if count is None else 0.94)
    gold = QColor(colours.ornament)
    with fitted(painter, QRectF(-50, -50, 100, 100), centred(panel.center(), side, side)):
        painter.fillPath(shape("O0 0 50 50"), QColor(colours.ground))
        painter.strokePath(shape("O0 0 48 48"), round_pen(gold, 2.2))
        painter.strokePath(shape("O0 0 44.5 44.5"), round_pen(gold, 0.7))
        if count is None:
            painter.scale(56, 56)
            painter.fillPath(_flower(8), gold)
        else:
            height = 58 if count < 10 else 47
            room = centred(QPointF(), 68, height)
            fill_fitted(painter, glyphs.lettering(str(count)), room, colours.count)


def _paint_strip_count(painter: QPainter, band: QRectF, count: int, colours: BackColours) -> None:
    height = min(0.78 * band.height(), 0.24 * band.width())
    number = glyphs.lettering(str(count))
    number_width = height * number.boundingRect().width() / glyphs.HEIGHT
    stack_width = height * _STACK_BOX.width() / _STACK_BOX.height()
    label = centred(band.center(), stack_width + 0.3 * height + number_width, height)
    plate = centred(band.center(), max(2.9 * height, label.width() + height / 2), band.height())
    painter.fillRect(plate, QColor(colours.ground))
    for x in (plate.left(), plate.right()):
        side = QRectF(x - 0.0045 * band.width(), 0, 0.009 * band.width(), band.bottom())
        side.setTop(0.0605 * band.width())
        painter.fillRect(side, QColor(colours.ornament))
    _paint_stack(painter, QRectF(label.x(), label.y(), stack_width, height), colours)
    label.setLeft(label.right() - number_width)
    fill_fitted(painter, number, label, colours.count)


def _paint_stack(painter: QPainter, room: QRectF, colours: BackColours) -> None:
    with fitted(painter, _STACK_BOX, room):
        for step in range(3):
            card = rounded(QRectF(4 + 25 * step, 2 + 11 * step, 54, 74), 8)
            painter.strokePath(card, round_pen(colours.ground, 18))
            painter.fillPath(card, QColor(colours.ornament))
