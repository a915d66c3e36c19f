"""The editor in which every key can be changed or cleared."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ...narration.text import tr
from ..keys.keyboard import readings
from ..keys.keymap import native
from ..message_bar import plain_label
from ..services import Services
from .base import Dialog, confirm
from .command_search import CommandSearch


class _Capture(Dialog):
    """Waits for one key. Tab and Escape keep their meaning, so it is no trap."""

    def __init__(self, editor: Dialog, label: str, taken: Callable[[list[str]], None]) -> None:
        super().__init__(editor.services, tr("New key"), editor)
        self._taken = taken
        text = tr("Press the new key for “{command}”. Escape cancels.").format(command=label)
        self._prompt = plain_label(text)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.body.addWidget(self._prompt)
        self.present(self, 50, leave=tr("Cancel"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys = readings(event)
        if event.key() == Qt.Key.Key_Escape or not self.hasFocus():
            super().keyPressEvent(event)
        elif keys and event.modifiers() == Qt.KeyboardModifier.AltModifier:
            self._prompt.setText(tr("Keys with Alt open the menus. Press another key."))
            self.tell(self._prompt.text())
        elif keys and not event.isAutoRepeat():
            self.then(lambda: self._taken(keys))


class KeyEditor(Dialog):
    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Keys"))
        self._keymap = services.keymap
        self.search = CommandSearch(self, list(services.keymap.commands))
        self.rows = self.search.rows
        self.rows.doubleClicked.connect(self._change)
        self.add_button(tr("C&hange…"), partial(self._if_found, self._change), default=True)
        self.add_button(tr("C&lear"), partial(self._if_found, lambda: self._bind([])))
        self.add_button(tr("&Default"), partial(self._if_found, self._restore))
        self.add_button(tr("&Reset all…"), self._ask_to_reset)
        self.present(self.rows, 60, 24)

    @property
    def _name(self) -> str:
        return self.search.name

    def _if_found(self, act: Callable[[], None]) -> None:
        (act if self._name else self.search.tell_match)()

    def _change(self) -> None:
        _Capture(self, self._keymap.commands[self._name].label, self._take)

    def _take(self, readings: list[str]) -> None:
        owner = self._keymap.command_for(readings)
        owned = [key for key in readings if owner and key in self._keymap.keys(owner.name)]
        self._bind_unless_clashing((owned or readings)[:1])

    def _restore(self) -> None:
        self._bind_unless_clashing(list(self._keymap.commands[self._name].keys))

    def _bind_unless_clashing(self, keys: list[str]) -> None:
        for key in keys:
            owner = self._keymap.command_for([key])
            if owner and owner.name != self._name:
                text = tr("{key} is already the key for “{other}”. Take it for “{command}”?")
                label = self._keymap.commands[self._name].label
                question = text.format(key=native(key), other=owner.label, command=label)
                confirm(self, question, tr("&Take the key"), lambda: self._bind(keys))
                return
        self._bind(keys)

    def _bind(self, keys: list[str]) -> None:
        self._keymap.bind(self._name, keys)
        self._show(self._keymap.summary(self._name))

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self._keymap.reset_all()
            self._show(tr("All keys are back to their defaults."))

        confirm(self, tr("Set all keys back to their defaults?"), tr("&Reset"), reset)

    def _show(self, news: str) -> None:
        self.search.renew_keys()
        self.tell(news)


def show(services: Services) -> None:
    KeyEditor(services)
