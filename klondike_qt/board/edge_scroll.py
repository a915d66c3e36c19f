"""Scrolls the zoomed table while a card is dragged near the view's edge."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer

_EDGE = 0.1
# A drag that only begins near the edge, or passes it, is not meant to scroll.
_WAIT_MS = 200
_STEP_MS = 16
_FASTEST_STEP = 16


class EdgeScroll(QObject):
    def __init__(self, parent: QObject, scroll: Callable[[QPointF], None]) -> None:
        super().__init__(parent)
        self._scroll, self._step = scroll, QPointF()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._go_on)

    def follow(self, point: QPointF, view: QRectF) -> None:
        edge = _EDGE * min(view.width(), view.height())

        def speed(at: float, length: float) -> float:
            depth = min(at - edge, 0) + max(at - length + edge, 0)
            return _FASTEST_STEP * min(max(depth / edge, -1), 1)

        self._step = QPointF(speed(point.x(), view.width()), speed(point.y(), view.height()))
        if self._step.isNull():
            self.stop()
        elif not self._timer.isActive():
            self._timer.start(_WAIT_MS)

    def stop(self) -> None:
        self._timer.stop()

    def _go_on(self) -> None:
        self._timer.setInterval(_STEP_MS)
        self._scroll(self._step)
