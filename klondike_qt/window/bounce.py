"""Ignores the second click or key press that a trembling hand, or a worn switch, adds."""

from collections.abc import Iterator
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QWidget

from ..board.magnifier import Magnifier
from ..board.pointer import PATIENT_CLICK_MS, double_click_ms, means_double_clicks
from ..board.view import BoardView
from ..engine import Pile, Position
from ..model.game import GameModel, InputDevice
from ..storage.settings import Settings
from .keys.keyboard import readings

# Set on a button that nobody means to press twice running.
ONCE = "once"
_SLIP = 24
# A tremor repeats 8 to 12 times a second. A quick hand that means each click manages 6 or 7.
_TREMOR_PERIOD_MS = 130
_CONTACT_BOUNCE_MS = 50
_Type = QEvent.Type


class _Click(NamedTuple):
    point: QPointF
    pressed: int
    released: int
    was_on_large_card: bool
    label: str
    position: Position


def _label(widget: QWidget | None) -> str:
    return widget.text() if isinstance(widget, QAbstractButton) else ""


def _filters_below(window: QWidget) -> "Iterator[BounceFilter]":
    below = window.parentWidget()
    while below:
        yield from below.findChildren(
            BounceFilter, options=Qt.FindChildOption.FindDirectChildrenOnly
        )
        below = below.parentWidget()


def tell_windows_below(window: QWidget, event: QMouseEvent) -> None:
    """Of a click on a dialog or a popup, which may be gone when the click's second half comes."""
    for each in _filters_below(window):
        each._latest = each._click_elsewhere = (event.globalPosition(), event.timestamp())


class BounceFilter(QObject):
    """Gets the window's input before any widget does, so it also notes which device is in use."""

    def __init__(self, model: GameModel, window: QWidget, view: BoardView | None = None) -> None:
        """A window without the board is one to type in, where a key may well come twice."""
        super().__init__(window)
        self._model, self._window, self._view = model, window, view
        self._click: _Click | None = None
        # Where on the screen, and when: the last click of all, and the last on another window.
        self._latest: tuple[QPointF, int] | None = next(
            (each._latest for each in _filters_below(window)), None
        )
        self._click_elsewhere = self._latest
        self._key = ("", 0.0)
        self._is_ignoring = False
        if handle := self._window.windowHandle():
            handle.installEventFilter(self)

    def eventFilter(self, _handle: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return event.type() == _Type.KeyPress and self._ignores_key(event)
        return isinstance(event, QMouseEvent) and self._ignores_mouse(event)

    def _ignores_key(self, event: QKeyEvent) -> bool:
        if not (keys := readings(event)):
            return False
        self._model.input_device = InputDevice.KEYS
        if self._view is None:
            return False
        # Not the event's own time, which is lost on its way past a screen reader.
        key, then, now = *self._key, monotonic()
        if key == keys[0] and now - then < self._model.settings.ignore_key_ms / 1000:
            return True
        self._key = (keys[0], now)
        return False

    def _ignores_mouse(self, event: QMouseEvent) -> bool:
        point, time, last = event.position(), event.timestamp(), self._click
        if event.type() == _Type.MouseButtonPress:
            self._model.input_device = InputDevice.MOUSE
            widget = self._window.childAt(point)
            self._is_ignoring = self._falls_through(event) or (
                last is not None and self._repeats(last, point, time, widget)
            )
            if not self._is_ignoring:
                self._click = _Click(
                    point,
                    time,
                    time,
                    isinstance(widget, Magnifier),
                    _label(widget),
                    self._model.position,
                )
        elif event.type() == _Type.MouseButtonRelease and last and not self._is_ignoring:
            self._click = last._replace(point=point, released=time)
        if event.type() == _Type.MouseMove:
            return False
        self._latest = (event.globalPosition(), time)
        tell_windows_below(self._window, event)
        return self._is_ignoring

    def _falls_through(self, event: QMouseEvent) -> bool:
        """Whether it is the second half of a double click that opened or closed a window."""
        if self._click_elsewhere is None:
            return False
        point, time = self._click_elsewhere
        offset = event.globalPosition() - point
        longest = max(self._model.settings.ignore_click_ms, double_click_ms())
        is_near = max(abs(offset.x()), abs(offset.y())) <= 2 * _SLIP
        return is_near and 0 <= event.timestamp() - time < longest

    def _repeats(self, last: _Click, point: QPointF, time: int, widget: QWidget | None) -> bool:
        view = self._view
        board = view if view and widget and widget in (view.viewport(), view.margins) else None
        slip = max(_SLIP, board.pointer.slip) if board else _SLIP
        offset, pause = point - last.point, time - last.released
        if pause < 0 or max(abs(offset.x()), abs(offset.y())) > slip:
            return False
        settings = self._model.settings
        chosen = settings.ignore_click_ms
        if last.was_on_large_card or _is_spent(last, widget):
            return pause < max(chosen, double_click_ms())
        if board and not _is_on_stock(board, point):
            if last.position is not self._model.position:
                # Another card has come under the pointer.
                return pause < max(chosen, QGuiApplication.styleHints().mouseDoubleClickInterval())
            return pause < chosen and not means_double_clicks(settings)
        if board and chosen >= PATIENT_CLICK_MS:
            # Even a slow double click on the stock draws once.
            return pause < max(chosen, double_click_ms())
        if not (board or isinstance(widget, QAbstractButton)):
            return pause < chosen and isinstance(widget, QComboBox)
        # The stock and most buttons are clicked again and again. Unless the player has asked for
        # more than the usual time, only what is too quick to be meant is ignored there.
        is_too_quick = pause < _CONTACT_BOUNCE_MS or time - last.pressed < _TREMOR_PERIOD_MS
        return pause < chosen and (is_too_quick or chosen > Settings.ignore_click_ms)


def _is_spent(last: _Click, widget: QWidget | None) -> bool:
    """Whether a button has done its one job, or one has come or gone under the pointer."""
    is_for_once = isinstance(widget, QAbstractButton) and bool(widget.property(ONCE))
    return is_for_once or _label(widget) != last.label


def _is_on_stock(view: BoardView, point: QPointF) -> bool:
    in_view = view.viewport().mapFrom(view.window(), point.toPoint())
    place = view.board_scene.place_at(view.mapToScene(in_view))
    return place is not None and place.pile is Pile.STOCK
