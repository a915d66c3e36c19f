"""Hands a failed start to a process that shows it in a box.

The game itself ends at once, so a script gets its exit status without waiting for anybody.
"""

import os
import sys
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from ..engine import PositionError
from ..program import CHILD_FOLDER, child_command


class FailureKind(Enum):
    ARGUMENTS = auto()
    FILE = auto()
    BUSY = auto()
    UNEXPECTED = auto()


class Failure(NamedTuple):
    """`detail` is the parser's message, the file's path or the log's path."""

    reason: FailureKind
    detail: str = ""
    file_error: OSError | PositionError | None = None


def _has_a_screen() -> bool:
    if os.environ.get("QT_QPA_PLATFORM", "").startswith(("offscreen", "minimal")):
        return False
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def show_in_box(failure: Failure, language: str | None) -> None:
    import pickle
    from subprocess import DEVNULL, PIPE, Popen

    if not _has_a_screen():
        return
    with suppress(OSError):
        # It must not hold the caller's pipes open, nor end with the caller's terminal.
        box = Popen(
            child_command("--internal-box"),
            cwd=CHILD_FOLDER,
            stdin=PIPE,
            stdout=DEVNULL,
            stderr=DEVNULL,
            start_new_session=True,
        )
        assert box.stdin
        with box.stdin:
            pickle.dump((failure, language), box.stdin)
