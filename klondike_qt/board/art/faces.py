"""A card's face: the paper, the index, and the choice of body art."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from klondike_qt.board.art import glyphs
from klondike_qt.board.art.colours import mixed
from klondike_qt.board.art.emblems import paint_emblem
from klondike_qt.board.art.shapes import card_shape, centred, inset, saved
from klondike_qt.board.art.suits import paint_suit
from klondike_qt.board.art.themes import Look
from klondike_qt.board.art.traditional import paint_traditional
from klondike_qt.engine.cards import JACK, Card
from klondike_qt.storage.looks import Face

# In card widths.
_SIDE_MARGIN = 0.055
_EDGE = 0.008
_FLAT_EDGE = 0.012
_WIDEST_RANK = 0.43
_WIDEST_GIANT_RANK = 0.5
_LARGEST_SUIT = 0.37
_PANEL_GAP = 0.03
_SMALLEST_BODY = 0.24
_SMALLEST_DETAILED_BODY = 0.48
# From this height of card, the giant rank has the whole width and the suit goes below it.
_GIANT_STACKS_FROM = 1.31
_TALLEST_GIANT_BESIDE_SUIT = 0.8
# In strip heights.
INDEX_HEIGHT = 0.815
GIANT_INDEX_HEIGHT = 0.887
SHARE_ABOVE_INDEX = 0.63
_RANK_ASPECT = 1.25  # A little more than the width of 10, in its heights.


def paint_face(
    painter: QPainter,
    size: QSizeF,
    card: Card,
    look: Look,
    strip: float,
    covered: bool = False,
    side: float | None = None,
) -> None:
    """Paint a card whose top `strip`, or else its left `side`, shows when it is covered."""
    width, band = size.width(), min(strip, size.height())
    is_giant = look.face is Face.GIANT
    if look.face is Face.TRADITIONAL:
        _paint_paper(painter, size, card, look, band)
        paint_traditional(painter, size, card, look, band, is_fanned=side is not None)
    elif side is not None:
        _paint_paper(painter, size, card, look, size.height())
        _paint_corners(painter, size, card, look, band, side)
    elif is_giant and not covered:
        _paint_paper(painter, size, card, look, size.height())
        _paint_giant(painter, size, card, look)
    else:
        _paint_paper(painter, size, card, look, band)
        index = _index_room(width, band, GIANT_INDEX_HEIGHT if is_giant else INDEX_HEIGHT)
        _paint_index(painter, size, band, index, card, look)
        body = inset(QRectF(0, band, width, size.height() - band), _SIDE_MARGIN * width)
        _paint_body(painter, size, body, card, look)


def _paint_paper(painter: QPainter, size: QSizeF, card: Card, look: Look, band: float) -> None:
    colours, is_traditional = look.colours.face, look.face is Face.TRADITIONAL
    is_flat = not look.colours.table.texture
    paper = card_shape(size, max(1.0, size.width() * (_FLAT_EDGE if is_flat else _EDGE)))
    # A shadow does part of the edge's work.
    softness = 0.35 if is_traditional and not is_flat else 0
    painter.fillPath(card_shape(size), QColor(mixed(colours.edge, colours.paper, softness)))
    painter.fillPath(paper, QColor(colours.paper))
    if card.is_red and not is_traditional:
        _paint_ground(painter, size, QRectF(0, 0, size.width(), band), colours.red_band)


def _paint_ground(painter: QPainter, size: QSizeF, part: QRectF, colour: str) -> None:
    with saved(painter):
        painter.setClipRect(part, Qt.ClipOperation.IntersectClip)
        painter.fillPath(card_shape(size, max(1.0, _EDGE * size.width())), QColor(colour))


def _index_room(width: float, band: float, share: float) -> QRectF:
    margin, height = _SIDE_MARGIN * width, share * band
    return QRectF(margin, (band - height) * SHARE_ABOVE_INDEX, width - 2 * margin, height)


def _paint_rank(
    painter: QPainter, room: QRectF, card: Card, look: Look, in_middle: bool = False
) -> None:
    """As tall as the room, and condensed if it would be wider."""
    rank = glyphs.lettering(look.rank_text(card.rank))
    natural, scale = max(1.0, rank.boundingRect().width()), room.height() / glyphs.HEIGHT
    condensed = min(scale, room.width() / natural)
    with saved(painter):
        painter.translate(room.x() + in_middle * (room.width() - condensed * natural) / 2, room.y())
        painter.scale(condensed, scale)
        painter.fillPath(rank, QColor(look.ink(card)))


def _paint_sign(
    painter: QPainter, size: QSizeF, room: QRectF, panel: QRectF, card: Card, look: Look
) -> None:
    """The suit, on the card's `panel` if it is reversed. Ranks never are: they would blur away."""
    if look.is_reversed(card):
        _paint_ground(painter, size, panel, look.ink(card))
        room = centred(panel.center(), room.width(), room.height())
    paint_suit(painter, room, card, look, look.is_reversed(card))


def _paint_index(
    painter: QPainter, size: QSizeF, band: float, room: QRectF, card: Card, look: Look
) -> None:
    width = size.width()
    widest = (_WIDEST_GIANT_RANK if look.face is Face.GIANT else _WIDEST_RANK) * width
    _paint_rank(painter, QRectF(room.topLeft(), QSizeF(widest, room.height())), card, look)
    side = min(room.height(), _LARGEST_SUIT * width)
    sign = centred(QPointF(room.right() - side / 2, room.center().y()), side, side)
    left = room.left() + min(widest, _RANK_ASPECT * room.height()) + _PANEL_GAP * width
    _paint_sign(painter, size, sign, QRectF(left, 0, width - left, band), card, look)


def _paint_corners(
    painter: QPainter, size: QSizeF, card: Card, look: Look, band: float, side: float
) -> None:
    """The rank over the suit, at the top left and upside down at the bottom right."""
    margin = _SIDE_MARGIN * size.width()
    rank = _index_room(size.width(), band, INDEX_HEIGHT)
    rank.setWidth(side - 1.6 * margin)
    sign = min(rank.width(), rank.height())
    panel = QRectF(0, band + margin, side, sign + 2 * margin)
    below = centred(QPointF(rank.center().x(), band + margin + sign / 2), sign, sign)
    with saved(painter):
        for _ in range(2):
            _paint_rank(painter, rank, card, look, in_middle=True)
            _paint_sign(painter, size, below, panel, card, look)
            painter.translate(size.width(), size.height())
            painter.rotate(180)


def _paint_giant(painter: QPainter, size: QSizeF, card: Card, look: Look) -> None:
    width, height = size.width(), size.height()
    margin = _SIDE_MARGIN * width
    room = inset(QRectF(QPointF(), size), margin)
    if height < _GIANT_STACKS_FROM * width:
        tall = min(0.91 * height, _TALLEST_GIANT_BESIDE_SUIT * width)
        _paint_index(painter, size, height, centred(room.center(), room.width(), tall), card, look)
        return
    rank = QRectF(room.topLeft(), QSizeF(room.width(), 0.64 * (room.height() - margin)))
    _paint_rank(painter, rank, card, look, in_middle=True)
    panel = QRectF(QPointF(0, rank.bottom() + margin), QPointF(width, height))
    side = panel.height() - margin
    sign = QRectF((width - side) / 2, panel.top(), side, side)
    _paint_sign(painter, size, sign, panel, card, look)


def _paint_body(painter: QPainter, size: QSizeF, room: QRectF, card: Card, look: Look) -> None:
    width = size.width()
    has_emblem = card.rank >= JACK and not look.is_reversed(card)
    if has_emblem and room.height() >= _SMALLEST_DETAILED_BODY * width:
        paint_emblem(painter, room, card, look)
    elif room.height() >= _SMALLEST_BODY * width:
        side = min(0.68 * width, 0.9 * room.height())
        panel = QRectF(QPointF(0, room.top()), QPointF(width, size.height()))
        _paint_sign(painter, size, centred(room.center(), side, side), panel, card, look)
