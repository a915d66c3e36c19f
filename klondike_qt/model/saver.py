"""Keeps the games and settings on disk in step with the model."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from ..narration import files
from ..narration.message import Message, notice
from ..narration.text import tr
from ..storage.saved_games import (
    GAMES_VERSION,
    SavedGames,
    saved_games_from_json,
    saved_games_to_json,
)
from ..storage.settings import SETTINGS_VERSION, Settings, settings_from_json, settings_to_json
from ..storage.versioned_file import VersionedFile
from .game import GameModel

_CATCH_UP_MS = 2000


class Saver(QObject):
    def __init__(self, data_folder: Path, settings_folder: Path) -> None:
        super().__init__()
        self._games = VersionedFile(data_folder / "games.json", GAMES_VERSION)
        self._settings = VersionedFile(settings_folder / "settings.json", SETTINGS_VERSION)
        self._model: GameModel | None = None
        self._saved_settings = Settings()
        # A move is saved at once; the focus and the clock a moment after the last key.
        self._catch_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MS)
        self._catch_up.timeout.connect(self.save)

    def load_settings(self) -> Settings:
        self._saved_settings = self._settings.load(settings_from_json) or Settings()
        return self._saved_settings

    def load_games(self) -> SavedGames | None:
        return self._games.load(saved_games_from_json)

    def notices(self) -> list[str]:
        return [files.notice(file.notice) for file in (self._games, self._settings) if file.notice]

    def follow(self, model: GameModel) -> None:
        self._model = model
        model.save_wanted.connect(self.save)
        model.settings_changed.connect(self.save)
        model.updated.connect(lambda: model.is_unsaved or self._catch_up.start())

    def save(self) -> bool:
        """Whether all is on disk. A failure is said once, and so is the recovery."""
        model = self._model
        if model is None:
            return False
        self._catch_up.stop()
        try:
            self._games.save(saved_games_to_json(model.saved_games))
            if model.settings != self._saved_settings:
                self._settings.save(settings_to_json(model.settings))
                self._saved_settings = model.settings
        except OSError as error:
            if not model.is_unsaved:
                model.is_unsaved = True
                model.say(notice(files.not_saved(error)))
            return False
        if model.is_unsaved:
            model.is_unsaved = False
            model.say(Message.of(tr("Saving works again.")))
        return not self._games.read_only
