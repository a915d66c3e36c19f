"""A bold ring around the focused control, where the style's own is faint."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFocusFrame,
    QLineEdit,
    QPushButton,
    QTabBar,
    QToolButton,
    QWidget,
)

from .plates import paint_focus_ring


class FocusRing(QFocusFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.hide()

    def follow(self, widget: QWidget | None) -> None:
        # A tab paints its own.
        self.setWidget(None if isinstance(widget, QTabBar) else widget)  # type: ignore[arg-type]
        if self.widget() is None:
            # Qt has made it a sibling of the last control, whose panel may now be deleted.
            self.setParent(self._window)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            # The control's own palette, since the bars round the table may be dark.
            control = self.widget() or self
            room, palette = self.rect().toRectF(), control.palette()
            if isinstance(control, QPushButton | QToolButton | QComboBox | QLineEdit):
                paint_focus_ring(painter, room, palette)
            else:
                paint_focus_ring(painter, room, palette, corner=4)
