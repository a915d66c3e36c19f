"""Asks in which mode to play a deal from another program."""

from functools import partial

from ...narration.text import tr
from ...storage.game import Game
from ..message_bar import plain_label
from ..services import Services
from .base import Dialog


def ask(services: Services, choices: tuple[Game, ...]) -> None:
    dialog, dealer = Dialog(services, tr("Turn 1 or Turn 3?")), services.dealer
    question = tr("This deal does not say how many cards are drawn at a time.")
    dialog.body.addWidget(plain_label(question))
    buttons = {
        game.turn: dialog.add_button(
            tr("Turn &{turn}").format(turn=game.turn),
            partial(dialog.then, partial(dealer.start, game)),
        )
        for game in choices
    }
    dialog.present(buttons[dealer.turn], 50, leave=tr("Cancel"))
