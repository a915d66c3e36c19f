"""A game's playing time."""

import time
from collections.abc import Callable


class Clock:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._counted = 0.0
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._counted + (0 if self._since is None else self._now() - self._since)

    @property
    def is_running(self) -> bool:
        return self._since is not None

    def reset(self, seconds: float) -> None:
        self._counted, self._since = seconds, None

    def run(self, running: bool) -> None:
        self._counted, self._since = self.seconds, self._now() if running else None
