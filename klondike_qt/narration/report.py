"""What a player copies into a report of a fault."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QLocale, QSysInfo, qVersion

from .. import __version__
from .message import Message
from .text import tr

_MESSAGES = 20
# A path may hold spaces, so nobody can tell where it ends.
_FROM_A_PATH_ON = re.compile(r"\S*[\\/]\S.*", re.DOTALL)


def report(messages: Sequence[Message], has_reader: bool, reader_name: str) -> str:
    if not has_reader:
        reader = tr("No screen reader was found.")
    elif reader_name:
        reader = tr("Screen reader: {name}").format(name=reader_name)
    else:
        reader = tr("A screen reader is running.")
    system = (QSysInfo.prettyProductName(), QSysInfo.currentCpuArchitecture(), QLocale().name())
    latest = list(reversed(messages))[:_MESSAGES]
    return "\n".join(
        [
            f"Klondike Qt {__version__}, Qt {qVersion()}",
            ", ".join(system),
            reader,
            "",
            tr("Messages, newest first"),
            *(_FROM_A_PATH_ON.sub("…", message.text) for message in latest),
        ]
    )
