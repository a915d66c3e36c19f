"""Marks around cards. Each has a shape of its own, so none depends on its colour.

Focus is an unbroken ring. The others leave gaps and carry a badge at the foot, inside the ring
and away from any rank, so they can still be told when they share a card with the focus.
"""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from klondike_qt.board.art.shapes import round_pen, rounded, saved, shape, symmetric
from klondike_qt.board.art.themes import Look

# All lengths are in weights.
_CASING = 0.3
_RING = 1.2
_RADIUS = 2.2
_BEAD = 0.72
_BEAD_PITCH = 2.7
_DASH_PITCH = 5.6
_BRACKET = 7.0
_ROOM_FOR_BADGE = 19.0
_STAR = "M0 -3.6 L1.05 -1.35 3.5 -1.05 1.7 0.65 2.15 3.05 0 1.9"
_ARROWHEAD = "M0 -4.6 L4.2 0.2 0 0.2"
_WEDGE = "M0 0 L5.5 0 0 -5.5 Z"


def paint_mark(painter: QPainter, rect: QRectF, kind: str, look: Look, weight: float) -> None:
    """Paint "focus", "held", "hint" or "destination" within 1.5 × `weight` around `rect`."""
    colours = look.colours.marks
    # The top side lies lower than the others, to spare the rank of the card behind.
    track = QRectF(0, 0, rect.width() / weight, rect.height() / weight).adjusted(
        -0.45, 0, 0.45, 0.45
    )
    draw, colour = {
        "focus": (_ring, colours.focus),
        "held": (_brackets, colours.held),
        "hint": (_beads, colours.hint),
        "destination": (_dashes, colours.destination),
    }[kind]
    lines, solids = draw(track)
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(weight, weight)
        for tone, grown in ((colours.casing, 2 * _CASING), (colour, 0)):
            painter.strokePath(lines, round_pen(tone, _RING + grown))
            for solid in solids:
                if grown:
                    painter.strokePath(solid, round_pen(tone, grown))
                else:
                    painter.fillPath(solid, QColor(tone))


_Drawing = tuple[QPainterPath, list[QPainterPath]]


def _ring(track: QRectF) -> _Drawing:
    return rounded(track, _RADIUS), []


def _brackets(track: QRectF) -> _Drawing:
    arm = min(_BRACKET, track.height() / 3)
    bracket = QPainterPath(QPointF(0, arm))
    bracket.lineTo(0, 0)
    bracket.lineTo(_BRACKET, 0)
    lines, wedges = QPainterPath(), []
    for x, across in ((track.left(), 1), (track.right(), -1)):
        lines.addPath(QTransform(across, 0, 0, 1, x, track.top()).map(bracket))
        lines.addPath(QTransform(across, 0, 0, -1, x, track.bottom()).map(bracket))
        scale = _badge_scale(track)
        place = QTransform(across * scale, 0, 0, scale, x, track.bottom())
        wedges.append(place.map(shape(_WEDGE)))
    return lines, wedges


def _beads(track: QRectF) -> _Drawing:
    corners = [track.topLeft(), track.topRight(), track.bottomRight(), track.bottomLeft()]
    solids = []
    for start, end in pairwise([*corners, corners[0]]):
        side = QLineF(start, end)
        count = max(1, round(side.length() / _BEAD_PITCH))
        for step in range(count):
            bead = QPainterPath()
            bead.addEllipse(side.pointAt(step / count), _BEAD, _BEAD)
            solids.append(bead)
    scale = _badge_scale(track)
    place = QTransform(scale, 0, 0, scale, track.right() - 4 * scale, track.bottom() - 3.6 * scale)
    return QPainterPath(), [*solids, place.map(symmetric(_STAR))]


def _dashes(track: QRectF) -> _Drawing:
    corners = [track.topLeft(), track.topRight(), track.bottomRight(), track.bottomLeft()]
    lines = QPainterPath()
    for start, end in pairwise([*corners, corners[0]]):
        side = QLineF(start, end)
        count = max(1, round(side.length() / _DASH_PITCH))
        for step in range(count):
            lines.moveTo(side.pointAt((step + 0.26) / count))
            lines.lineTo(side.pointAt((step + 0.74) / count))
    scale = _badge_scale(track)
    place = QTransform(scale, 0, 0, scale, track.center().x(), track.bottom())
    return lines, [place.map(symmetric(_ARROWHEAD))]


def _badge_scale(track: QRectF) -> float:
    """A card that is little more than its index has room for a small badge only."""
    return 1.0 if track.height() >= _ROOM_FOR_BADGE else 0.45
