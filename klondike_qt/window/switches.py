"""Takes Space, Enter and clicks as presses of a switch, for as long as that is chosen."""

import math

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenuBar

from ..model.mode import Mode
from ..model.scan_choices import ScanChoices
from ..model.scanner import Scanner
from ..storage.settings import Switches
from .services import Services

_SWITCH_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
_RELEASES = (QEvent.Type.KeyRelease, QEvent.Type.MouseButtonRelease)
_UNATTENDED_MS = 20_000
# A press this soon after a release is the contact's bounce, or a held key that repeats.
_BOUNCE_SECONDS = 0.04
# Nobody takes in a new offer this soon after taking one.
_DEAD_SECONDS = 0.3
# A pointer that has lain still for longer is not in a helper's hand.
_POINTING_SECONDS = 10


class SwitchInput(QObject):
    """Other keys and the menu bar work as ever, so that somebody can lend a hand."""

    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        self._services = services
        choices = ScanChoices(services.model, services.run, self._opens_dialog)
        self.scanner = Scanner(
            services.model, services.adviser, choices, self._is_listened_to, self
        )
        self._pressed_at = self._taken_at = self._released_at = self._pointed_at = -math.inf
        # A dialog that is open now is the one in which this was chosen.
        self._is_helped = QApplication.activeModalWidget() is not None
        self.scanner.set_blocked(self._is_helped)
        self._closing = QTimer(self, singleShot=True, interval=_UNATTENDED_MS)
        self._closing.timeout.connect(self._close_what_blocks)
        application = QApplication.instance()
        assert application
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._services.window:
            self._follow_dialogs(event)
        if not (isinstance(watched, QWindow) and isinstance(event, QKeyEvent | QMouseEvent)):
            return False
        is_press, menu = event.type() in _PRESSES, QApplication.activePopupWidget()
        if event.type() == QEvent.Type.MouseMove:
            self._pointed_at = self.scanner.now()
        if self._services.model.mode is Mode.PAUSED or not self._is_switch(event):
            self._is_helped |= is_press
            self._closing.start()
            return False
        is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        if QApplication.activeModalWidget() and self._is_helped:
            return False
        if menu and not is_space:
            self._closing.start()
            return False
        if event.type() in _RELEASES:
            self._released_at = self.scanner.now()
        elif is_press and not (isinstance(event, QKeyEvent) and event.isAutoRepeat()):
            self._press(is_space, isinstance(event, QKeyEvent))
        return True

    def _is_switch(self, event: QKeyEvent | QMouseEvent) -> bool:
        if isinstance(event, QKeyEvent):
            modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
            return event.key() in _SWITCH_KEYS and not modifiers
        under = QApplication.widgetAt(event.globalPosition().toPoint())
        is_pointing = self.scanner.now() - self._pointed_at < _POINTING_SECONDS
        is_one = self._services.model.settings.switches is Switches.ONE
        return is_one and not (is_pointing and isinstance(under, QMenuBar))

    def _press(self, is_space: bool, is_key: bool) -> None:
        settings, now = self._services.model.settings, self.scanner.now()
        steps = settings.switches is Switches.TWO and is_space
        chosen = (settings.ignore_key_ms if is_key else settings.ignore_click_ms) / 1000
        is_bounce = now - self._released_at < _BOUNCE_SECONDS or now - self._pressed_at < chosen
        if is_bounce or now - self._taken_at < _DEAD_SECONDS:
            return
        self._pressed_at, self._is_helped = now, False
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._close_what_blocks()
        elif steps:
            self.scanner.step()
        else:
            self._taken_at = now
            self.scanner.press()

    def _follow_dialogs(self, event: QEvent) -> None:
        """A dialog that nobody asked for closes by itself, since it blocks a clicking switch."""
        if event.type() == QEvent.Type.WindowBlocked:
            self.scanner.set_blocked(True)
            self._closing.start()
        elif event.type() == QEvent.Type.WindowUnblocked:
            self.scanner.set_blocked(False)

    def _close_what_blocks(self) -> None:
        while menu := QApplication.activePopupWidget():
            menu.close()
        if (dialog := QApplication.activeModalWidget()) and not self._is_helped:
            dialog.close()

    def _opens_dialog(self, name: str) -> bool:
        return self._services.keymap.commands[name].opens_dialog

    def _is_listened_to(self) -> bool:
        return self._services.model.settings.voice or self._services.reader.is_running
