"""The Ask menu."""

from functools import partial

from ...engine.position import COLUMNS
from ...model.mode import CARDS_SHOWN
from ...narration.text import tr
from ..command import Command, Group, Menu
from ..services import Services, WindowActions
from .dialogs import dialog_command


def menu(services: Services, window: WindowActions) -> Menu:
    ask = services.questions
    question = partial(Command, modes=CARDS_SHOWN)
    dialog = partial(dialog_command, services, modes=CARDS_SHOWN)
    cards = [
        question("say_tops", tr("&Top card of each column"), ("T",), ask.tops),
        question("say_deepest", tr("&Deepest face-up cards"), ("Shift+T",), ask.deepest),
        question("say_pile", tr("&Current pile"), ("C",), ask.pile),
        question("say_board", tr("Whole &board"), ("B",), ask.board),
        question("say_foundations", tr("F&oundations"), ("O",), ask.foundations),
        question("say_stock", tr("Stoc&k cards seen so far"), ("K",), ask.stock),
    ]
    columns = [
        question(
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
            question("say_moves", tr("Useful &moves"), ("M",), ask.moves),
            question("say_destinations", tr("Where this card can &go"), ("G",), ask.destinations),
            question("say_status", tr("&Status"), ("I",), ask.status),
            dialog("find", tr("&Find a card…"), ("Ctrl+F",), "find.Find"),
            None,
            #: A group of commands that say or list cards.
            Group(tr("Cards in words"), cards),
            Menu(tr("&A column"), columns),
            None,
            question("repeat", tr("&Repeat the last message"), ("R",), window.repeat_message),
            dialog("messages", tr("&List of messages…"), ("Ctrl+L",), "lists.messages"),
        ],
    )
