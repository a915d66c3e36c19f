"""Court cards: a crowned suit in large print, and a framed portrait in the traditional face."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from klondike_qt.board.art.figures import FIGURES, HEADWEAR, UNLINED, Layers
from klondike_qt.board.art.shapes import centred, fitted, round_pen, rounded, saved, shape
from klondike_qt.board.art.suits import paint_suit
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import JACK, KING, QUEEN, Card, Suit

_EMBLEM_BOX = QRectF(-30, 0, 60, 63)
_EMBLEM_SUIT = QRectF(-16, 31, 32, 32)
_PORTRAIT_BOX = QRectF(-50, -3, 100, 103)
_PORTRAIT_SUIT = centred(QPointF(38, 21), 17, 17)
_HEAD_HEIGHT = 72
_HALO = "O0 39 30 30"
# The hair of each suit's jack, queen and king, as places in the theme's list of hair colours.
_HAIR = {
    Suit.CLUBS: {JACK: 1, QUEEN: 0, KING: 0},
    Suit.DIAMONDS: {JACK: 0, QUEEN: 2, KING: 1},
    Suit.HEARTS: {JACK: 2, QUEEN: 1, KING: 3},
    Suit.SPADES: {JACK: 0, QUEEN: 2, KING: 3},
}


def paint_emblem(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    with fitted(painter, _EMBLEM_BOX, room):
        _paint_layers(painter, HEADWEAR[card.rank], card, look, 0.95)
        paint_suit(painter, _EMBLEM_SUIT, card, look)


def paint_portrait(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    colours = look.colours
    unit = min(room.width() / _PORTRAIT_BOX.width(), room.height() / _HEAD_HEIGHT)
    frame = rounded(room, 3 * unit)
    is_reversed = look.is_reversed(card)
    backdrop = look.ink(card) if is_reversed else colours.court.backdrops[card.is_red]
    painter.fillPath(frame, QColor(backdrop))
    with saved(painter):
        # On a card that is cut short the frame crops the robe, and the head stays large.
        painter.setClipRect(room, Qt.ClipOperation.IntersectClip)
        foot = max(room.bottom(), room.top() + _PORTRAIT_BOX.height() * unit)
        painter.translate(room.center().x(), foot - _PORTRAIT_BOX.bottom() * unit)
        painter.scale(-unit if card.suit in (Suit.CLUBS, Suit.DIAMONDS) else unit, unit)
        painter.fillPath(shape(_HALO), QColor(colours.face.paper))
        _paint_layers(painter, FIGURES[card.rank], card, look, 0.85)
        paint_suit(painter, _PORTRAIT_SUIT, card, look, is_reversed)
    painter.strokePath(frame, round_pen(look.ink(card), 1.1 * unit))


def _paint_layers(painter: QPainter, layers: Layers, card: Card, look: Look, line: float) -> None:
    court = look.colours.court
    robe, lining = court.red_robe if card.is_red else court.black_robe
    fills = {
        "gold": court.gold,
        "skin": court.skin,
        "blush": court.blush,
        "lips": court.lips,
        "linen": court.linen,
        "hair": court.hair[_HAIR[card.suit][card.rank]],
        "robe": robe,
        "lining": lining,
        "dot": court.line,
    }
    pen = round_pen(court.line, line)
    for layer in layers:
        path = layer.build(layer.notation)
        if layer.material != "line":
            painter.fillPath(path, QColor(fills[layer.material]))
        if layer.material not in UNLINED:
            painter.strokePath(path, pen)
