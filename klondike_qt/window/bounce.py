"""Ignores a bounced click on a button or list, as the board does on a card."""

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QWidget

from ..board.magnifier import Magnifier
from ..model.game import GameModel
from .banner import Banner

_SLIP = 24
_CLICKING = (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease)


class BounceFilter(QObject):
    """Watches one window's mouse events before any widget gets them."""

    def __init__(self, model: GameModel, window: QWidget) -> None:
        super().__init__(window)
        self._model, self._window = model, window
        self._point = QPointF()
        self._released = self._quiet_ms = 0
        self._is_ignoring = False
        if handle := window.windowHandle():
            handle.installEventFilter(self)

    def eventFilter(self, _handle: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            point = event.position()
            is_soon = 0 <= event.timestamp() - self._released < self._quiet_ms
            self._is_ignoring = is_soon and (point - self._point).manhattanLength() <= _SLIP
            if not self._is_ignoring:
                self._point = point
                self._quiet_ms = self._quiet_after(self._window.childAt(point))
            return self._is_ignoring
        if event.type() == QEvent.Type.MouseButtonRelease and not self._is_ignoring:
            self._released = event.timestamp()
        return self._is_ignoring and event.type() in _CLICKING

    def _quiet_after(self, widget: QWidget | None) -> int:
        chosen = self._model.settings.ignore_click_ms
        if isinstance(widget, Magnifier) or (widget and isinstance(widget.parent(), Banner)):
            # These make way for something else, which the rest of a double click would hit.
            return max(chosen, QGuiApplication.styleHints().mouseDoubleClickInterval())
        return chosen if isinstance(widget, QAbstractButton | QComboBox) else 0
