"""Takes Space, Enter and clicks as presses of a switch, for as long as that is chosen."""

import math

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenuBar

from ..model.choice import Choice
from ..model.mode import Mode
from ..model.scan_choices import ScanChoices
from ..model.scanner import Scanner
from ..model.selection import Selection
from ..model.update import Update
from ..narration import switches
from ..narration.message import notice
from ..storage.settings import Switches
from .after_win import AfterWin
from .left_open import LeftOpen
from .offer_list import OfferList
from .services import Services
from .stage import Stage

_SWITCH_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_PRESSES = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)
_RELEASES = (QEvent.Type.KeyRelease, QEvent.Type.MouseButtonRelease)
# A press this soon after a release is the contact's bounce, or a held key that repeats.
_BOUNCE_SECONDS = 0.04
# Nobody takes in a new offer this soon after taking one.
_DEAD_SECONDS = 0.3


class SwitchInput(QObject):
    """Other keys and the menu bar work as ever, so that somebody can lend a hand."""

    def __init__(self, services: Services, stage: Stage, after_win: AfterWin) -> None:
        super().__init__(services.window)
        self._services, self._model, self._after_win = services, services.model, after_win
        self._stage = stage
        choices = ScanChoices(
            self._model, services.dealer, services.run, self._suits_a_switch, self._with_page_turn
        )
        self.scanner = Scanner(self._model, services.adviser, choices, self._is_listened_to, self)
        self._list = OfferList(self._model, self.scanner)
        # It stays for as long as switches are on, so the cards never have to make room for it.
        stage.show_panel(self._list)
        self._left_open = LeftOpen(stage, self._list, lambda: self.scanner.now(), self)
        self._pressed_at = self._taken_at = self._released_at = -math.inf
        self._is_helpers_press = self._left_open.is_any
        self._owes_instructions = False
        self._left_open.changed.connect(self._follow_obstacles)
        after_win.celebration_ended.connect(self._follow_obstacles)
        self._follow_obstacles()
        application = QApplication.instance()
        assert application
        application.installEventFilter(self)

    def stop(self) -> None:
        self.scanner.stop()
        self._stage.hide_panel(self._list)
        self._list.deleteLater()
        self.deleteLater()

    def instruct(self) -> None:
        """Says how the switches work, once nothing lies over the words."""
        self._owes_instructions = True
        self._follow_obstacles()

    def present(self, update: Update) -> None:
        self.scanner.present(update)
        if update.cards_moved:
            self._left_open.uncover_offers()
            self._follow_obstacles()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._left_open.follow(watched, event)
        if not (isinstance(watched, QWindow) and isinstance(event, QKeyEvent | QMouseEvent)):
            return False
        if event.type() == QEvent.Type.MouseMove:
            self._left_open.note_pointer()
            return False
        if not self._is_switch(event):
            if event.type() == QEvent.Type.KeyPress:
                self._left_open.note_key()
            return False
        is_repeat = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        if event.type() in _PRESSES and not is_repeat:
            self._is_helpers_press = self._is_helpers(event)
            if not self._is_helpers_press:
                self._press(event)
        elif event.type() in _RELEASES:
            self._released_at = self.scanner.now()
        return not self._is_helpers_press

    def _is_switch(self, event: QKeyEvent | QMouseEvent) -> bool:
        if isinstance(event, QKeyEvent):
            modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
            return event.key() in _SWITCH_KEYS and not modifiers
        return self._model.settings.switches is Switches.ONE

    def _is_helpers(self, press: QKeyEvent | QMouseEvent) -> bool:
        if self._left_open.is_any:
            return self._left_open.leaves_to_helper(press)
        if isinstance(press, QKeyEvent):
            return False
        under = QApplication.widgetAt(press.globalPosition().toPoint())
        return self._left_open.is_pointing and isinstance(under, QMenuBar)

    def _press(self, event: QKeyEvent | QMouseEvent) -> None:
        settings, now = self._model.settings, self.scanner.now()
        key = event.key() if isinstance(event, QKeyEvent) else None
        chosen = (settings.ignore_key_ms if key else settings.ignore_click_ms) / 1000
        is_bounce = now - self._released_at < _BOUNCE_SECONDS or now - self._pressed_at < chosen
        if is_bounce or now - self._taken_at < _DEAD_SECONDS:
            return
        self._pressed_at = now
        if self._left_open.is_any:
            self._taken_at = now
            self._left_open.close()
        elif self._model.mode is Mode.PAUSED:
            self._taken_at = now
            self._services.run("pause")
        elif self._after_win.takes_switch():
            self._taken_at = now
        elif settings.switches is Switches.TWO and key == Qt.Key.Key_Space:
            self.scanner.step()
        else:
            self._taken_at = now
            self.scanner.press()

    def _with_page_turn(self, choices: list[Choice]) -> list[Choice]:
        """It leads while there is more to read. A listener has heard all the pages."""
        side = self._stage.side
        if side is None or len(side.pages) == 1:
            return choices

        def turn_page() -> None:
            side.turn_page()
            self.scanner.allow_for(notice(side.words.text()))

        turn = Choice(side.more.text(), turn_page)
        is_read = side.is_on_last_page or self._is_listened_to()
        return [*choices, turn] if is_read else [turn, *choices]

    def _follow_obstacles(self) -> None:
        model = self._model
        self.scanner.set_blocked(self._left_open.is_any or self._after_win.is_celebrating)
        if self._owes_instructions and not self._left_open.is_any:
            self._owes_instructions = False
            words = notice(switches.mode_changed(model.settings.switches))
            model.select(Selection(model.focus), words)

    def _suits_a_switch(self, name: str) -> bool:
        command = self._services.keymap.commands[name]
        return self._model.mode in command.modes and not command.opens_dialog

    def _is_listened_to(self) -> bool:
        return self._model.settings.voice or self._services.reader.is_running
