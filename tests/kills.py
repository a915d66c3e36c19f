"""Kills the real program while it plays, and sees what the next start finds."""

import os
import subprocess
import sys
import time

from klondike_qt.model.saver import Saver
from tests.desktop import ROOT

# The whole program, with a timer for a player. It prints its count of steps before each move.
PLAYER = """
import random, sys
from PySide6.QtCore import QTimer
from klondike_qt import app, launch
from klondike_qt.engine import legal_moves

def open_and_play(*arguments, open_window=app.open_window):
    window = open_window(*arguments)
    def move():
        print(window.model.history.index, flush=True)
        if moves := legal_moves(window.model.position):
            window.model.play(random.choice(moves))
    timer = QTimer(window, interval=0)
    timer.timeout.connect(move)
    timer.start()
    return window

app.open_window = open_and_play
launch.main([])
"""


def kill_during_play(home, chance):
    """How many moves were lost, counting the one being made. Fails if a start does not resume."""
    folder = home / "klondike-qt"

    def saved_steps():
        saver = Saver(folder, folder)
        saved_games = saver.load_games()
        assert not saver.notices()
        return saved_games.game.history.index if saved_games else 0

    before = saved_steps()
    names = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
    folders = dict.fromkeys(names, str(home))
    env = os.environ | folders | {"QT_QPA_PLATFORM": "offscreen", "TMPDIR": str(home)}
    command = [sys.executable, "-c", PLAYER]
    with subprocess.Popen(
        command, env=env, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        first = process.stdout.readline()
        time.sleep(chance.uniform(0, 0.1))
        process.kill()
        begun = int((first + process.stdout.read()).split()[-1]) + 1
    assert int(first) == before
    return begun - saved_steps()
