"""The board's widget: it fits the scene to its size and zoom, and passes the mouse on."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from ..engine.position import Place
from ..model.game import GameModel
from ..model.hand import Hand
from ..model.update import Update
from ..narration.message import Cue, Kind, Message
from ..narration.text import tr
from ..storage.settings import Settings
from .art import Look
from .pictures import Pictures
from .pointer import Pointer
from .scene import BoardScene

_RESIZE_PAUSE_MS = 120
_WHEEL_NOTCH = 120
_LEFT = Qt.MouseButton.LeftButton
_GEOMETRY_SETTINGS = ("zoom", "layout", "stock_right", "show_column_numbers")


class BoardView(QGraphicsView):
    places_moved = Signal()
    zoom_asked = Signal(int)
    clicked = Signal()

    def __init__(self, model: GameModel, hand: Hand, look: Look) -> None:
        super().__init__()
        self._model, self._hand, self._look = model, hand, look
        self._under_pointer = False
        self._follows_focus = True
        self._wheel = 0
        self.board_scene = BoardScene(model, look)
        self.board_scene.setParent(self)
        self.board = self.board_scene
        self._pointer = Pointer(model, hand, self.board_scene)
        # PySide loads every widget class to find out what a viewport of Qt's making is.
        self.setViewport(QWidget())
        self.setScene(self.board_scene)
        self.setInteractive(False)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setMinimumSize(280, 140)
        self._resized = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE_MS)
        self._resized.timeout.connect(self.fit)
        self._show_scroll_bars()
        self.board_scene.laid_out.connect(self.places_moved)
        model.settings_changed.connect(self._apply)

    def set_look(self, look: Look) -> None:
        self._look = look
        self.fit()

    def rect_of(self, place: Place) -> QRect:
        return (
            self.transform()
            .mapRect(self.board_scene.layout.places[place])
            .toRect()
            .translated(-self.horizontalScrollBar().value(), -self.verticalScrollBar().value())
        )

    def fit(self, first: bool = False) -> None:
        self._resized.stop()
        if self.board_scene.is_filled or first:
            self.resetTransform()
            self.setBackgroundBrush(Qt.BrushStyle.NoBrush)
            self.board_scene.fill(
                self._wanted_size(), Pictures(self._look, self.devicePixelRatioF())
            )
            if self._follows_focus:
                self._reveal(self._model.focus)

    def _wanted_size(self) -> QSizeF:
        return QSizeF(self.viewport().size()) * (self._model.settings.zoom / 100)

    def _show_scroll_bars(self) -> None:
        policy = Qt.ScrollBarPolicy
        zoomed = self._model.settings.zoom > 100
        shown = policy.ScrollBarAlwaysOn if zoomed else policy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(shown)
        self.setVerticalScrollBarPolicy(shown)

    def _apply(self, before: Settings) -> None:
        now = self._model.settings
        if any(getattr(now, name) != getattr(before, name) for name in _GEOMETRY_SETTINGS):
            self._follows_focus = not self._under_pointer
            self._show_scroll_bars()
            self.fit()

    def present(self, update: Update) -> None:
        self.board_scene.present(update)
        hint, kind = update.selection.hint, update.message and update.message.kind
        if not self._under_pointer and kind not in (Kind.ANSWER, Kind.NOTICE, Kind.VIEW):
            self._follows_focus = True
            self._reveal(
                Place(hint.move.source) if hint and kind is Kind.HINT else self._model.focus
            )

    def _reveal(self, place: Place) -> None:
        if self._model.settings.zoom == 100:
            return
        rect, margin = (
            self.board_scene.layout.places[place],
            int(self.board_scene.layout.card_width / 10),
        )
        # Of a card larger than the view, the corner with its rank matters most.
        room = QSizeF(self.viewport().size()) - QSizeF(2 * margin, 2 * margin)
        self.ensureVisible(QRectF(rect.topLeft(), rect.size().boundedTo(room)), margin, margin)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.fit()
        elif event.type() == QEvent.Type.WindowDeactivate:
            self._pointer.abandon()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.board_scene.is_filled:
            # Only now has the window manager given the window its size.
            self.fit(first=True)
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        wanted, drawn = self._wanted_size(), self.board_scene.layout.size
        # Stretch the old pictures while the window is dragged, and redraw when it rests.
        scale = (wanted.width() / drawn.width(), wanted.height() / drawn.height())
        self.setTransform(QTransform.fromScale(*scale))
        # Stretching the felt's weave would take longer than all the cards.
        self.setBackgroundBrush(QColor(self._look.colours.table.cloth))
        self._resized.start()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.places_moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys are the window's commands; Qt would scroll with the arrows."""
        event.ignore()

    def scroll_by_half(self, right: int, down: int) -> None:
        bar = self.horizontalScrollBar() if right else self.verticalScrollBar()
        before = bar.value()
        bar.setValue(before + (right or down) * bar.pageStep() // 2)
        if bar.value() == before:
            self._model.say(
                Message.of(tr("The view goes no further."), cue=Cue.EDGE, kind=Kind.VIEW)
            )
        else:
            self._model.say(Message.of(tr("Scrolled."), kind=Kind.VIEW))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel += event.angleDelta().y()
        if notches := int(self._wheel / _WHEEL_NOTCH):
            self._wheel = 0
            zoom = self._model.settings.zoom
            with self._pointing(event) as point:
                self.zoom_asked.emit(notches)
                # What was under the pointer stays under it.
                corner = point * self._model.settings.zoom / zoom - event.position()
                self.horizontalScrollBar().setValue(round(corner.x()))
                self.verticalScrollBar().setValue(round(corner.y()))

    @contextmanager
    def _pointing(self, event: QMouseEvent | QWheelEvent) -> Iterator[QPointF]:
        """The view holds still for whatever the mouse does."""
        self._under_pointer, self._follows_focus = True, False
        try:
            yield self.mapToScene(event.position().toPoint())
        finally:
            self._under_pointer = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == _LEFT:
            is_double = event.type() == QEvent.Type.MouseButtonDblClick
            with self._pointing(event) as point:
                self._pointer.press(point, event.timestamp(), is_double)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & _LEFT:
            with self._pointing(event) as point:
                self._pointer.move(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        with self._pointing(event) as point:
            self.clicked.emit()
            if event.button() == _LEFT:
                self._pointer.release(point, event.timestamp())
            elif event.button() == Qt.MouseButton.RightButton:
                self._hand.finish()
