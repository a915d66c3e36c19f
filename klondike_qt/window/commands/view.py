"""The View menu."""

import sys
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence

from ...model.mode import ALWAYS, CARDS_SHOWN
from ...narration.looks import theme_names
from ...narration.message import Message
from ...narration.text import sentence, tr
from ...storage.looks import CardBack, Table, ThemeName
from ...storage.settings import range_of
from ..command import Command, Group, Menu, with_usual_keys
from ..services import Services, WindowActions
from .dialogs import dialog_command

_setting = partial(Command, modes=ALWAYS)


def menu(services: Services, window: WindowActions) -> Menu:
    zoom, dialog = services.appearance.zoom_by, partial(dialog_command, services)
    full_screen = with_usual_keys(QKeySequence.StandardKey.FullScreen)
    return Menu(
        tr("&View"),
        [
            dialog("look_chooser", tr("&How do you play?…"), (), "look_chooser.show"),
            dialog("cards_and_table", tr("Car&ds and table…"), (), "cards_and_table.show"),
            None,
            Group(
                #: A noun: a group of commands.
                tr("Zoom"),
                [
                    _setting(
                        "zoom_in",
                        tr("Zoom &in"),
                        ("Ctrl++", "Ctrl+="),
                        partial(zoom, 1),
                        repeats=True,
                    ),
                    _setting(
                        "zoom_out", tr("Zoom &out"), ("Ctrl+-",), partial(zoom, -1), repeats=True
                    ),
                    _setting(
                        "zoom_fit", tr("Fit to the &window"), ("Ctrl+0",), services.appearance.fit
                    ),
                    Command(
                        "magnify",
                        tr("Show the card &large"),
                        ("Z",),
                        window.toggle_large_card,
                        CARDS_SHOWN,
                    ),
                ],
            ),
            _setting(
                "full_screen",
                tr("&Full screen"),
                full_screen
                if sys.platform == "darwin"
                else with_usual_keys(QKeySequence.StandardKey.FullScreen, "F11"),
                window.toggle_full_screen,
                checked=services.window.isFullScreen,
            ),
            None,
            Menu(tr("Text &size"), [*_text_sizes(services)]),
            Menu(
                tr("&Theme"),
                [
                    *_themes(services),
                    None,
                    dialog("own_colours", tr("My own &colours…"), (), "own_colours.show"),
                ],
            ),
            Group(
                tr("Parts of the window"),
                [
                    _setting(
                        "column_numbers",
                        tr("Column &numbers"),
                        (),
                        partial(_toggle_column_numbers, services),
                        checked=lambda: services.model.settings.show_column_numbers,
                    ),
                    _setting(
                        "toolbar",
                        tr("Toolba&r"),
                        (),
                        partial(_toggle_toolbar, services),
                        checked=lambda: services.model.settings.show_toolbar,
                    ),
                ],
            ),
            None,
            _setting(
                "voice",
                tr("Built-in &voice"),
                ("V",),
                services.voice.toggle,
                checked=lambda: services.model.settings.voice,
            ),
        ],
        # Release 1.1 called it "Which can you see best?".
        unlisted={"B": "look_chooser"},
    )


def _text_sizes(services: Services) -> list[Command]:
    model = services.model

    def command(percent: int) -> Command:
        name = tr("Text at {percent}%").format(percent=percent)

        def run() -> None:
            model.set_settings(replace(model.settings, text_size=percent))
            model.say(Message.of(sentence(name)))

        return _setting(
            f"text_{percent}", name, (), run, checked=lambda: model.settings.text_size == percent
        )

    return [command(percent) for percent in range_of("text_size")[::25]]


def _themes(services: Services) -> list[Command]:
    model = services.model

    def command(theme: ThemeName, name: str) -> Command:
        def run() -> None:
            # A green table would undo most of what "Black on white" is chosen for.
            model.set_settings(
                replace(model.settings, theme=theme, table=Table.THEME, card_back=CardBack.THEME)
            )
            has_own = any(services.appearance.look.own.understood())
            model.say(Message.of(sentence(name), tr("Your own colours stay.") if has_own else ""))

        return _setting(
            f"theme_{theme}", name, (), run, checked=lambda: model.settings.theme is theme
        )

    return [command(ThemeName(theme), name) for theme, name in theme_names().items()]


def _toggle_column_numbers(services: Services) -> None:
    model = services.model
    shown = not model.settings.show_column_numbers
    model.set_settings(replace(model.settings, show_column_numbers=shown))
    model.say(Message.of(tr("Column numbers on.") if shown else tr("Column numbers off.")))


def _toggle_toolbar(services: Services) -> None:
    model = services.model
    shown = not model.settings.show_toolbar
    model.set_settings(replace(model.settings, show_toolbar=shown))
    model.say(Message.of(tr("Toolbar on.") if shown else tr("Toolbar off.")))
