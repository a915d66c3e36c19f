"""The process that shows why the game did not start, in the player's language and text size.

If the game is running already, that says it instead.
"""

import pickle
import sys
from pathlib import Path
from typing import NoReturn

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from ..access.reader import Reader
from ..app import foreground
from ..app.instance import Instance
from ..app.request import Request
from ..model.child import Child
from ..narration.files import not_opened
from ..narration.language import install_language
from ..narration.text import joined, sentence, tr
from ..storage import folders
from ..storage.settings import SETTINGS_VERSION, Settings, settings_from_json
from ..storage.versioned_file import VersionedFile
from .failure import Failure, FailureKind

# Long enough for any reader, and a script's mistakes do not pile up for ever.
_LIFETIME_MS = 10 * 60_000
_FINDING_A_READER_MS = 500
_POINTS = 16
_LONGEST_DETAIL = 300


def explanation(failure: Failure) -> str:
    if failure.file_error:
        return not_opened(Path(failure.detail), failure.file_error)
    if failure.reason is FailureKind.ARGUMENTS:
        text = tr("The command line cannot be used: {detail}")
        return text.format(detail=failure.detail[:_LONGEST_DETAIL])
    if failure.reason is FailureKind.BUSY:
        return tr("The game is running already, but does not answer. Close it and try again.")
    where = tr("The details are in {file}.").format(file=failure.detail) if failure.detail else ""
    return joined([tr("Klondike Qt met an error that it did not expect."), where]).strip()


def make_box(failure: Failure, settings: Settings) -> QMessageBox:
    title, text = tr("Klondike Qt could not start"), explanation(failure)
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, text)
    box.setTextFormat(Qt.TextFormat.PlainText)
    font = box.font()
    font.setPointSizeF(max(font.pointSizeF(), _POINTS) * settings.text_size / 100)
    box.setFont(font)
    close = box.addButton(tr("Close"), QMessageBox.ButtonRole.RejectRole)
    close.setMinimumSize(close.sizeHint() * 1.4)
    box.setDefaultButton(close)
    return box


def read_aloud(box: QMessageBox, settings: Settings) -> None:
    """For a player who relies on the built-in voice."""
    if settings.voice and not Reader(box).is_running:
        tuning = (QLocale().name(), settings.voice_name, settings.voice_rate)
        text = joined([sentence(box.windowTitle()), box.text()])
        Child("--internal-voice", box).send({"engine": "", "tuning": tuning, "text": text})


def _is_told_by_running_game(failure: Failure) -> bool:
    if failure.reason is FailureKind.BUSY:
        return False
    request = Request(token=foreground.offer(), complaint=explanation(failure))
    return Instance(folders.data_folder()).hand_over(request)


def main() -> NoReturn:
    failure, language = pickle.load(sys.stdin.buffer)
    application = QApplication(["klondike-qt", "-style", "Fusion"])
    application.setApplicationName("Klondike Qt")
    application.setDesktopFileName("klondike-qt")
    path = folders.settings_folder() / "settings.json"
    stored = VersionedFile(path, SETTINGS_VERSION, read_only=True)
    settings = stored.load(settings_from_json) or Settings()
    install_language(language or settings.language)
    if _is_told_by_running_game(failure):
        sys.exit(0)
    box = make_box(failure, settings)
    QTimer.singleShot(_FINDING_A_READER_MS, lambda: read_aloud(box, settings))
    QTimer.singleShot(_LIFETIME_MS, box.reject)
    box.exec()
    sys.exit(0)
