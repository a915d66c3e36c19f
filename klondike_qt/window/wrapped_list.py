"""A list whose rows wrap, and lose no word."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ..board.art.shapes import saved

_WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_MARGIN = 3
_Index = QModelIndex | QPersistentModelIndex


class _Rows(QStyledItemDelegate):
    """Qt breaks a row's lines in one way to measure it and in another to paint it."""

    def __init__(self, rows: QListWidget) -> None:
        super().__init__(rows)
        self._rows = rows

    @property
    def _text_width(self) -> int:
        return self._rows.viewport().width() - 2 * (self._rows.spacing() + _MARGIN)

    def sizeHint(self, _option: QStyleOptionViewItem, index: _Index) -> QSize:
        room = QRect(0, 0, self._text_width, 0)
        return QSize(
            0, self._rows.fontMetrics().boundingRect(room, _WRAPPED, index.data()).height()
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        rows, palette = self._rows, self._rows.palette()
        rows.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, rows)
        is_lit = option.state & QStyle.StateFlag.State_Selected
        room = option.rect.translated(_MARGIN, 0)
        room.setWidth(self._text_width)
        with saved(painter):
            painter.setPen((palette.highlightedText() if is_lit else palette.text()).color())
            painter.drawText(room, _WRAPPED, index.data())


def wrapped_list(name: str) -> QListWidget:
    rows = QListWidget()
    rows.setAccessibleName(name)
    rows.setItemDelegate(_Rows(rows))
    rows.setWordWrap(True)
    rows.setSpacing(3)
    rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return rows
