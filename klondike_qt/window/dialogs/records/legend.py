"""The key to the calendar's marks. A reader has all of it from each day's own name."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from ....board import art
from ....narration.text import tr
from ....storage.results import GameEnd
from ...mirroring import mirrored
from .felt import LEFT, MARGIN, Painted, scaled, square_at, write
from .medals import paint_medal

# In lines of text.
_MEDAL, _GAP = 1.2, 0.8


class Legend(Painted):
    def __init__(self, look: art.Look) -> None:
        super().__init__(look)
        self.marks = {
            GameEnd.WON: tr("Won"),
            GameEnd.HINTS: tr("Won with help"),
            GameEnd.LOST: tr("Not won"),
        }
        self.setFixedHeight(self.line + 2 * MARGIN)

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        room, colours = self.rect().toRectF().adjusted(2 * MARGIN, 0, -2 * MARGIN, 0), self.colours
        metrics = QFontMetricsF(self.font())
        words = sum(map(metrics.horizontalAdvance, self.marks.values()))
        scale = min(1, room.width() / (words + len(self.marks) * (_MEDAL + _GAP) * self.line))
        font, line = scaled(self.font(), scale, bold=False), scale * self.line
        for outcome, text in self.marks.items():
            medal = square_at(QPointF(room.x() + line / 2, room.center().y()), line)
            paint_medal(painter, mirrored(self, medal), outcome, colours.key_number, colours.laurel)
            room.setLeft(room.x() + _MEDAL * line)
            width = scale * metrics.horizontalAdvance(text) + _GAP * line
            place = QRectF(room.x(), 0, width, room.height())
            write(painter, mirrored(self, place), text, colours.key_number, font, LEFT)
            room.setLeft(place.right())
