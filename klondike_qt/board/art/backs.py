"""A card's back, with the number of cards that it stands for."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from klondike_qt.board.art import glyphs
from klondike_qt.board.art.colours import BackColours, mixed
from klondike_qt.board.art.drawings import fill_with_tiles, paint_drawing, plain_inks
from klondike_qt.board.art.numerals import paint_numeral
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
from klondike_qt.board.art.themes import Look
from klondike_qt.storage.looks import Face

_TILES_ACROSS = 10
_PANEL_MARGIN = 0.065  # In card widths, as is the next.
_FRAME_LINE = 0.009
_MEDALLION_BOX = QRectF(-50, -50, 100, 100)
_ORNAMENT_BOX = QRectF(-87, -127, 174, 254)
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
        top = _border(width, look)[1]
        _paint_strip_count(painter, QRectF(0, top, width, strip - top), count, colours)
        return
    with fitted(painter, _MEDALLION_BOX, _medallion_room(size, look, is_counted=True)):
        room = centred(QPointF(), 68, 58 if count < 10 else 47)
        if look.is_ornate:
            paint_numeral(painter, inset(room, 4), str(count), colours.numeral)
        else:
            fill_fitted(painter, glyphs.lettering(str(count)), room, colours.numeral)


def paint_blank_back(
    painter: QPainter, size: QSizeF, look: Look, is_counted: bool, strip: float | None
) -> None:
    colours, width = look.colours.back, size.width()
    edge, border = _border(width, look)
    outermost = mixed(colours.ground, colours.border, 0.4 * look.is_ornate)
    for margin, colour in ((0, outermost), (edge, colours.border), (border, colours.ground)):
        painter.fillPath(card_shape(size, margin), QColor(colour))
    panel = inset(QRectF(QPointF(), size), _PANEL_MARGIN * width)
    names = {"ground": colours.ground, "pattern": colours.pattern, "gold": colours.ornament}
    inks = plain_inks(names, colours.ground, 0)
    frame = rounded(panel, 0.01 * width)
    with saved(painter):
        painter.translate(panel.center())
        tiles = frame.translated(-panel.center())
        tile = f"{colours.design}-tile"
        fill_with_tiles(painter, tiles, "backs", tile, panel.width() / _TILES_ACROSS, inks)
    painter.strokePath(frame, round_pen(colours.ornament, _FRAME_LINE * width))
    if is_counted and strip is not None:
        return
    # A large count leaves no room for the ornament, and is clearer without it.
    if not _has_large_count(look, is_counted):
        with fitted(painter, _ORNAMENT_BOX, panel):
            paint_drawing(painter, "backs", colours.design, inks)
    with fitted(painter, _MEDALLION_BOX, _medallion_room(size, look, is_counted)):
        painter.fillPath(shape("O0 0 50 50"), QColor(colours.ground))
        painter.strokePath(shape("O0 0 48 48"), round_pen(colours.ornament, 2.2))
        painter.strokePath(shape("O0 0 44.5 44.5"), round_pen(colours.ornament, 0.7))
        if not is_counted:
            painter.scale(1.25, 1.25)
            paint_drawing(painter, "backs", f"{colours.design}-heart", inks)


def _border(width: float, look: Look) -> tuple[float, float]:
    """How far from the card's edge it begins and ends."""
    edge = max(1.0, 0.006 * width)
    # Real cards have a margin. For weak sight a back is dark to its edge, unlike any face.
    return edge, edge + max(1.0, (0.032 if look.is_ornate else 0.014) * width)


def _has_large_count(look: Look, is_counted: bool) -> bool:
    return is_counted and look.face is not Face.TRADITIONAL


def _medallion_room(size: QSizeF, look: Look, is_counted: bool) -> QRectF:
    panel = inset(QRectF(QPointF(), size), _PANEL_MARGIN * size.width())
    if _has_large_count(look, is_counted):
        side = 0.94 * min(panel.width(), panel.height())
    else:
        side = min(0.45 * panel.width(), 0.94 * panel.height())
    return centred(panel.center(), side, side)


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
