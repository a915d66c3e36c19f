"""The mode in which a key says what it does instead of doing it."""

from ...model.game import GameModel
from ...narration.message import Message, notice
from ...narration.text import tr
from .keymap import Keymap, native

COMMAND = "describe_keys"


def toggle(model: GameModel, keymap: Keymap) -> None:
    keymap.only_describes = not keymap.only_describes
    if keymap.only_describes:
        model.say(notice(tr("Keys now say what they do, and do nothing. Escape ends this.")))
    else:
        model.say(Message.of(tr("Keys work again.")))


def describe(model: GameModel, keymap: Keymap, readings: list[str]) -> None:
    command = keymap.command_for(readings)
    if "Esc" in readings or (command and command.name == COMMAND):
        toggle(model, keymap)
    elif command:
        key = native(next(key for key in readings if key in keymap.keys(command.name)))
        model.say(notice(tr("{key}: {command}.").format(key=key, command=command.label)))
    elif readings:
        model.say(notice(tr("{key} does nothing.").format(key=native(readings[0]))))
