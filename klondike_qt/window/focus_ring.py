"""A bold ring around the focused control, where the style's own is faint."""

from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFocusFrame, QWidget


class FocusRing(QFocusFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()

    def follow(self, widget: QWidget | None) -> None:
        self.setWidget(widget)  # type: ignore[arg-type]

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(QPen(self.palette().windowText().color(), 3))
            painter.drawRect(self.rect().adjusted(1, 1, -2, -2))
