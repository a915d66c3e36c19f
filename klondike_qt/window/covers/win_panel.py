"""The panel of a win: the result beside the player's others, and what to do next."""

from functools import partial

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QWidget

from ...board.art.shapes import fitted, inset, rounded
from ...board.view import BoardView
from ...engine.position import COLUMNS, Pile, Place
from ...narration import wins
from ...narration.text import tr
from ..services import Services
from .parts import TableButton, dress, type_of, usual_pixels
from .result_sheet import TYPE, Emblem, ResultSheet

_CLEARANCE = QMargins(8, 8, 8, 8)
# In the sheet's units.
_PADDING, _GAP = 22, 12
_USUAL_VIEW_HEIGHT = 500
_SHRINKING = 0.97
_LEAST_SCALE = 0.2


class _Sheet(QLabel):
    """A reader gets in words what is drawn."""

    sheet: ResultSheet

    def __init__(self, panel: QWidget, view: BoardView) -> None:
        super().__init__(panel, textFormat=Qt.TextFormat.PlainText)
        self._view = view
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return self.size()

    def paintEvent(self, _event: QPaintEvent) -> None:
        drawing = QRectF(QPointF(), self.sheet.size)
        with QPainter(self) as painter, fitted(painter, drawing, QRectF(self.rect())):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.sheet.paint(painter, self._view.board_scene.pictures.look, self.palette())


class WinPanel(QWidget):
    def __init__(self, services: Services, view: BoardView) -> None:
        super().__init__(view.parentWidget())
        self._services, self._view = services, view
        self._shown_for: tuple[object, ...] = ()
        self.scale = 1.0
        self.result = _Sheet(self, view)
        self.buttons: dict[str, TableButton] = {
            name: TableButton(self, partial(services.run, name), is_main=name == "new")
            for name in ("new", "review", "copy")
            if name in services.keymap.commands
        }
        self.controls: list[QWidget] = [self.result, *self.buttons.values()]

    def present(self) -> None:
        model, view = self._services.model, self._view
        look, saved_games = view.board_scene.pictures.look, model.saved_games
        wanted = (model.settings, look, view.geometry(), saved_games.records)
        if self.isHidden() or wanted != self._shown_for:
            self._shown_for = wanted
            today = self._services.dealer.now().date()
            report = wins.report(saved_games, model.settings.show_score, today)
            labels = {"new": tr("New game"), "review": tr("Review"), "copy": tr("Copy result")}
            for name, button in self.buttons.items():
                button.setText(labels[name])
            self.result.setText(report.in_words)
            dress(self, look)
            self._arrange(report)
            self.update()
        if self.isHidden():
            self.show()
            self.raise_()

    def _arrange(self, report: wins.Report) -> None:
        """Clear of the foundations if it can be, but never with type smaller than the player's."""
        view, least = self._view, usual_pixels() / TYPE
        whole = view.viewport().geometry() - _CLEARANCE
        targets, numbers = view.board_scene.layout.targets, view.board_scene.layout.numbers
        columns = view.in_view(targets[COLUMNS[0]] | targets[COLUMNS[-1]]) & whole
        for rect in numbers.values():
            columns.setTop(max(columns.top(), view.in_view(rect).bottom() + _CLEARANCE.top()))
        if view.rect_of(Place(Pile.STOCK)).bottom() <= columns.top():
            columns.setLeft(whole.left())
            columns.setRight(whole.right())
        largest = max(1.25 * least, whole.height() / _USUAL_VIEW_HEIGHT)
        *pictured, plain = (ResultSheet(report, emblem) for emblem in Emblem)
        ways = [(sheet, room) for room in (columns, whole) for sheet in pictured]
        ways += [(plain, columns), (plain, whole)]
        scales = [self._largest_scale(sheet, room, largest) for sheet, room in ways]
        enough = min(max(least, 0.75 * largest), max(scales))
        chosen = next(index for index, scale in enumerate(scales) if scale >= enough)
        (self.result.sheet, room), self.scale = ways[chosen], scales[chosen]
        area = QRect(QPoint(), self._size_at(self.result.sheet, self.scale))
        area.moveCenter(room.center())
        self.setGeometry(area.translated(view.pos()))
        self._place_controls()

    def _largest_scale(self, sheet: ResultSheet, room: QRect, scale: float) -> float:
        while scale > _LEAST_SCALE:
            size = self._size_at(sheet, scale)
            if size.boundedTo(room.size()) == size:
                break
            scale *= _SHRINKING
        return scale

    def _size_at(self, sheet: ResultSheet, scale: float) -> QSize:
        for button in self.buttons.values():
            button.setFont(type_of(TYPE * scale, bold=True))
        hints = [button.sizeHint() for button in self.buttons.values()]
        row = sum(hint.width() for hint in hints) + round(_GAP * scale) * (len(hints) - 1)
        drawing, padding = (sheet.size * scale).toSize(), round(_PADDING * scale)
        height = drawing.height() + round(_GAP * scale) + hints[0].height()
        return QSize(max(row, drawing.width()) + 2 * padding, height + 2 * padding)

    def _place_controls(self) -> None:
        padding, gap = round(_PADDING * self.scale), round(_GAP * self.scale)
        inner = self.rect() - QMargins(padding, padding, padding, padding)
        hints = [button.sizeHint() for button in self.buttons.values()]
        height = hints[0].height()
        self.result.setGeometry(inner.adjusted(0, 0, 0, -height - gap))
        spare = (inner.width() + gap - sum(hint.width() + gap for hint in hints)) // len(hints)
        x = inner.x()
        for button, hint in zip(self.buttons.values(), hints, strict=True):
            button.setGeometry(x, inner.bottom() + 1 - height, hint.width() + spare, height)
            x += button.width() + gap

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, _event: QPaintEvent) -> None:
        unit, accent = self.scale, QColor(self.palette().accent().color())
        outer = inset(QRectF(self.rect()), 2 * unit)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(rounded(outer, 22 * unit), self.palette().window())
            painter.strokePath(rounded(outer, 22 * unit), QPen(accent, 3 * unit))
            accent.setAlphaF(0.5)
            painter.strokePath(rounded(inset(outer, 7 * unit), 15 * unit), QPen(accent, unit))
