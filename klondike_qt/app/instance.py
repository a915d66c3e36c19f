"""One window per player: a lock decides who saves, and a local socket passes requests on."""

import os
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from .request import Request

if TYPE_CHECKING:
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

_PATIENCE_SECONDS = 10
_STEP_MS = 500
# Sooner than another start could get as far as the lock.
_TRY_AGAIN_MS = 150


class Instance(QObject):
    requested = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._lock_path = folder / "running.lock"
        self._lock = QLockFile(str(self._lock_path))
        self._lock.setStaleLockTime(0)
        self._name = _socket_name(folder)
        self._server: QLocalServer | None = None
        self._is_displaced = False
        self._try_again = QTimer(self, singleShot=True, interval=_TRY_AGAIN_MS)
        self._try_again.timeout.connect(self.listen)

    def claim(self, request: Request) -> bool:
        """Whether this process is to run. If not, the running one has taken the request."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self._take_lock():
            if self.hand_over(request):
                return False
            if not self._is_locked_by_another():
                # A full or read-only folder holds no lock. It is taken as soon as it can be,
                # and until then only the socket tells a later start of this one.
                self.listen()
                break
            # Its owner is still starting, or is just ending.
            if not self._lock.tryLock(_STEP_MS) and time.monotonic() > deadline:
                raise TimeoutError
        return True

    def may_save(self) -> bool:
        """False for good once another window has the lock that this one had to start without."""
        if not self._is_displaced and not self._take_lock():
            self._is_displaced = self._is_locked_by_another()
        return not self._is_displaced

    def listen(self) -> None:
        """Take requests from later starts, and keep trying for whatever is still missing."""
        from PySide6.QtNetwork import QLocalServer

        if not self._server:
            self._server = QLocalServer(self)
            options = QLocalServer.SocketOption
            on_linux = sys.platform == "linux"
            self._server.setSocketOptions(
                options.AbstractNamespaceOption if on_linux else options.UserAccessOption
            )
            self._server.newConnection.connect(self._receive)
        if not self.may_save():
            self._server.close()
            return
        if not self._server.isListening():
            if sys.platform != "linux":
                QLocalServer.removeServer(self._name)
            self._server.listen(self._name)
        if not (self._lock.isLocked() and self._server.isListening()):
            self._try_again.start()

    def release(self) -> None:
        self._try_again.stop()
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _take_lock(self) -> bool:
        if self._lock.isLocked():
            return True
        with suppress(OSError):
            self._lock_path.parent.mkdir(parents=True, exist_ok=True)
        return self._lock.tryLock(0)

    def _is_locked_by_another(self) -> bool:
        """Of a lock that could not be taken."""
        if self._lock.error() != QLockFile.LockError.LockFailedError:
            return False
        if not all(os.access(path, os.W_OK) for path in (self._lock_path, self._lock_path.parent)):
            # Left by a kill, and not ours to remove: a living owner would have answered.
            return False
        # A kill at the wrong moment leaves an empty lock. Removing fails while its owner lives.
        if not self._lock.removeStaleLockFile():
            return True
        return not self._take_lock() and self._lock.error() == QLockFile.LockError.LockFailedError

    def hand_over(self, request: Request) -> bool:
        """Whether a running game has taken the request."""
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        if sys.platform == "linux":
            socket.setSocketOptions(QLocalSocket.SocketOption.AbstractNamespaceOption)
        socket.connectToServer(self._name)
        if not socket.waitForConnected(_STEP_MS) or not _is_same_user(socket):
            return False
        socket.write(request.encode())
        socket.flush()
        return socket.waitForDisconnected(_PATIENCE_SECONDS * 1000)

    def _receive(self) -> None:
        assert self._server
        socket, line = self._server.nextPendingConnection(), b""
        if _is_same_user(socket):
            while not socket.canReadLine() and socket.waitForReadyRead(_STEP_MS):
                pass
            line = bytes(socket.readLine().data())
        socket.disconnectFromServer()
        socket.deleteLater()
        if line.endswith(b"\n"):
            self.requested.emit(Request.decode(line))


def _socket_name(folder: Path) -> str:
    """The same for every start that saves to this folder, whatever its TMPDIR.

    On Linux it is an abstract name, which needs no room on any disk; on Windows, a pipe's.
    """
    name = f"klondike-qt-{zlib.crc32(os.fsencode(os.path.realpath(folder))):08x}"
    return name if sys.platform in ("linux", "win32") else f"/tmp/{name}"


def _is_same_user(connection: "QLocalSocket") -> bool:
    """An abstract socket has no permissions to keep other users out."""
    if sys.platform != "linux":
        return True
    import socket
    import struct

    with socket.fromfd(connection.socketDescriptor(), socket.AF_UNIX, socket.SOCK_STREAM) as copy:
        credentials = copy.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, struct.calcsize("iII"))
    user: int = struct.unpack("iII", credentials)[1]
    return user == os.geteuid()
