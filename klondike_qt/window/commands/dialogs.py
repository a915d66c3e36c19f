"""Commands that open a dialog. Its module loads at the first use, to keep the start quick."""

from collections.abc import Set
from functools import partial
from importlib import import_module

from ...model.mode import ALWAYS, Mode
from ..command import Command
from ..services import Services


def open_dialog(opener: str, services: Services, *arguments: object) -> None:
    """`opener` names a function in `window/dialogs/`, as in "prompts.deal"."""
    module, _, function = opener.rpartition(".")
    getattr(import_module(f"..dialogs.{module}", __package__), function)(services, *arguments)


def dialog_command(
    services: Services,
    name: str,
    text: str,
    keys: tuple[str, ...],
    opener: str,
    modes: Set[Mode] = ALWAYS,
) -> Command:
    run = partial(open_dialog, opener, services)
    return Command(name, text, keys, run, modes, opens_dialog=True)
