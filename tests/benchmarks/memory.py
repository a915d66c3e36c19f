"""Memory stays flat over many games and over long files."""

import subprocess
import sys
import tempfile

import psutil
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import deal
from tests.benchmarks.measuring import MIB, in_a_window
from tests.desktop import ROOT
from tests.positions import CASES

FLAT = 1.05


def thousand_games(open_game):
    player, sizes = open_game(deal(1, 1), animation="none"), []
    for game in range(1, 1001):
        player.keys("Ctrl+N", *"D1F2F3F4F5F6F7FDDFU", "Space", "Esc", "B", "7", "Return")
        if game % 10 == 0:
            player.keys("Ctrl+L", "Esc")
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if game in (100, 1000):
            sizes.append(psutil.Process().memory_info().rss / MIB)
    player.leave()
    return sizes


def peak_for(positions):
    with tempfile.TemporaryFile() as file:
        for _ in range(positions):
            file.write((CASES / "ready-to-finish.json").read_bytes())
        file.seek(0)
        command = [sys.executable, "-m", "klondike_qt.cli", "hint", "-"]
        with subprocess.Popen(command, stdin=file, stdout=subprocess.PIPE, cwd=ROOT) as process:
            watched = psutil.Process(process.pid)
            return max(watched.memory_info().rss for _ in process.stdout) / MIB


def flat(what, few, many):
    return what, f"{few:.0f} MiB and {many:.0f} MiB", "flat (within 5%)", many <= few * FLAT


def measure():
    return [
        flat("Memory after 100 and 1,000 short games", *in_a_window(thousand_games)),
        flat("`klondike-cli` on 2,000 and 20,000 positions", peak_for(2000), peak_for(20_000)),
    ]
