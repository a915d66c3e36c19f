"""The child process that speaks. Apart, since a speech engine with no audio device can hang."""

import faulthandler
import json
import os
import sys
import threading
from typing import Any, NoReturn

from PySide6.QtCore import QCoreApplication, QLocale, QObject, QTimer, Signal

_PATIENCE_SECONDS = 10
_SLOWEST_LETTER_MS = 500


def _reply(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


class _Speaker(QObject):
    asked = Signal(str)

    def __init__(self, engine: str) -> None:
        super().__init__()
        self._engine = engine
        self._start_engine()
        if sys.platform == "win32":
            from PySide6.QtMultimedia import QMediaDevices

            # Its engine keeps the device that it began with, though headphones are plugged in.
            QMediaDevices(self).audioOutputsChanged.connect(self._note_other_outputs)
        self.asked.connect(self.say)
        # With no audio device, speech-dispatcher may also begin a sentence and never end it.
        self._unfinished = QTimer(self, singleShot=True)
        self._unfinished.timeout.connect(lambda: os._exit(1))

    def _start_engine(self) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech

        self._speech = QTextToSpeech(self._engine, self)
        self._tuning: list[Any] = []
        self._outputs_changed = False
        self._speech.errorOccurred.connect(lambda: os._exit(1))
        if self._speech.state() == QTextToSpeech.State.Error:
            os._exit(1)
        self._speech.stateChanged.connect(self._note_progress)

    def _note_other_outputs(self) -> None:
        self._outputs_changed = True
        # A device that was unplugged ends no sentence.
        self._unfinished.stop()

    def _note_progress(self) -> None:
        if self._speech.state() == self._speech.State.Ready:
            self._unfinished.stop()

    def say(self, line: str) -> None:
        request = json.loads(line)
        # This watchdog needs no Python, which a hanging engine would keep from running.
        faulthandler.dump_traceback_later(_PATIENCE_SECONDS, exit=True)
        if self._outputs_changed:
            self._speech.blockSignals(True)
            self._speech.deleteLater()
            self._start_engine()
        if request["tuning"] != self._tuning:
            self._tuning = request["tuning"]
            self._tune(*self._tuning)
        if request["text"]:
            self._speech.say(request["text"])
            self._unfinished.start(
                1000 * _PATIENCE_SECONDS + _SLOWEST_LETTER_MS * len(request["text"])
            )
        faulthandler.cancel_dump_traceback_later()

    def _tune(self, locale_name: str, voice_name: str, rate: int) -> None:
        speech, wanted = self._speech, QLocale(locale_name)
        if alike := [
            each for each in speech.availableLocales() if each.language() == wanted.language()
        ]:
            speech.setLocale(max(alike, key=lambda each: each.territory() == wanted.territory()))
        voices = {voice.name(): voice for voice in speech.availableVoices()}
        if voice_name in voices:
            speech.setVoice(voices[voice_name])
        speech.setRate(rate / 10)
        _reply(voices=sorted(voices), locale=speech.locale().name())


def event_loop_variables(platform: str) -> dict[str, str]:
    """macOS reports the end of a sentence through its own loop, which Qt runs only if asked."""
    return {"QT_EVENT_DISPATCHER_CORE_FOUNDATION": "1"} if platform == "darwin" else {}


def main() -> NoReturn:
    os.environ.update(event_loop_variables(sys.platform))
    application = QCoreApplication([])
    first = sys.stdin.readline()
    faulthandler.dump_traceback_later(_PATIENCE_SECONDS, exit=True)
    try:
        speaker = _Speaker(json.loads(first)["engine"])
    except ImportError as error:
        _reply(missing=str(error))
        sys.exit(1)
    speaker.say(first)

    def listen() -> None:
        for line in sys.stdin:
            speaker.asked.emit(line)
        os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    sys.exit(application.exec())
