"""An unexpected error is logged, the game is saved, and the player is told."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from types import TracebackType

from .. import __version__
from ..model.saver import Saver
from ..window.main_window import MainWindow


class FailureHandler:
    """Set as `sys.excepthook`, which PySide calls for an error in any slot or event."""

    def __init__(self, log_folder: Path) -> None:
        self._log = log_folder / "errors.log"
        self._session: tuple[MainWindow, Saver] | None = None
        self._is_explaining = False

    def protect(self, window: MainWindow, saver: Saver) -> None:
        self._session = window, saver

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        # An error in painting comes back with every frame; one entry and one dialog will do.
        if self._is_explaining:
            return
        self._is_explaining = True
        log = self._write(error)
        if self._session:
            from ..window.dialogs.failure import explain

            window, saver = self._session
            explain(window, saver.save(), log).finished.connect(self._explained)

    def _explained(self) -> None:
        self._is_explaining = False

    def _write(self, error: BaseException) -> Path | None:
        import traceback

        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
                print(f"{datetime.now(UTC):%F %T} UTC, version {__version__}", file=log)
                traceback.print_exception(error, file=log)
        except OSError:
            return None
        return self._log
