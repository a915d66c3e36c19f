"""The pips and aces of the traditional face."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from klondike_qt.board.art.colours import mixed
from klondike_qt.board.art.shapes import (
    centred,
    fitted,
    inset,
    paired,
    round_pen,
    rounded,
    saved,
    shape,
    symmetric,
)
from klondike_qt.board.art.suits import paint_suit
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import Card, Suit

_FOUR_ROWS = (-1, -1 / 3, 1 / 3, 1)
# For each rank: the rows of the two side columns and of the middle one, from -1 (top) to 1.
_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    1: ((), (0,)),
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

_LARGEST_PIP = 0.29  # In widths of the room, as are the next two.
_ROOM_FOR_PATTERN, _ROOM_FOR_CORNERS = 0.74, 0.3
# A pip's share of its row's height. The rest keeps neighbours from forming a chain.
_FILL = 0.76

_ACE_BOX = QRectF(-72, -72, 144, 144)
_ACE_RINGS = (("O0 0 68 68", 2.2), ("O0 0 57 57", 0.9))
_ACE_BEADS = 36
_SCROLLS = "M0 14 C3 2 12 -4 21 -1 C32 3 32 19 22 20 C15 20.5 13 12 19 10"
_SCROLL_LEAVES = "M2 -3 Q5 -15 17 -15 Q14 -5 2 -3 Z O20 11 2.6 2.6"
_SCROLL_BUD = "M0 -33 Q9 -19 0 -6"


def paint_ace(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    """One large pip. The ace of spades, by custom, is engraved and set in a beaded ring."""
    with fitted(painter, _ACE_BOX, room):
        if card.suit != Suit.SPADES:
            paint_suit(painter, centred(QPointF(), 82, 82), card, look)
            return
        ink, paper = QColor(look.ink(card)), QColor(look.colours.face.paper)
        for ring, line in _ACE_RINGS:
            painter.strokePath(shape(ring), round_pen(ink, line))
        for _ in range(_ACE_BEADS):
            painter.rotate(360 / _ACE_BEADS)
            painter.fillPath(shape("O0 62.2 2.3 2.3"), ink)
        painter.translate(0, -2)
        painter.scale(0.94, 0.94)
        paint_suit(painter, centred(QPointF(), 100, 100), card, look)
        painter.strokePath(paired(_SCROLLS), round_pen(paper, 2.2))
        painter.fillPath(paired(_SCROLL_LEAVES), paper)
        painter.fillPath(symmetric(_SCROLL_BUD), paper)


def paint_pips(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    """Always as many as the rank: in the usual pattern, or in rows on a card that is cut short."""
    needed = _ROOM_FOR_CORNERS if card.rank in (4, 5) else _ROOM_FOR_PATTERN
    has_room = room.height() >= needed * room.width()
    # The frame keeps the index's suit from being counted as a pip.
    line, tone = 0.011 * room.width(), mixed(look.colours.face.paper, look.ink(card), 0.3)
    if look.is_reversed(card):
        painter.fillPath(rounded(room, 3 * line), QColor(look.ink(card)))
    else:
        painter.strokePath(rounded(room, 3 * line), round_pen(tone, line))
    (_paint_pattern if has_room else _paint_rows)(painter, inset(room, 3 * line), card, look)


def _paint_rows(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    def pitch_with(rows: int) -> float:
        widest = room.width() / ceil(card.rank / rows)
        return min(widest, room.height() / rows, 1.1 * _LARGEST_PIP * room.width())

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
            paint_suit(painter, pip, card, look, look.is_reversed(card))


def _paint_pattern(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    sides, middle = _ROWS[card.rank]
    rows = max(len(sides), len(middle), 2)
    side = min(_LARGEST_PIP * room.width(), (_FILL if rows > 2 else 0.84) * room.height() / rows)
    across = (0.33 if middle else 0.28) * room.width()
    down = (0.97 * room.height() - side) / 2
    places = [(x, row) for row in sides for x in (-across, across)] + [(0, row) for row in middle]
    for x, row in places:
        with saved(painter):
            painter.translate(room.center() + QPointF(x, row * down))
            if row > 0:
                painter.rotate(180)
            paint_suit(painter, centred(QPointF(), side, side), card, look, look.is_reversed(card))
