"""The Game menu."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence

from ...engine.position import TURNS
from ...narration import games
from ...narration.message import refused
from ...narration.text import tr
from ...storage.game import Game
from ..command import Command, Menu, with_usual_keys
from ..services import Services


def menu(services: Services) -> Menu:
    model, dealer = services.model, services.dealer
    modes = (
        Command(
            f"turn_{turn}",
            tr("Turn &{turn}").format(turn=turn),
            (),
            partial(dealer.choose_mode, turn),
            checked=partial(lambda turn: model.position.turn == turn, turn),
        )
        for turn in TURNS
    )
    return Menu(
        tr("&Game"),
        [
            Command(
                "new",
                tr("&New game"),
                with_usual_keys(QKeySequence.StandardKey.New, "Ctrl+N"),
                dealer.new_game,
            ),
            Command(
                "choose_new",
                tr("C&hoose a new game…"),
                ("Ctrl+Shift+N",),
                partial(_open_chooser, services),
            ),
            Command("restart", tr("&Restart"), ("Ctrl+R",), model.restart),
            Command("back", tr("&Back to the game before"), ("Ctrl+B",), dealer.bring_back),
            Command(
                "recent", tr("Recent &games…"), ("Ctrl+Shift+B",), partial(_open_recent, services)
            ),
            _more(services),
            None,
            Command("numbered", tr("Deal by n&umber…"), ("Ctrl+G",), partial(_open_deal, services)),
            Command("daily", tr("&Daily deal"), ("Ctrl+D",), dealer.daily),
            Command(
                "days",
                tr("D&aily deals by date…"),
                ("Ctrl+Shift+D",),
                partial(_open_days, services),
            ),
            None,
            *modes,
            None,
            Command("open", tr("&Open position…"), ("Ctrl+O",), partial(_open_file, services)),
            Command(
                "export", tr("&Export position…"), ("Ctrl+E",), partial(_open_export, services)
            ),
            None,
            Command("records", tr("Re&cords…"), ("Ctrl+Shift+R",), partial(_open_totals, services)),
            Command(
                "preferences",
                tr("&Preferences…"),
                ("Ctrl+,",),
                partial(_open_preferences, services),
            ),
            Command("keys", tr("&Keys…"), ("Ctrl+K",), partial(_open_keys, services)),
            None,
            Command(
                "quit",
                tr("&Quit"),
                with_usual_keys(QKeySequence.StandardKey.Quit, "Ctrl+Q"),
                services.window.close,
            ),
        ],
    )


def _more(services: Services) -> Menu:
    back = services.dealer.back_to_my_game
    return Menu(
        tr("Pause, copy and &more"),
        [
            Command("pause", tr("Pau&se"), ("P",), partial(_toggle_pause, services)),
            Command("back_to_my_game", tr("Back to &my game"), (), back),
            None,
            Command("copy", tr("&Copy this deal"), ("Ctrl+C",), partial(_copy, services)),
            Command("paste", tr("&Paste a deal"), ("Ctrl+V",), partial(_paste, services)),
        ],
    )


def _toggle_pause(services: Services) -> None:
    model = services.model
    if not model.is_playing:
        model.say(refused(tr("No clock runs here, so there is nothing to pause.")))
        return
    # An answer that came during the pause would speak of cards.
    services.adviser.searches.cancel()
    model.set_paused(not model.is_paused)
    model.say(games.paused(model.speech) if model.is_paused else games.going_on())


def _copy(services: Services) -> None:
    from .. import clipboard

    clipboard.copy(services.model)


def _paste(services: Services) -> None:
    from .. import clipboard

    clipboard.paste(services.model, services.dealer)


def ask_turn(services: Services, choices: tuple[Game, ...]) -> None:
    from ..dialogs import turn

    # At the start, the window has yet to show.
    QTimer.singleShot(0, services.window, partial(turn.ask, services, choices))


def _open_chooser(services: Services) -> None:
    from ..dialogs.new_game import NewGameChooser

    NewGameChooser(services)


def _open_recent(services: Services) -> None:
    from ..dialogs import recent

    recent.show(services)


def _open_deal(services: Services) -> None:
    from ..dialogs import prompts

    prompts.deal(services)


def _open_days(services: Services) -> None:
    from ..dialogs import records

    records.days(services)


def _open_file(services: Services) -> None:
    from ..dialogs import prompts

    prompts.open_file(services)


def _open_export(services: Services) -> None:
    from ..dialogs import prompts

    prompts.export(services)


def _open_totals(services: Services) -> None:
    from ..dialogs import records

    records.totals(services)


def _open_preferences(services: Services) -> None:
    from ..dialogs import preferences

    preferences.show(services)


def _open_keys(services: Services) -> None:
    from ..dialogs import keys

    keys.show(services)
