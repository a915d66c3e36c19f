"""What the benchmarks share. Each has `measure()`, giving rows of (what, figure, target, met)."""

import importlib
import json
import sys
import tempfile
import time
from pathlib import Path

from tests.desktop import Desktop

MIB = 2**20


def milliseconds(action):
    began = time.perf_counter()
    action()
    return (time.perf_counter() - began) * 1000


def under(what, times, limit, percentile=95):
    figure = sorted(times)[min(len(times) - 1, len(times) * percentile // 100)]
    return (
        f"{what}, {percentile}th percentile",
        f"{figure:.1f} ms",
        f"under {limit} ms",
        figure < limit,
    )


def in_a_window(function, screen="1920x1080"):
    """Runs function(open_game) in a new process on a private desktop, and returns its result."""
    with Desktop(screen) as desktop:
        command = (sys.executable, "-m", __name__, function.__module__, function.__name__)
        done = desktop.run(*command, timeout=1800)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return json.loads(done.stdout)


def _run_inside(module, name):
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from klondike_qt.access.interfaces import install_interfaces
    from tests.player import Player

    def open_game(position, **options):
        player = Player(Path(tempfile.mkdtemp(dir=Path.home())), position, size=None, **options)
        QTest.qWait(500)
        return player

    application = QApplication([])
    application.setQuitOnLastWindowClosed(False)
    install_interfaces()
    print(json.dumps(getattr(importlib.import_module(module), name)(open_game)))


if __name__ == "__main__":
    _run_inside(*sys.argv[1:])
