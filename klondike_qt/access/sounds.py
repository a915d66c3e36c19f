"""Short sound cues. Each goes with a message, so nothing is told by sound alone."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl

from ..model.game import GameModel
from ..model.update import Update
from ..narration.message import Cue
from ..narration.text import tr
from ..paths import RESOURCES

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self.effects: dict[Cue, QSoundEffect] = {}
        self._has_tried = False

    def problem(self) -> str:
        """Why there is no sound, if there is none. Tries to load the cues."""
        self._has_tried = True
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            text = tr("Sounds are unavailable: a library is missing ({detail}).")
            return text.format(detail=error)
        if not QMediaDevices.audioOutputs():
            return tr("Sounds are unavailable: no audio device was found.")
        for cue in Cue:
            if cue not in self.effects:
                self.effects[cue] = QSoundEffect(self)
                self.effects[cue].setSource(QUrl.fromLocalFile(RESOURCES / f"sounds/{cue}.wav"))
        return ""

    def play(self, cue: Cue) -> None:
        settings = self._model.settings
        if settings.sounds and not self._has_tried:
            self.problem()
        if settings.sounds and (effect := self.effects.get(cue)):
            # Squared, since the ear hears ratios.
            effect.setVolume((settings.volume / 100) ** 2)
            effect.play()

    def present(self, update: Update) -> None:
        if update.message and update.message.cue:
            self.play(update.message.cue)
