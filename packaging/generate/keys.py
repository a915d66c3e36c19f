"""Write the table of commands' keys into the manual: `python packaging/generate/keys.py`."""

import os
import re
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from klondike_qt.app import open_window
from klondike_qt.app.request import Request
from klondike_qt.model.saver import Saver
from klondike_qt.window import commands
from klondike_qt.window.keys.keymap import native
from klondike_qt.window.services import Services, WindowActions

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "manual.md"
KEYS = re.compile(r"(?<=keys\.py -->\n).*(?=<!-- End of the keys)", re.S)
# A reader takes the signs themselves for punctuation, and skips them.
SPOKEN = {"++": "+plus", "+-": "+minus", "+=": "+equals", "+,": "+comma"}
SPOKEN |= {"PgUp": "Page Up", "PgDown": "Page Down"}


def written(key: str) -> str:
    text = native(key)
    for sign, word in SPOKEN.items():
        text = text.replace(sign, word)
    return text


def tables(services: Services) -> str:
    """One for the board and one for each menu, with a command to a row."""
    unused = WindowActions._make([print] * len(WindowActions._fields))
    menus, every = commands.table(services, unused)
    groups = {f"The {menu.title.replace('&', '')} menu": menu.commands() for menu in menus}
    in_menus = {command.name for group in groups.values() for command in group}
    groups = {"On the board": [each for each in every if each.name not in in_menus]} | groups
    lines = []
    for title, group in groups.items():
        lines += ["", f"### {title}", "", "| Command | Key |", "|---|---|"]
        for command in group:
            if command.keys:
                lines.append(f"| {command.label} | {' or '.join(map(written, command.keys))} |")
    return "\n".join([*lines, "", ""])


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = QApplication()
    with tempfile.TemporaryDirectory() as folder:
        window = open_window(Saver(Path(folder), Path(folder)), Request(), "en_US")
        text = tables(window.services)
        window.close()
    MANUAL.write_text(KEYS.sub(lambda _: text, MANUAL.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    main()
