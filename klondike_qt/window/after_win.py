"""Keys and clicks just after a win, which are often left over from the play."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication

from ..access.stand_ins import StandIn
from ..model.mode import Mode
from ..model.update import Update
from ..narration.message import Message
from .covers import Covers
from .keys.keyboard import is_plain, readings
from .services import Services

# A listener presses these for silence, or as the start of a longer key.
_SILENCERS = (Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Insert)
# In seconds. An Enter that comes sooner is left over from the play, or from ending the cascade.
AFTER_THE_WIN, AFTER_A_KEY = 1.5, 0.6


class AfterWin(QObject):
    def __init__(self, services: Services, covers: Covers) -> None:
        super().__init__(services.window)
        self._services, self._covers = services, covers
        self._won_at = self._deaf_until = 0.0
        self.celebration_ended = covers.celebration_ended

    @property
    def is_celebrating(self) -> bool:
        return self._covers.is_celebrating

    def present(self, update: Update) -> None:
        if update.cards_moved and self._covers.shows_win:
            self._won_at = monotonic()
            self._be_deaf_for(AFTER_THE_WIN)

    def takes_stray_key(self) -> bool:
        """Whether a key for playing came too soon to be meant. It then only tells the win again."""
        if monotonic() >= self._deaf_until:
            return False
        self._be_deaf_for(AFTER_A_KEY)
        self._tell_the_win_again()
        return True

    def takes_switch(self) -> bool:
        """Whether a press was left over from the play, or has ended the cascade."""
        if not self._covers.shows_win:
            return False
        if self.takes_stray_key():
            return True
        if not self.is_celebrating:
            return False
        self._covers.skip()
        self._be_deaf_for(AFTER_A_KEY)
        self._tell_the_win_again()
        return True

    def eventFilter(self, _handle: QObject, event: QEvent) -> bool:
        """The key that won, still held down, ends nothing; nor does the rest of a double click."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            is_celebrating = self._covers.is_celebrating
            return self._end_cascade(event) if is_celebrating else self._tab_to_panel(event)
        if event.type() == QEvent.Type.MouseButtonPress and self._covers.is_celebrating:
            double_click = QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000
            if monotonic() - self._won_at > double_click:
                self._covers.skip()
        return False

    def _end_cascade(self, event: QKeyEvent) -> bool:
        """Whether the key has done all that it should."""
        command = self._services.keymap.command_for(readings(event))
        is_meant = command and Mode.WON in command.modes and not command.is_pointing
        is_idle = is_plain(event) and not is_meant
        if not event.isAutoRepeat():
            self._covers.skip()
            self._be_deaf_for(AFTER_A_KEY)
            if is_idle and event.key() not in _SILENCERS and not self._tab_to_panel(event):
                self._tell_the_win_again()
        return is_idle

    def _tab_to_panel(self, event: QKeyEvent) -> bool:
        """The empty piles behind the panel are no stops."""
        is_tab = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab) and is_plain(event)
        pile, is_in_menu = QApplication.focusWidget(), QApplication.activePopupWidget()
        controls = self._covers.controls
        if is_in_menu or not (is_tab and controls and isinstance(pile, StandIn)):
            return False
        is_back = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        controls[-1 if is_back else 0].setFocus(Qt.FocusReason.TabFocusReason)
        # Or the pile would tell the win again when Tab comes round to it.
        pile.owner.lent_name.end()
        return True

    def _tell_the_win_again(self) -> None:
        """Any key silences a screen reader, also one that does nothing here."""
        self._services.announcer.tell(Message.of(self._services.model.status_text()))

    def _be_deaf_for(self, seconds: float) -> None:
        self._deaf_until = max(self._deaf_until, monotonic() + seconds)
