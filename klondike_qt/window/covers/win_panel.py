"""The panel of a win: the result beside the player's others, and what to do next."""

from functools import partial

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...board.art import table_brush
from ...board.art.shapes import fitted
from ...board.view import BoardView
from ...engine.position import COLUMNS, FOUNDATIONS, Pile, Place
from ...narration import wins
from ...narration.text import tr
from ..dialogs.records.felt import Spot
from ..keys.keyboard import readings
from ..services import Services
from .parts import TableButton, dress, paint_plaque, type_of, usual_pixels
from .result_sheet import TYPE, Emblem, ResultSheet

_CLEARANCE = QMargins(8, 2, 8, 2)
# In the sheet's units.
_PADDING, _GAP = 20, 12
_USUAL_VIEW_HEIGHT = 500
_SHRINKING = 0.97
_LEAST_SCALE = 0.2


class _Sheet(Spot):
    """A reader gets in words what is drawn. Of a label, braille would show only the end."""

    sheet: ResultSheet

    def paint(self, painter: QPainter) -> None:
        with fitted(painter, QRectF(QPointF(), self.sheet.size), QRectF(self.rect())):
            self.sheet.paint(painter, self.look, self.palette())


class WinPanel(QWidget):
    def __init__(self, services: Services, view: BoardView) -> None:
        super().__init__(view.parentWidget())
        self._services, self._view = services, view
        self._shown_for: tuple[object, ...] = ()
        self.scale, self._plaque = 1.0, QRect()
        self.result = _Sheet(view.board_scene.pictures.look, self)
        self.result.become_tab_stop()
        self.buttons: dict[str, TableButton] = {
            name: TableButton(self, partial(services.run, name))
            for name in ("new", "review", "copy")
        }
        self.buttons["copy"].clicked.connect(self._confirm_copy)
        self.controls: list[QWidget] = [self.result, *self.buttons.values()]

    def present(self) -> None:
        model, view = self._services.model, self._view
        look, saved_games = view.board_scene.pictures.look, model.saved_games
        wanted = (model.settings, look, view.geometry(), saved_games.records)
        if self.isHidden() or wanted != self._shown_for:
            self._shown_for = wanted
            report = wins.report(
                saved_games, model.settings.show_score, self._services.dealer.now()
            )
            labels = {"new": tr("New game"), "review": tr("Review"), "copy": tr("Copy result")}
            for name, button in self.buttons.items():
                # A solid button would pass for what a switch takes.
                button.set_label(labels[name], name == "new" and not model.speech.has_only_switches)
            words = report.in_braille if model.settings.braille_style else report.in_words
            self.result.spoken, self.result.look = words, look
            dress(self, look)
            self._arrange(report)
            self.update()
        if self.isHidden():
            self.show()
            self.raise_()

    def _confirm_copy(self) -> None:
        """For a mouse. A reader hears the message, and would hear a new name besides."""
        if not self.buttons["copy"].hasFocus():
            #: On the button "Copy result", once it was pressed.
            self.buttons["copy"].setText(tr("Copied"))

    def _arrange(self, report: wins.Report) -> None:
        """Clear of the foundations if it can be, but never with type smaller than the player's."""
        view, least = self._view, usual_pixels() / TYPE
        whole = view.viewport().geometry() - _CLEARANCE
        targets = view.board_scene.layout.targets
        columns = view.in_view(targets[COLUMNS[0]] | targets[COLUMNS[-1]]) & whole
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
        # Bare cloth is handsomer than kings that are cut in half.
        cuts_kings = any(area.intersects(view.rect_of(Place(pile))) for pile in FOUNDATIONS)
        covered = view.rect() | area if cuts_kings or view.is_zoomed else area
        self._plaque = area.translated(-covered.topLeft())
        self.setGeometry(covered.translated(view.pos()))
        self._place_controls()

    def _largest_scale(self, sheet: ResultSheet, room: QRect, scale: float) -> float:
        players_own = usual_pixels() / TYPE
        while scale > _LEAST_SCALE:
            size = self._size_at(sheet, scale)
            if size.boundedTo(room.size()) == size:
                break
            # One step ends at the player's own size of type, in case that just fits.
            scale = max(scale * _SHRINKING, players_own if scale > players_own else 0)
        return scale

    def _size_at(self, sheet: ResultSheet, scale: float) -> QSize:
        for button in self.buttons.values():
            button.setFont(type_of(TYPE * scale, bold=True))
        hints = [button.sizeHint() for button in self.buttons.values()]
        gap = round(_GAP * scale)
        row = (max(hint.width() for hint in hints) + gap) * len(hints) - gap
        drawing, padding = (sheet.size * scale).toSize(), round(_PADDING * scale)
        height = drawing.height() + gap + hints[0].height()
        return QSize(max(row, drawing.width()) + 2 * padding, height + 2 * padding)

    def _place_controls(self) -> None:
        padding, gap = round(_PADDING * self.scale), round(_GAP * self.scale)
        inner = self._plaque - QMargins(padding, padding, padding, padding)
        hints = [button.sizeHint() for button in self.buttons.values()]
        height = hints[0].height()
        self.result.setGeometry(inner.adjusted(0, 0, 0, -height - gap))
        pitch = (inner.width() + gap) // len(hints)
        for index, button in enumerate(self.buttons.values()):
            x = inner.x() + (len(hints) - 1 - index if self.isRightToLeft() else index) * pitch
            button.setGeometry(x, inner.bottom() + 1 - height, pitch - gap, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.result.hasFocus() and "Return" in readings(event) and not event.isAutoRepeat():
            self.buttons["new"].click()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, _event: QPaintEvent) -> None:
        look, palette = self._view.board_scene.pictures.look, self.palette()
        with QPainter(self) as painter:
            if self._plaque != self.rect():
                painter.fillRect(self.rect(), table_brush(look, self.height()))
            ground, edge = palette.window().color(), palette.accent().color()
            paint_plaque(painter, QRectF(self._plaque), self.scale, ground, edge)
