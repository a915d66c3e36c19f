"""Dialogs that are one list: the messages and the recent games."""

from collections.abc import Callable

from PySide6.QtWidgets import QListWidget

from ...narration import games
from ...narration.message import refused
from ...narration.text import tr
from ...storage.game import Game
from ..services import Services
from .base import Dialog


def choose(
    dialog: Dialog, rows: list[str], verb: str, chosen: Callable[[int], object]
) -> QListWidget:
    choices = dialog.add_list(dialog.windowTitle(), rows)

    def take() -> None:
        row = choices.currentRow()
        dialog.then(lambda: chosen(row))

    dialog.add_button(verb, take, default=True)
    choices.doubleClicked.connect(take)
    dialog.present(choices, 70, 20)
    return choices


def messages(services: Services) -> None:
    dialog = Dialog(services, tr("Messages, newest first"))
    texts = (message.text for message in reversed(services.model.messages))
    dialog.present(dialog.add_list(tr("Messages"), texts), 70, 22)


def _summary(game: Game) -> str:
    state = tr("Won.") if game.position.is_won else games.progress(game)
    return f"{games.title(game)}. {state}"


def recent(services: Services) -> None:
    if kept := services.model.saved_games.recent:
        dialog, rows = Dialog(services, tr("Recent games")), list(map(_summary, kept))
        choose(dialog, rows, tr("&Play"), lambda row: services.dealer.resume(kept[row]))
    else:
        services.model.say(refused(tr("There is no game before this one.")))
