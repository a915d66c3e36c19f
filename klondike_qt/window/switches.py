"""Takes Space, Enter and clicks as presses of a switch, for as long as that is chosen."""

from time import monotonic

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenuBar

from ..model.scan_choices import ScanChoices
from ..model.scanner import Scanner
from ..storage.settings import Switches
from .services import Services

_SWITCH_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
_UNASKED_DIALOG_MS = 20_000


class SwitchInput(QObject):
    """Other keys and the menu bar work as ever, so that somebody can lend a hand."""

    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        self._services = services
        choices = ScanChoices(services.model, services.run, self._opens_dialog)
        self.scanner = Scanner(
            services.model, services.adviser, choices, self._is_listened_to, self
        )
        self._pressed_at = -1.0
        # A dialog that is open now is the one in which this was chosen.
        self._is_helped = QApplication.activeModalWidget() is not None
        self.scanner.set_blocked(self._is_helped)
        self._closing = QTimer(self, singleShot=True, interval=_UNASKED_DIALOG_MS)
        self._closing.timeout.connect(self._close_dialog)
        application = QApplication.instance()
        assert application
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._services.window:
            self._follow_dialogs(event)
        if not (isinstance(watched, QWindow) and isinstance(event, QKeyEvent | QMouseEvent)):
            return False
        is_press = event.type() in _PRESSES
        if self._services.model.is_paused or not self._is_switch(event):
            self._is_helped |= is_press
            return False
        if QApplication.activePopupWidget() or (
            QApplication.activeModalWidget() and self._is_helped
        ):
            return False
        if is_press and not (isinstance(event, QKeyEvent) and event.isAutoRepeat()):
            self._press(event)
        return True

    def _is_switch(self, event: QKeyEvent | QMouseEvent) -> bool:
        if isinstance(event, QKeyEvent):
            modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
            return event.key() in _SWITCH_KEYS and not modifiers
        under = QApplication.widgetAt(event.globalPosition().toPoint())
        is_one = self._services.model.settings.switches is Switches.ONE
        return is_one and not isinstance(under, QMenuBar)

    def _press(self, event: QKeyEvent | QMouseEvent) -> None:
        settings, now = self._services.model.settings, monotonic()
        key = event.key() if isinstance(event, QKeyEvent) else None
        steps = settings.switches is Switches.TWO and key == Qt.Key.Key_Space
        quiet_ms = settings.ignore_key_ms if key else settings.ignore_click_ms
        if now - self._pressed_at < quiet_ms / 1000:
            return
        self._pressed_at, self._is_helped = now, False
        if QApplication.activeModalWidget():
            self._close_dialog()
        elif steps:
            self.scanner.step()
        else:
            self.scanner.press()

    def _follow_dialogs(self, event: QEvent) -> None:
        """A dialog that nobody asked for closes by itself, since it blocks a clicking switch."""
        if event.type() == QEvent.Type.WindowBlocked:
            self.scanner.set_blocked(True)
            if not self._is_helped:
                self._closing.start()
        elif event.type() == QEvent.Type.WindowUnblocked:
            self._closing.stop()
            self.scanner.set_blocked(False)

    def _close_dialog(self) -> None:
        if (dialog := QApplication.activeModalWidget()) and not self._is_helped:
            dialog.close()

    def _opens_dialog(self, name: str) -> bool:
        command = self._services.keymap.commands.get(name)
        return command is None or command.text.endswith("…")

    def _is_listened_to(self) -> bool:
        return self._services.model.settings.voice or self._services.reader.is_running
