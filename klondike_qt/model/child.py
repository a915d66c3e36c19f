"""A child process of the game's own, spoken to in JSON lines. It starts when first needed."""

import json
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from ..program import CHILD_FOLDER, child_command
from ..storage.error_log import log_error

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

_KEPT_ERROR_BYTES = 20_000


class Child(QObject):
    replied = Signal(object)
    lost = Signal()

    def __init__(self, flag: str, parent: QObject) -> None:
        super().__init__(parent)
        self._flag = flag
        self._errors = b""
        self.process: QProcess | None = None

    def send(self, request: dict[str, Any]) -> None:
        if self.process is None:
            self._start()
        if self.process:
            self.process.write(json.dumps(request).encode() + b"\n")

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _start(self) -> None:
        from PySide6.QtCore import QProcess

        self.process = process = QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.errorOccurred.connect(self._lose)
        process.finished.connect(self._lose)
        process.readyReadStandardError.connect(self._keep_errors)
        self._errors = b""
        program, *arguments = child_command(self._flag)
        process.setWorkingDirectory(CHILD_FOLDER)
        process.start(program, arguments)

    def _read(self) -> None:
        while self.process and self.process.canReadLine():
            line = bytes(self.process.readLine().data())
            # A speech library may print lines of its own.
            if line.startswith(b"{"):
                self.replied.emit(json.loads(line))

    def _keep_errors(self) -> None:
        if self.process:
            self._errors += self.process.readAllStandardError().data()
            self._errors = self._errors[-_KEPT_ERROR_BYTES:]

    def _lose(self) -> None:
        self._keep_errors()
        errors = self._errors.decode(errors="replace")
        crashed = self.process and self.process.exitStatus() is self.process.ExitStatus.CrashExit
        # Without a traceback it is only a speech library's chatter.
        if crashed or "(most recent call " in errors:
            log_error(f"The child process {self._flag} failed.\n{errors}")
        self.stop()
        self.lost.emit()
