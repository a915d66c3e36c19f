"""The Move menu."""

from functools import partial

from PySide6.QtGui import QKeySequence

from ...model.mode import CARDS_MOVE, CARDS_SHOWN, Mode
from ...model.status import GameStatus
from ...narration.text import tr
from ..command import Command, Group, Menu, with_usual_keys
from ..services import Services
from . import review
from .dialogs import dialog_command


def menu(services: Services) -> Menu:
    model, hand, adviser = services.model, services.hand, services.adviser
    play = partial(Command, modes=CARDS_MOVE)
    # A puzzle is about one turn-up, and not about the win.
    solved_in = CARDS_MOVE - {Mode.PRACTICE}
    solve = partial(Command, modes=solved_in | {Mode.REVIEW})
    dialog = partial(dialog_command, services, modes=CARDS_SHOWN)
    return Menu(
        tr("&Move"),
        [
            Command(
                "undo",
                tr("&Undo"),
                with_usual_keys(QKeySequence.StandardKey.Undo, "Ctrl+Z", "U"),
                model.undo,
                CARDS_SHOWN,
                repeats=True,
                enabled=lambda: model.history.can_undo,
            ),
            Command(
                "redo",
                tr("&Redo"),
                with_usual_keys(QKeySequence.StandardKey.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
                model.redo,
                CARDS_SHOWN,
                repeats=True,
                enabled=lambda: model.history.can_redo,
            ),
            None,
            play("draw", tr("&Draw"), ("D",), hand.draw),
            Command("hint", tr("&Hint"), ("H",), adviser.hint, CARDS_MOVE | {Mode.REVIEW}),
            play(
                "finish",
                tr("&Auto-finish"),
                ("A",),
                hand.finish,
                enabled=lambda: model.status is GameStatus.CAN_FINISH,
            ),
            None,
            Group(
                tr("Several moves at once"),
                [
                    play(
                        "draw_until",
                        tr("Draw until one &fits"),
                        ("Shift+D",),
                        partial(adviser.once_advised, hand.draw_until),
                    ),
                    play("send_up", tr("&Send up safe cards"), (), hand.finish),
                ],
            ),
            Group(
                tr("Planning"),
                [
                    dialog("move_list", tr("&List of moves…"), ("Shift+M",), "move_list.show"),
                    dialog("planner", tr("Stock &planner…"), ("Shift+K",), "planning.planner"),
                ],
            ),
            Group(
                tr("Help from the solver"),
                [
                    solve("can_win", tr("&Can I still win?"), ("Shift+I",), adviser.can_win),
                    solve("winning_move", tr("&Winning move"), ("Shift+H",), adviser.winning_move),
                    Command(
                        "rewind",
                        tr("&Go back to where I could still win"),
                        ("Shift+U",),
                        adviser.rewind,
                        solved_in,
                    ),
                ],
            ),
            review.menu(services),
        ],
    )
