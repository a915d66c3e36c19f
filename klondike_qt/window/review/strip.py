"""A bar as long as the game: solid where it could be won, hatched where not, empty if unknown."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF

from ...access.graphic import Graphic
from ...narration import review as words
from ...narration.text import joined, tr
from ...solver.reviewing.findings import Review
from ..mirroring import mirrored, mirrored_x

_HEIGHT_IN_LINES = 2.8


class Strip(Graphic):
    chosen = Signal(int)

    def __init__(self, found: Review, moves: int) -> None:
        super().__init__()
        self._found, self._positions = found, moves + 1
        self._index, self._is_labelled = 0, True
        #: A noun: the look back over a game.
        self.setAccessibleName(joined(words.bounds(found)) or tr("Review"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def point_at(self, index: int, is_shown: bool) -> None:
        """The only words are those for the position on the board, if it is one of the game's."""
        self._index, self._is_labelled = index, is_shown
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, round(_HEIGHT_IN_LINES * self.fontMetrics().height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        bar = self._span(0, self._positions)
        index = int(
            (mirrored_x(self, event.position().x()) - bar.left()) / bar.width() * self._positions
        )
        self.chosen.emit(min(max(index, 0), self._positions - 1))

    def paintEvent(self, _event: QPaintEvent) -> None:
        found, palette = self._found, self.palette()
        ink, paper = palette.text().color(), palette.base().color()
        unknown = 0 if found.winnable_until is None else found.winnable_until + 1
        lost = self._positions if found.lost_from is None else found.lost_from
        font = QFont(self.font())
        font.setBold(True)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            painter.fillRect(self._span(0, self._positions), paper)
            painter.fillRect(self._span(0, unknown), palette.highlight())
            self._hatch(painter, self._span(lost, self._positions))
            for first, end in ((0, unknown), (unknown, lost), (lost, self._positions)):
                if self._is_labelled and first <= self._index < end:
                    self._label(painter, self._span(first, end), first, is_solid=end == unknown)
            painter.setPen(QPen(ink, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self._span(0, self._positions))
            self._pointer(painter)

    def _span(self, first: int, end: int) -> QRectF:
        margin = self.height() * 0.3
        each = (self.width() - 2 * margin) / self._positions
        span = QRectF(margin + first * each, margin, (end - first) * each, self.height() * 0.62)
        return mirrored(self, span)

    def _hatch(self, painter: QPainter, area: QRectF) -> None:
        painter.save()
        painter.setClipRect(area)
        painter.setPen(QPen(self.palette().text().color(), area.height() / 14))
        for x in range(int(area.left() - area.height()), int(area.right()), int(area.height() / 2)):
            painter.drawLine(QPointF(x, area.bottom()), QPointF(x + area.height(), area.top()))
        painter.restore()

    def _label(self, painter: QPainter, area: QRectF, index: int, is_solid: bool) -> None:
        text, palette = words.chances(self._found, index), self.palette()
        box = painter.boundingRect(area, Qt.AlignmentFlag.AlignCenter, text).adjusted(-8, 0, 8, 0)
        pointer = self._span(self._index, self._index + 1).adjusted(-6, 0, 6, 0)
        if box.intersects(pointer):
            is_more_left = pointer.center().x() > area.center().x()
            box.moveLeft(pointer.left() - box.width() if is_more_left else pointer.right())
        if area.contains(box):
            painter.fillRect(box, palette.highlight() if is_solid else palette.base())
            painter.setPen((palette.highlightedText() if is_solid else palette.text()).color())
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _pointer(self, painter: QPainter) -> None:
        here = self._span(self._index, self._index + 1)
        x, half = here.center().x(), here.top()
        corners = [(-half, 1), (half, 1), (4, half * 1.2), (4, here.bottom() + 2)]
        corners += [(-4, here.bottom() + 2), (-4, half * 1.2)]
        painter.setPen(QPen(self.palette().base().color(), 2))
        painter.setBrush(self.palette().text())
        painter.drawPolygon(QPolygonF([QPointF(x + right, down) for right, down in corners]))
