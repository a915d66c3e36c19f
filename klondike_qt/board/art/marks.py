"""Marks around cards. Each has a shape of its own, so none depends on its colour.

Focus is an unbroken ring. The others leave gaps and carry a badge at the foot, inside the ring
and away from any rank, so they can still be told when they share a card with the focus.
"""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from klondike_qt.board.art.shapes import inset, round_pen, rounded, saved, shape, symmetric
from klondike_qt.board.art.themes import Look

# All lengths are in weights.
_CASING = 0.26
_LINE = 1.0
_BEAD = 0.6
_BEAD_PITCH = 2.5
_DASH_PITCH = 5.6
_BRACKET = 7.5
_ROOM_FOR_BADGE = 19.0
_STAR = "M0 -3.6 L1.05 -1.35 3.5 -1.05 1.7 0.65 2.15 3.05 0 1.9"
_ARROW = "M0 -3.3 L1.2 -3.3 1.2 -0.4 3.1 -0.4 0 3"
_WEDGE = "M0 0 L5.5 0 0 -5.5 Z"


def paint_mark(painter: QPainter, rect: QRectF, kind: str, look: Look, weight: float) -> None:
    """Paint "focus", "held", "hint" or "destination" within 1.5 × `weight` around `rect`."""
    colours = look.colours.marks
    card = QRectF(0, 0, rect.width() / weight, rect.height() / weight)
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(weight, weight)
        if kind == "focus":
            _paint_ring(painter, card, colours.focus, colours.casing)
            return
        draw, colour = {
            "held": (_brackets, colours.held),
            "hint": (_beads, colours.hint),
            "destination": (_dashes, colours.destination),
        }[kind]
        # Top and bottom keep to the narrow gap between the ranks of a column.
        lines, solids = draw(card.adjusted(-0.55, 0.1, 0.55, 0.35))
        painter.strokePath(lines, round_pen(colours.casing, _LINE + 2 * _CASING))
        casing, fill = round_pen(colours.casing, 2 * _CASING), QColor(colour)
        for solid in solids:
            painter.strokePath(solid, casing)
        painter.strokePath(lines, round_pen(colour, _LINE))
        for solid in solids:
            painter.fillPath(solid, fill)


def _paint_ring(painter: QPainter, card: QRectF, colour: str, casing: str) -> None:
    # Boldest at the sides, where it hides nothing.
    outer = card.adjusted(-1.45, -0.8, 1.45, 1.2)
    inner = card.adjusted(0.6, 0.85, -0.6, -0.5)
    for tone, margin in ((casing, 0), (colour, _CASING)):
        ring = rounded(inset(outer, margin), 2.8 - margin)
        ring.addPath(rounded(inset(inner, -margin), 0.9 + margin))
        painter.fillPath(ring, QColor(tone))


def _brackets(track: QRectF) -> tuple[QPainterPath, list[QPainterPath]]:
    bracket = QPainterPath()
    bracket.moveTo(0, min(_BRACKET, track.height() / 3))
    bracket.lineTo(0, 0)
    bracket.lineTo(_BRACKET, 0)
    scale = _badge_scale(track)
    lines, wedges = QPainterPath(), []
    for x, across in ((track.left(), 1), (track.right(), -1)):
        lines.addPath(QTransform(across, 0, 0, 1, x, track.top()).map(bracket))
        lines.addPath(QTransform(across, 0, 0, -1, x, track.bottom()).map(bracket))
        wedges.append(QTransform(across * scale, 0, 0, scale, x, track.bottom()).map(shape(_WEDGE)))
    return lines, wedges


def _beads(track: QRectF) -> tuple[QPainterPath, list[QPainterPath]]:
    solids = []
    for step in _steps(track, _BEAD_PITCH):
        bead = QPainterPath()
        bead.addEllipse(step.p1(), _BEAD, _BEAD)
        solids.append(bead)
    return QPainterPath(), [*solids, _badge(_STAR, track, track.right() - 4.4)]


def _dashes(track: QRectF) -> tuple[QPainterPath, list[QPainterPath]]:
    lines = QPainterPath()
    for step in _steps(track, _DASH_PITCH):
        lines.moveTo(step.pointAt(0.24))
        lines.lineTo(step.pointAt(0.76))
    return lines, [_badge(_ARROW, track, track.left() + 4.4)]


def _steps(track: QRectF, pitch: float) -> Iterator[QLineF]:
    """Go round in steps of about `pitch` that meet each corner."""
    corners = [track.topLeft(), track.topRight(), track.bottomRight(), track.bottomLeft()]
    for start, end in pairwise([*corners, corners[0]]):
        side = QLineF(start, end)
        count = max(1, round(side.length() / pitch))
        for step in range(count):
            yield QLineF(side.pointAt(step / count), side.pointAt((step + 1) / count))


def _badge(right_half: str, track: QRectF, x: float) -> QPainterPath:
    scale = _badge_scale(track)
    if scale < 1:
        x = track.center().x() + 1.5  # Between the rank and the suit.
    return QTransform(scale, 0, 0, scale, x, track.bottom() - 4.2 * scale).map(
        symmetric(right_half)
    )


def _badge_scale(track: QRectF) -> float:
    """A card that is little more than its index has room for a small badge only."""
    return 1.0 if track.height() >= _ROOM_FOR_BADGE else 0.5
