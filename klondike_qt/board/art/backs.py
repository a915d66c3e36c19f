"""A card's back, with the number of cards that it stands for."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QTransform

from klondike_qt.board.art import glyphs
from klondike_qt.board.art.colours import BackColours
from klondike_qt.board.art.shapes import (
    card_shape,
    centred,
    device_pixels,
    fill_fitted,
    fitted,
    inset,
    round_pen,
    rounded,
    saved,
    shape,
)
from klondike_qt.board.art.themes import Look
from klondike_qt.storage.looks import Face

_PETAL = "M0 0 Q0 -0.5 0.5 -0.5 Q0.5 0 0 0 Z"
# One square of each design, which joins its neighbours: its solid parts, then its lines.
_DESIGNS = {
    "petals": (
        "M0 0 Q0 -0.5 0.5 -0.5 Q0.5 0 0 0 Z M0 0 Q0.5 0 0.5 0.5 Q0 0.5 0 0 Z "
        "M0 0 Q0 0.5 -0.5 0.5 Q-0.5 0 0 0 Z M0 0 Q-0.5 0 -0.5 -0.5 Q0 -0.5 0 0 Z",
        "",
    ),
    "lattice": (
        "M0 -0.22 L0.22 0 0 0.22 -0.22 0 Z O-0.5 -0.5 0.11 0.11 O0.5 -0.5 0.11 0.11 "
        "O-0.5 0.5 0.11 0.11 O0.5 0.5 0.11 0.11",
        "M0 -0.5 L0.5 0 0 0.5 -0.5 0 Z",
    ),
    "scales": (
        "O0 0.1 0.1 0.1 O-0.5 -0.4 0.1 0.1 O0.5 -0.4 0.1 0.1",
        "M-0.5 0 C-0.5 0.28 -0.28 0.5 0 0.5 C0.28 0.5 0.5 0.28 0.5 0 "
        "M-0.5 0 C-0.22 0 0 -0.22 0 -0.5 C0 -0.22 0.22 0 0.5 0",
    ),
    "stars": (
        "M0 -0.46 Q0.05 -0.05 0.46 0 Q0.05 0.05 0 0.46 Q-0.05 0.05 -0.46 0 Q-0.05 -0.05 0 -0.46 Z",
        "O-0.5 -0.5 0.2 0.2 O0.5 -0.5 0.2 0.2 O-0.5 0.5 0.2 0.2 O0.5 0.5 0.2 0.2",
    ),
}
_DESIGN_LINE = 0.07
_TILE_BOX = QRectF(-0.5, -0.5, 1, 1)
_TILES_ACROSS = 6
_PANEL_MARGIN = 0.065  # In card widths, as is the next.
_FRAME_LINE = 0.009
_MEDALLION_BOX = QRectF(-50, -50, 100, 100)
_STACK_BOX = QRectF(0, 0, 112, 100)


def paint_back(
    painter: QPainter,
    size: QSizeF,
    look: Look,
    count: int | None = None,
    strip: float | None = None,
) -> None:
    """Paint a back. A `count` goes in the top `strip` if there is one, or else in the centre."""
    paint_blank_back(painter, size, look, count is not None, strip)
    if count is not None:
        paint_count(painter, size, look, count, strip)


def paint_count(
    painter: QPainter, size: QSizeF, look: Look, count: int, strip: float | None
) -> None:
    """Apart from the rest, since every draw changes the stock's count."""
    colours, width = look.colours.back, size.width()
    if strip is not None:
        top = _border(width)[1]
        _paint_strip_count(painter, QRectF(0, top, width, strip - top), count, colours)
        return
    with fitted(painter, _MEDALLION_BOX, _medallion_room(size, look, is_counted=True)):
        room = centred(QPointF(), 68, 58 if count < 10 else 47)
        fill_fitted(painter, glyphs.lettering(str(count)), room, colours.numeral)


def paint_blank_back(
    painter: QPainter, size: QSizeF, look: Look, is_counted: bool, strip: float | None
) -> None:
    colours, width = look.colours.back, size.width()
    edge, border = _border(width)
    card = QRectF(QPointF(), size)
    painter.fillPath(card_shape(size), QColor(colours.ground))
    painter.strokePath(
        card_shape(size, (edge + border) / 2), round_pen(colours.border, border - edge)
    )
    panel = inset(card, _PANEL_MARGIN * width)
    _paint_pattern(painter, panel, colours)
    frame_pen = round_pen(colours.ornament, _FRAME_LINE * width)
    painter.strokePath(rounded(panel, 0.01 * width), frame_pen)
    if not is_counted or strip is None:
        _paint_medallion(painter, _medallion_room(size, look, is_counted), is_counted, colours)


def _border(width: float) -> tuple[float, float]:
    """How far from the card's edge it begins and ends."""
    edge = max(1.0, 0.006 * width)
    return edge, edge + max(1.0, 0.014 * width)


def _medallion_room(size: QSizeF, look: Look, is_counted: bool) -> QRectF:
    panel = inset(QRectF(QPointF(), size), _PANEL_MARGIN * size.width())
    is_large = is_counted and look.face is not Face.TRADITIONAL
    side = min(panel.width(), panel.height()) * (0.94 if is_large else 0.62)
    return centred(panel.center(), side, side)


@cache
def _flower(petals: int) -> QPainterPath:
    flower = QPainterPath()
    for petal in range(petals):
        flower.addPath(QTransform().rotate(360 * petal / petals).map(shape(_PETAL)))
    return flower


def _paint_pattern(painter: QPainter, panel: QRectF, colours: BackColours) -> None:
    tile = panel.width() / _TILES_ACROSS
    rows = max(1, round(panel.height() / tile))
    # Stamping one tile is many times quicker than filling every petal.
    pixels = device_pixels(painter, tile)
    stamp = QImage(pixels, pixels, QImage.Format.Format_RGB32)
    stamp.fill(QColor(colours.ground))
    with QPainter(stamp) as stamper, fitted(stamper, _TILE_BOX, QRectF(stamp.rect())):
        stamper.setRenderHint(QPainter.RenderHint.Antialiasing)
        solids, lines = _DESIGNS[colours.design]
        stamper.fillPath(shape(solids), QColor(colours.pattern))
        stamper.strokePath(shape(lines), round_pen(colours.pattern, _DESIGN_LINE))
    brush = QBrush(stamp)
    across, down = tile / stamp.width(), panel.height() / rows / stamp.height()
    brush.setTransform(QTransform(across, 0, 0, down, panel.x(), panel.y()))
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillRect(panel, brush)


def _paint_medallion(
    painter: QPainter, room: QRectF, is_counted: bool, colours: BackColours
) -> None:
    gold = QColor(colours.ornament)
    with fitted(painter, _MEDALLION_BOX, room):
        painter.fillPath(shape("O0 0 50 50"), QColor(colours.ground))
        painter.strokePath(shape("O0 0 48 48"), round_pen(gold, 2.2))
        painter.strokePath(shape("O0 0 44.5 44.5"), round_pen(gold, 0.7))
        if not is_counted:
            painter.scale(56, 56)
            painter.fillPath(_flower(8), gold)


def _paint_strip_count(painter: QPainter, band: QRectF, count: int, colours: BackColours) -> None:
    height = min(0.78 * band.height(), 0.24 * band.width())
    number = glyphs.lettering(str(count))
    number_width = height * number.boundingRect().width() / glyphs.HEIGHT
    stack_width = height * _STACK_BOX.width() / _STACK_BOX.height()
    label = centred(band.center(), stack_width + 0.3 * height + number_width, height)
    plate = centred(band.center(), max(2.9 * height, label.width() + height / 2), band.height())
    # The plate interrupts the panel's frame, which turns down and runs round it.
    line = _FRAME_LINE * band.width()
    frame = plate.adjusted(-line, 0, line, 3 * line)
    frame.setTop(_PANEL_MARGIN * band.width() - line / 2)
    painter.fillRect(frame, QColor(colours.ornament))
    painter.fillRect(plate.adjusted(0, 0, 0, 2 * line), QColor(colours.ground))
    _paint_stack(painter, QRectF(label.x(), label.y(), stack_width, height), colours)
    label.setLeft(label.right() - number_width)
    fill_fitted(painter, number, label, colours.numeral)


def _paint_stack(painter: QPainter, room: QRectF, colours: BackColours) -> None:
    with fitted(painter, _STACK_BOX, room):
        for step in range(3):
            card = rounded(QRectF(4 + 25 * step, 2 + 11 * step, 54, 74), 8)
            painter.strokePath(card, round_pen(colours.ground, 18))
            painter.fillPath(card, QColor(colours.ornament))
