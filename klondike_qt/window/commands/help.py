"""The Help menu."""

from functools import partial

from PySide6.QtGui import QKeySequence

from ...model.mode import ALWAYS, Mode
from ...narration.text import tr
from ..command import Command, Group, Menu, with_usual_keys
from ..keys import key_guide
from ..services import Services
from .dialogs import dialog_command


def menu(services: Services) -> Menu:
    tutorial, dialog = services.tutorial, partial(dialog_command, services)
    in_tutorial = partial(
        Command, modes={Mode.TUTORIAL}, refusal=lambda: tr("The tutorial is not running.")
    )
    help_keys = with_usual_keys(QKeySequence.StandardKey.HelpContents, "F1")
    return Menu(
        tr("&Help"),
        [
            dialog("help", tr("&Rules and help…"), help_keys, "help.show"),
            dialog(
                "find_command",
                tr("&Find a command…"),
                ("Ctrl+Shift+P",),
                "command_search.find_command",
            ),
            Command(
                key_guide.COMMAND,
                tr("Say what &keys do"),
                ("Shift+F1",),
                partial(key_guide.toggle, services.model, services.keymap),
                ALWAYS,
                checked=lambda: services.keymap.only_describes,
            ),
            None,
            Command(
                "tutorial",
                tr("&Tutorial"),
                ("F2",),
                tutorial.toggle,
                ALWAYS,
                checked=lambda: tutorial.is_running,
            ),
            Command(
                "second_lesson",
                tr("&Lesson on planning"),
                ("Shift+F2",),
                tutorial.start_second_lesson,
                ALWAYS,
            ),
            Group(
                tr("Steps of the tutorial"),
                [
                    in_tutorial("repeat_step", tr("Repeat this &step"), ("F3",), tutorial.repeat),
                    in_tutorial(
                        "previous_step",
                        tr("&Previous step"),
                        ("Shift+F3",),
                        partial(tutorial.repeat, 1),
                    ),
                ],
            ),
            None,
            dialog("about", tr("&About Klondike Qt…"), (), "help.about"),
        ],
    )
