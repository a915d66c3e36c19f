"""Explains an unexpected error."""

from pathlib import Path

from ...narration.text import joined, tr
from ..services import Services
from .base import Dialog


def explain(services: Services, saved: bool, log: Path | None) -> Dialog:
    dialog = Dialog(services, tr("Something went wrong"))
    sentences = [
        tr("Klondike Qt met an error that it did not expect."),
        tr("Your game is saved.") if saved else tr("Your last move could not be saved."),
        tr("You can play on. If the game behaves oddly, quit and start it again."),
        tr("The details are in {file}.").format(file=log) if log else "",
    ]
    page = dialog.add_page(tr("What happened"))
    page.setPlainText("\n".join(filter(None, sentences)))
    dialog.setAccessibleDescription(joined(sentences[:3]))
    dialog.add_button(tr("&Quit"), lambda: dialog.then(services.window.close))
    dialog.present(page, 60, 14)
    return dialog
