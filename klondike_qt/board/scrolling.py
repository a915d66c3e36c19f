"""Moves a zoomed table about: to a card, with the hand, and on while a drag is near the edge."""

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, QTimer
from PySide6.QtWidgets import QGraphicsView

from .pointer import Pointer

_EDGE = 0.1  # A share of the view.
# A drag that only begins near the edge, or passes it, is not meant to scroll.
_WAIT_MS = 200
_STEP_MS = 16
_FASTEST_STEP = 16


class Scrolling(QObject):
    def __init__(self, view: QGraphicsView, pointer: Pointer) -> None:
        super().__init__(view)
        self._view, self._pointer = view, pointer
        pointer.panned.connect(self.by)
        self._mouse = self._step = QPointF()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._go_on)

    def by(self, offset: QPointF) -> None:
        across, down = self._view.horizontalScrollBar(), self._view.verticalScrollBar()
        across.setValue(across.value() + round(offset.x()))
        down.setValue(down.value() + round(offset.y()))

    def to_card(self, rect: QRectF) -> None:
        view, margin = self._view, int(rect.width() / 10)
        # Of a card larger than the view, the corner with its rank matters most.
        room = QSizeF(view.viewport().size()) - QSizeF(2 * margin, 2 * margin)
        view.ensureVisible(QRectF(rect.topLeft(), rect.size().boundedTo(room)), margin, margin)

    def follow_drag(self, mouse: QPointF) -> None:
        width, height = self._view.viewport().width(), self._view.viewport().height()
        edge = _EDGE * min(width, height)

        def speed(at: float, length: float) -> float:
            depth = min(at - edge, 0) + max(at - length + edge, 0)
            return _FASTEST_STEP * min(max(depth / edge, -1), 1)

        self._mouse, self._step = mouse, QPointF(speed(mouse.x(), width), speed(mouse.y(), height))
        if self._step.isNull():
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start(_WAIT_MS)

    def _go_on(self) -> None:
        if self._pointer.is_dragging:
            self._timer.setInterval(_STEP_MS)
            self.by(self._step)
            self._pointer.move(self._view.mapToScene(self._mouse.toPoint()))
        else:
            self._timer.stop()
