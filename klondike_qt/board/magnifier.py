"""The focused card, as large as the window."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..engine import DRAW, Pile
from ..engine.position import Place
from ..model.game import GameModel
from ..model.update import Cause, Update
from ..narration.message import Message
from ..narration.text import tr
from . import art
from .layout import HEIGHT, STRIP, slot_kind
from .view import BoardView


class Magnifier(QWidget):
    """It follows the focus, so a whole game can be played with it open."""

    def __init__(self, model: GameModel, view: BoardView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self._has_just_drawn = False
        self.hide()
        view.places_moved.connect(self.refresh)
        view.pointer.enlarge_wanted.connect(self._set_shown)

    @property
    def place(self) -> Place:
        """The focus stays on the stock for the next draw, but the card drawn is what to see."""
        focus, has_waste = self._model.focus, bool(self._model.position.waste)
        is_drawn = focus.pile is Pile.STOCK and self._has_just_drawn and has_waste
        return Place(Pile.WASTE) if is_drawn else focus

    def present(self, update: Update) -> None:
        if update.cause in (Cause.OTHER_GAME, Cause.JUMP):
            self.hide()
        if update.cause is not Cause.MESSAGE:
            self._has_just_drawn = any(event.move == DRAW for event in update.events)
        self.refresh()

    def _set_shown(self, is_shown: bool) -> None:
        """For as long as the mouse's button is down, so there is no way back to tell of."""
        self.setVisible(is_shown)
        self.refresh()

    def toggle(self) -> None:
        model = self._model
        self.setVisible(self.isHidden())
        self.refresh()
        if self.isHidden():
            model.say(Message.of(tr("Back to the board.")))
        else:
            #: {place} is a pile with its card, as when the focus reaches it.
            shown = tr("Shown large: {place}.").format(place=model.name_of(self.place))
            way_back = model.speech.by_device(
                tr("{magnify} or a click goes back."), mouse=tr("A click goes back.")
            )
            model.say(Message.of(shown, way_back))

    def refresh(self) -> None:
        if not self.isHidden():
            self.setGeometry(self._view.rect())
            self.update()

    def card_rect(self) -> QRectF:
        size = QSizeF(1, HEIGHT).scaled(self.size() * 0.98, Qt.AspectRatioMode.KeepAspectRatio)
        rect = QRectF(QPointF(), size)
        rect.moveCenter(QRectF(self.rect()).center())
        return rect

    def paintEvent(self, _event: QPaintEvent) -> None:
        position, place, look = (
            self._model.position,
            self.place,
            self._view.board_scene.pictures.look,
        )
        size = self.card_rect().size()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), art.table_brush(look))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.card_rect().topLeft())
            if card := position.card_at(place):
                art.paint_face(painter, size, card, look, STRIP * size.width())
            elif place.pile is Pile.STOCK and position.stock:
                art.paint_back(painter, size, look, len(position.stock))
            else:
                art.paint_slot(
                    painter, size, look, slot_kind(position, self._model.rules, place.pile)
                )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        self.toggle()
