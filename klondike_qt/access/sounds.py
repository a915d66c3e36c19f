"""Short sound cues. Each goes with a message, so nothing is told by sound alone."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ..board.view import BoardView
from ..engine import Pile
from ..model.game import GameModel
from ..model.update import Update
from ..narration.message import Cue, Sound
from ..narration.text import tr

if TYPE_CHECKING:
    from .audio_output import AudioOutput


class Sounds(QObject):
    def __init__(self, model: GameModel, view: BoardView) -> None:
        super().__init__(model)
        self._model, self._view = model, view
        self._output: AudioOutput | None = None
        self._has_tried = False

    def problem(self) -> str:
        """Why there is no sound, if there is none. Tries to load what plays it."""
        self._has_tried = True
        try:
            from .audio_output import AudioOutput
        except ImportError as error:
            text = tr("Sounds are unavailable: a library is missing ({detail}).")
            return text.format(detail=error)
        self._output = self._output or AudioOutput(self)
        if not self._output.has_device():
            return tr("Sounds are unavailable: no audio device was found.")
        return ""

    def present(self, update: Update) -> None:
        settings = self._model.settings
        if settings.sounds and update.message:
            sounds = update.message.sounds
            self.sound(*(each for each in sounds if each.cue not in settings.muted_cues))

    def play(self, cue: Cue) -> None:
        """A sample of the volume, if cues are on."""
        if self._model.settings.sounds:
            self.sound(Sound(cue))

    def sound(self, *sounds: Sound) -> None:
        """Plays these, even if they are switched off."""
        if sounds and not self._has_tried:
            self.problem()
        if sounds and self._output:
            from .mixing import render

            # Squared, since the ear hears ratios.
            volume = (self._model.settings.volume / 100) ** 2
            self._output.play(render(sounds, self._side_of), volume)

    def _side_of(self, pile: Pile) -> float:
        if self._model.settings.mono:
            return 0
        slots = self._view.board_scene.layout.slots
        across = {each: slot.center().x() for each, slot in slots.items()}
        left, right = min(across.values()), max(across.values())
        return 2 * (across[pile] - left) / (right - left) - 1
