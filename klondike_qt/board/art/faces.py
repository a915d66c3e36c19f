"""A card's face: the paper, the index in the top strip, and the choice of body art."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from klondike_qt.board.art import glyphs
from klondike_qt.board.art.courts import paint_emblem, paint_portrait
from klondike_qt.board.art.pips import paint_ace, paint_pips
from klondike_qt.board.art.shapes import card_shape, centred, saved
from klondike_qt.board.art.suits import paint_suit
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import ACE, JACK, Card

# In card widths.
_SIDE_MARGIN = 0.055
_WIDEST_RANK = 0.43
_LARGEST_SUIT = 0.37
_TRADITIONAL_INDEX = 0.29
_TRADITIONAL_BAND = 0.41
_SMALLEST_BODY = 0.24
_SMALLEST_DETAILED_BODY = 0.48
# In strip heights.
_INDEX_HEIGHT = 0.815
_SHARE_ABOVE_INDEX = 0.6


def paint_face(painter: QPainter, size: QSizeF, card: Card, look: Look, strip: float) -> None:
    """Paint a card whose top `strip` stays visible when it is covered."""
    width = size.width()
    band = min(strip, size.height())
    index_height = _INDEX_HEIGHT * band
    if look.traditional:
        band = min(band, _TRADITIONAL_BAND * width)
        index_height = min(index_height, _TRADITIONAL_INDEX * width)
    _paint_paper(painter, size, card, look, band)
    top = (band - index_height) * _SHARE_ABOVE_INDEX
    margin = _SIDE_MARGIN * width
    _paint_index(painter, QRectF(margin, top, width - 2 * margin, index_height), width, card, look)
    body = QRectF(0, band, width, size.height() - band)
    _paint_body(painter, body.adjusted(margin, margin, -margin, -margin), width, card, look)


def _paint_paper(painter: QPainter, size: QSizeF, card: Card, look: Look, band: float) -> None:
    colours = look.colours.face
    edge = max(1.0, size.width() * (0.011 if look.colours.single_ink else 0.008))
    paper = card_shape(size, edge)
    painter.fillPath(card_shape(size), QColor(colours.edge))
    painter.fillPath(paper, QColor(colours.paper))
    if card.is_red:
        with saved(painter):
            painter.setClipRect(QRectF(0, 0, size.width(), band), Qt.ClipOperation.IntersectClip)
            painter.fillPath(paper, QColor(colours.red_band))


def _paint_index(painter: QPainter, room: QRectF, width: float, card: Card, look: Look) -> None:
    rank = glyphs.lettering(look.rank_text(card.rank))
    scale = room.height() / glyphs.HEIGHT
    condensed = min(scale, _WIDEST_RANK * width / max(1.0, rank.boundingRect().width()))
    with saved(painter):
        painter.translate(room.topLeft())
        painter.scale(condensed, scale)
        painter.fillPath(rank, QColor(look.ink(card)))
    side = min(room.height(), _LARGEST_SUIT * width)
    centre = QPointF(room.right() - side / 2, room.center().y())
    paint_suit(painter, centred(centre, side, side), card, look)


def _paint_body(painter: QPainter, room: QRectF, width: float, card: Card, look: Look) -> None:
    if room.height() < _SMALLEST_BODY * width:
        return
    detailed = room.height() >= _SMALLEST_DETAILED_BODY * width
    if detailed and card.rank >= JACK:
        (paint_portrait if look.traditional else paint_emblem)(painter, room, card, look)
    elif detailed and look.traditional:
        (paint_ace if card.rank == ACE else paint_pips)(painter, room, card, look)
    else:
        side = min(0.68 * width, 0.9 * room.height())
        paint_suit(painter, centred(room.center(), side, side), card, look)
