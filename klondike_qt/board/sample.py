"""A few cards on a piece of table, to show a look before it is chosen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ..engine.cards import QUEEN, Card, Suit
from ..storage.looks import Face
from . import art
from .art.faces import TRADITIONAL_STRIP
from .art.shapes import saved
from .layout import HEIGHT, STRIP

_GAP = 0.1  # In card widths.
# Left to right, each pile from its bottom card. No card stands for a back.
_PILES = (
    (None,),
    (Card(9, Suit.DIAMONDS), Card(8, Suit.SPADES)),
    (Card(QUEEN, Suit.HEARTS),),
)


def paint_sample(painter: QPainter, room: QRectF, look: art.Look) -> None:
    strip = TRADITIONAL_STRIP if look.face is Face.TRADITIONAL else STRIP
    across, down = len(_PILES) * (1 + _GAP) + _GAP, HEIGHT + strip + 2 * _GAP
    width = min(room.width() / across, room.height() / down)
    left, top = room.center().x() - across * width / 2, room.center().y() - down * width / 2
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(room, art.table_brush(look))
    for index, pile in enumerate(_PILES):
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
