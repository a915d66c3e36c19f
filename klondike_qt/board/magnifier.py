"""The focused card, as large as the window."""

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..engine import Pile
from ..model.game import GameModel
from ..narration.message import Message
from ..narration.text import tr
from . import art
from .layout import HEIGHT, STRIP
from .scene import slot_kind
from .view import BoardView


class Magnifier(QWidget):
    """It follows the focus, so a whole game can be played with it open."""

    def __init__(self, model: GameModel, view: BoardView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self.hide()
        view.places_moved.connect(self.refresh)

    def toggle(self) -> None:
        model = self._model
        self.setVisible(self.isHidden())
        self.refresh()
        if self.isHidden():
            model.say(Message.of(tr("Back to the board.")))
        else:
            text = tr("Shown large: {place}. {key} or a click goes back.")
            name = model.name_of(model.focus)
            model.say(Message.of(text.format(place=name, key=model.speech.key("magnify"))))

    def refresh(self) -> None:
        if not self.isHidden():
            self.setGeometry(self._view.rect())
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        position, place, look = (
            self._model.position,
            self._model.focus,
            self._view.board_scene.pictures.look,
        )
        size = QSizeF(1, HEIGHT).scaled(self.size() * 0.98, Qt.AspectRatioMode.KeepAspectRatio)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), art.table_brush(look))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(
                (self.width() - size.width()) / 2, (self.height() - size.height()) / 2
            )
            if card := position.card_at(place):
                art.paint_face(painter, size, card, look, STRIP * size.width())
            elif place.pile is Pile.STOCK and position.stock:
                art.paint_back(painter, size, look, len(position.stock))
            else:
                art.paint_slot(painter, size, look, slot_kind(position, place.pile))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        self.toggle()
