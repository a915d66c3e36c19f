"""Runs one search at a time in a child process, so that the window never waits."""

import pickle
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

from ..solver.messages import encode, take_body
from .child import Child

if TYPE_CHECKING:
    from ..solver.requests import Answer, SearchRequest


class SearchProcess(Child):
    def __init__(self, parent: QObject) -> None:
        super().__init__("--internal-search", parent)

    def _encode(self, request: dict[str, Any]) -> bytes:
        return encode(request)

    def _take_reply(self) -> object | None:
        body = take_body(self._received)
        return pickle.loads(body) if body else None


class Searches(QObject):
    busy_changed = Signal(bool)
    progressed = Signal(float)
    died = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: tuple[SearchRequest[Any], Callable[[Any], None]] | None = None
        self._serial = 0
        self.child = SearchProcess(self)
        self.child.replied.connect(self._take)
        self.child.lost.connect(self._lose)

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    @property
    def is_slow(self) -> bool:
        return self._running is not None and not self._running[0].is_quick

    def ask(self, request: "SearchRequest[Answer]", deliver: "Callable[[Answer], None]") -> None:
        self.cancel()
        self._running = request, deliver
        self._serial += 1
        self.busy_changed.emit(True)
        self.child.send({"serial": self._serial, "request": request})

    def cancel(self) -> None:
        """End the search, answered or not."""
        if self.is_slow:
            self.child.stop()
        if self._running:
            self._running = None
            self.busy_changed.emit(False)

    def close(self) -> None:
        self.cancel()
        self.child.stop()

    def _take(self, reply: dict[str, Any]) -> None:
        if reply["serial"] != self._serial or self._running is None:
            return
        if "progress" in reply:
            self.progressed.emit(reply["progress"])
        else:
            deliver = self._running[1]
            self.cancel()
            deliver(reply["answer"])

    def _lose(self) -> None:
        if self._running:
            self.cancel()
            self.died.emit()
