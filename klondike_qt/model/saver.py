"""Keeps the games and settings on disk in step with the model."""

from collections.abc import Callable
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
    def __init__(
        self, data_folder: Path, settings_folder: Path, may_save: Callable[[], bool] = lambda: True
    ) -> None:
        super().__init__()
        self._games = VersionedFile(data_folder / "games.json", GAMES_VERSION)
        self._settings = VersionedFile(settings_folder / "settings.json", SETTINGS_VERSION)
        self._model: GameModel | None = None
        self._saved_settings: Settings | None = Settings()
        self._may_save = may_save
        self._settings_are_unsaved = self._is_displaced = False
        # A move is saved at once; the focus and the clock a moment after the last key.
        self._catch_up = QTimer(self, singleShot=True, interval=_CATCH_UP_MS)
        self._catch_up.timeout.connect(self.save)

    def load_settings(self) -> Settings:
        settings = self._settings.load(settings_from_json) or Settings()
        # A file that was set aside gets a successor with the first save.
        self._saved_settings = None if self._settings.notice else settings
        return settings

    def load_games(self) -> SavedGames | None:
        return self._games.load(saved_games_from_json)

    def notices(self) -> list[str]:
        return [files.notice(file.notice) for file in (self._games, self._settings) if file.notice]

    def follow(self, model: GameModel) -> None:
        self._model = model
        model.is_unsaved = self._games.read_only
        model.save_wanted.connect(self.save)
        # After the command has had its say, which would else replace the news of a failure.
        model.settings_changed.connect(lambda: QTimer.singleShot(0, self, self.save))
        model.updated.connect(lambda: model.is_unsaved or self._catch_up.start())

    def save(self) -> bool:
        """Whether the game is on disk. Each file's failure is said once, and so is its recovery."""
        model = self._model
        if model is None:
            return False
        self._catch_up.stop()
        if self._may_save():
            news = [self._save_games(model), self._save_settings(model.settings)]
        else:
            news = ["" if self._is_displaced else files.another_window_saves()]
            self._is_displaced = model.is_unsaved = True
        if any(news):
            is_failing = model.is_unsaved or self._settings_are_unsaved
            model.say(notice(*news) if is_failing else Message.of(*news))
        return not model.is_unsaved

    def _save_games(self, model: GameModel) -> str:
        """Returns what is new about it, if anything."""
        if self._games.read_only:
            return ""
        was_unsaved = model.is_unsaved
        try:
            self._games.save(saved_games_to_json(model.saved_games))
        except OSError as error:
            model.is_unsaved = True
            return "" if was_unsaved else files.not_saved(error)
        model.is_unsaved = False
        return tr("Saving works again.") if was_unsaved else ""

    def _save_settings(self, settings: Settings) -> str:
        if self._settings.read_only or settings == self._saved_settings:
            return ""
        were_unsaved = self._settings_are_unsaved
        try:
            self._settings.save(settings_to_json(settings))
        except OSError as error:
            self._settings_are_unsaved = True
            return "" if were_unsaved else files.settings_not_saved(error)
        self._saved_settings, self._settings_are_unsaved = settings, False
        return tr("Your settings are saved now.") if were_unsaved else ""
