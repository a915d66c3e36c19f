"""Plays samples on the system's audio device. Importing this needs the audio libraries."""

from PySide6.QtCore import QBuffer, QObject, QTimer
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices

from .mixing import RATE

# A device may start late, and a wireless one much later.
_LINGER_MS = 1000


class AudioOutput(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._format = QAudioFormat()
        self._format.setSampleRate(RATE)
        self._format.setChannelCount(2)
        self._format.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink: QAudioSink | None = None
        self._ending = QTimer(self, singleShot=True)
        self._ending.timeout.connect(self._stop)

    def has_device(self) -> bool:
        return bool(QMediaDevices.audioOutputs())

    def play(self, samples: bytes, volume: float) -> None:
        """Cuts off what was playing, as a key cuts off speech."""
        self._stop()
        if not self.has_device():
            return
        # A new one each time follows the system to headphones that were just plugged in.
        self._sink = QAudioSink(self._format, self)
        self._sink.setVolume(volume)
        source = QBuffer(self._sink)
        source.setData(samples)
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        self._sink.start(source)
        self._ending.start(self._format.durationForBytes(len(samples)) // 1000 + _LINGER_MS)

    def _stop(self) -> None:
        if self._sink:
            self._sink.reset()
            self._sink.deleteLater()
            self._sink = None
