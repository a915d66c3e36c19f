"""A child process of the game's own, spoken to in JSON lines. It starts when first needed."""

import json
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal


class Child(QObject):
    replied = Signal(object)
    lost = Signal()

    def __init__(self, flag: str, parent: QObject) -> None:
        super().__init__(parent)
        self._flag = flag
        self.process: QProcess | None = None

    def send(self, request: dict[str, Any]) -> None:
        if self.process is None:
            self._start()
        if self.process:
            self.process.write(json.dumps(request).encode() + b"\n")

    def wait_for_reply(self) -> bool:
        return self.process is not None and self.process.waitForReadyRead(5000)

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _start(self) -> None:
        self.process = process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.errorOccurred.connect(self._lose)
        process.finished.connect(self._lose)
        process.setStandardErrorFile(QProcess.nullDevice())
        if getattr(sys, "frozen", False):
            process.start(sys.executable, [self._flag])
        else:
            # From there, the child finds this very copy of the package.
            process.setWorkingDirectory(str(Path(__file__).resolve().parents[2]))
            process.start(sys.executable, ["-m", "klondike_qt", self._flag])

    def _read(self) -> None:
        while self.process and self.process.canReadLine():
            line = bytes(self.process.readLine().data())
            # A speech library may print lines of its own.
            if line.startswith(b"{"):
                self.replied.emit(json.loads(line))

    def _lose(self) -> None:
        self.stop()
        self.lost.emit()
