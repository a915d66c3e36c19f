"""A label whose lines never run over its edge."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextOption
from PySide6.QtWidgets import QLabel, QStyle, QWidget

from .pages import height_of, set_lines


def paint_words(
    painter: QPainter, widget: QWidget, text: str, margin: int, *, centred: bool
) -> None:
    """Across the widget, and in the middle of its height."""
    start = QStyle.visualAlignment(widget.layoutDirection(), Qt.AlignmentFlag.AlignLeading)
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else start)
    option.setTextDirection(widget.layoutDirection())
    width = widget.width() - 2 * margin
    top = (widget.height() - height_of(text, widget.font(), width)) // 2
    set_lines(text, widget.font(), width, option).draw(painter, QPointF(margin, top))


class Words(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(self.palette().windowText().color())
            paint_words(painter, self, self.text(), 0, centred=False)
