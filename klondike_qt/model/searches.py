"""Runs one search at a time in a child process, so that the window never waits."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

from ..engine import Position, position_to_json

Answer = dict[str, Any]


class Searches(QObject):
    busy_changed = Signal(bool)
    died = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: QProcess | None = None
        self.job: str | None = None
        self._serial = 0
        self._deliver: Callable[[Answer], None] | None = None

    def ask(
        self, job: str, positions: Sequence[Position], deliver: Callable[[Answer], None]
    ) -> None:
        self.cancel()
        self.job, self._deliver = job, deliver
        self._serial += 1
        request = {
            "job": job,
            "serial": self._serial,
            "positions": [position_to_json(position) for position in positions],
        }
        self.busy_changed.emit(True)
        process = self.process or self._start()
        if self.job:
            process.write(json.dumps(request).encode() + b"\n")

    def wait(self) -> None:
        while self.job and self.process and self.process.waitForReadyRead(5000):
            pass

    def cancel(self) -> None:
        """End the search, answered or not."""
        # A hint ends soon by itself. The solver must be stopped, and its memory given back.
        if self.job and self.job != "hint":
            self.stop()
        elif self.job:
            self._become_idle()

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()
        self._become_idle()

    def _become_idle(self) -> None:
        self.job = self._deliver = None
        self.busy_changed.emit(False)

    def _start(self) -> QProcess:
        self.process = process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.errorOccurred.connect(self._lost)
        process.finished.connect(self._lost)
        if getattr(sys, "frozen", False):
            process.start(sys.executable, ["--internal-search"])
        else:
            process.setWorkingDirectory(str(Path(__file__).resolve().parents[2]))
            process.start(sys.executable, ["-m", "klondike_qt.solver.worker"])
        return process

    def _read(self) -> None:
        while self.process and self.process.canReadLine():
            answer = json.loads(bytes(self.process.readLine().data()))
            if answer["serial"] == self._serial and (deliver := self._deliver):
                self.cancel()
                deliver(answer)

    def _lost(self) -> None:
        was_awaited = self.job is not None
        self.stop()
        if was_awaited:
            self.died.emit()
