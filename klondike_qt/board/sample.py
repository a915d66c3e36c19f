"""A few cards on a piece of table, to show a look before it is chosen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ..engine.cards import QUEEN, Card, Suit
from ..storage.looks import Face
from . import art
from .art.shapes import rounded, saved
from .art.traditional import TRADITIONAL_STRIP
from .layout import HEIGHT, STRIP

_GAP = 0.1  # In card widths.
_CORNER = 5
# Left to right, each pile from its bottom card. No card stands for a back.
Piles = tuple[tuple[Card | None, ...], ...]
_PILES: Piles = (
    (None,),
    (Card(9, Suit.DIAMONDS), Card(8, Suit.SPADES)),
    (Card(QUEEN, Suit.HEARTS),),
)


def paint_sample(painter: QPainter, room: QRectF, look: art.Look, piles: Piles = _PILES) -> None:
    strip = TRADITIONAL_STRIP if look.face is Face.TRADITIONAL else STRIP
    covered_cards = max(map(len, piles), default=1) - 1
    across, down = len(piles) * (1 + _GAP) + _GAP, HEIGHT + covered_cards * strip + 2 * _GAP
    width = min(room.width() / across, room.height() / down)
    left, top = room.center().x() - across * width / 2, room.center().y() - down * width / 2
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(rounded(room, _CORNER), art.table_brush(look))
    for index, pile in enumerate(piles):
        for level, card in enumerate(pile):
            x, y = _GAP + index * (1 + _GAP), _GAP + level * strip
            rect = QRectF(left + x * width, top + y * width, width, HEIGHT * width)
            with saved(painter):
                painter.translate(rect.topLeft())
                if reach := art.shadow_reach(look, width):
                    art.paint_shadow(painter, rect.size(), reach)
                if card is None:
                    art.paint_back(painter, rect.size(), look)
                else:
                    covered = card != pile[-1]
                    art.paint_face(painter, rect.size(), card, look, strip * width, covered)
