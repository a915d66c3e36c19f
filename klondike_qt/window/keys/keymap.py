"""The keys of each command: its defaults, unless the player has changed them."""

import sys
from dataclasses import replace

from PySide6.QtGui import QKeySequence

from ...model.game import GameModel
from ...narration.text import is_right_to_left, listed, tr
from ..command import Command
from . import key_words, mac


def native(key: str) -> str:
    """As the keyboard has it written."""
    names = {"Return": tr("Enter", "key"), "Esc": tr("Escape", "key")}
    # A reader takes the signs themselves for punctuation, and skips them.
    names |= {",": tr("Comma", "key"), ".": tr("Full stop", "key")}
    if sys.platform == "darwin":
        return names.get(key) or mac.in_words(key)
    if is_right_to_left() and len(key) > 2 and key[-2] == "+":
        # At the end of "Ctrl++", a sign would be shown on the wrong side of the letters.
        signs = names | {"+": tr("Plus", "key"), "-": tr("Minus", "key"), "=": tr("Equals", "key")}
        if key[-1] in signs:
            return native(f"{key[:-1]}A").removesuffix("A") + signs[key[-1]]
    return names.get(key) or key_words.in_words(key)


def in_menus(key: str) -> str:
    """Qt reads this back for the menus of macOS, which show and speak keys in their own way."""
    return _as_qt_writes(key) if sys.platform == "darwin" else native(key)


def _as_qt_writes(key: str) -> str:
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


class Keymap:
    def __init__(self, model: GameModel) -> None:
        self._model = model
        self.commands: dict[str, Command] = {}
        self.only_describes = False

    def keys(self, name: str) -> list[str]:
        chosen = self._model.settings.keys
        if name in chosen:
            return [key for key in chosen[name] if _as_qt_writes(key)]
        # A default that a later release adds never takes a key that the player has given away.
        taken = {key for other in chosen.keys() & self.commands.keys() for key in chosen[other]}
        return [key for key in self.commands[name].keys if key not in taken]

    def command_for(self, readings: list[str]) -> Command | None:
        chosen = self._model.settings.keys
        for key in readings:
            for name, command in self.commands.items():
                if key in chosen.get(name, command.keys) and key in self.keys(name):
                    return command
        return None

    def key_name(self, name: str) -> str:
        """For use in a sentence. A command without a key goes by its own name."""
        keys = self.keys(name)
        return native(keys[0]) if keys else tr("“{name}”").format(name=self.commands[name].label)

    def summary(self, name: str) -> str:
        keys = listed(map(native, self.keys(name))) or tr("no key")
        return tr("{command}: {keys}").format(command=self.commands[name].label, keys=keys)

    def bind(self, name: str, keys: list[str]) -> None:
        """Any other command loses these keys."""
        chosen = self._model.settings.keys | {name: keys}
        for other in self.commands.keys() - {name}:
            if set(keys) & set(self.keys(other)):
                chosen[other] = [key for key in self.keys(other) if key not in keys]
        self._model.set_settings(replace(self._model.settings, keys=chosen))

    def reset_all(self) -> None:
        self._model.set_settings(replace(self._model.settings, keys={}))
