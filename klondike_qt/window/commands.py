"""The one table of commands. It feeds the menus, the toolbar, the keys, their editor and help."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from ..engine import Pile
from ..engine.position import COLUMNS, FOUNDATIONS, TURNS
from ..model.status import GameStatus
from ..narration.text import tr
from .command import Command, Menu

if TYPE_CHECKING:
    from .main_window import MainWindow

_Standard = QKeySequence.StandardKey


def _keys(standard: _Standard, *ours: str) -> tuple[str, ...]:
    """Ours, and then what this platform's players expect."""
    # Qt's X11 defaults hold keys that no keyboard has.
    theirs = (key.toString() for key in QKeySequence.keyBindings(standard))
    usual = (key for key in theirs if key.startswith(("Ctrl+", "Meta+")) or key in ("F1", "F11"))
    return tuple(dict.fromkeys((*ours, *usual)))


def _dialog(window: "MainWindow", module: str, function: str) -> Callable[[], object]:
    """Dialogs are imported when first opened, to keep the start quick."""
    return lambda: getattr(import_module(f"{__package__}.dialogs.{module}"), function)(window)


def menus(window: "MainWindow") -> list[Menu]:
    return [_game(window), _move(window), _ask(window), _view(window), _help(window)]


def _game(window: "MainWindow") -> Menu:
    model, dealer, dialog = window.model, window.dealer, partial(_dialog, window)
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
            Command("new", tr("&New game"), _keys(_Standard.New, "Ctrl+N"), dealer.new_game),
            Command("restart", tr("&Restart"), ("Ctrl+R",), model.restart),
            Command("back", tr("&Back to the game before"), ("Ctrl+B",), dealer.bring_back),
            Command("recent", tr("Recent &games…"), ("Ctrl+Shift+B",), dialog("lists", "recent")),
            None,
            Command("numbered", tr("Deal by n&umber…"), ("Ctrl+G",), dialog("prompts", "deal")),
            Command("daily", tr("&Daily deal"), ("Ctrl+D",), dealer.daily),
            Command(
                "days", tr("D&aily deals by date…"), ("Ctrl+Shift+D",), dialog("records", "days")
            ),
            None,
            *modes,
            None,
            Command("open", tr("&Open position…"), ("Ctrl+O",), dialog("prompts", "open_file")),
            Command("export", tr("&Export position…"), ("Ctrl+E",), dialog("prompts", "export")),
            None,
            Command("records", tr("Re&cords…"), ("Ctrl+Shift+R",), dialog("records", "totals")),
            Command("preferences", tr("&Preferences…"), ("Ctrl+,",), dialog("preferences", "show")),
            Command("keys", tr("&Keys…"), ("Ctrl+K",), dialog("keys", "show")),
            None,
            Command("quit", tr("&Quit"), _keys(_Standard.Quit, "Ctrl+Q"), window.close),
        ],
    )


def _move(window: "MainWindow") -> Menu:
    model, hand, adviser = window.model, window.hand, window.adviser
    return Menu(
        tr("&Move"),
        [
            Command(
                "undo",
                tr("&Undo"),
                _keys(_Standard.Undo, "Ctrl+Z", "U"),
                model.undo,
                repeats=True,
                enabled=lambda: model.history.can_undo,
            ),
            Command(
                "redo",
                tr("&Redo"),
                _keys(_Standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z"),
                model.redo,
                repeats=True,
                enabled=lambda: model.history.can_redo,
            ),
            None,
            Command("draw", tr("&Draw"), ("D",), hand.draw),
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
                "move_list", tr("&List of moves…"), ("Shift+M",), _dialog(window, "lists", "moves")
            ),
            None,
            Command("can_win", tr("&Can I still win?"), ("Shift+I",), adviser.can_win),
            Command("winning_move", tr("&Winning move"), ("Shift+H",), adviser.winning_move),
            Command(
                "rewind", tr("&Go back to where I could still win"), ("Shift+U",), adviser.rewind
            ),
        ],
    )


def _ask(window: "MainWindow") -> Menu:
    ask, dialog = window.questions, partial(_dialog, window)
    columns: list[Command | Menu | None] = [
        Command(
            f"say_column_{pile.number}",
            tr("Say column &{number}").format(number=pile.number),
            (f"Shift+{pile.number}", f"Ctrl+{pile.number}"),
            partial(ask.pile, pile),
        )
        for pile in COLUMNS
    ]
    return Menu(
        tr("&Ask"),
        [
            Command("say_tops", tr("&Top card of each column"), ("T",), ask.tops),
            Command("say_deepest", tr("&Deepest face-up cards"), ("Shift+T",), ask.deepest),
            Command("say_pile", tr("&Current pile"), ("C",), ask.pile),
            Menu(tr("&A column"), columns),
            Command("say_board", tr("Whole &board"), ("B",), ask.board),
            Command("say_foundations", tr("F&oundations"), ("O",), ask.foundations),
            None,
            Command("say_moves", tr("Useful &moves"), ("M",), ask.moves),
            Command("say_destinations", tr("Where this card can &go"), ("G",), ask.destinations),
            Command("say_stock", tr("Stoc&k cards seen so far"), ("K",), ask.stock),
            Command("say_status", tr("&Status"), ("I",), ask.status),
            Command("find", tr("&Find a card…"), ("Ctrl+F",), dialog("prompts", "find")),
            None,
            Command("repeat", tr("&Repeat the last message"), ("R",), window.repeat_message),
            Command("messages", tr("&List of messages…"), ("Ctrl+L",), dialog("lists", "messages")),
        ],
    )


def _view(window: "MainWindow") -> Menu:
    zoom = window.appearance.zoom_by
    full_screen = _keys(_Standard.FullScreen)
    return Menu(
        tr("&View"),
        [
            Command(
                "zoom_in", tr("Zoom &in"), ("Ctrl++", "Ctrl+="), partial(zoom, 1), repeats=True
            ),
            Command("zoom_out", tr("Zoom &out"), ("Ctrl+-",), partial(zoom, -1), repeats=True),
            Command("zoom_fit", tr("Fit to the &window"), ("Ctrl+0",), window.appearance.fit),
            Command("magnify", tr("Show the card &large"), ("Z",), window.magnifier.toggle),
            Command(
                "full_screen",
                tr("&Full screen"),
                full_screen if sys.platform == "darwin" else _keys(_Standard.FullScreen, "F11"),
                window.toggle_full_screen,
                checked=window.isFullScreen,
            ),
            None,
            Command(
                "voice",
                tr("Built-in &voice"),
                ("V",),
                window.voice.toggle,
                checked=lambda: window.model.settings.voice,
            ),
        ],
    )


def _help(window: "MainWindow") -> Menu:
    tutorial, dialog = window.tutorial, partial(_dialog, window)

    def running() -> bool:
        return tutorial.is_running

    return Menu(
        tr("&Help"),
        [
            Command(
                "help",
                tr("&Rules and help…"),
                _keys(_Standard.HelpContents) or ("F1",),
                dialog("help", "show"),
            ),
            None,
            Command("tutorial", tr("&Tutorial"), ("F2",), tutorial.toggle, checked=running),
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
            Command("about", tr("&About Klondike Qt…"), (), dialog("help", "about")),
        ],
    )


def board_commands(window: "MainWindow") -> list[Command]:
    """These are in no menu: the mouse does them by pointing."""
    model, hand, cursor = window.model, window.hand, window.hand.cursor
    scroll = window.view.scroll_by_half
    return [
        Command("left", tr("Pile to the left"), ("Left",), partial(cursor.sideways, -1), True),
        Command("right", tr("Pile to the right"), ("Right",), partial(cursor.sideways, 1), True),
        Command("up", tr("Card above"), ("Up",), partial(cursor.along, -1), True),
        Command("down", tr("Card below"), ("Down",), partial(cursor.along, 1), True),
        Command("first", tr("First pile"), ("Home",), partial(cursor.end, 0)),
        Command("last", tr("Last pile"), ("End",), partial(cursor.end, -1)),
        *(
            Command(
                f"column_{pile.number}",
                tr("Go to or put on column {number}").format(number=pile.number),
                (str(pile.number),),
                partial(hand.pile_key, pile),
            )
            for pile in COLUMNS
        ),
        Command("waste", tr("Go to the waste"), ("W", "0"), partial(hand.pile_key, Pile.WASTE)),
        Command("foundations", tr("Go to or put on the foundations"), ("8",), hand.foundations_key),
        *(
            Command(
                f"foundation_{pile.number}",
                tr("Go to or put on foundation {number}").format(number=pile.number),
                (f"F{4 + pile.number}",),
                partial(hand.pile_key, pile),
            )
            for pile in FOUNDATIONS
        ),
        Command("pick_up", tr("Pick up or put down"), ("Space",), lambda: hand.press(model.focus)),
        Command("cancel", tr("Put back or cancel"), ("Esc",), window.cancel),
        Command("best_place", tr("Play to the best place"), ("Return",), window.enter),
        Command("to_foundation", tr("Send to the foundation"), ("F",), hand.to_foundation),
        Command("menus", tr("Menu bar"), ("F10",), window.menus.open_first),
        Command("scroll_up", tr("Scroll up"), ("PgUp",), partial(scroll, 0, -1)),
        Command("scroll_down", tr("Scroll down"), ("PgDown",), partial(scroll, 0, 1)),
        Command("scroll_left", tr("Scroll left"), ("Shift+PgUp",), partial(scroll, -1, 0)),
        Command("scroll_right", tr("Scroll right"), ("Shift+PgDown",), partial(scroll, 1, 0)),
    ]
