"""Runs one search at a time in a child process, so that the window never waits."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from ..engine import Position, position_to_json
from .child import Child

Answer = dict[str, Any]


class Searches(QObject):
    busy_changed = Signal(bool)
    died = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.job: str | None = None
        self._serial = 0
        self._deliver: Callable[[Answer], None] | None = None
        self.child = Child("--internal-search", self)
        self.child.replied.connect(self._take)
        self.child.lost.connect(self._lose)

    def ask(
        self, job: str, positions: Sequence[Position], deliver: Callable[[Answer], None]
    ) -> None:
        self.cancel()
        self.job, self._deliver = job, deliver
        self._serial += 1
        self.busy_changed.emit(True)
        asked = [position_to_json(position) for position in positions]
        self.child.send({"job": job, "serial": self._serial, "positions": asked})

    def wait(self) -> None:
        while self.job and self.child.wait_for_reply():
            pass

    def cancel(self) -> None:
        """End the search, answered or not."""
        if self.job is None:
            return
        # A hint ends soon by itself. The solver must be stopped, and its memory given back.
        if self.job != "hint":
            self.child.stop()
        self.job = self._deliver = None
        self.busy_changed.emit(False)

    def _take(self, answer: Answer) -> None:
        if answer["serial"] == self._serial and (deliver := self._deliver):
            self.cancel()
            deliver(answer)

    def _lose(self) -> None:
        if self.job:
            self.cancel()
            self.died.emit()
