"""What is printed on the table: empty piles and the columns' numbers."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from klondike_qt.board.art import glyphs
from klondike_qt.board.art.colours import SLOT_SHADE, mixed
from klondike_qt.board.art.drawings import paint_drawing, plain_inks
from klondike_qt.board.art.numerals import paint_numeral
from klondike_qt.board.art.shapes import (
    card_shape,
    centred,
    fill_fitted,
    fitted,
    inset,
    round_pen,
    rounded,
    shape,
)
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import ACE, KING

_SIGN_BOX = QRectF(-50, -50, 100, 100)
_WREATH_BOX = QRectF(-70, -70, 140, 140)
_TURNING_LINE = (
    "M38 10 C34 28 19 40 0 40 C-22 40 -40 22 -40 0 C-40 -22 -22 -40 0 -40 Q16 -40 28 -28"
)
_TURNING_HEAD = "M45 -46 L47 -9 10 -11 Z"


def paint_slot(painter: QPainter, size: QSizeF, look: Look, kind: str) -> None:
    """Paint an empty pile: "king", "ace", "recycle" or "empty"."""
    table = look.colours.table
    line = max(1.0, 0.009 * size.width())
    outline = card_shape(size, 2 * line)
    if table.texture:
        painter.fillPath(outline, QColor(0, 0, 0, round(255 * SLOT_SHADE)))
        edge = mixed(table.sign, table.slot, 0.3 * look.is_ornate)
        painter.strokePath(outline, round_pen(edge, line))
    else:
        # On a flat table a card is known by its outline, so an empty place is a patch without one.
        painter.fillPath(outline, QColor(table.slot))
    if kind == "empty" and look.is_ornate:
        return
    # Smaller than a rank, or an empty place would pass for a king or an ace.
    side = min((0.46 if kind == "recycle" else 0.3) * size.width(), 0.6 * size.height())
    room = centred(QPointF(size.width() / 2, size.height() / 2), side, side)
    if kind == "recycle":
        with fitted(painter, _SIGN_BOX, inset(room, -0.1 * side)):
            painter.strokePath(shape(_TURNING_LINE), round_pen(table.sign, 15))
            painter.fillPath(shape(_TURNING_HEAD), QColor(table.sign))
    elif kind == "empty":
        with fitted(painter, _SIGN_BOX, room):
            painter.strokePath(shape("M-24 0 L24 0"), round_pen(table.sign, 12))
    else:
        letter = look.rank_text({"king": KING, "ace": ACE}[kind])
        if not look.is_ornate:
            fill_fitted(painter, glyphs.lettering(letter), room, table.sign)
            return
        paint_numeral(painter, inset(room, 0.06 * side), letter, table.sign)
        if kind == "ace":
            faint = mixed(table.sign, table.slot, 0.55)
            with fitted(painter, _WREATH_BOX, inset(room, -0.6 * side) & outline.boundingRect()):
                paint_drawing(painter, "aces", "wreath", plain_inks({"gold": faint}, faint, 0))


def paint_column_number(painter: QPainter, size: QSizeF, number: int, look: Look) -> None:
    """Paint the key that leads to a column, as a key cap."""
    _paint_cap(painter, size, 1.5 * size.height(), glyphs.lettering(str(number)), look)


def paint_column_name(painter: QPainter, size: QSizeF, name: str, look: Look) -> None:
    _paint_cap(painter, size, size.width(), glyphs.bold_words(name), look)


def _paint_cap(
    painter: QPainter, size: QSizeF, width: float, legend: QPainterPath, look: Look
) -> None:
    table = look.colours.table
    width, height = min(size.width(), width), size.height()
    line = max(1.0, 0.04 * height)
    centre = QPointF(size.width() / 2, height / 2)
    cap = rounded(inset(centred(centre, width, height), line), height / 5)
    painter.fillPath(cap, QColor(table.key))
    painter.strokePath(cap, round_pen(table.sign, line))
    if not legend.boundingRect().isEmpty():
        room = centred(centre, width - height / 2, 0.7 * height)
        fill_fitted(painter, legend, room, table.key_number)
