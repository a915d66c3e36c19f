"""The board's widget: it fits the scene to its size and zoom, and passes the mouse on."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMargins, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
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
from ..model.update import Cause, Update
from ..narration.message import Cue, Kind, Message
from ..narration.text import tr
from ..storage.settings import Settings
from .art import Look
from .pictures import Pictures
from .pointer import Pointer
from .scene import BoardScene

if TYPE_CHECKING:
    from .margins import Margins
    from .scrolling import Scrolling

_RESIZE_PAUSE_MS = 120
_WHEEL_NOTCH = 120
_LEFT = Qt.MouseButton.LeftButton
_BOARD_SETTINGS = ("zoom", "layout", "stock_right", "show_column_numbers", "text_size", "marks")


class BoardView(QGraphicsView):
    places_moved = Signal()
    zoom_asked = Signal(int)
    clicked = Signal()
    fitted = Signal()

    def __init__(self, model: GameModel, hand: Hand, look: Look) -> None:
        super().__init__()
        self._model, self._hand, self._look = model, hand, look
        self._under_pointer = False
        self._follows_focus = True
        self._wheel = 0
        self.is_painted = False
        self.margins: Margins | None = None
        self.board_scene = BoardScene(model, look)
        self.board_scene.setParent(self)
        self.pointer = Pointer(model, hand, self.board_scene)
        # PySide loads every widget class to find out what a viewport of Qt's making is.
        self.setViewport(QWidget())
        # The felt covers all of it.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.setScene(self.board_scene)
        self.setInteractive(False)
        # Column 1 is on the left in every language.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setMinimumSize(280, 140)
        self._resized = QTimer(self, singleShot=True, interval=_RESIZE_PAUSE_MS)
        self._resized.timeout.connect(self.fit)
        self._frame()
        self.board_scene.laid_out.connect(self.places_moved)
        model.settings_changed.connect(self._apply)

    def set_look(self, look: Look) -> None:
        self._look = look
        self.fit()

    @property
    def look(self) -> Look:
        return self._look

    @property
    def is_zoomed(self) -> bool:
        return self._model.settings.zoom > 100

    @cached_property
    def _scrolling(self) -> "Scrolling":
        from .scrolling import Scrolling

        return Scrolling(self, self.pointer)

    def in_view(self, rect: QRectF) -> QRect:
        """In this widget's coordinates, which are not the viewport's when zoomed."""
        return self.viewportTransform().mapRect(rect).toRect().translated(self.viewport().pos())

    @property
    def sight(self) -> QRectF:
        """The part of the table that is in the viewport."""
        return self.viewportTransform().inverted()[0].mapRect(self.viewport().rect().toRectF())

    def rect_of(self, place: Place) -> QRect:
        return self.in_view(self.board_scene.layout.places[place])

    def fit(self, first: bool = False) -> None:
        self._resized.stop()
        if self.board_scene.is_filled or first:
            self.resetTransform()
            self.setBackgroundBrush(Qt.BrushStyle.NoBrush)
            pictures = Pictures(self._look, self.devicePixelRatioF(), self.viewport().height())
            self.board_scene.fill(self._wanted_size(), pictures)
            if self.is_zoomed and self._follows_focus:
                self._scrolling.to_card(self.board_scene.layout.places[self._model.focus])
            self._follow_sight()
            self.fitted.emit()

    def _follow_sight(self) -> None:
        self.board_scene.set_sight(self.sight if self.is_zoomed else None)
        if self.margins and self.is_zoomed:
            self.margins.refresh()
        else:
            self.board_scene.waste_copy = QRectF()

    def _wanted_size(self) -> QSizeF:
        whole = self.viewport().size().grownBy(self.viewportMargins())
        return QSizeF(whole) * (self._model.settings.zoom / 100)

    def _frame(self) -> None:
        """A zoomed table has scroll bars and margins."""
        policy = Qt.ScrollBarPolicy
        shown = policy.ScrollBarAlwaysOn if self.is_zoomed else policy.ScrollBarAlwaysOff
        self.setHorizontalScrollBarPolicy(shown)
        self.setVerticalScrollBarPolicy(shown)
        if self.is_zoomed:
            from .margins import Margins, margins_for

            self.margins = self.margins or Margins(self._model, self)
            self.setViewportMargins(margins_for(self.size(), self._model.settings))
        else:
            self.setViewportMargins(QMargins())
        if self.margins:
            self.margins.setVisible(self.is_zoomed)

    def _apply(self, before: Settings) -> None:
        now = self._model.settings
        if any(getattr(now, name) != getattr(before, name) for name in _BOARD_SETTINGS):
            self._follows_focus = not self._under_pointer
            self._frame()
            self.fit()

    def present(self, update: Update) -> None:
        scene = self.board_scene
        scene.present(update)
        if not self.is_zoomed:
            return
        kind = update.message and update.message.kind
        is_aside = update.cause is Cause.MESSAGE and kind in (Kind.ANSWER, Kind.NOTICE, Kind.VIEW)
        if not self._under_pointer and not is_aside:
            self._follows_focus = True
            if move := scene.marks.bold_move:
                # Both ends if they fit, and else the card to be moved.
                for rect in reversed(scene.marks.ends_of(move, scene.layout)):
                    self._scrolling.to_card(rect)
            else:
                self._scrolling.to_card(scene.layout.places[self._model.focus])
        self._follow_sight()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.fit()
        elif event.type() == QEvent.Type.Resize and self.is_zoomed:
            self._frame()
        elif event.type() == QEvent.Type.WindowDeactivate:
            self.pointer.abandon()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.board_scene.is_filled:
            # Only now has the window manager given the window its size.
            self.fit(first=True)
            QTimer.singleShot(0, self, self._after_first_paint)
        super().paintEvent(event)

    def _after_first_paint(self) -> None:
        self.is_painted = True
        self.fitted.emit()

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
        self._follow_sight()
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
                corner = point * self._model.settings.zoom / zoom - self._in_viewport(event)
                self.horizontalScrollBar().setValue(round(corner.x()))
                self.verticalScrollBar().setValue(round(corner.y()))

    @contextmanager
    def _pointing(self, event: QMouseEvent | QWheelEvent) -> Iterator[QPointF]:
        """The view holds still for whatever the mouse does."""
        self._under_pointer, self._follows_focus = True, False
        try:
            yield self.mapToScene(self._in_viewport(event).toPoint())
        finally:
            self._under_pointer = False

    def _in_viewport(self, event: QMouseEvent | QWheelEvent) -> QPointF:
        """The margins pass their events on, and a zoom moves the viewport."""
        return self.viewport().mapFromGlobal(event.globalPosition())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == _LEFT:
            with self._pointing(event) as point:
                self.pointer.press(point, event.timestamp())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & _LEFT:
            with self._pointing(event) as point:
                self.pointer.move(point)
            if self.is_zoomed and self.pointer.is_dragging:
                self._scrolling.follow_drag(self._in_viewport(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        with self._pointing(event) as point:
            self.clicked.emit()
            if event.button() == _LEFT:
                self.pointer.release(point, event.timestamp())
            elif event.button() == Qt.MouseButton.RightButton:
                self._hand.finish()

    def steer_to(self, point: QPointF) -> None:
        self._follows_focus = False
        self.centerOn(point)
