"""Dialogs that are one list: the messages, the useful moves and the recent games."""

from collections.abc import Callable

from ...model.status import useful_moves
from ...narration import games
from ...narration.message import refused
from ...narration.questions import move_text
from ...narration.text import capitalised, tr
from ...storage.game import Game
from ..services import Services
from .base import Dialog


def choose(dialog: Dialog, rows: list[str], verb: str, chosen: Callable[[int], object]) -> None:
    choices = dialog.add_list(dialog.windowTitle(), rows)

    def take() -> None:
        row = choices.currentRow()
        dialog.then(lambda: chosen(row))

    dialog.add_button(verb, take, default=True)
    choices.doubleClicked.connect(take)
    dialog.present(choices, 70, 20)


def messages(services: Services) -> None:
    dialog = Dialog(services, tr("Messages, newest first"))
    texts = (message.text for message in reversed(services.model.messages))
    dialog.present(dialog.add_list(tr("Messages"), texts), 70, 22)


def moves(services: Services) -> None:
    model = services.model
    if useful := useful_moves(model.position):
        rows = [capitalised(move_text(model.position, move, model.speech)) for move in useful]
        dialog = Dialog(services, tr("Useful moves"))
        choose(dialog, rows, tr("&Play"), lambda row: model.play(useful[row]))
    else:
        services.questions.moves()


def _summary(game: Game) -> str:
    state = tr("Won.") if game.position.is_won else games.progress(game)
    return f"{games.title(game)}. {state}"


def recent(services: Services) -> None:
    if rows := [_summary(game) for game in services.model.saved_games.recent]:
        choose(Dialog(services, tr("Recent games")), rows, tr("&Play"), services.dealer.bring_back)
    else:
        services.model.say(refused(tr("There is no game before this one.")))
