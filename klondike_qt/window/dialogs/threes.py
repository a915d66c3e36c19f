"""The stock as small cards, draw by draw, and as it regroups once the chosen card is taken."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ...board import art
from ...board.art.shapes import inset, saved
from ...narration import planner
from ...narration.names import CardName
from ...narration.planner import Fan, Stop
from ...narration.stock import would_fit
from ...narration.text import tr
from ...storage.game import Game
from ...storage.looks import Face
from ..appearance import Appearance

# In widths of a playable card. Only a card's top shows, where its rank and suit are.
_HEIGHT, _COVERED, _GAP, _LINE = 0.62, 0.66, 0.42, 0.86
_WIDEST_IN_LINES = 5


class _Draw(NamedTuple):
    fan: Fan
    fits: bool
    stop: Stop | None = None


class Threes(QWidget):
    """The planner's rows say the same, so a reader is not told of it."""

    chosen = Signal(object)
    taken = Signal()

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.sections: dict[str, list[_Draw]] = {}
        self._current: Stop | None = None
        self._turn, self._regrouped_draws = 1, 0

    def show_stops(self, game: Game, current: Stop) -> None:
        self.sections, self._current = {}, current
        for stop in planner.stops(game):
            heading = tr("Next pass") if stop.is_next_pass else tr("This pass")
            self.sections.setdefault(heading, []).append(_Draw(stop.fan, bool(stop.targets), stop))
        if current.card and (fans := planner.regrouped(game, current)):
            heading = tr("A pass without {card}").format(card=CardName(current.card))
            self.sections[heading] = [
                _Draw(fan, bool(fan[-1] and would_fit(fan[-1], game))) for fan in fans
            ]
        position = game.position
        # Room for a regrouped pass is always kept, so that no card moves under the pointer.
        has_room = position.turn > 1
        self._regrouped_draws = has_room * -(-len(position.stock + position.waste) // position.turn)
        self._turn = position.turn
        self.update()

    def _scale(self) -> tuple[float, int]:
        """The width of a playable card, and the draws to a line that make it largest."""
        counts = [len(draws) for draws in self.sections.values() if draws[0].stop]
        counts += [self._regrouped_draws] * bool(self._regrouped_draws)
        line = self.fontMetrics().height()
        room = self.height() - line * len(counts)

        def width(across: int) -> float:
            lines = sum(-(-count // across) for count in counts)
            by_width = self.width() / (across * self._draw_width)
            return min(by_width, room / (lines * _LINE), _WIDEST_IN_LINES * line)

        across = max(range(1, 13), key=width)
        return max(1.0, width(across)), across

    @property
    def _draw_width(self) -> float:
        return 1 + (self._turn - 1) * _COVERED + _GAP

    def places(self) -> Iterator[tuple[QRectF, "str | _Draw"]]:
        unit, across = self._scale()
        top, step, line = 0.0, unit * self._draw_width, self.fontMetrics().height()
        for heading, draws in self.sections.items():
            yield QRectF(0, top, self.width(), line), heading
            top += line
            for index, draw in enumerate(draws):
                down, along = divmod(index, across)
                yield QRectF(along * step, top + down * unit * _LINE, step, unit * _LINE), draw
            top += -(-len(draws) // across) * unit * _LINE

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for room, what in self.places():
                if isinstance(what, str):
                    elided = Qt.TextElideMode.ElideRight
                    painter.drawText(
                        room, self.fontMetrics().elidedText(what, elided, self.width())
                    )
                else:
                    with saved(painter):
                        self._paint_draw(painter, room, what)

    def _paint_draw(self, painter: QPainter, room: QRectF, draw: _Draw) -> None:
        unit, look, palette = room.height() / _LINE, self._appearance.look, self.palette()
        if look.face is Face.TRADITIONAL:
            # At this size its index would be a speck.
            look = look._replace(face=Face.GIANT)
        top = QRectF(0, 0, unit, unit * _HEIGHT)
        top.moveTopRight(room.topRight() + QPointF(-_GAP / 2, 0.08) * unit)
        if draw.stop and self._current and draw.stop.draws == self._current.draws:
            line = max(2.0, unit / 18)
            painter.setPen(QPen(palette.windowText().color(), line))
            painter.drawRoundedRect(inset(room, line / 2), unit / 8, unit / 8)
        if draw.fits:
            bar = QRectF(top.left(), top.bottom() + unit * 0.02, unit, unit * 0.09)
            painter.fillRect(bar, palette.accent())
        for depth, card in enumerate(reversed(draw.fan)):
            rect = QRectF(top)
            if depth:
                rect.setSize(top.size() * (_COVERED - 0.03))
                rect.moveBottomLeft(top.bottomLeft() - QPointF(depth * _COVERED * unit, 0))
            with saved(painter):
                painter.translate(rect.topLeft())
                if card:
                    art.paint_face(painter, rect.size(), card, look, rect.height() * 0.9)
                else:
                    art.paint_back(painter, rect.size(), look)

    def _stop_at(self, point: QPointF) -> Stop | None:
        hit = next((what for room, what in self.places() if room.contains(point)), None)
        return hit.stop if isinstance(hit, _Draw) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if stop := self._stop_at(event.position()):
            self.chosen.emit(stop)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._stop_at(event.position()):
            self.taken.emit()
