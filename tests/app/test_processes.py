"""The real program, started, started twice and killed."""

import json
import random
import subprocess
import sys

import psutil
import pytest

from tests.desktop import GAME, Desktop, missing_programs, wait_for
from tests.kills import kill_during_play
from tests.positions import CASES

on_a_desktop = pytest.mark.skipif(bool(missing_programs()), reason="needs Xvfb and its company")


@pytest.mark.skipif(sys.platform == "darwin", reason="it would play in the user's own folder")
def test_a_kill_loses_at_most_the_move_being_made(tmp_path):
    chance = random.Random(1)
    assert all(kill_during_play(tmp_path, chance) <= 1 for _ in range(5))


@on_a_desktop
def test_a_second_start_hands_over_and_a_kill_leaves_nothing_behind():
    with Desktop() as desktop:
        first = desktop.start_game("--deal", 7, "--turn", 3)
        desktop.press("D")
        assert desktop.run(*GAME, CASES / "first-moves.json").returncode == 0
        wait_for("the file", lambda: "first-moves" in desktop.title())
        desktop.press("H")
        [searcher] = wait_for("the search", psutil.Process(first.pid).children)
        first.kill()
        wait_for("its end", lambda: not searcher.is_running() or searcher.status() == "zombie")
        first.wait()
        data = desktop.home / ".local/share/klondike-qt"
        (data / "running.lock").write_text("")
        wait_for("no window", lambda: not desktop.title())
        desktop.start_game()
        assert "first-moves" in desktop.title()
        assert json.loads((data / "games.json").read_bytes())["recent"][0]["number"] == 7


@on_a_desktop
def test_a_game_started_on_a_full_disk_is_the_only_one_and_saves_when_it_can():
    with Desktop() as desktop:
        # In place of the full disk, a file is in the way of the folder.
        data = desktop.home / ".local/share/klondike-qt"
        data.parent.mkdir(parents=True, exist_ok=True)
        data.touch()
        desktop.start_game("--deal", 7)
        assert desktop.run(*GAME, "--deal", "8").returncode == 0
        wait_for("the second deal", lambda: "Deal 8" in desktop.title())
        data.unlink()
        wait_for("the lock", (data / "running.lock").exists)
        desktop.press("D")
        wait_for("the save", (data / "games.json").exists)


def test_a_plain_start_loads_no_dialog_voice_sound_or_search(tmp_path):
    script = (
        "import sys, pathlib, klondike_qt.app as app; q = app.QApplication([]);"
        f"folder = pathlib.Path({str(tmp_path)!r});"
        "w = app.open_window(app.Saver(folder, folder), app.Request()); w.run('draw');"
        "print(*sys.modules, w.adviser.searches.child.process)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "main_window" in loaded
    assert not any(
        word in loaded
        for word in ("window.dialogs", "Multimedia", "Speech", "solver.exact", "QProcess")
    )
