"""The traditional face: an index in each corner, and the pips or the figures between them."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from klondike_qt.board.art import glyphs
from klondike_qt.board.art.courts import paint_court
from klondike_qt.board.art.numerals import numeral
from klondike_qt.board.art.pips import paint_ace, paint_pip, paint_pips
from klondike_qt.board.art.shapes import card_shape, centred, rounded, saved
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import ACE, JACK, Card

# All in card widths.
TRADITIONAL_STRIP = 0.28  # What the index takes of the card's height.
_MARGIN = 0.055
_RANK_HEIGHT = 0.185
_WIDEST_RANK, _WIDEST_BESIDE_FIGURE = 0.235, 0.205
_INDEX_COLUMN = 0.145  # From the card's side to the middle of a rank or a suit.
_CORNER_SUIT = 0.178
_FAN_SUIT_ROOM = 0.18
_PIPS = QRectF(0.18, TRADITIONAL_STRIP, 0.64, 0)
_PANEL_NECK = 0.225
_LEAST_BODY = 0.12
_SHARE_OF_STRIP = 0.76
# A shorter card has no index at its foot.
_TWO_WAYS_FROM = 1.2


def paint_traditional(
    painter: QPainter, size: QSizeF, card: Card, look: Look, strip: float, is_fanned: bool
) -> None:
    """Rank and suit show within the top `strip`, and at the left of a card that `is_fanned`."""
    width, height = size.width(), size.height()
    is_two_way = height >= _TWO_WAYS_FROM * width
    if look.is_reversed(card):
        painter.fillPath(_reversed_ground(size, is_two_way), QColor(look.ink(card)))
    _paint_body(painter, size, card, look, is_fanned)
    # In a narrow strip the margin gives way first, and then the index.
    tall = min(_RANK_HEIGHT * width, _SHARE_OF_STRIP * strip)
    row = QRectF(0, min(_MARGIN * width, 0.6 * (strip - tall)), width, tall)
    # From the 4 to the 10, the pips at the left tell the suit.
    has_suit_below = is_fanned and not 4 <= card.rank <= 10
    with saved(painter):
        for _ in range(1 + is_two_way):
            _paint_index(painter, row, card, look, has_suit_below)
            painter.translate(width, height)
            painter.rotate(180)


def _paint_body(painter: QPainter, size: QSizeF, card: Card, look: Look, is_fanned: bool) -> None:
    width, height = size.width(), size.height()
    in_rows = height < _TWO_WAYS_FROM * width
    room = QRectF(_MARGIN, _PIPS.top(), 1 - 2 * _MARGIN, 0) if in_rows else QRectF(_PIPS)
    room.setBottom(height / width - (_MARGIN if in_rows else room.top()))
    if room.height() < _LEAST_BODY:
        return
    to_card = QTransform.fromScale(width, width)
    if card.rank >= JACK:
        notch = TRADITIONAL_STRIP + _FAN_SUIT_ROOM * is_fanned
        panel = _court_panel(height / width, notch, is_two_way=not in_rows)
        paint_court(painter, size, to_card.map(panel), card, look)
    elif card.rank == ACE:
        paint_ace(painter, to_card.mapRect(room), card, look)
    else:
        paint_pips(painter, to_card.mapRect(room), card, look, in_rows)


def _court_panel(height: float, notch: float, is_two_way: bool) -> QPainterPath:
    """A frame whose corners give way to the indices, on a card that is 1 wide."""
    side, neck, bend = 0.5 - _MARGIN, _PANEL_NECK, 0.035
    half = QPainterPath(QPointF(0, _MARGIN))
    half.lineTo(neck - bend, _MARGIN)
    half.quadTo(neck, _MARGIN, neck, _MARGIN + bend)
    half.lineTo(neck, notch - 3 * bend)
    half.quadTo(neck, notch, neck + 3 * bend, notch)
    half.lineTo(side - bend, notch)
    half.quadTo(side, notch, side, notch + bend)
    if is_two_way:
        half.connectPath(QTransform(1, 0, 0, -1, 0, height).map(half).toReversed())
    else:
        half.lineTo(side, height - _MARGIN)
    half.connectPath(QTransform.fromScale(-1, 1).map(half).toReversed())
    return half.translated(0.5, 0)


def _reversed_ground(size: QSizeF, is_two_way: bool) -> QPainterPath:
    """All but the ranks' corners: a reversed rank would blur away."""
    width = size.width()
    corners = QPainterPath()
    for corner in (QPointF(), QPointF(width, size.height()))[: 1 + is_two_way]:
        corners.addPath(rounded(centred(corner, 0.6 * width, 0.525 * width), 0.03 * width))
    return card_shape(size).subtracted(corners)


def _paint_index(
    painter: QPainter, row: QRectF, card: Card, look: Look, has_suit_below: bool
) -> None:
    text, width, height = look.rank_text(card.rank), row.width(), row.height()
    parts, scale = numeral(text), height / glyphs.HEIGHT
    natural = max(1.0, *(part.boundingRect().right() for part in parts))
    widest = _WIDEST_BESIDE_FIGURE if card.rank >= JACK else _WIDEST_RANK
    across = min(scale * natural, widest * width)
    with saved(painter):
        painter.translate(max(_MARGIN * width, _INDEX_COLUMN * width - across / 2), row.top())
        painter.scale(across / natural, scale)
        for part in parts:
            painter.fillPath(part, QColor(look.ink(card)))
    side, middle = min(_CORNER_SUIT * width, height), row.center().y()
    corner = QPointF((1 - _INDEX_COLUMN) * width, middle)
    paint_pip(painter, centred(corner, side, side), card, look)
    if has_suit_below:
        below = QPointF(_INDEX_COLUMN * width, middle + 1.15 * height)
        paint_pip(painter, centred(below, side, side), card, look)
