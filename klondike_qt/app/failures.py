"""An unexpected error is logged, the game is saved, and the player is told."""

import sys
from collections.abc import Hashable
from pathlib import Path
from types import TracebackType

from ..model.saver import Saver
from ..storage.error_log import log_error
from ..window.main_window import MainWindow


class FailureHandler:
    """Set as `sys.excepthook`, which PySide calls for an error in any slot or event."""

    def __init__(self, log_folder: Path) -> None:
        self._log_folder = log_folder
        self._logged: dict[Hashable, Path | None] = {}
        self._session: tuple[MainWindow, Saver] | None = None
        self._is_explaining = False

    def protect(self, window: MainWindow, saver: Saver) -> None:
        self._session = window, saver

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        # An error in painting comes back with every frame; one entry and one dialog will do.
        origin = _origin(kind, trace)
        if origin not in self._logged:
            self._logged[origin] = log_error(error, self._log_folder)
        if self._session and not self._is_explaining:
            from ..window.dialogs.failure import explain

            self._is_explaining = True
            window, saver = self._session
            dialog = explain(window.services, saver.save(), self._logged[origin])
            dialog.finished.connect(self._explained)

    def _explained(self) -> None:
        self._is_explaining = False


def _origin(kind: type[BaseException], trace: TracebackType | None) -> Hashable:
    import traceback

    return kind, *((frame.f_code, line) for frame, line in traceback.walk_tb(trace))
