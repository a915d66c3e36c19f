"""The Game menu."""

from functools import partial

from PySide6.QtGui import QKeySequence

from ...engine.position import TURNS
from ...model.mode import ALWAYS, CARDS_MOVE, CARDS_SHOWN, Mode
from ...narration.text import tr
from ..command import Command, Group, Menu, with_usual_keys
from ..services import Services
from . import practice
from .dialogs import dialog_command


def menu(services: Services) -> Menu:
    model, dealer, dialog = services.model, services.dealer, partial(dialog_command, services)
    turns = [
        Command(
            f"turn_{turn}",
            tr("Turn &{turn}").format(turn=turn),
            (),
            partial(dealer.choose_mode, turn),
            ALWAYS,
            checked=partial(lambda turn: model.position.turn == turn, turn),
        )
        for turn in TURNS
    ]
    new_keys = with_usual_keys(QKeySequence.StandardKey.New, "Ctrl+N")
    quit_keys = with_usual_keys(QKeySequence.StandardKey.Quit, "Ctrl+Q")
    return Menu(
        tr("&Game"),
        [
            Command("new", tr("&New game"), new_keys, dealer.new_game, ALWAYS),
            dialog(
                "choose_new",
                tr("C&hoose a new game…"),
                ("Ctrl+Shift+N",),
                "new_game.NewGameChooser",
            ),
            Command("restart", tr("&Restart"), ("Ctrl+R",), model.restart, CARDS_MOVE | {Mode.WON}),
            Command(
                "pause",
                tr("Pau&se"),
                ("P",),
                model.toggle_pause,
                {Mode.PLAY, Mode.PAUSED},
                refusal=lambda: tr("No clock runs here, so there is nothing to pause."),
            ),
            None,
            Command("daily", tr("&Daily deal"), ("Ctrl+D",), dealer.daily, ALWAYS),
            dialog("days", tr("D&aily deals by date…"), ("Ctrl+Shift+D",), "records.days"),
            practice.menu(services),
            None,
            Group(tr("Earlier games"), _earlier_games(services)),
            Group(tr("Turn 1 or Turn 3"), turns),
            Group(tr("Numbered deals and files"), _particular_deals(services)),
            _sharing(services),
            None,
            dialog("records", tr("Re&cords…"), ("Ctrl+Shift+R",), "records.totals"),
            dialog("preferences", tr("&Preferences…"), ("Ctrl+,",), "preferences.show"),
            dialog("keys", tr("&Keys…"), ("Ctrl+K",), "keys.show"),
            None,
            Command("quit", tr("&Quit"), quit_keys, services.window.close, ALWAYS),
        ],
    )


def _earlier_games(services: Services) -> list[Command]:
    dealer = services.dealer
    return [
        Command("back", tr("&Back to the game before"), ("Ctrl+B",), dealer.bring_back, ALWAYS),
        Command("back_to_my_game", tr("Back to m&y game"), (), dealer.back_to_my_game, ALWAYS),
        dialog_command(services, "recent", tr("Recent &games…"), ("Ctrl+Shift+B",), "recent.show"),
    ]


def _particular_deals(services: Services) -> list[Command]:
    dialog = partial(dialog_command, services)
    return [
        dialog("numbered", tr("Deal by n&umber…"), ("Ctrl+G",), "prompts.deal"),
        dialog("open", tr("&Open position…"), ("Ctrl+O",), "prompts.open_file"),
        dialog("export", tr("&Export position…"), ("Ctrl+E",), "prompts.export", CARDS_SHOWN),
    ]


def _sharing(services: Services) -> Menu:
    return Menu(
        tr("Sharing a ga&me"),
        [
            Command(
                "copy", tr("&Copy this deal"), ("Ctrl+C",), partial(_copy, services), CARDS_SHOWN
            ),
            Command("paste", tr("&Paste a deal"), ("Ctrl+V",), partial(_paste, services), ALWAYS),
        ],
        # Release 1.1 had these here.
        unlisted={"S": "pause", "M": "back_to_my_game"},
    )


def _copy(services: Services) -> None:
    from .. import clipboard

    clipboard.copy(services.model)


def _paste(services: Services) -> None:
    from .. import clipboard

    clipboard.paste(services.model, services.dealer)
