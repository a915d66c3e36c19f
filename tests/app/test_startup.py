"""What keeps the game from starting is named on standard error, and in a box where Qt can."""

import os
import subprocess
import sys

import pytest

from klondike_qt import __version__, game_options, launch
from klondike_qt.startup import system
from klondike_qt.startup.failure import Failure, FailureKind
from tests.desktop import GAME, Desktop, missing_programs, needs, wait_for
from tests.positions import CASES

linux = pytest.mark.skipif(sys.platform != "linux", reason="checks made only on Linux")
on_a_desktop = pytest.mark.skipif(
    bool(missing_programs()), reason=f"needs a Linux with {', '.join(missing_programs())}"
)


def without_display(*arguments):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: text for name, text in os.environ.items() if name not in hidden}
    env |= {} if sys.platform == "linux" else {"QT_QPA_PLATFORM": "offscreen"}
    return subprocess.run([*GAME, *arguments], env=env, capture_output=True, text=True, timeout=60)


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    for module in (launch, game_options):
        monkeypatch.setattr(module, "show_in_box", lambda failure, _: shown.append(failure))
    monkeypatch.setattr(launch.gc, "disable", lambda: None)
    return shown


@pytest.fixture
def make_box(qapp):
    """Left to the garbage collector, a box may vanish while a later test restyles every widget."""
    import shiboken6

    from klondike_qt.startup import box

    made = []
    yield lambda *arguments: made.append(box.make_box(*arguments)) or made[-1]
    for each in made:
        shiboken6.delete(each)


@pytest.fixture
def x11(qapp, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", ":faked")
    monkeypatch.setattr(system, "_x_server_answers", lambda: True)


def test_help_and_version_need_no_display():
    assert "--daily" in without_display("--help").stdout
    assert without_display("--version").stdout.split() == ["klondike-qt", __version__]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["no-such-file.json"], "No such file"),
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
def test_a_missing_display_is_named():
    done = without_display()
    assert (done.returncode, "there is no display" in done.stderr) == (1, True)


@linux
def test_a_missing_library_is_named_with_its_package(x11, boxes, monkeypatch, capsys):
    def missing(_path):
        raise OSError("libxcb-icccm.so.4: cannot open shared object file")

    monkeypatch.setattr(system.ctypes, "CDLL", missing)
    assert launch.main([]) == 1
    assert "sudo apt install libxcb-icccm4" in capsys.readouterr().err
    assert system.debian_package("libxkbcommon-x11.so.0") == "libxkbcommon-x11-0"


@linux
def test_the_plugins_are_found_where_a_distribution_keeps_them(x11, monkeypatch, tmp_path):
    plugin, loaded = tmp_path / "qt6/plugins/platforms/libqxcb.so", []
    folders = [str(tmp_path), str(plugin.parents[1])]
    monkeypatch.setattr("PySide6.QtWidgets.QApplication.libraryPaths", lambda: folders)
    monkeypatch.setattr(system.ctypes, "CDLL", loaded.append)
    assert (system.system_problem(), loaded) == (None, [])
    plugin.parent.mkdir(parents=True)
    plugin.touch()
    assert (system.system_problem(), loaded) == (None, [str(plugin)])


def test_an_error_before_the_window_is_logged_and_shown(english, boxes, log_folder, monkeypatch):
    from klondike_qt.startup.box import explanation

    monkeypatch.setattr("klondike_qt.app.run", lambda *_, **__: 1 / 0)
    assert launch.main([]) == 1
    assert "ZeroDivisionError" in (log_folder / "errors.log").read_text()
    assert str(log_folder / "errors.log") in explanation(*boxes)


def test_a_game_that_runs_but_does_not_answer_is_shown(qapp, boxes, monkeypatch, capsys):
    def wait_in_vain(*_, **__):
        raise TimeoutError

    monkeypatch.setattr("klondike_qt.app.run", wait_in_vain)
    assert launch.main([]) == 1
    assert "does not answer" in capsys.readouterr().err
    assert [failure.reason for failure in boxes] == [FailureKind.BUSY]


def test_the_box_is_large_plain_text_in_the_players_language(make_box, boxes):
    from PySide6.QtCore import Qt

    from klondike_qt.narration.language import install_language
    from klondike_qt.storage.settings import Settings

    with pytest.raises(SystemExit):
        launch.main(["<b>gone.json"])
    install_language("de")
    box = make_box(*boxes, Settings(text_size=200))
    install_language("en_US")
    assert "<b>gone.json" in box.text()
    assert "konnte nicht geöffnet werden" in box.text()
    assert (box.textFormat(), box.font().pointSize()) == (Qt.TextFormat.PlainText, 32)


@pytest.mark.parametrize(("voice", "reader"), [(True, False), (True, True), (False, False)])
def test_the_built_in_voice_reads_the_box_unless_a_reader_does(
    english, make_box, monkeypatch, voice, reader
):
    from klondike_qt.startup import box
    from klondike_qt.storage.settings import Settings

    said, settings = [], Settings(voice=voice)
    monkeypatch.setattr(box.Reader, "is_running", reader)
    monkeypatch.setattr(box.Child, "send", lambda _child, request: said.append(request["text"]))
    box.read_aloud(make_box(Failure(FailureKind.BUSY), settings), settings)
    assert ["running already" in text for text in said] == [True] * (voice and not reader)


@on_a_desktop
def test_a_script_gets_its_answer_while_the_box_stays(tmp_path):
    (tmp_path / "bad.json").write_text('{"turn": 2}')
    with Desktop() as desktop:
        done = desktop.run(*GAME, tmp_path / "bad.json")
        assert (done.returncode, done.stderr.count("\n")) == (2, 1)
        wait_for("the box", lambda: "could not start" in desktop.title())

        def is_closed_by_enter():
            desktop.press("Return")
            return not desktop.title()

        wait_for("its end", is_closed_by_enter, pause=0.2)


@needs()
def test_the_running_game_says_what_was_wrong_with_a_second_start(tmp_path):
    (tmp_path / "bad.json").write_text('{"turn": 2}')
    with Desktop() as desktop:
        desktop.start_orca()
        desktop.start_game(CASES / "first-moves.json")
        desktop.hear("Welcome")
        title = desktop.title()
        # The game listens for other starts by the time that it first saves.
        wait_for("the first save", lambda: list(desktop.home.rglob("games.json")))
        assert desktop.run(*GAME, tmp_path / "bad.json").returncode == 2
        assert "bad.json" in desktop.hear("bad.json")
        assert desktop.title() == title
