"""The list of past messages."""

from ...narration.text import tr
from ..services import Services
from .base import Dialog


def messages(services: Services) -> None:
    dialog = Dialog(services, tr("Messages, newest first"))
    texts = (message.text for message in reversed(services.model.messages))
    dialog.present(dialog.add_list(tr("Messages"), texts), 70, 22)
