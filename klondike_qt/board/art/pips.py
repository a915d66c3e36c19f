"""The pips of the traditional face."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from klondike_qt.board.art.shapes import centred, saved
from klondike_qt.board.art.suits import paint_suit
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import Card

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


def paint_pips(painter: QPainter, room: QRectF, card: Card, look: Look) -> None:
    sides, middle = _ROWS[card.rank]
    rows = max(len(sides), len(middle), 3)
    side = min(0.28 * room.width(), 0.9 * room.height() / rows)
    across = 0.29 * room.width()
    down = (0.97 * room.height() - side) / 2
    places = [(x, row) for row in sides for x in (-across, across)] + [(0, row) for row in middle]
    for x, row in places:
        with saved(painter):
            painter.translate(room.center() + QPointF(x, row * down))
            if row > 0:
                painter.rotate(180)
            paint_suit(painter, centred(QPointF(), side, side), card, look)
