"""Screenshots of the installer's pages, each setup and each dialog: pictures.py FOLDER"""

import shutil
import sys
import time
from pathlib import Path

from PIL import ImageGrab
from PySide6.QtWidgets import QApplication

from klondike_qt.storage.setups import Setup
from tests.access.walk import keys_for_all, opens_a_dialog
from tests.player import Player
from tests.positions import CASES, case
from tests.windows import desktop

PAGES = {"preferences": 5, "records": 4}


def take(path):
    time.sleep(3)
    ImageGrab.grab().save(path.with_suffix(".png"))


def of_the_installer(folder):
    with desktop.running(desktop.INSTALLER):
        desktop.wait_for_text("Welcome")
        take(folder / "installer-1")
        desktop.press("Return")
        take(folder / "installer-2")
        desktop.wait_for_text("Run Klondike Qt")
        take(folder / "installer-3")


def of_the_setups(folder):
    for setup in Setup:
        shutil.rmtree(desktop.PLAYERS_FILES, ignore_errors=True)
        with desktop.playing("--setup", setup.value, CASES / "first-moves.json"):
            take(folder / f"setup-{setup.value}")


def of_the_dialogs(folder):
    shutil.rmtree(desktop.PLAYERS_FILES, ignore_errors=True)
    twin = Player(desktop.PLAYERS_FILES, case("first-moves"))
    keymap = twin.window.keymap
    for name, keys in keys_for_all(keymap).items():
        keymap.bind(name, keys)
    twin.keys("D", "Ctrl+N", "D", "D")
    commands = (name for name, command in keymap.commands.items() if opens_a_dialog(command))
    opening_keys = {name: keymap.keys(name)[0] for name in commands}
    twin.leave()
    with desktop.playing():
        time.sleep(3)
        for name, key in opening_keys.items():
            desktop.press(key)
            take(folder / name)
            for page in range(1, PAGES.get(name, 1)):
                desktop.press("Ctrl+Tab")
                take(folder / f"{name}-{page}")
            desktop.press("Esc")
            time.sleep(1)


if __name__ == "__main__":
    pictures = Path(sys.argv[1])
    pictures.mkdir(parents=True)
    # Or Windows would scale the screenshots back to 100%.
    desktop.user32.SetProcessDPIAware()
    application = QApplication(["pictures", "-platform", "offscreen"])
    of_the_installer(pictures)
    of_the_setups(pictures)
    of_the_dialogs(pictures)
