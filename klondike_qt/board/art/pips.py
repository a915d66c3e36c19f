"""The pips and aces of the traditional face."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from klondike_qt.board.art.colours import mixed
from klondike_qt.board.art.drawings import paint_drawing, plain_inks
from klondike_qt.board.art.shapes import centred, fitted, saved, symmetric
from klondike_qt.board.art.suits import SUIT_BOX, paint_suit
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import Card, Suit

# Slimmer than the signs of large print, which are drawn for the blur.
_HALVES = {
    Suit.CLUBS: "M0 -50 C13 -50 22 -41 22 -29 C22 -21 17 -14 9 -5 C15 -10 21 -12 27 -12 "
    "C39 -12 48 -2 48 10 C48 23 39 32 27 32 C16 32 7 25 2.5 13 C3 31 8 43 17 48 L17 50 0 50",
    Suit.DIAMONDS: "M0 -52 Q16 -22 40 0 Q16 22 0 52",
    Suit.HEARTS: "M0 -26 C3 -40 12 -48 24 -48 C37 -48 46 -37 46 -22 C46 4 14 20 0 50",
    Suit.SPADES: "M0 -52 C11 -26 43 -13 43 11 C43 24 34 32 24 32 C14 32 6 26 2.5 16 "
    "C3 32 8 43 17 48 L17 50 0 50",
}
_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
# For each rank: the rows of the two side columns and of the middle one, from -1 (top) to 1.
_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: (_FOUR_ROWS, (0,)),
    10: (_FOUR_ROWS, (-2 / 3, 2 / 3)),
}

# In widths of the room.
_PIP, _PIP_OF_FEW, _LARGEST_IN_ROWS = 0.33, 0.385, 0.26
_FEW = 5
# A pip's greatest share of its row's height. The rest keeps neighbours from forming a chain.
_FILL = 0.86
_ACE_BOX = QRectF(-60, -84, 120, 168)


def paint_pip(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    if look.is_outlined(card):
        paint_suit(painter, room, card, look, look.is_reversed(card))
        return
    with fitted(painter, SUIT_BOX, room):
        painter.fillPath(symmetric(_HALVES[card.suit]), QColor(look.ink(card)))


def paint_ace(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    """One large pip in a wreath. The ace of spades, by custom, is larger, and engraved."""
    ink, colours = look.ink(card), look.colours
    gold = mixed(colours.court.gold, colours.court.line, 0.1)
    inks = plain_inks({"ink": ink, "paper": colours.face.paper, "gold": gold}, ink, 0)
    with fitted(painter, _ACE_BOX, room):
        if card.suit == Suit.SPADES:
            paint_drawing(painter, "aces", "ace-of-spades", inks)
        else:
            paint_drawing(painter, "aces", "wreath", inks)
            paint_pip(painter, centred(QPointF(), 76, 76), card, look)


def paint_pips(painter: QPainter, room: QRectF, card: Card, look: Look, in_rows: bool) -> None:
    """Always as many as the rank: in the usual pattern, or in rows on a card that is cut short."""
    (_paint_rows if in_rows else _paint_pattern)(painter, room, card, look)


def _paint_rows(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    def pitch_with(rows: int) -> float:
        widest = room.width() / ceil(card.rank / rows)
        return min(widest, room.height() / rows, _LARGEST_IN_ROWS * room.width())

    rows = max((1, 2, 3), key=pitch_with)
    pitch, (each, extra) = pitch_with(rows), divmod(card.rank, rows)
    counts = [each + (row < extra) for row in range(rows)]
    if rows == 3 and extra:
        counts = [each + extra - 1, each + 2 - extra, each + extra - 1]
    across = min(room.width() / max(counts), 1.5 * pitch)
    for row, count in enumerate(counts):
        for index in range(count):
            offset = QPointF((index - (count - 1) / 2) * across, (row - (rows - 1) / 2) * pitch)
            pip = centred(room.center() + offset, 0.82 * pitch, 0.82 * pitch)
            paint_pip(painter, pip, card, look)


def _paint_pattern(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    sides, middle = _ROWS[card.rank]
    largest = (_PIP_OF_FEW if card.rank <= _FEW else _PIP) * room.width()
    side = min(largest, _FILL * room.height() / max(len(sides), 3))
    across, down = (room.width() - side) / 2, (room.height() - side) / 2
    places = [(x, row) for row in sides for x in (-across, across)] + [(0, row) for row in middle]
    for x, row in places:
        with saved(painter):
            painter.translate(room.center() + QPointF(x, row * down))
            if row > 0:
                painter.rotate(180)
            paint_pip(painter, centred(QPointF(), side, side), card, look)
