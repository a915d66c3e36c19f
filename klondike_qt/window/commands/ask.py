"""The Ask menu."""

from functools import partial

from ...engine.position import COLUMNS
from ...narration.text import tr
from ..command import Command, Menu
from ..services import Services, WindowActions


def menu(services: Services, window: WindowActions) -> Menu:
    ask = services.questions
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
            Command("find", tr("&Find a card…"), ("Ctrl+F",), partial(_open_find, services)),
            None,
            Command("repeat", tr("&Repeat the last message"), ("R",), window.repeat_message),
            Command(
                "messages", tr("&List of messages…"), ("Ctrl+L",), partial(_open_messages, services)
            ),
        ],
    )


def _open_find(services: Services) -> None:
    from ..dialogs import prompts

    prompts.find(services)


def _open_messages(services: Services) -> None:
    from ..dialogs import lists

    lists.messages(services)
