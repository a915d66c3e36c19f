"""Prints whether each menu and look dialog is whole and on the screen, with text at 200%.

It is a program of its own, since Qt takes the screen's size only at the start.
"""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QMenu

from klondike_qt.access.interfaces import install_interfaces
from tests.player import Player
from tests.positions import case


def main(language):
    application = QApplication([])
    install_interfaces()
    screen = application.primaryScreen().availableGeometry()
    player = Player(
        Path("player"), case("first-moves"), screen.size().toTuple(), language, text_size=200
    )
    fits = {}
    for menu in player.window.menuBar().findChildren(QMenu):
        menu.popup(QPoint(200, 40))
        items = [menu.actionGeometry(each).translated(menu.pos()) for each in menu.actions()]
        fits[menu.title()] = all(screen.contains(each) for each in items if each.isValid())
        menu.close()
    for name in ("look_chooser", "own_colours", "cards_and_table"):
        player.window.run(name)
        player.settle()
        fits[name] = player.dialog.size().boundedTo(screen.size()) == player.dialog.size()
        player.dialog.reject()
    print(json.dumps(fits))
    player.leave()


if __name__ == "__main__":
    main(sys.argv[1])
