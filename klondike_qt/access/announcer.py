"""Hands each message to the screen reader, once, after the focus has settled."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from ..model.game import GameModel
from ..model.update import Update
from ..narration.message import Cue, Message
from .notification import Notification, has_inner_focus
from .reader import Reader
from .stand_ins import StandIn, StandIns

_KEPT_WHILE_AWAY = 3
# A reader takes a moment to find a window that has just become active, and is deaf until then.
_ARRIVAL_MS = 500


class Announcer(QObject):
    announced = Signal(str)

    def __init__(self, model: GameModel, stand_ins: StandIns, reader: Reader) -> None:
        super().__init__(stand_ins)
        self._model, self._reader = model, reader
        self._waiting: list[Message] = []
        # Active from when the focus lands on a card until the event that moved it is over.
        self._just_named = QTimer(self, singleShot=True, interval=0)
        self._name_was_last_said = False
        stand_ins.focus_named.connect(self._note_name)
        self._arriving = QTimer(self, singleShot=True, interval=_ARRIVAL_MS)
        self._arriving.timeout.connect(self._arrive)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    def tell(self, message: Message) -> None:
        self._waiting = [*self._waiting, message][-_KEPT_WHILE_AWAY:]
        self._deliver()

    def _note_name(self) -> None:
        self._name_was_last_said = True
        self._just_named.start()

    def present(self, update: Update) -> None:
        if update.message:
            self.tell(update.message)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and (old is None or old.window() is not new.window()):
            self._arriving.start()

    def _arrive(self) -> None:
        self._reader.watch()
        self._deliver(focus_was_named=True)

    def _deliver(self, focus_was_named: bool = False) -> None:
        """At the start and after a dialog, messages wait until the window has the focus."""
        widget = QApplication.focusWidget()
        if not (self._waiting and widget and widget.isVisible()):
            return
        # A card that is picked up straight after it was named need not be named again.
        picked_up = self._name_was_last_said and self._waiting[-1].cue is Cue.PICK_UP
        named = focus_was_named or picked_up or self._just_named.isActive()
        named &= isinstance(widget, StandIn)
        card = self._model.position.card_at(self._model.focus) if named else None
        text = " ".join(message.after_naming(card) for message in self._waiting)
        self._waiting, self._name_was_last_said = [], False
        self._announce(widget, text.strip())

    def _announce(self, widget: QWidget, text: str) -> None:
        if not text:
            return
        if self._reader.hears_announcements:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
        elif has_inner_focus(widget):
            Notification.of(widget.window()).say(text)
        else:
            description = widget.accessibleDescription()
            widget.setAccessibleDescription(text)
            widget.setAccessibleDescription(description)
        self.announced.emit(text)
