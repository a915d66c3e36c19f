"""The real installer, under Wine."""

import ctypes
import json
import locale
import os
import re
import subprocess
import sys
import time
import winreg
from pathlib import Path

import pytest

from klondike_qt import __version__
from klondike_qt.paths import find_language
from tests.desktop import wait_for
from tests.windows import desktop
from tests.windows.desktop import FOLDER, INSTALLER, PLAYERS_FILES, ROOT, press, wait_for_text
from tests.windows.listener import Listener

RELEASE_1_1 = Path("Z:/w/setup-1.1.exe")
BUNDLE = ROOT / "build/stage/klondike-qt"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Klondike Qt.lnk")
ENTRY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\klondike-qt"


def listed_version():
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, ENTRY) as key:
        return winreg.QueryValueEx(key, "DisplayVersion")[0]


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): hash(path.read_bytes()) for path in files}


def saved():
    return json.loads((PLAYERS_FILES / "games.json").read_bytes())


def test_it_is_at_most_30_mib_and_holds_nothing_of_wine():
    assert INSTALLER.stat().st_size <= 30 * 2**20
    libraries = list(BUNDLE.rglob("*.dll"))
    assert [each for each in libraries if each.name.lower().startswith(("icu", "mscms"))] == []
    assert [each for each in libraries if b"Wine builtin" in each.read_bytes()[:100]] == []


def test_a_silent_install_passes_the_smoke_test():
    desktop.uninstall()
    assert desktop.install() == 0
    assert (SHORTCUT.exists(), listed_version()) == (True, __version__)
    smoke = [sys.executable, ROOT / "packaging/smoke.py", FOLDER]
    subprocess.run(smoke, env=desktop.BARE, check=True)


def test_enter_alone_installs_and_starts_the_game():
    desktop.uninstall()
    with desktop.running(INSTALLER) as installer:
        wait_for_text("Welcome to Klondike Qt")
        press("Return")
        wait_for_text("Run Klondike Qt")
        press("Return")
        assert installer.wait(60) == 0
    wait_for_text("How do you play?")
    press("Esc")
    wait_for("the board", desktop.game_is_in_front)
    # It can be in front a moment before it takes keys again.
    time.sleep(1)
    desktop.quit_the_game()


def test_an_upgrade_from_1_1_keeps_the_game_and_no_old_file():
    desktop.uninstall()
    assert desktop.install(RELEASE_1_1) == 0
    listener = Listener()
    try:
        with desktop.playing(ROOT / "tests/cases/first-moves.json"):
            listener.hear("Stock")
            # Any answer will do: 1.1 does not keep a move's words for a reader that is late.
            for key in ("2", "Return", "D", "U"):
                listener.ask(key, "")
            assert desktop.install() != 0, "it installed over a running game"
            desktop.quit_the_game()
        before = files_in(PLAYERS_FILES)
        assert (listed_version(), saved()["version"]) == ("1.1.0", 2)
        assert desktop.install() == 0
        assert files_in(PLAYERS_FILES) == before
        installed = files_in(FOLDER)
        del installed["uninstall.exe"]
        assert installed == files_in(BUNDLE)
        with desktop.playing():
            listener.hear("1 move made")
            listener.ask("1", "7 of hearts")
            listener.ask("Ctrl+Y", "ace of clubs")
            desktop.quit_the_game()
        assert saved()["version"] == 3
    finally:
        listener.close()


def test_it_speaks_the_systems_language():
    """.ci/windows runs this in several. While the game runs, it asks for that to be closed."""
    code = find_language(locale.windows_locale[ctypes.windll.kernel32.GetUserDefaultUILanguage()])
    assert code == find_language(os.environ["LC_ALL"])
    code = code or "en"
    script = (ROOT / "packaging/windows/installer.nsi").read_text("utf-8")
    sentence = re.search(rf'Language {code} \w+ "(.*)"', script)[1]
    if not FOLDER.exists():
        desktop.install()
    with desktop.playing("--deal", "1"), desktop.running(INSTALLER):
        wait_for_text("&")
        assert ("Welcome" in desktop.texts_in_front()) == (code == "en")
        press("Return")
        wait_for_text(sentence.replace("${NAME}", "Klondike Qt"))


def test_uninstalling_leaves_only_the_players_files():
    if not FOLDER.exists():
        desktop.install()
    with desktop.playing("--deal", "1"):
        wait_for("a save", (PLAYERS_FILES / "games.json").exists)
        desktop.quit_the_game()
    before = files_in(PLAYERS_FILES)
    desktop.uninstall()
    assert (FOLDER.exists(), SHORTCUT.exists(), files_in(PLAYERS_FILES)) == (False, False, before)
    with pytest.raises(FileNotFoundError):
        listed_version()
