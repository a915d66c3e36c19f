"""The real program, started, started twice and killed."""

import json
import os
import random
import subprocess
import sys

import psutil
import pytest

from klondike_qt import __version__, launch
from klondike_qt.app.failures import FailureHandler
from tests.desktop import GAME, Desktop, missing_programs, wait_for
from tests.kills import kill_during_play
from tests.positions import CASES, case

linux = pytest.mark.skipif(sys.platform != "linux", reason="checks made only on Linux")
on_a_desktop = pytest.mark.skipif(bool(missing_programs()), reason="needs Xvfb and its company")


def without_display(*arguments, **more):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: text for name, text in os.environ.items() if name not in hidden} | more
    return subprocess.run([*GAME, *arguments], env=env, capture_output=True, text=True, timeout=60)


def test_help_and_version_need_no_display():
    assert "--daily" in without_display("--help").stdout
    assert without_display("--version").stdout.split() == ["klondike-qt", __version__]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([__file__], "not valid JSON"),
        (["--language", "xx"], "On offer: "),
        ([str(CASES / "first-moves.json"), "--deal", "3"], "only one"),
        ([str(CASES / "first-moves.json"), "--turn", "3"], "is a Turn 1 position"),
    ],
)
def test_bad_arguments_are_one_line_and_exit_2(arguments, cause):
    done = without_display(*arguments)
    [line] = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (2, True)


@linux
def test_a_missing_display_or_library_is_named(monkeypatch, capsys):
    def missing(_path):
        raise OSError("libxcb-icccm.so.4: cannot open shared object file")

    assert "there is no display" in without_display().stderr
    monkeypatch.setattr(launch.ctypes, "CDLL", missing)
    assert launch.main([]) == 1
    assert "sudo apt install libxcb-icccm4" in capsys.readouterr().err
    assert launch.debian_package("libxkbcommon-x11.so.0") == "libxkbcommon-x11-0"


def test_an_unexpected_error_is_logged_and_explained_once(play, tmp_path):
    player, handler = play(case("first-moves")), FailureHandler(tmp_path / "log")
    handler.protect(player.window, player.saver)
    for _ in range(2):
        handler(ValueError, ValueError("a fault"), None)
    assert (tmp_path / "log/errors.log").read_text().count("ValueError: a fault") == 1
    assert "Your game is saved" in player.dialog.accessibleDescription()


@linux
def test_a_kill_loses_at_most_the_move_being_made(tmp_path):
    chance = random.Random(1)
    assert all(kill_during_play(tmp_path, chance) <= 1 for _ in range(5))


@on_a_desktop
def test_a_second_start_hands_over_and_a_kill_leaves_nothing_behind():
    with Desktop() as desktop:
        first = desktop.start_game("--deal", 7, "--turn", 3)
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


@linux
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
        word in loaded for word in ("dialogs", "Multimedia", "Speech", "solver.exact", "QProcess")
    )
