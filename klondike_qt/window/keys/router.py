"""Sends each key press to its command, and Tab to its next stop."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from ...access.stand_ins import StandIns
from ...engine.position import Place
from ...model.cursor import GROUPS
from ...model.game import GameModel
from ...model.mode import Mode
from ...narration.message import Message
from ...narration.text import tr
from . import key_guide
from .keyboard import is_plain, readings
from .keymap import Keymap


class KeyRouter:
    def __init__(
        self, model: GameModel, keymap: Keymap, stand_ins: StandIns, run: Callable[[str], None]
    ) -> None:
        self._model, self._keymap, self._stand_ins, self._run = model, keymap, stand_ins, run

    def press(self, event: QKeyEvent) -> bool:
        """Whether the key was ours."""
        # A pause has no cards to go back to, so there every key but Enter is a command's.
        is_paused = self._model.mode is Mode.PAUSED and "Return" not in readings(event)
        if is_plain(event) and not (self._stand_ins.have_focus or is_paused):
            return self._press_on_control(event)
        if self._keymap.only_describes:
            if not event.isAutoRepeat():
                key_guide.describe(self._model, self._keymap, readings(event))
            return True
        command = self._keymap.command_for(readings(event))
        if command is None:
            return False
        if command.repeats or not event.isAutoRepeat():
            self._run(command.name)
        return True

    def press_for_context_menu(self, event: QContextMenuEvent) -> None:
        """Windows sends this in place of Shift+F10, and also after the Menu key."""
        shift = Qt.KeyboardModifier.ShiftModifier
        if event.reason() == QContextMenuEvent.Reason.Keyboard and event.modifiers() == shift:
            self.press(QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_F10, shift))

    def _press_on_control(self, event: QKeyEvent) -> bool:
        keys, control = readings(event), QApplication.focusWidget()
        if "Esc" in keys:
            self._enter_board(self._model.focus)
        elif "Return" in keys and isinstance(control, QAbstractButton) and not event.isAutoRepeat():
            control.click()
        elif event.text().isalnum() and self._keymap.command_for(keys):
            if not event.isAutoRepeat():
                text = tr("That key works on the cards. Escape goes back to them.")
                self._model.say(Message.of(text))
        else:
            return False
        return True

    def tab(self, forward: bool, controls: list[QWidget]) -> None:
        """Stock and waste, columns, foundations, then the controls that can be used."""
        focused = next((each for each in controls if each.hasFocus()), None)
        usable = [each for each in controls if each.isVisible() and each.isEnabled()]
        if focused in usable:
            here = len(GROUPS) + usable.index(focused)
        else:
            here = next(i for i, group in enumerate(GROUPS) if self._model.focus.pile in group)
        stop = (here + (1 if forward else -1)) % (len(GROUPS) + len(usable))
        if stop < len(GROUPS):
            self._enter_board(Place(GROUPS[stop][0]))
        else:
            usable[stop - len(GROUPS)].setFocus(Qt.FocusReason.TabFocusReason)

    def _enter_board(self, place: Place) -> None:
        self._model.focus_on(place)
        self._stand_ins.take_focus()
