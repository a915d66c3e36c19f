"""The desktop that .ci/windows sets up: its keyboard, its windows and the installed game."""

import ctypes
import os
import subprocess
import time
from contextlib import contextmanager
from ctypes.wintypes import BOOL, HWND, LPARAM
from pathlib import Path

import psutil

from klondike_qt import __version__
from tests.desktop import wait_for

user32 = ctypes.windll.user32
# They replace the installed game and delete its saved files.
assert hasattr(ctypes.windll.ntdll, "wine_get_version"), "these tests are for .ci/windows alone"

ROOT = Path(__file__).parents[2]
INSTALLER = ROOT / f"dist/klondike-qt-{__version__}-windows-setup.exe"
FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs/Klondike Qt")
GAME = FOLDER / "klondike-qt.exe"
PLAYERS_FILES = Path(os.environ["LOCALAPPDATA"], "klondike-qt")
# As on a machine without Python, so that a DLL that the bundle lacks is missed.
BARE = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}
BARE["PATH"] = str(Path(os.environ["WINDIR"], "system32"))

KEYS = {"Shift": 0x10, "Ctrl": 0x11, "Alt": 0x12, "Tab": 9, "Return": 13, "Esc": 27, "Space": 32}
KEYS |= {"Left": 0x25, "Up": 0x26, "Right": 0x27, "Down": 0x28, ",": 0xBC, ".": 0xBE}
KEYS |= {"Home": 0x24}
KEYS |= {f"F{number}": 0x6F + number for number in range(1, 13)}
HOME_AND_ARROWS = range(0x24, 0x29)
EXTENDED, UP = 1, 2


def press(keys, repeats=1):
    """Such as "Ctrl+Z". With `repeats`, the last key is held down."""
    *modifiers, key = [KEYS.get(name) or ord(name) for name in keys.split("+")]
    for code in (*modifiers, *[key] * repeats):
        _send(code, 0)
    for code in (key, *reversed(modifiers)):
        _send(code, UP)


def _send(code, flags):
    flags |= EXTENDED * (code in HOME_AND_ARROWS)
    user32.keybd_event(code, user32.MapVirtualKeyW(code, 0), flags, 0)
    time.sleep(0.03)


def text_of(window):
    text = ctypes.create_unicode_buffer(1000)
    user32.GetWindowTextW(window, text, len(text))
    return text.value


def front():
    return user32.GetForegroundWindow()


def texts_in_front():
    """The title and the visible controls of a window that is not Qt's."""
    window = front()
    texts = [text_of(window)]

    def note(child, _):
        if user32.IsWindowVisible(child):
            texts.append(text_of(child))
        return True

    user32.EnumChildWindows(window, ctypes.WINFUNCTYPE(BOOL, HWND, LPARAM)(note), 0)
    return " | ".join(texts)


def wait_for_text(text):
    wait_for(f"“{text}” in front", lambda: text in texts_in_front(), seconds=180, pause=0.2)


def game_is_in_front():
    return text_of(front()).endswith("Klondike Qt")


def game_has_ended():
    try:
        return all(each.info["name"] != GAME.name for each in psutil.process_iter(["name"]))
    except OSError:
        # Wine's answer about a process that is just ending.
        return False


def quit_the_game():
    press("Ctrl+Q")
    wait_for("the game's end", game_has_ended, pause=0.2)


@contextmanager
def running(*command):
    with subprocess.Popen(command, env=BARE) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def playing(*arguments):
    with running(GAME, *arguments) as game:
        wait_for("the game's window", game_is_in_front, pause=0.2)
        yield game
    wait_for("the game's end", game_has_ended, pause=0.2)


def install(installer=INSTALLER):
    return subprocess.run([installer, "/S"], env=BARE, timeout=600).returncode


def uninstall():
    if FOLDER.exists():
        subprocess.run([FOLDER / "uninstall.exe", "/S"], env=BARE, check=True)
        # It hands over to a copy of itself, and ends at once.
        wait_for("the uninstaller", lambda: not FOLDER.exists(), pause=0.2)
        time.sleep(1)
