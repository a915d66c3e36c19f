"""Lets messages tell a player who uses the mouse where each command is."""

from ..model.game import GameModel, InputDevice
from ..narration.text import tr
from .actions import Actions
from .toolbar import ToolBar


def name_buttons(model: GameModel, toolbar: ToolBar, menus: Actions) -> None:
    def button_name(command: str) -> str:
        words = toolbar.label_in_sight(command) or menus.way_to(command)
        return words and tr("“{name}”").format(name=words)

    def note_key() -> None:
        model.input_device = InputDevice.KEYS

    model.button_name = button_name
    # A menu's keys never reach the window, which notes all others.
    menus.key_pressed.connect(note_key)
