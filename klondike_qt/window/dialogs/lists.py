"""Dialogs that are one list."""

from collections.abc import Callable

from PySide6.QtWidgets import QListWidget

from ...narration.text import tr
from ..services import Services
from .base import Dialog


def offer(dialog: Dialog, choices: QListWidget, verb: str, chosen: Callable[[int], object]) -> None:
    """Enter, a double click or the button takes the current row."""

    def take() -> None:
        row = choices.currentRow()
        dialog.then(lambda: chosen(row))

    dialog.add_button(verb, take, default=True)
    choices.doubleClicked.connect(take)


def messages(services: Services) -> None:
    dialog = Dialog(services, tr("Messages, newest first"))
    texts = (message.text for message in reversed(services.model.messages))
    dialog.present(dialog.add_list(tr("Messages"), texts), 70, 22)
