"""Finds, offscreen, the keys that visit every control of every dialog, and what each must say."""

from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QListWidget,
    QTabBar,
)

from klondike_qt.access.controls import name_of
from klondike_qt.engine import Pile
from klondike_qt.engine.position import Place

MOST_STOPS = 60
SPARE_KEYS = [f"Ctrl+Shift+F{number}" for number in range(1, 13)]


def opens_a_dialog(command):
    return command.text.endswith(("…", "?")) and command.name != "can_win"


def keys_for_all(keymap):
    """A key for each dialog that has none."""
    names = [name for name, each in keymap.commands.items() if opens_a_dialog(each)]
    keyless = [name for name in names if not keymap.keys(name)]
    return {name: [SPARE_KEYS[index]] for index, name in enumerate(keyless)}


def what_names(widget):
    if isinstance(widget, QTabBar):
        return widget.tabText(widget.currentIndex())
    if isinstance(widget, QListWidget) and not name_of(widget):
        return widget.currentItem().text()
    return name_of(widget) or f"a name for this {type(widget).__name__}"


class Walk:
    """`steps` holds where the player is, a key, and what the reader must then say."""

    def __init__(self, player):
        self.player, self.steps, self.titles = player, [], set()
        # The steps that end on a list, by their places in `steps`.
        self.on_lists = set()

    def press(self, key, expected=None):
        self.player.keys(key)
        self.player.window.stand_ins.lent_name.end()
        where = (self.player.dialog or self.player.window).windowTitle()
        if expected is None and isinstance(QApplication.focusWidget(), QListWidget):
            self.on_lists.add(len(self.steps))
        self.steps.append((where, key, expected or what_names(QApplication.focusWidget())))

    def open(self, key):
        player, below = self.player, self.player.dialog
        player.keys(key)
        dialog = player.dialog
        if player.window.stage.panel_has_focus:
            self.panel(key)
            return
        assert dialog is not below, f"{key} opened nothing"
        title = dialog.windowTitle()
        self.steps.append((title, key, title))
        # The file dialog is the system's.
        if title not in self.titles and not isinstance(dialog, QFileDialog):
            self.titles.add(title)
            self.pages(dialog)
        self.press("Esc", below.windowTitle() if below else "Waste")

    def panel(self, key):
        title = self.player.window.stage.panel.accessibleName()
        self.steps.append((title, key, title))
        self.titles.add(title)
        while what_names(QApplication.focusWidget()) != "Close":
            self.press("Tab")
        self.press("Esc", "Waste")

    def pages(self, dialog):
        self.round()
        if tabs := dialog.findChild(QTabBar):
            while not tabs.hasFocus():
                self.press("Tab")
            while tabs.currentIndex() < tabs.count() - 1:
                self.press("Right")
                self.round()

    def round(self):
        first = QApplication.focusWidget()
        for _ in range(MOST_STOPS):
            before = QApplication.focusWidget()
            self.press("Tab")
            widget = QApplication.focusWidget()
            if widget is before:
                self.steps.pop()
                self.on_lists.discard(len(self.steps))
            if widget is first or getattr(widget, "place", None) == Place(Pile.STOCK):
                return
            if (
                isinstance(widget, QAbstractButton)
                and self.player.dialog
                and widget.text().endswith("…")
            ):
                self.open("Space")
        raise AssertionError(f"Tab does not go round in {self.steps[-1][0]}")
