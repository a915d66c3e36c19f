"""The Move menu."""

from functools import partial

from PySide6.QtGui import QKeySequence

from ...model.status import GameStatus
from ...narration.text import tr
from ..command import Command, Menu, with_usual_keys
from ..services import Services
from . import review


def menu(services: Services) -> Menu:
    model, hand, adviser = services.model, services.hand, services.adviser
    return Menu(
        tr("&Move"),
        [
            Command(
                "undo",
                tr("&Undo"),
                with_usual_keys(QKeySequence.StandardKey.Undo, "Ctrl+Z", "U"),
                model.undo,
                repeats=True,
                enabled=lambda: model.history.can_undo,
            ),
            Command(
                "redo",
                tr("&Redo"),
                with_usual_keys(QKeySequence.StandardKey.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
                model.redo,
                repeats=True,
                enabled=lambda: model.history.can_redo,
            ),
            None,
            Command("draw", tr("&Draw"), ("D",), hand.draw),
            Command(
                "draw_until",
                tr("Draw until one &fits"),
                ("Shift+D",),
                partial(adviser.once_advised, hand.draw_until),
            ),
            Command("hint", tr("&Hint"), ("H",), adviser.hint),
            Command(
                "finish",
                tr("&Auto-finish"),
                ("A",),
                hand.finish,
                enabled=lambda: model.status is GameStatus.CAN_FINISH,
            ),
            Command("send_up", tr("&Send up safe cards"), (), hand.finish),
            Command(
                "move_list", tr("&List of moves…"), ("Shift+M",), partial(_open_moves, services)
            ),
            Command(
                "planner", tr("Stock &planner…"), ("Shift+K",), partial(_open_planner, services)
            ),
            None,
            Command("can_win", tr("&Can I still win?"), ("Shift+I",), adviser.can_win),
            Command("winning_move", tr("&Winning move"), ("Shift+H",), adviser.winning_move),
            Command(
                "rewind", tr("&Go back to where I could still win"), ("Shift+U",), adviser.rewind
            ),
            review.menu(services),
        ],
    )


def _open_moves(services: Services) -> None:
    if services.model.activity.allows_moves:
        from ..dialogs import planning

        planning.moves(services)
    else:
        from ..review import in_review, list_moves

        in_review(services, partial(list_moves, services))


def _open_planner(services: Services) -> None:
    from ..dialogs import planning

    planning.planner(services)
