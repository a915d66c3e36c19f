"""The Help menu."""

from functools import partial

from PySide6.QtGui import QKeySequence

from ...narration.text import tr
from ..command import Command, Menu, with_usual_keys
from ..keys import key_guide
from ..services import Services


def menu(services: Services) -> Menu:
    tutorial = services.tutorial

    def running() -> bool:
        return tutorial.is_running

    return Menu(
        tr("&Help"),
        [
            Command(
                "help",
                tr("&Rules and help…"),
                with_usual_keys(QKeySequence.StandardKey.HelpContents, "F1"),
                partial(_open_help, services),
            ),
            Command(
                key_guide.COMMAND,
                tr("Say what &keys do"),
                ("Shift+F1",),
                partial(key_guide.toggle, services.model, services.keymap),
                checked=lambda: services.keymap.only_describes,
            ),
            None,
            Command("tutorial", tr("&Tutorial"), ("F2",), tutorial.toggle, checked=running),
            Command(
                "second_lesson",
                tr("&Lesson on planning"),
                ("Shift+F2",),
                tutorial.start_second_lesson,
            ),
            Command(
                "repeat_step", tr("Repeat this &step"), ("F3",), tutorial.repeat, enabled=running
            ),
            Command(
                "previous_step",
                tr("&Previous step"),
                ("Shift+F3",),
                partial(tutorial.repeat, 1),
                enabled=running,
            ),
            None,
            Command("about", tr("&About Klondike Qt…"), (), partial(_open_about, services)),
        ],
    )


def _open_help(services: Services) -> None:
    from ..dialogs import help

    help.show(services)


def _open_about(services: Services) -> None:
    from ..dialogs import help

    help.about(services)
