"""What stays in sight beside a zoomed table: the columns' names, the waste's card, an overview.

They lie outside the viewport, so they cover no card.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QMargins, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from ..engine import Pile
from ..engine.position import COLUMNS, Place
from ..model.game import GameModel
from ..narration.names import pile_name
from ..storage.settings import Settings
from .art.colours import clearest_on
from .art.shapes import inset
from .layout import HEIGHT, STRIP, Spot

if TYPE_CHECKING:
    from .view import BoardView

# Shares of the view's width for each 100% of zoom, and the most that they grow to.
_RAIL, _WIDEST_RAIL = 0.1, 0.18
_RULER = 0.016
_TALLEST_RULER = 0.12  # Of the view's height.
_LEAST_RULER = 16
_BORDER = 8
_DIMMED = 0.35


def margins_for(view: QSize, settings: Settings) -> QMargins:
    """The ruler is above, and the rail on the stock's side."""
    zoom = settings.zoom / 100
    rail = round(min(_RAIL * zoom, _WIDEST_RAIL) * view.width())
    ruler = min(
        _RULER * zoom * view.width() * settings.text_size / 100, _TALLEST_RULER * view.height()
    )
    top = round(max(_LEAST_RULER, ruler)) + _BORDER if settings.show_column_numbers else 0
    return QMargins(0, top, rail, 0) if settings.stock_right else QMargins(rail, top, 0, 0)


class Margins(QWidget):
    """It lies under the viewport, and has the view's coordinates."""

    def __init__(self, model: GameModel, view: "BoardView") -> None:
        super().__init__(view)
        self._model, self._view, self._scene = model, view, view.board_scene
        self.overview = self.waste = QRectF()
        self._is_steering = False
        self.lower()

    def refresh(self) -> None:
        view, layout = self._view, self._scene.layout
        inner, margins = view.viewport().geometry(), view.viewportMargins()
        self.setGeometry(view.rect())
        left = inner.right() + 1 if margins.right() else inner.left() - margins.left()
        rail = QRectF(left, 0, margins.left() + margins.right(), inner.bottom() + 1)
        room = inset(rail, _BORDER)
        size = layout.size.scaled(
            room.width(), room.height() / 2, Qt.AspectRatioMode.KeepAspectRatio
        )
        self.overview = QRectF(QPointF(room.left(), room.bottom() - size.height()), size)
        index = view.rect_of(Place(Pile.WASTE))
        index.setHeight(int(STRIP * index.width()))
        self.waste = QRectF()
        if self._model.position.waste and not inner.contains(index):
            width = int(room.width())
            height = min(HEIGHT * width, self.overview.top() - room.top() - 2 * _BORDER)
            self.waste = QRectF(room.topLeft(), QSizeF(width, int(height)))
        corner = view.sight.topLeft() - inner.topLeft().toPointF()
        self._scene.waste_copy = self.waste.translated(corner)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        table = self._scene.pictures.look.colours.table
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(table.key))
            inner = self._view.viewport().geometry().toRectF()
            painter.fillRect(inset(inner, -2), QColor(table.sign))
            self._paint_waste(painter)
            self._paint_overview(painter)
            painter.setClipRect(QRectF(inner.left(), 0, inner.width(), inner.top()))
            self._paint_names(painter, inner.top() - _BORDER)

    def _paint_names(self, painter: QPainter, height: float) -> None:
        """In words, since a bare number would pass for a rank that has gone out of sight."""
        scene = self._scene
        for pile in COLUMNS if height > 0 and not scene.position.is_won else ():
            column = self._view.in_view(scene.layout.slots[pile])
            name = scene.pictures.column_name(QSizeF(column.width(), height), pile_name(pile))
            painter.drawPixmap(column.left(), _BORDER // 2 - 1, name)

    def _paint_waste(self, painter: QPainter) -> None:
        card, pictures, marks = (
            self._scene.position.top(Pile.WASTE),
            self._scene.pictures,
            self._scene.marks,
        )
        if not (card and self.waste):
            return
        if self._model.held == Place(Pile.WASTE):
            painter.fillRect(
                inset(self.waste, 2 - _BORDER), QColor(pictures.look.colours.marks.held)
            )
        # Beside a darkened table it would pass for the card to move.
        is_dim = marks.dims_table and marks.bold_move and marks.bold_move.source is not Pile.WASTE
        painter.setOpacity(_DIMMED if is_dim else 1)
        spot = Spot(self.waste, 0, True, int(min(STRIP * self.waste.width(), self.waste.height())))
        painter.drawPixmap(
            self.waste.topLeft() + pictures.card_offset(spot), pictures.card(card, spot)
        )
        painter.setOpacity(1)

    def _paint_overview(self, painter: QPainter) -> None:
        layout, colours = self._scene.layout, self._scene.pictures.look.colours
        ink = QColor(clearest_on(colours.table.cloth, colours.face.paper, colours.face.edge))
        painter.fillRect(inset(self.overview, -2), ink)
        painter.fillRect(self.overview, QColor(colours.table.cloth))
        small = self._to_overview().mapRect
        painter.setPen(QColor(colours.table.sign))
        painter.drawRects([small(slot) for slot in layout.slots.values()])
        painter.setPen(QColor(colours.table.cloth))
        for spot in sorted(layout.cards.values(), key=lambda spot: spot.level):
            if not spot.buried:
                painter.setBrush(ink if spot.face_up else QColor(colours.back.pattern))
                painter.drawRect(small(spot.rect))
        for kind, rect in self._scene.marks.shown:
            if kind != "focus":
                painter.fillRect(small(rect), QColor(colours.marks.hint))
        painter.setPen(QPen(QColor(colours.marks.focus), 4))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(small(self._view.sight) & self.overview)

    def _to_overview(self) -> QTransform:
        scale = self.overview.width() / self._scene.layout.size.width()
        return QTransform(scale, 0, 0, scale, self.overview.x(), self.overview.y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_steering = self.overview.contains(event.position())
        if self._is_steering:
            self.mouseMoveEvent(event)
        elif self.waste.contains(event.position()):
            self._view.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._is_steering:
            self._view.steer_to(self._to_overview().inverted()[0].map(event.position()))
        elif self._view.viewport().geometry().contains(event.position().toPoint()):
            self._view.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._is_steering = False
        self._view.mouseReleaseEvent(event)
