"""The built-in voice, for players without a screen reader. It starts when first switched on."""

import sys
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtWidgets import QWidget

from ..model.child import Child
from ..model.game import GameModel
from ..model.update import Update
from ..narration.message import Message, notice
from ..narration.text import tr
from .reader import Reader


class Voice(QObject):
    spoke = Signal(str)
    voices_changed = Signal()
    failed = Signal(str)

    def __init__(self, model: GameModel, reader: Reader) -> None:
        super().__init__(model)
        self._model, self._reader = model, reader
        # Empty for the platform's own.
        self.engine = ""
        self.voices: list[str] = []
        # What seems a screen reader may be a silent tool, so the player has the last word.
        self._refusal: Message | None = None
        self._is_insisted_on = False
        self.child = Child("--internal-voice", self)
        self.child.replied.connect(self._take)
        self.child.lost.connect(self._lose)

    def toggle(self) -> None:
        model = self._model
        if self._is_heard:
            model.say(Message.of(tr("Voice off.")))
            model.set_settings(replace(model.settings, voice=False))
        elif self._reader.is_running and not self._was_refused():
            text = tr(
                "The built-in voice stays off while a screen reader runs. Switch it on again to "
                "have it all the same."
            )
            self._fail(text)
            self._refusal = model.messages[-1]
        else:
            self._is_insisted_on = self._reader.is_running
            model.set_settings(replace(model.settings, voice=True))
            model.say(Message.of(tr("Voice on.")))

    @property
    def _is_heard(self) -> bool:
        return self._model.settings.voice and (self._is_insisted_on or not self._reader.is_running)

    def _was_refused(self) -> bool:
        return any(last is self._refusal for last in list(self._model.messages)[-1:])

    def say(self, text: str) -> None:
        settings = self._model.settings
        if self._is_heard:
            tuning = (QLocale().name(), settings.voice_name, settings.voice_rate)
            self.child.send({"engine": self.engine, "tuning": tuning, "text": text})
            self.spoke.emit(text)

    def say_control(self, widget: QWidget, with_its_window: bool = False) -> None:
        if self._model.settings.voice:
            from .controls import describe

            self.say(describe(widget, with_its_window))

    def say_focus(self) -> None:
        self.say(self._model.name_of(self._model.focus))

    def present(self, update: Update) -> None:
        if update.message:
            self.say(update.message.text)
        else:
            self.say_focus()

    def close(self) -> None:
        self.child.stop()

    def _take(self, reply: dict[str, Any]) -> None:
        if "missing" in reply:
            self.child.stop()
            text = tr("The voice is unavailable: a library is missing ({detail}).")
            self._fail(text.format(detail=reply["missing"]))
        elif reply["voices"] != self.voices:
            self.voices = reply["voices"]
            self.voices_changed.emit()

    def _lose(self) -> None:
        if not self._model.settings.voice:
            return
        if sys.platform == "linux":
            reason = tr(
                "The voice is unavailable: no speech engine answers. It needs an audio "
                "device, and on Linux the package speech-dispatcher."
            )
        else:
            reason = tr(
                "The voice is unavailable: no speech engine answers. It needs an audio device."
            )
        self._fail(reason)

    def _fail(self, reason: str) -> None:
        self._model.set_settings(replace(self._model.settings, voice=False))
        self.failed.emit(reason)
        self._model.say(notice(reason))
