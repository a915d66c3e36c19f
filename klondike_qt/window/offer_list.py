"""The scan's offers beside the board, with the time that is left for the one in turn."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPen, QTextOption
from PySide6.QtWidgets import QStyle, QWidget

from ..board.art.shapes import inset, rounded
from ..model.game import GameModel
from ..model.mode import Mode
from ..model.scanner import Scanner
from ..narration import switches
from ..narration.text import tr
from ..storage.looks import Animation
from .covers.parts import type_of, usual_pixels
from .left_open import is_a_window_open
from .words.pages import height_of, set_lines

_WIDTH_IN_TYPE, _HEIGHT_IN_TYPE = 18, 12
_FRAME_MS, _STILL_FRAME_MS = 50, 1000


class OfferList(QWidget):
    """It is only for the eye. Each offer is spoken as a message, and a reader must hear it once."""

    def __init__(self, model: GameModel, scanner: Scanner) -> None:
        super().__init__()
        self._model, self._scanner = model, scanner
        self._time_bar = QRect()
        self._frames = QTimer(self)
        self._frames.timeout.connect(lambda: self.update(self._time_bar))
        scanner.changed.connect(self._follow)
        #: The list of choices that a player takes with a switch.
        self.setAccessibleName(tr("Offers"))

    @property
    def advice(self) -> str:
        """What a press does while nothing is on offer."""
        if is_a_window_open():
            return switches.press_to_close()
        is_waiting = self._scanner.is_resting or self._model.mode is Mode.PAUSED
        return switches.press_to_go_on() if is_waiting else ""

    def rows(self) -> list[QRect]:
        """One for each choice. They move up only as far as it takes to show the next offer."""
        font, pad, index = self._type(), self._pad(), self._scanner.index
        rows: list[QRect] = []
        for choice in self._scanner.choices:
            height = height_of(choice.label, font, self.width() - 4 * pad) + 3 * pad
            rows.append(QRect(0, rows[-1].bottom() + 1 if rows else 0, self.width(), height))
        if not rows:
            return []
        foot = rows[min(index + 1, len(rows) - 1)].bottom()
        first = next((row for row in rows[:index] if foot - row.top() < self.height()), rows[index])
        return [row.translated(0, -first.top()) for row in rows]

    def _type(self) -> QFont:
        """In step with the place beside or below the board, however much of it words take."""
        place = self.parentWidget() or self
        fitting = min(place.width() / _WIDTH_IN_TYPE, place.height() / _HEIGHT_IN_TYPE)
        return type_of(max(usual_pixels(), fitting), bold=True)

    def _pad(self) -> int:
        return max(3, self._type().pixelSize() // 4)

    def _follow(self) -> None:
        if self._scanner.timer.isActive():
            is_still = self._model.settings.animation is Animation.NONE
            self._frames.start(_STILL_FRAME_MS if is_still else _FRAME_MS)
        else:
            self._frames.stop()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scanner, palette, pad = self._scanner, self.palette(), self._pad()
        option = QTextOption(Qt.AlignmentFlag.AlignLeading)
        option.setTextDirection(self.layoutDirection())
        shown = list(zip((choice.label for choice in scanner.choices), self.rows(), strict=True))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (text, row) in enumerate(shown or [(self.advice, self.rect())]):
                if row.intersects(event.rect()):
                    is_in_turn = bool(shown) and index == scanner.index
                    ink = self._mark(painter, row) if is_in_turn else palette.windowText().color()
                    painter.setPen(ink)
                    lines = set_lines(text, self._type(), row.width() - 4 * pad, option)
                    lines.draw(painter, QPointF(2 * pad, row.top() + pad))

    def _mark(self, painter: QPainter, row: QRect) -> QColor:
        """Solid once a press would take it, and hollow before. Gives the colour for its words."""
        palette, pad, timer = self.palette(), self._pad(), self._scanner.timer
        shape, accent = rounded(inset(QRectF(row), 1), 1.5 * pad), palette.accent().color()
        if self._scanner.is_told:
            painter.fillPath(shape, accent)
        else:
            painter.strokePath(shape, QPen(accent, 2))
        ink = palette.window().color() if self._scanner.is_told else palette.windowText().color()
        self._time_bar = QRect(2 * pad, row.bottom() - 7 * pad // 4, row.width() - 4 * pad, pad)
        if timer.isActive():
            left = QRect(self._time_bar)
            # Qt may round a timer up, so that more than all of its time is left.
            share = min(1, timer.remainingTime() / max(1, timer.interval()))
            left.setWidth(round(share * left.width()))
            painter.fillRect(QStyle.visualRect(self.layoutDirection(), self.rect(), left), ink)
        return ink
