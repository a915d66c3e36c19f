"""What a court card has in large print: its suit, under a crown or a cap."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from klondike_qt.board.art.colours import mixed
from klondike_qt.board.art.shapes import fitted, paired, round_pen, shape, symmetric
from klondike_qt.board.art.suits import paint_suit
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import JACK, KING, QUEEN, Card, Suit

_BOX = QRectF(-30, 0, 60, 63)
_SUIT = QRectF(-16, 31, 32, 32)


class Layer(NamedTuple):
    material: Literal["gold", "linen", "robe", "lining", "line", "dot"]
    build: Callable[[str], QPainterPath]
    notation: str


_KINGS_CROWN = (
    Layer("robe", symmetric, "M0 11 C7 6 19 7 19 15 C19 19 16 22 15 25 L0 25"),
    Layer(
        "gold",
        paired,
        "M1 10 C8 4 21 6 21 15 Q21 19 16 25 L12.5 25 Q17.5 19 17.5 15 C17.5 9.5 8 8 1 13.5 Z",
    ),
    Layer(
        "gold",
        symmetric,
        "M0 0.5 L1.7 0.5 1.3 3.2 4.2 2.8 4.2 6.2 1.3 5.8 2.4 10 2.4 18 Q5 23 9.5 17.5 "
        "Q12 22.5 17 20 L15.5 25 0 25",
    ),
    Layer("gold", symmetric, "M0 24 L15.5 24 Q17.5 26.5 15.5 29 L0 29"),
    Layer("dot", paired, "O6 26.5 1 1 O12 26.5 1 1"),
    Layer("dot", shape, "O0 26.5 1 1"),
)
_QUEENS_CROWN = (
    Layer(
        "gold",
        symmetric,
        "M0 8 Q2 19 5.5 20 Q9 19 10.5 11 Q11 20 13.5 21 Q16.5 20.5 20 15 L14 28 Q7 26 0 26",
    ),
    Layer("linen", paired, "O10.7 10 2.2 2.2 O20.5 14 2.2 2.2"),
    Layer("linen", shape, "O0 6.5 2.6 2.6"),
    Layer("robe", symmetric, "M0 24 Q7.5 24 15 26 L13.5 29.5 Q7 27.7 0 27.7"),
    Layer("robe", shape, "O0 19.6 1.9 2.4"),
)
_JACKS_CAP = (
    Layer("robe", shape, "M-14 26 C-25 24 -24 15 -12 12.5 C-3 10.5 8 12 12 17 Q16 21 14.5 26 Z"),
    Layer(
        "gold",
        shape,
        "M9 24 C8 14 15 6 29 5 Q28 9 24.5 10.5 L27 11 Q25 15 20.5 16 L22.5 17 Q18 22 9 24 Z",
    ),
    Layer("line", shape, "M10 23 Q14 13 23 8.5"),
    Layer("lining", symmetric, "M0 23 Q8 23 15 24.5 Q16.5 27 15 29.5 Q8 28 0 28"),
    Layer("gold", shape, "O9 25.5 3 3"),
)
_HEADWEAR = {JACK: _JACKS_CAP, QUEEN: _QUEENS_CROWN, KING: _KINGS_CROWN}


def paint_emblem(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    court = look.colours.court
    robe, lining = court.robes[Suit.HEARTS if card.is_red else Suit.SPADES]
    if look.colours.single_ink:
        robe, lining = look.ink(card), mixed(look.ink(card), look.colours.face.paper, 0.65)
    fills = {"gold": court.gold, "linen": court.linen, "robe": robe, "lining": lining}
    with fitted(painter, _BOX, room):
        for material, build, notation in _HEADWEAR[card.rank]:
            if material != "line":
                painter.fillPath(build(notation), QColor(fills.get(material, court.line)))
            if material != "dot":
                painter.strokePath(build(notation), round_pen(court.line, 0.95))
        paint_suit(painter, _SUIT, card, look)
