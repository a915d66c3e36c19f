"""A real table, so that a screen reader knows its rows, columns and headings."""

from collections.abc import Callable

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QPainter, QPalette
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
)

from ....board import art
from ....narration.records import Figure, RecordsTable
from ....narration.text import listed
from .felt import CENTRE, LEFT, MARGIN, Painted, paint_ring, scaled, write

_PADDING = 10
# In lines of text.
_TALLEST_ROW = 2.4
_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


class _Rows(QAbstractTableModel):
    table = RecordsTable([], [])

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.headings)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> str | None:
        value = self.table.rows[index.row()][index.column()]
        if role == _Role.AccessibleTextRole:
            # Readers give no headings when they read along a row.
            figure = Figure(self.table.headings[index.column()], value)
            return figure.sentence if index.column() else value.spoken
        return value.shown if role == _Role.DisplayRole else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        is_heading = orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return self.table.headings[section] if is_heading else None

    def sentence(self, row: int) -> str:
        cells = (self.index(row, column) for column in range(self.columnCount()))
        return listed(cell.data(_Role.AccessibleTextRole) for cell in cells)


class _Cells(QStyledItemDelegate):
    def __init__(self, panel: "TablePanel") -> None:
        super().__init__(panel)
        self._panel = panel

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        panel, colours = self._panel, self._panel.colours
        is_total, totals = index.row() in panel.total_rows, panel.total_rows
        ink, cell = colours.laurel if is_total else colours.key_number, QRectF(option.rect)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, QColor(colours.key_number))
            ink = colours.key
        else:
            rule = QColor(colours.sign)
            rule.setAlphaF(1 if is_total else 0.3)
            painter.fillRect(QRectF(cell.x(), cell.y(), cell.width(), 1 + is_total), rule)
        indent = panel.line if totals and not is_total and not index.column() else 0
        room = cell.adjusted(_PADDING + indent, 0, -_PADDING, 0)
        font = scaled(option.font, 1, bold=is_total)
        write(painter, room, index.data(), ink, font, CENTRE if index.column() else LEFT)


class TablePanel(Painted):
    row_reached = Signal(int)

    def __init__(self, look: art.Look, name: str, say: Callable[[str], None]) -> None:
        super().__init__(look)
        self._rows, self._say, self.total_rows = _Rows(self), say, range(0)
        view = self.view = QTableView(self)
        view.setModel(self._rows)
        view.setAccessibleName(name)
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setTabKeyNavigation(False)
        view.setShowGrid(False)
        view.setFrameShape(QFrame.Shape.NoFrame)
        view.setItemDelegate(_Cells(self))
        palette = view.palette()
        palette.setColor(QPalette.ColorRole.Base, QColor(self.colours.key))
        view.setPalette(palette)
        view.verticalHeader().hide()
        view.verticalHeader().setMinimumSectionSize(self.line + 6)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        view.setHorizontalHeader(_Headings(self))
        view.selectionModel().currentRowChanged.connect(self._reach)
        view.installEventFilter(self)
        view.viewport().installEventFilter(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[MARGIN + 8] * 4)
        layout.addWidget(view)

    def show_table(self, table: RecordsTable, current: int, total_rows: range = range(0)) -> None:
        self.total_rows = total_rows
        self._rows.beginResetModel()
        self._rows.table = table
        self._rows.endResetModel()
        self._fit_rows()
        self.choose(current)

    def _fit_rows(self) -> None:
        """They share the height, up to what still looks like a row."""
        share = self.view.viewport().height() // max(1, self._rows.rowCount())
        height = min(max(share, self.line + 6), round(_TALLEST_ROW * self.line))
        self.view.verticalHeader().setDefaultSectionSize(height)
        self.view.scrollTo(self.view.currentIndex())

    def choose(self, row: int) -> None:
        self.view.setCurrentIndex(self._rows.index(row, 0))

    def eventFilter(self, _view: object, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.update()
        elif event.type() == QEvent.Type.Resize:
            self._fit_rows()
        return False

    def paint(self, painter: QPainter) -> None:
        room = self.rect().toRectF()
        self.paint_plate(painter, room.adjusted(1, 1, -1, -1))
        if self.view.hasFocus():
            paint_ring(painter, room.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN), self.look)

    def _reach(self, index: QModelIndex) -> None:
        self.row_reached.emit(index.row())
        if index.isValid() and self.view.hasFocus():
            self._say(self._rows.sentence(index.row()))


class _Headings(QHeaderView):
    """They wrap, so that no language makes the table too wide."""

    def __init__(self, panel: TablePanel) -> None:
        super().__init__(Qt.Orientation.Horizontal, panel)
        self._panel = panel
        self.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self._panel.line + 8)

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        colours = self._panel.colours
        painter.fillRect(rect, QColor(colours.key))
        text = self.model().headerData(column, Qt.Orientation.Horizontal)
        room = QRectF(rect).adjusted(4 if column else _PADDING, 0, -4, 0)
        write(
            painter, room, text, colours.key_number, self._panel.font(), CENTRE if column else LEFT
        )
