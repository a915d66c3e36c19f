"""Dialogs that ask for one thing: a deal number or a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from ...engine.deals import LAST_DEAL, parse_deal_number
from ...narration.text import number, tr
from ..message_bar import plain_label
from ..services import Services
from .base import Dialog
from .files import ask_where, ask_which

_LONGEST_ENTRY = 40


def _ask(dialog: Dialog, prompt: str, field: QWidget, verb: str, take: Callable[[], str]) -> None:
    """`take` acts, or returns what is wrong; the dialog then stays, with what was typed."""
    label, problem = plain_label(prompt), plain_label()
    label.setBuddy(field)
    field.setAccessibleName(prompt)
    for widget in (label, field, problem):
        dialog.body.addWidget(widget)

    def submit() -> None:
        if text := take():
            problem.setText(text)
            dialog.resize_for(50, 0)
            dialog.tell(text)

    dialog.add_button(verb, submit, default=True)
    dialog.present(field, 50, leave=tr("Cancel"))


def deal(services: Services) -> None:
    dialog = Dialog(services, tr("Deal by number"))
    # Not as the text, of which Orca 43 would drop the last digit.
    current = str(services.model.game.number or "")
    field = QLineEdit(maxLength=_LONGEST_ENTRY, placeholderText=current)

    def take() -> str:
        if chosen := parse_deal_number(field.text() or current):
            dialog.then(lambda: services.dealer.numbered(chosen))
            return ""
        text = tr("“{text}” is not a whole number from 1 to {last}.")
        return text.format(text=field.text(), last=number(LAST_DEAL))

    prompt = tr("Deal number, from 1 to {last}").format(last=number(LAST_DEAL))
    _ask(dialog, prompt, field, tr("&Play"), take)


def _position_files() -> list[str]:
    return [tr("Positions (*.json *.jsonl *.txt)"), tr("All files (*)")]


def open_file(services: Services) -> None:
    ask_which(services.window, tr("Open position"), _position_files(), services.dealer.open_file)


def export(services: Services) -> None:
    title, name = tr("Export position"), Path("klondike.json")
    ask_where(services.window, title, _position_files(), name, services.dealer.export)
