"""What differs on Windows and macOS, with the platform's answers faked."""

import errno
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QAccessible, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from klondike_qt import __version__
from klondike_qt.access import lent_name, platforms
from klondike_qt.access.reader import Reader
from klondike_qt.narration import files
from klondike_qt.narration.message import notice
from klondike_qt.storage import versioned_file
from klondike_qt.window import actions
from klondike_qt.window.dialogs import introduction, page
from klondike_qt.window.dialogs.tiles import TileRow
from klondike_qt.window.keys import keymap
from tests.player import accessible, name_of
from tests.positions import case


@pytest.fixture
def pretend(monkeypatch):
    return lambda module, name: monkeypatch.setattr(module, "sys", SimpleNamespace(platform=name))


def test_the_focused_card_is_the_selected_one(play):
    player = play(case("first-moves"))
    player.keys("2")
    states = [accessible(each).state() for each in player.window.stand_ins.shown]
    assert all(state.selectable for state in states)
    assert [bool(state.focused) for state in states if state.selected] == [True]


@pytest.mark.parametrize(("flag", "mutex", "expected"), [(0, 0, False), (1, 0, True), (0, 7, True)])
def test_windows_is_asked_for_a_reader(monkeypatch, flag, mutex, expected):
    def system_parameter(which, _size, answer, _update):
        answer._obj.value = flag if which == 0x46 else 0

    closed = []
    windows = SimpleNamespace(
        user32=SimpleNamespace(SystemParametersInfoW=system_parameter),
        kernel32=SimpleNamespace(OpenMutexW=lambda *_: mutex, CloseHandle=closed.append),
    )
    monkeypatch.setattr(platforms, "_windows", lambda: windows)
    assert platforms.system_has_reader("win32") is expected
    assert closed == ([mutex] if mutex else [])


@pytest.mark.parametrize("is_on", [False, True])
def test_macos_is_asked_for_a_reader(monkeypatch, tmp_path, is_on):
    defaults = QSettings(str(tmp_path / "defaults"), QSettings.Format.IniFormat)
    defaults.setValue("voiceOverOnOffKey", is_on)
    monkeypatch.setattr(platforms, "QSettings", lambda *_: defaults)
    assert platforms.system_has_reader("darwin") is is_on


@pytest.mark.parametrize("has_reader", [False, True])
def test_a_magnifier_does_not_keep_the_voice_off_and_a_second_press_insists(
    play, monkeypatch, has_reader
):
    player, spoken = play(case("first-moves")), []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(platforms, "system_has_reader", lambda _platform: has_reader)
    player.window.voice.spoke.connect(spoken.append)
    if has_reader:
        assert "stays off" in player.keys("V")
        assert "stays off" in player.keys("O", "V")
    player.keys("V")
    assert spoken == ["Voice on."]


@pytest.mark.parametrize(
    ("platform", "key", "is_claimed"),
    [("darwin", "D", True), ("darwin", "F12", False), ("linux", "D", False)],
)
def test_the_menus_of_macos_do_not_take_the_games_keys(play, pretend, platform, key, is_claimed):
    pretend(actions, platform)
    player = play(case("first-moves"))
    plain = Qt.KeyboardModifier.NoModifier
    event = QKeyEvent(QEvent.Type.ShortcutOverride, QKeySequence(key)[0].key(), plain)
    event.ignore()
    QApplication.sendEvent(QApplication.focusWidget(), event)
    assert event.isAccepted() is is_claimed
    assert player.keys("D") == "Drew ace of clubs."


def test_f1_helps_beside_the_platforms_own_key(play, monkeypatch):
    monkeypatch.setattr(QKeySequence, "keyBindings", lambda _standard: [QKeySequence("Ctrl+?")])
    assert play(case("first-moves")).window.keymap.keys("help") == ["F1", "Ctrl+?"]


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_only_on_linux_are_a_dialogs_words_copied_to_its_focus(
    play, pretend, monkeypatch, platform
):
    pretend(introduction, platform)
    monkeypatch.setattr(Reader, "hears_announcements", True)
    player = play(case("first-moves"))
    player.keys("Ctrl+K", "Return")
    description = QApplication.focusWidget().accessibleDescription()
    assert ("Press the new key" in description) is (platform == "linux")


@pytest.mark.parametrize("platform", [sys.platform, "win32"])
def test_the_help_seems_editable_on_windows_and_never_changes(play, pretend, platform):
    pretend(page, platform)
    player = play(case("first-moves"))
    player.keys("F1")
    text = player.dialog.page
    before = text.toPlainText()
    QApplication.clipboard().setText("pasted")
    player.keys("Down", "X", "Del", "Backspace", "Ctrl+V", "Ctrl+A", "Ctrl+X", "Space")
    text.paste()
    assert (text.isReadOnly(), text.toPlainText()) == (platform != "win32", before)


def test_off_linux_a_moves_words_wait_for_a_reader_that_is_late(play, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(platforms, "system_has_reader", lambda _platform: True)
    monkeypatch.setattr(lent_name, "_LENT_MS", 1)
    player = play(case("first-moves"))
    player.window.run("draw")
    QTest.qWait(50)
    assert name_of(QApplication.focusWidget()) == "Drew ace of clubs."


def test_the_rows_of_a_new_game_are_groups(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+Shift+N")
    roles = {accessible(row).role() for row in player.dialog.findChildren(TileRow)}
    assert roles == {QAccessible.Role.Grouping}


def test_macos_keys_are_words_except_in_its_menus(play, pretend):
    pretend(keymap, "darwin")
    player = play(case("first-moves"))
    keys = ("Ctrl+Shift+P", "Meta+Alt+Left", "Ctrl++", "Return")
    expected = ["Command+Shift+P", "Control+Option+Left", "Command++", "Enter"]
    assert list(map(keymap.native, keys)) == expected
    assert QKeySequence(keymap.in_menus("Ctrl+F")) == QKeySequence("Ctrl+F")
    player.keys("F1")
    assert any("Command+F searches" in each.text() for each in player.dialog.findChildren(QLabel))


def test_the_control_key_of_a_mac_turns_pages_in_dialogs_that_are_no_sheets(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+,", "Meta+Tab")
    assert player.dialog.tabs.currentIndex() == 1
    assert player.dialog.windowModality() == Qt.WindowModality.ApplicationModal
    player.keys("Esc", "Ctrl+Shift+R", "Meta+Tab")
    assert player.dialog.tabs.index == 1


def test_macos_is_asked_to_empty_the_drives_cache(pretend, monkeypatch, tmp_path):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _file, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    pretend(versioned_file, "darwin")
    file = versioned_file.VersionedFile(tmp_path / "games.json", 1)
    file.save({})
    file._syncing.result()
    assert asked == [51]


def test_windows_gives_true_causes_and_none_in_english(english, pretend, tmp_path):
    pretend(files, "win32")
    errors = [
        OSError(errno.EACCES, "Permission denied", str(tmp_path)),
        OSError(errno.EINVAL, "Invalid argument", "<.json"),
        OSError(errno.EIO, "Input/output error"),
    ]
    assert list(map(files.cause, errors)) == [
        "It is a folder, not a file.",
        "A file cannot have that name.",
        "The system says: EIO.",
    ]


def test_windows_tells_which_reader_runs(monkeypatch):
    windows = SimpleNamespace(user32=SimpleNamespace(FindWindowW=lambda kind, _: kind == "JFWUI2"))
    monkeypatch.setattr(platforms, "_windows", lambda: windows)
    names = list(map(platforms.reader_name, ("win32", "darwin", "linux")))
    assert names == ["JAWS", "VoiceOver", ""]


@pytest.mark.parametrize(
    "path", ["C:\\Users\\Anna Berg\\errors.log", "/home/Anna Berg/errors.log", "“Anna/Berg.json”"]
)
def test_about_copies_a_report_without_paths(play, path):
    player = play(case("first-moves"))
    player.keys("D")
    player.model.say(notice(f"The details are in {path}."))
    player.window.run("about")
    player.come_back()
    assert "Copied the version" in player.keys("Tab", "Return")
    lines = QApplication.clipboard().text().splitlines()
    assert lines[0].startswith(f"Klondike Qt {__version__}, Qt 6.")
    assert lines[2] == "No screen reader was found."
    assert lines[5:7] == ["The details are in …", "Drew ace of clubs."]
