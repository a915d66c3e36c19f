"""What Windows' own theme would do to the game's look."""

import subprocess
import sys

from tests.windows import desktop

SIZES_OF_TYPE = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication, QHeaderView, QLabel, QListWidget, QMenu, QTableView
from tests.player import Player
from tests.positions import case

application = QApplication([])
player = Player(Path(sys.argv[1]), case("first-moves"), text_size=200)
table = QTableView()
widgets = (QLabel(), QListWidget(), QMenu(), table, table.findChild(QHeaderView))
print(application.platformName(), *(each.font().pointSize() for each in widgets))
player.leave()
"""


def test_lists_and_menus_follow_the_text_size(tmp_path):
    command = [sys.executable, "-c", SIZES_OF_TYPE, tmp_path]
    done = subprocess.run(command, env=desktop.BARE, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["windows", *["22"] * 5]
