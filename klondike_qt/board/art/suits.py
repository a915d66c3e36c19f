"""The four suit signs, solid or outlined."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from klondike_qt.board.art.shapes import fitted, symmetric
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import Card, Suit

SUIT_BOX = QRectF(-50, -50, 100, 100)

# The club's deep notches and the spade's sharp point keep the two apart when blurred.
_HALVES = {
    Suit.CLUBS: "M0 -50 C13 -50 22 -41 22 -29 C22 -21 17 -14 10 -6 C16 -10 22 -12 28 -12 "
    "C41 -12 50 -2 50 10 C50 23 41 32 29 32 C18 32 10 26 4 16 C5 32 10 43 20 50 L0 50",
    Suit.DIAMONDS: "M0 -50 Q19 -22 43 0 Q19 22 0 50",
    Suit.HEARTS: "M0 -29 C4 -42 13 -48 25 -48 C39 -48 49 -37 49 -21 C49 5 20 22 0 50",
    Suit.SPADES: "M0 -50 C15 -27 45 -13 45 10 C45 23 36 31 25 31 C16 31 8 26 4 18 "
    "C5 33 10 43 20 50 L0 50",
}
_HOLLOWS = {
    Suit.DIAMONDS: "M0 -25.5 Q10 -12 22 0 Q10 12 0 25.5",
    Suit.HEARTS: "M0 -9 C9 -19 13 -33 24 -33 C30.5 -33 34 -28 34 -21 C34 -4 17 8 0 27",
}


def suit_shape(suit: Suit) -> QPainterPath:
    return symmetric(_HALVES[suit])


def paint_suit(
    painter: QPainter, room: QRectF, card: Card, look: Look, reversed_out: bool = False
) -> None:
    """A suit that is `reversed_out` of a ground of its own ink is solid, in the paper's colour."""
    is_hollow = look.is_outlined(card) and not reversed_out
    colour = look.colours.face.paper if reversed_out else look.ink(card)
    with fitted(painter, SUIT_BOX, room):
        painter.fillPath((_outline if is_hollow else suit_shape)(card.suit), QColor(colour))


@cache
def _outline(suit: Suit) -> QPainterPath:
    outline = QPainterPath(suit_shape(suit))
    outline.addPath(symmetric(_HOLLOWS[suit]))
    return outline
