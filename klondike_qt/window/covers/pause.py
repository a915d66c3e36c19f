"""The cloth that lies over the cards during a pause. Any click on it goes on."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent

from ...access.grouping import Grouping
from ...board import art
from ...board.art.shapes import fill_fitted, fitted, saved
from ...board.view import BoardView
from ...narration.text import tr
from ..services import Services
from .parts import TableButton, dress, type_of, usual_pixels

_DRAWING = QRectF(-300, -200, 600, 340)
_CARD = QSizeF(125, 175)
_FAN = (-30, -15, 0, 15, 30)
_FAN_PIVOT = QPointF(0, 190)
_FAN_REACH = 380
_WORD = QRectF(-280, 72, 560, 64)


class PauseCover(Grouping):
    def __init__(self, services: Services, view: BoardView) -> None:
        super().__init__(view.parentWidget())
        self._services, self._view = services, view
        self._is_pressed = False
        self.button = TableButton(self, self._go_on, is_main=True)

    def present(self) -> None:
        self.button.setText(tr("Go on"))
        self.setAccessibleName(tr("Paused"))
        dress(self, self._services.appearance.look)
        self._fit()
        if self.isHidden():
            self.show()
            self.raise_()
            self.button.setFocus()
            # A hidden board is out of a reader's reach too.
            self._view.hide()
        self.update()

    def _fit(self) -> None:
        self.setGeometry(self._view.geometry())
        self.button.setFont(type_of(max(1.2 * usual_pixels(), self.height() / 22), bold=True))
        size = self.button.sizeHint()
        size.setWidth(min(self.width(), max(size.width(), 4 * size.height())))
        self.button.resize(size)
        bottom = round(0.88 * self.height())
        self.button.move((self.width() - size.width()) // 2, bottom - size.height())

    def _go_on(self) -> None:
        self._services.run("pause")

    def focusNextPrevChild(self, _forward: bool) -> bool:
        """Tab and the arrows have nowhere to go."""
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._is_pressed = True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_pressed and event.button() == Qt.MouseButton.LeftButton:
            self._go_on()
        self._is_pressed = False

    def paintEvent(self, _event: QPaintEvent) -> None:
        look = self._services.appearance.look
        room = QRect(0, 0, self.width(), self.button.y())
        margin = room.height() // 12
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), art.table_brush(look, self.height()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with fitted(painter, _DRAWING, QRectF(room.adjusted(0, margin, 0, -margin // 2))):
                for angle in _FAN:
                    with saved(painter):
                        painter.translate(_FAN_PIVOT)
                        painter.rotate(angle)
                        painter.translate(-_CARD.width() / 2, -_FAN_REACH)
                        art.paint_back(painter, _CARD, look)
                word = QPainterPath()
                word.addText(0, 0, type_of(100, bold=True), tr("Paused"))
                fill_fitted(painter, word, _WORD, look.colours.table.key_number)
