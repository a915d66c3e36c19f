"""The emblem for a win: the four aces and a few words, between two laurel branches."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from klondike_qt.board.art.faces import paint_face
from klondike_qt.board.art.glyphs import bold_words
from klondike_qt.board.art.shapes import fill_fitted, fitted, paired, round_pen, saved, shape
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import ACE, Card, Suit

_BOX = QRectF(-410, -204, 820, 410)
_BRANCH = "M125 162 C320 168 410 30 315 -135"
_LEAF = "M0 0 C12 -15 38 -15 58 0 C38 15 12 15 0 0 Z"
_LEAF_PAIRS = 10
_FLOURISH = "M0 152 L10 162 0 172 Z M22 160.5 L105 161.5 105 162.5 22 163.5 Z"
_CARD = QSizeF(112, 157)
_FAN = ((Suit.CLUBS, -21), (Suit.DIAMONDS, -7), (Suit.SPADES, 7), (Suit.HEARTS, 21))
_FAN_PIVOT = QPointF(0, 312)
_FAN_REACH = 505
_WORDS = QRectF(-215, 24, 430, 70)


def paint_victory(painter: QPainter, size: QSizeF, look: Look, text: str) -> None:
    table = look.colours.table
    gold = QColor(table.laurel)
    with fitted(painter, _BOX, QRectF(QPointF(), size)):
        painter.strokePath(paired(_BRANCH), round_pen(gold, 3.5))
        painter.fillPath(paired(_FLOURISH), gold)
        for leaf in _leaves():
            painter.fillPath(leaf, gold)
            painter.fillPath(QTransform.fromScale(-1, 1).map(leaf), gold)
        for suit, angle in _FAN:
            with saved(painter):
                painter.translate(_FAN_PIVOT)
                painter.rotate(angle)
                painter.translate(-_CARD.width() / 2, -_FAN_REACH)
                paint_face(painter, _CARD, Card(ACE, suit), look, 0.4 * _CARD.width())
        words = bold_words(text)
        if not words.boundingRect().isEmpty():
            fill_fitted(painter, words, _WORDS, table.key_number)


@cache
def _leaves() -> list[QPainterPath]:
    branch = shape(_BRANCH)
    leaves = []
    for step in range(_LEAF_PAIRS + 1):
        along = branch.percentAtLength(branch.length() * step / _LEAF_PAIRS)
        stalk = branch.pointAtPercent(along)
        scale = 1 - 0.2 * along
        for spread in (-36, 36) if step < _LEAF_PAIRS else (0,):
            place = QTransform().translate(stalk.x(), stalk.y())
            place.rotate(spread - branch.angleAtPercent(along)).scale(scale, scale)
            leaves.append(place.map(shape(_LEAF)))
    return leaves
