"""Quiet marks: a fine line round the cards, and light or shade on the felt under them.

The focus stands off from its card, a warning is a broken line, a held card casts a shadow, and a
card to look at glows. Each line has a second tone beside it, so it shows on any ground.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QGradient, QLinearGradient, QPainter, QPen, QRadialGradient

from klondike_qt.board.art.colours import clearest_on, contrast
from klondike_qt.board.art.shapes import CORNER, inset, rounded, saved
from klondike_qt.board.art.themes import Look

# In card widths.
HALO_REACH = 0.3
_GLOW, _SHADOW = 0.22, 0.18
_SHADOW_FALL = QPointF(0.07, 0.12)
_LAMPLIGHT, _PEARL, _CORAL = "#ffd98c", "#fffdf4", "#ffb4a0"
_LEAST_CONTRAST = 4.5
_STOPS = 8


def tones(kind: str, look: Look) -> tuple[str, str]:
    """The line's colour, and the one beside it."""
    cloth, marks = look.colours.table.cloth, look.colours.marks
    wanted, other = {
        "focus": (_PEARL, marks.focus),
        "held": (_PEARL, marks.focus),
        "refused": (_CORAL, marks.held),
        "mistake": (_CORAL, marks.held),
    }.get(kind, (_LAMPLIGHT, marks.destination))
    tone = wanted if contrast(wanted, cloth) >= _LEAST_CONTRAST else clearest_on(cloth, other)
    return tone, clearest_on(tone, "#3d2c08")


def paint_line(painter: QPainter, card: QRectF, kind: str, look: Look, weight: float) -> None:
    """Paint within 3 × `weight` around the card."""
    tone, casing = tones(kind, look)
    hair, corner = max(1.0, weight / 3), CORNER * card.width() + weight / 2
    track = inset(card, -weight / 2)
    if kind == "focus":
        # Not at the top, where the rank of the card beneath is close.
        track.adjust(-1.4 * weight, 0, 1.4 * weight, 1.4 * weight)
        corner += weight
    line = QPen(QColor(tone), weight)
    if kind in ("refused", "mistake"):
        line.setDashPattern([2.5, 3])
        line.setCapStyle(Qt.PenCapStyle.RoundCap)
    if kind in ("focus", "refused", "mistake"):
        painter.strokePath(rounded(track, corner), QPen(QColor(casing), weight + 2 * hair))
    else:
        # Along the card's own edge, between its paper and the line.
        painter.strokePath(rounded(card, corner - weight / 2), QPen(QColor(casing), 2 * hair))
    painter.strokePath(rounded(track, corner), line)


def paint_halo(painter: QPainter, card: QRectF, kind: str, look: Look) -> None:
    """Paint what lies under the card, within `HALO_REACH` around it."""
    width = card.width()
    if kind == "held":
        shade = card.translated(_SHADOW_FALL * width).adjusted(0, 0.04 * width, 0, 0)
        _paint_fading(painter, shade, _SHADOW * width, QColor(0, 0, 0, 150))
        return
    light = QColor(tones(kind, look)[0])
    _paint_fading(painter, card, _GLOW * width, light)
    # In an empty place, most of the light stays at the rim.
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
    painter.fillPath(rounded(card, CORNER * width), QColor(0, 0, 0, 232))


def _paint_fading(painter: QPainter, card: QRectF, reach: float, colour: QColor) -> None:
    """Four sides and four corners, which is quicker than a blur."""
    core = inset(card, round(CORNER * card.width())).toRect().toRectF()
    far = round(CORNER * card.width() + reach)

    def fill(area: QRectF, gradient: QGradient) -> None:
        for stop in range(_STOPS + 1):
            left, faded = 1 - stop / _STOPS, QColor(colour)
            faded.setAlphaF(colour.alphaF() * left**2.4 * (2 - left))
            gradient.setColorAt(stop / _STOPS, faded)
        painter.fillRect(area.normalized(), gradient)

    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(core, colour)
        for corner, next_corner, out, across in (
            (core.topLeft(), core.topRight(), QPointF(0, -far), QPointF(-far, 0)),
            (core.topRight(), core.bottomRight(), QPointF(far, 0), QPointF(0, -far)),
            (core.bottomRight(), core.bottomLeft(), QPointF(0, far), QPointF(far, 0)),
            (core.bottomLeft(), core.topLeft(), QPointF(-far, 0), QPointF(0, far)),
        ):
            fill(QRectF(corner, next_corner + out), QLinearGradient(corner, corner + out))
            fill(QRectF(corner, corner + out + across), QRadialGradient(corner, far))
