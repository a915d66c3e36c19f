"""Hands each message to the screen reader, once, and keeps the braille line true."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from ..engine.position import Place
from ..model.game import GameModel, InputDevice
from ..model.status import GameStatus
from ..model.update import Update
from ..narration import braille
from ..narration.message import Kind, Message
from ..narration.text import joined
from .braille_line import BrailleLine
from .notification import Notification, has_inner_focus, has_own_description
from .reader import Reader
from .stand_ins import StandIns

_KEPT_WHILE_AWAY = 3
# A reader takes a moment to find a window that has just become active, and is deaf until then.
_ARRIVAL_MS = 500
# While the cards fly after a win, each of a reader's many questions waits for a frame.
_CELEBRATION_MS = 10_000


class Announcer(QObject):
    """A braille line changes only with the focus. So what changes a name comes as a focus move."""

    announced = Signal(str)

    def __init__(self, model: GameModel, stand_ins: StandIns, reader: Reader) -> None:
        super().__init__(stand_ins)
        self._model, self._stand_ins, self._reader = model, stand_ins, reader
        self._braille = BrailleLine(stand_ins)
        self._waiting: list[Message] = []
        self._name_given = ""
        self._last_lines: list[str] = []
        self._line_number = 0
        self._name_was_last_said = False
        stand_ins.naming = self._name_of
        stand_ins.focus_named.connect(self._note_name)
        self._arriving = QTimer(self, singleShot=True, interval=_ARRIVAL_MS)
        self._arriving.timeout.connect(self._arrive)
        model.settings_changed.connect(self._renew_name_soon)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    def tell(self, message: Message) -> None:
        self._waiting = [*self._waiting, message][-_KEPT_WHILE_AWAY:]
        self._deliver()

    def present(self, update: Update) -> None:
        message = update.message
        # A display does not keep an announcement, and may never show it.
        must_stay = message and self._speaks_braille and not self._waiting
        if self._stand_ins.focused and (update.cards_moved or self._name_is_stale or must_stay):
            self._refocus(message, update.cards_moved)
        elif message:
            self.tell(message)

    @property
    def _speaks_braille(self) -> bool:
        """A reader that has one text for both must say the short forms too."""
        return self._model.settings.braille_style and not self._reader.brailles_apart

    def _name_of(self, place: Place) -> str:
        model = self._model
        return model.braille_name_of(place) if self._speaks_braille else model.name_of(place)

    def _words(self, message: Message) -> str:
        if self._speaks_braille:
            return self._next_line(message)
        return (self._name_was_last_said and message.if_just_named) or message.text

    def _next_line(self, message: Message) -> str:
        """A message of several lines shows the next one each time that it comes again."""
        lines = braille.lines(message)
        self._line_number = (self._line_number + 1) % len(lines) if lines == self._last_lines else 0
        self._last_lines = lines
        return lines[self._line_number]

    @property
    def _name_is_stale(self) -> bool:
        return self._name_given != self._name_of(self._model.focus)

    def _renew_name_soon(self) -> None:
        # By then the new language is installed.
        QTimer.singleShot(0, self, self._renew_name)

    def _renew_name(self) -> None:
        if self._stand_ins.focused and self._name_is_stale:
            self._refocus(None, cards_moved=False)

    def _refocus(self, message: Message | None, cards_moved: bool) -> None:
        model = self._model
        news = self._words(message) if message else ""
        self._stand_ins.refocus(news or self._name_of(model.focus), self._reader.may_lag)
        if self._reader.may_lag:
            lent = self._stand_ins.lent_name
            lent.follows_a_click = bool(news) and model.input_device is InputDevice.MOUSE
            if model.status is GameStatus.WON:
                lent.prolong(_CELEBRATION_MS)
        self._name_was_last_said = not news
        if message and (cards_moved or message.kind is not Kind.NEWS):
            self._show_in_braille(message, unless_it_is=news)
        else:
            self._show_name(even_if_plain=bool(news))

    def _note_name(self) -> None:
        self._name_was_last_said = True
        if widget := self._stand_ins.focused:
            if widget is not self._stand_ins.lent_name.borrower:
                self._last_lines = []
            self._name_given = self._name_of(widget.place)
            self._show_name()

    def _show_name(self, even_if_plain: bool = False) -> None:
        model, widget, line = self._model, self._stand_ins.focused, ""
        if widget and model.settings.braille_style:
            line = model.braille_name_of(widget.place)
        elif widget and even_if_plain:
            line = model.name_of(widget.place)
        self._braille.show(line if line and self._reader.brailles_apart else "")

    def _show_in_braille(self, message: Message, unless_it_is: str = "") -> None:
        """It stays there until the focus moves, where an announcement would pass in seconds."""
        if not (self._reader.brailles_apart and self._stand_ins.focused):
            return
        is_short = self._model.settings.braille_style
        line = self._next_line(message) if is_short else braille.outcome_first(message)
        self._braille.show("" if line == unless_it_is else line)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        # Or a quick return from a dialog or a panel would bring the last move again.
        if new and not self._stand_ins.focused:
            self._stand_ins.lent_name.end()
        if new and (old is None or old.window() is not new.window()):
            self._arriving.start()

    def _arrive(self) -> None:
        self._reader.watch()
        self._deliver()

    def _deliver(self) -> None:
        """At the start and after a dialog, messages wait until the window has the focus."""
        widget = QApplication.focusWidget()
        if not (self._waiting and widget and widget.isVisible()):
            return
        text = joined(map(self._words, self._waiting))
        self._show_in_braille(self._waiting[-1])
        self._waiting, self._name_was_last_said = [], False
        self._announce(widget, text.strip())

    def _announce(self, widget: QWidget, text: str) -> None:
        if not text:
            return
        if self._reader.hears_announcements:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
        elif has_inner_focus(widget) or has_own_description(widget):
            Notification.of(widget.window()).say(text)
        else:
            # In a box that can be typed in, Orca's focus is now on the box and now on its text.
            with self._stand_ins.lent_name.ignoring_questions():
                for part in filter(None, (widget, widget.findChild(QLineEdit))):
                    part.setAccessibleDescription(text)
                    part.setAccessibleDescription("")
        self.announced.emit(text)
