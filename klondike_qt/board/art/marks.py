"""Marks around cards. Each has a shape of its own, so none depends on its colour.

Focus is a plain ring. The others carry a badge at the foot, inside the ring and away from any
rank, so they can still be told when they share a card with the focus.

A key may need a new mark, so they are made of rectangles, stamps and small paths: Qt takes ten
times as long over one path as tall as a column.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QTransform

from klondike_qt.board.art.shapes import (
    CORNER,
    centred,
    device_pixels,
    inset,
    round_pen,
    rounded,
    saved,
    shape,
    symmetric,
)
from klondike_qt.board.art.themes import Look
from klondike_qt.storage.looks import Face

# All lengths are in weights.
_CASING = 0.26
_LINE = 1.05
_RING_RADIUS = 2.8
_BEAD = 1.25
_BEAD_PITCH = 2.7
_DASH_PITCH = 5.6
_BRACKET = 7.5
_BADGE_REACH = 4.3
_ROOM_FOR_BADGE = 20.0
_GIANT_BADGE_REACH = 0.12  # In card widths: a giant suit leaves only the corners free.
_STAR = "M0 -3.6 L1.05 -1.35 3.5 -1.05 1.7 0.65 2.15 3.05 0 1.9"
_ARROW = "M0 -3.3 L1.2 -3.3 1.2 -0.4 3.1 -0.4 0 3"
_CROSS = "M0 -1.1 L2 -3.1 3.1 -2 1.1 0 3.1 2 2 3.1 0 1.1"
_WEDGE = "M0 0 L5.5 0 0 -5.5 Z"
_BADGES = {
    "hint": _STAR,
    "spoken_of": _STAR,
    "destination": _ARROW,
    "refused": _CROSS,
    "mistake": _CROSS,
}


def badge_box(rect: QRectF, kind: str, face: Face, weight: float) -> QRectF:
    """Where the badge of a mark around `rect` lies. Empty for a mark that has none."""
    if kind not in _BADGES:
        return QRectF()
    box = _badge(_BADGES[kind], QRectF(QPointF(), rect.size() / weight), face).boundingRect()
    return QRectF(rect.topLeft() + box.topLeft() * weight, box.size() * weight)


def paint_mark(
    painter: QPainter, rect: QRectF, kind: str, look: Look, weight: float, has_badge: bool = True
) -> None:
    """Paint a mark of this kind within 1.5 × `weight` around `rect`."""
    colours = look.colours.marks
    paint, colour = {
        "focus": (_paint_ring, colours.focus),
        "held": (_paint_brackets, colours.held),
        "hint": (_paint_beads, colours.hint),
        "destination": (_paint_dashes, colours.destination),
        "refused": (_paint_ring, colours.held),
        "mistake": (_paint_ring, colours.held),
        "spoken_of": (_paint_ring, colours.hint),
    }[kind]
    card = QRectF(0, 0, rect.width() / weight, rect.height() / weight)
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(weight, weight)
        for tone, grown in ((QColor(colours.casing), _CASING), (QColor(colour), 0)):
            paint(painter, card, tone, grown)
            if has_badge and (badge := _BADGES.get(kind)):
                _paint_solid(painter, _badge(badge, card, look.face), tone, grown)


def paint_tray(painter: QPainter, size: QSizeF, look: Look, kind: str, cards: QRectF) -> None:
    """A solid surround for `cards` that are held or offered, broad enough to survive a blur."""
    colours, whole, corner = look.colours.marks, QRectF(QPointF(), size), CORNER * cards.width()
    painter.fillPath(rounded(whole, 2 * corner), QColor(colours.casing))
    tone = QColor(colours.held if kind == "held" else colours.hint)
    painter.fillPath(rounded(inset(whole, 2), 2 * corner - 2), tone)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
    painter.fillPath(rounded(cards, corner), tone)


def _paint_ring(painter: QPainter, card: QRectF, tone: QColor, grown: float) -> None:
    # Boldest at the sides, where it hides nothing.
    outer = inset(card.adjusted(-1.2, -0.55, 1.2, 0.95), -grown)
    inner = inset(card.adjusted(0.35, 0.6, -0.35, -0.25), grown)
    radius = _RING_RADIUS + grown
    for x, across, side in (
        (outer.left(), 1, inner.left() - outer.left()),
        (outer.right(), -1, outer.right() - inner.right()),
    ):
        for y, down, end in (
            (outer.top(), 1, inner.top() - outer.top()),
            (outer.bottom(), -1, outer.bottom() - inner.bottom()),
        ):
            place = QTransform(across, 0, 0, down, x, y)
            painter.fillPath(place.map(_ring_corner(radius, side, end)), tone)
            if across == 1:
                bar = QRectF(radius, 0, outer.width() - 2 * radius, end)
                painter.fillRect(place.mapRect(bar), tone)
            if down == 1:
                bar = QRectF(0, radius, side, outer.height() - 2 * radius)
                painter.fillRect(place.mapRect(bar), tone)


def _ring_corner(radius: float, side: float, end: float) -> QPainterPath:
    """A top left corner that overlaps the ring's bars a little, so that no seam shows."""
    reach = radius + 0.4
    corner = QPainterPath()
    corner.moveTo(0, reach)
    corner.arcTo(QRectF(0, 0, 2 * radius, 2 * radius), 180, -90)
    corner.lineTo(reach, 0)
    corner.lineTo(reach, end)
    corner.quadTo(side, end, side, reach)
    return corner


def _paint_brackets(painter: QPainter, card: QRectF, tone: QColor, grown: float) -> None:
    track, scale = _track(card), _badge_scale(card)
    arm = min(_BRACKET, track.height() / 3)
    for x, across in ((track.left(), 1), (track.right(), -1)):
        for y, down in ((track.top(), 1), (track.bottom(), -1)):
            _paint_bar(painter, QLineF(x, y, x + across * _BRACKET, y), tone, grown)
            _paint_bar(painter, QLineF(x, y, x, y + down * arm), tone, grown)
        place = QTransform(across * scale, 0, 0, scale, x, track.bottom())
        _paint_solid(painter, place.map(shape(_WEDGE)), tone, grown)


def _paint_beads(painter: QPainter, card: QRectF, tone: QColor, grown: float) -> None:
    size = _BEAD + 2 * grown
    bead = _disc(device_pixels(painter, size), tone.rgb())
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    for step in _steps(_track(card), _BEAD_PITCH):
        painter.drawImage(centred(step.p1(), size, size), bead)


@lru_cache(maxsize=8)
def _disc(pixels: int, rgb: int) -> QImage:
    disc = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    disc.fill(Qt.GlobalColor.transparent)
    with QPainter(disc) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(rounded(QRectF(disc.rect()), pixels / 2), QColor(rgb))
    return disc


def _paint_dashes(painter: QPainter, card: QRectF, tone: QColor, grown: float) -> None:
    for step in _steps(_track(card), _DASH_PITCH):
        _paint_bar(painter, QLineF(step.pointAt(0.26), step.pointAt(0.74)), tone, grown)


def _paint_bar(painter: QPainter, line: QLineF, tone: QColor, grown: float) -> None:
    painter.fillRect(inset(QRectF(line.p1(), line.p2()).normalized(), -_LINE / 2 - grown), tone)


def _paint_solid(painter: QPainter, path: QPainterPath, tone: QColor, grown: float) -> None:
    if grown:
        painter.strokePath(path, round_pen(tone, 2 * grown))
    else:
        painter.fillPath(path, tone)


def _track(card: QRectF) -> QRectF:
    """A mark's centre line. Top and bottom keep to the narrow gap between a column's ranks."""
    return card.adjusted(-0.5, 0.1, 0.5, 0.35)


def _steps(track: QRectF, pitch: float) -> Iterator[QLineF]:
    """Go round in steps of about `pitch` that meet each corner."""
    corners = [track.topLeft(), track.topRight(), track.bottomRight(), track.bottomLeft()]
    for start, end in pairwise([*corners, corners[0]]):
        side = QLineF(start, end)
        count = max(1, round(side.length() / pitch))
        for step in range(count):
            yield QLineF(side.pointAt(step / count), side.pointAt((step + 1) / count))


def _badge(right_half: str, card: QRectF, face: Face) -> QPainterPath:
    scale = _badge_scale(card)
    x = card.center().x() + 1.2  # Between the rank and the suit.
    if scale == 1:
        if face is Face.GIANT:
            scale = min(1, _GIANT_BADGE_REACH * card.width() / _BADGE_REACH)
        # A card that is both ends of moves has room for both badges.
        reach = _BADGE_REACH * scale
        x = card.left() + reach if right_half == _ARROW else card.right() - reach
    place = QTransform(scale, 0, 0, scale, x, card.bottom() - _BADGE_REACH * scale)
    return place.map(symmetric(right_half))


def _badge_scale(card: QRectF) -> float:
    """A card that is little more than its index has room for a small badge only."""
    return 1.0 if card.height() >= _ROOM_FOR_BADGE else 0.5
