"""The rounded plate that every button, field, tab and tile is made of, and the signs on it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPalette, QPen

from ..board.art.shapes import fitted, inset, round_pen, rounded, saved, shape

CORNER = 9
_SIGN_BOX = QRectF(-12, -12, 24, 24)
_TICK = "M-6 0.5 L-2 5 6.5 -5"
_DOWNWARD = "M-8 -4 L0 4 8 -4"


def is_stark(palette: QPalette) -> bool:
    """A high-contrast theme draws its lines in the text's own colour, and has no tints."""
    return palette.mid().color() == palette.color(
        QPalette.ColorGroup.Active, palette.ColorRole.Text
    )


def tint(palette: QPalette, share: float) -> QColor:
    """A wash that shows on any ground."""
    colour = QColor(palette.windowText().color())
    colour.setAlphaF(share)
    return colour


def outline(palette: QPalette, is_pointed_at: bool = False) -> QPen:
    width = 2 if is_stark(palette) else 1.5
    return QPen(palette.highlight(), width + 2) if is_pointed_at else QPen(palette.mid(), width)


def paint_plate(
    painter: QPainter,
    room: QRectF,
    fill: QBrush | QColor,
    edge: QPen | None,
    corner: float = CORNER,
) -> None:
    line = edge.widthF() if edge else 0
    plate = rounded(inset(room, line / 2), min(corner, room.height() / 2) - line / 2)
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(plate, fill)
        if edge:
            painter.strokePath(plate, edge)


def paint_focus_ring(
    painter: QPainter, room: QRectF, palette: QPalette, corner: float = CORNER + 5
) -> None:
    paint_plate(painter, room, QBrush(), QPen(palette.windowText(), 3), corner)


def paint_tick(painter: QPainter, room: QRectF, colour: QColor) -> None:
    _paint_sign(painter, room, _TICK, colour, 0)


def paint_arrow(
    painter: QPainter, centre: QPointF, side: float, colour: QColor, towards: Qt.ArrowType
) -> None:
    arrows = Qt.ArrowType
    angle = {arrows.DownArrow: 0, arrows.LeftArrow: 90, arrows.UpArrow: 180}.get(towards, 270)
    room = QRectF(0, 0, side, side)
    room.moveCenter(centre)
    _paint_sign(painter, room, _DOWNWARD, colour, angle)


def _paint_sign(painter: QPainter, room: QRectF, sign: str, colour: QColor, angle: int) -> None:
    with fitted(painter, _SIGN_BOX, room):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.rotate(angle)
        painter.strokePath(shape(sign), round_pen(colour, 4.4))
