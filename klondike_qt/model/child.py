"""A child process of the game's own. It starts when first needed."""

import json
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from ..program import CHILD_FOLDER, child_command
from ..storage.error_log import log_error

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

_KEPT_ERROR_BYTES = 20_000


class Child(QObject):
    """Requests and replies are JSON lines, unless a subclass has a format of its own."""

    replied = Signal(object)
    lost = Signal()

    def __init__(self, flag: str, parent: QObject) -> None:
        super().__init__(parent)
        self._flag = flag
        self._received = bytearray()
        self._errors = b""
        self.process: QProcess | None = None

    def send(self, request: dict[str, Any]) -> None:
        if self.process is None:
            self._start()
        if self.process:
            self.process.write(self._encode(request))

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
        self._received.clear()
        self._errors = b""
        program, *arguments = child_command(self._flag)
        process.setWorkingDirectory(CHILD_FOLDER)
        process.start(program, arguments)

    def _encode(self, request: dict[str, Any]) -> bytes:
        return json.dumps(request).encode() + b"\n"

    def _take_reply(self) -> object | None:
        """Take the first reply out of what has been received, if all of it has come."""
        while b"\n" in self._received:
            line, self._received = self._received.split(b"\n", 1)
            # A speech library may print lines of its own.
            if line.startswith(b"{"):
                return dict(json.loads(line))
        return None

    def _read(self) -> None:
        if self.process:
            self._received += self.process.readAllStandardOutput().data()
        # Whoever gets a reply may stop the process.
        while self.process and (reply := self._take_reply()):
            self.replied.emit(reply)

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
