"""One window per player: a lock decides who runs, and a local socket passes requests on."""

import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, Signal

from .request import Request

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer

_PATIENCE_SECONDS = 10
_STEP_MS = 500


class Instance(QObject):
    requested = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(folder / "running.lock"))
        self._lock.setStaleLockTime(0)
        # Short, since a socket's path is limited to about 100 characters.
        self._name = f"klondike-qt-{zlib.crc32(bytes(folder)):08x}"
        self._server: QLocalServer | None = None

    def claim(self, request: Request) -> bool:
        """Whether this process is to run. If not, the running one has taken the request."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                # A read-only folder holds no lock, and nothing can be overwritten there either.
                return True
            if self._hand_over(request):
                return False
            if self._lock.tryLock(_STEP_MS):
                break
            # A kill at the wrong moment leaves an empty lock; this fails while its owner lives.
            if not self._lock.removeStaleLockFile() and time.monotonic() > deadline:
                raise TimeoutError
        return True

    def listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        if self._lock.isLocked():
            QLocalServer.removeServer(self._name)
            self._server = QLocalServer(self)
            self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(self._receive)
            self._server.listen(self._name)

    def release(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _hand_over(self, request: Request) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_STEP_MS):
            return False
        socket.write(request.encode())
        socket.flush()
        return socket.waitForDisconnected(_PATIENCE_SECONDS * 1000)

    def _receive(self) -> None:
        assert self._server
        socket = self._server.nextPendingConnection()
        while not socket.canReadLine() and socket.waitForReadyRead(_STEP_MS):
            pass
        line = bytes(socket.readLine().data())
        socket.disconnectFromServer()
        socket.deleteLater()
        if line.endswith(b"\n"):
            self.requested.emit(Request.decode(line))
