"""Visits every part of the window at 200% text size, and prints its faults as JSON.

It is a program of its own, since Qt takes the screen's size only at the start:
python -m tests.translations.tour LANGUAGE FOLDER [FOLDER_FOR_SCREENSHOTS [TEXT_SIZE]]
"""

import json
import os
import re
import sys
from pathlib import Path

from PySide6.QtCore import QLocale, QPoint, QRect, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLabel,
    QListWidget,
    QMenu,
    QMenuBar,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTextEdit,
    QToolButton,
    QWidget,
)

from klondike_qt import paths
from klondike_qt.engine.history import History
from klondike_qt.solver import is_stuck
from klondike_qt.storage.game import Game
from klondike_qt.storage.saved_games import SavedGames
from tests.positions import case, cases
from tests.translations.pseudo import PSEUDO

SCREEN = {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768}
# The system's own.
FILE_DIALOGS = ("open", "export")


def texts_of(widget):
    texts = [widget.accessibleName(), widget.accessibleDescription(), widget.toolTip()]
    texts += [widget.windowTitle(), *(action.text() for action in widget.actions())]
    if isinstance(widget, QLabel | QAbstractButton):
        texts.append(widget.text())
    elif isinstance(widget, QTextEdit):
        texts.append(widget.toPlainText())
    elif isinstance(widget, QComboBox):
        texts += map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QTabBar):
        texts += map(widget.tabText, range(widget.count()))
    elif isinstance(widget, QListWidget):
        texts += (widget.item(row).text() for row in range(widget.count()))
    return list(filter(None, texts))


def is_too_small(widget):
    from klondike_qt.window.covers.parts import TableButton
    from klondike_qt.window.words.label import Words
    from klondike_qt.window.words.pages import height_of

    metrics, width = widget.fontMetrics(), widget.width()
    if isinstance(widget, QLabel) and not widget.text():
        return False
    if isinstance(widget, Words):
        return height_of(widget.text(), widget.font(), width) > widget.height()
    if isinstance(widget, TableButton):
        return not widget.keeps_words_whole or widget.heightForWidth(width) > widget.height()
    if isinstance(widget, QLabel) and widget.wordWrap():
        needed = metrics.boundingRect(
            QRect(0, 0, width, 0), Qt.TextFlag.TextWordWrap, widget.text()
        )
        return needed.width() > width or needed.height() > widget.height()
    if isinstance(widget, QToolButton):
        if widget.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextBesideIcon:
            return metrics.horizontalAdvance(widget.text()) + widget.iconSize().width() > width
        # Qt shows these when a bar's items do not fit.
        return widget.objectName().endswith("_ext_button") or isinstance(widget.parent(), QTabBar)
    if isinstance(widget, QComboBox):
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        field = widget.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox,
            option,
            QStyle.SubControl.SC_ComboBoxEditField,
            widget,
        )
        items = map(widget.itemText, range(widget.count()))
        return max(map(metrics.horizontalAdvance, items)) > field.width()
    if isinstance(widget, QLabel | QAbstractButton | QMenu):
        return not widget.rect().contains(QRect(QPoint(), widget.sizeHint()))
    if isinstance(widget, QScrollArea) and isinstance(widget.widget(), QLabel):
        # No key scrolls a note, so all of its words must show.
        return widget.verticalScrollBar().maximum() > 0
    if isinstance(widget, QScrollArea | QListWidget | QTextEdit):
        return widget.horizontalScrollBar().maximum() > 0
    return False


def sticks_out(widget):
    """Of its parents or the screen. What scrolls up and down is within reach."""
    area, parent = widget.rect(), widget
    while not parent.isWindow():
        area.translate(parent.pos())
        parent = parent.parentWidget()
        if isinstance(parent.parentWidget(), QAbstractScrollArea):
            return False
        if not parent.rect().contains(area):
            return True
    return area.right() >= SCREEN["width"] or area.bottom() >= SCREEN["height"]


def shared_access_keys(labels):
    keys = [QKeySequence.mnemonic(label).toString() for label in labels]
    return [label for label, key in zip(labels, keys, strict=True) if key and keys.count(key) > 1]


class Tour:
    def __init__(self, player, pictures):
        self.player, self.pictures = player, pictures
        self.stops, self.clipped, self.clashes = [], [], []
        self.texts = set()

    def inspect(self, stop, top):
        self.player.settle()
        self.stops.append(stop)
        if self.pictures:
            top.grab().save(f"{self.pictures}/{stop}.png")
        inside = [each for each in top.findChildren(QWidget) if each.window() is top]
        shown = [each for each in (top, *inside) if each.isVisible()]
        for widget in shown:
            texts = texts_of(widget)
            self.texts.update(texts)
            if is_too_small(widget) or (texts and sticks_out(widget)):
                self.clipped.append(f"{stop}: {type(widget).__name__} {' '.join(texts)[:70]}")
        labels = [each.text() for each in shown if isinstance(each, QAbstractButton)]
        for menu in (each for each in shown if isinstance(each, QMenu | QMenuBar)):
            labels += (action.text() for action in menu.actions())
        self.clashes += (f"{stop}: {label}" for label in shared_access_keys(labels))

    def visit_menus(self, parent, stop):
        for index, action in enumerate(parent.actions()):
            if menu := action.menu():
                menu.popup(QPoint())
                self.inspect(f"{stop}-{index}", menu)
                menu.close()
                self.visit_menus(menu, f"{stop}-{index}")

    def visit_dialog(self, stop):
        dialog, window = self.player.dialog, self.player.window
        if dialog is None:
            self.inspect(stop, window)
            assert window.stage.escape_panel(), f"{stop} opened nothing"
            return
        self.inspect(stop, dialog)
        for tabs in dialog.findChildren(QTabBar):
            for page in range(1, tabs.count()):
                tabs.setCurrentIndex(page)
                self.inspect(f"{stop}-{page}", dialog)
        for page in range(1, 4) if stop == "records" else ():
            dialog.tabs.choose(page)
            self.inspect(f"{stop}-{page}", dialog)
        if stop == "records":
            dialog.tabs.choose(0)
        # These ask a question, or say what is wrong with an empty field.
        for index in {"keys": (0, 3), "records": (0,), "numbered": (0,)}.get(stop, ()):
            buttons = [each for each in dialog.buttons.buttons() if each is not dialog.leave]
            if stop == "numbered":
                self.player.type("?")
            buttons[index].click()
            self.inspect(f"{stop}-button-{index}", self.player.dialog)
            if self.player.dialog is not dialog:
                self.player.dialog.reject()
        dialog.reject()
        self.player.come_back()

    def visit_review(self):
        player = self.player
        row, start = next((row, start) for row, start in cases("review") if row["losing_move"])
        history = History.replayed(start, row["moves"], len(row["moves"]))
        player.window.dealer.start(Game(history, name="test"))
        player.ask("Shift+R")
        self.inspect("review", player.window)
        player.window.run("move_list")
        self.visit_dialog("review-moves")
        player.window.run("review")

    def visit_card_menu(self):
        self.player.keys("2")
        self.player.window.run("card_menu")
        self.visit_dialog("card_menu")

    def visit_practice(self):
        window = self.player.window
        window.run("practice")
        self.inspect("practice", window)
        window.run("solution")
        self.inspect("practice-solution", window)
        window.run("practice")

    def go(self):
        from klondike_qt.window.dialogs import sounds
        from klondike_qt.window.dialogs.failure import explain

        player, window = self.player, self.player.window
        self.inspect("welcome", window)
        self.visit_menus(window.menuBar(), "menu")
        player.come_back()
        player.keys("D")
        window.dealer.numbered(7)
        player.keys("B")
        self.inspect("answer", window)
        commands = window.keymap.commands
        for name in [name for name, command in commands.items() if command.text.endswith("…")]:
            if name not in FILE_DIALOGS:
                window.run(name)
                self.visit_dialog(name)
        self.visit_card_menu()
        sounds.show(window.services)
        self.visit_dialog("sounds")
        window.run("pause")
        self.inspect("pause", window)
        window.run("pause")
        self.visit_review()
        self.visit_practice()
        explain(window.services, saved=True, log=None)
        self.visit_dialog("failure")
        window.run("tutorial")
        for step in range(11):
            window.tutorial.step = step
            window.tutorial.repeat()
            self.inspect(f"tutorial-{step}", window)
        window.run("tutorial")
        stuck = next(position for _, position in cases("stuck") if is_stuck(position))
        for stop, position in (("stuck", stuck), ("finish", case("ready-to-finish"))):
            player.model.load(
                SavedGames(Game.starting_at(position, name="test")), player.model.messages[0]
            )
            self.inspect(stop, window)
            assert window.notes.buttons
        window.run("finish")
        self.inspect("won", window)
        self.texts.update(message.text for message in player.model.messages)

    def plain_words(self):
        """Words in plain letters, other than keys, dates and names: no pseudo-text has any."""
        from klondike_qt.narration.language import language_name
        from klondike_qt.window.keys.keymap import native

        keymap, locale = self.player.window.keymap, QLocale()
        given = ["Klondike Qt", "test", *map(language_name, paths.languages())]
        given += (native(key) for name in keymap.commands for key in keymap.keys(name))
        given += [*map(locale.monthName, range(1, 13)), *map(locale.dayName, range(1, 8))]
        given += (locale.dateFormat(), locale.amText(), locale.pmText())
        known = set(re.findall("[A-Za-z]{2,}", " ".join(given)))
        return sorted(text for text in self.texts if set(re.findall("[A-Za-z]{2,}", text)) - known)


def main(language, folder, pictures=None, text_size=200):
    # Qt splits this option at colons, so the path cannot have a drive letter.
    os.chdir(folder)
    Path("screen.json").write_text(json.dumps({"screens": [SCREEN]}))
    application = QApplication(["tour", "-platform", "offscreen:configfile=screen.json"])
    assert application.primaryScreen().size().toTuple() == (SCREEN["width"], SCREEN["height"])
    if language == PSEUDO:
        # Before the game's modules are imported, since they copy it.
        paths.TRANSLATIONS = Path.cwd()
    from klondike_qt.access.interfaces import install_interfaces
    from tests.player import Player

    install_interfaces()
    # The title bar and a panel take their share of the screen.
    size = (SCREEN["width"], SCREEN["height"] - 64)
    player = Player(
        Path("player"),
        case("first-moves"),
        size,
        language,
        text_size=int(text_size),
        show_score=True,
    )
    tour = Tour(player, pictures)
    tour.go()
    found = {"stops": tour.stops, "clipped": tour.clipped, "clashes": tour.clashes}
    print(json.dumps(found | {"plain": tour.plain_words()}, indent=1))
    player.leave()


if __name__ == "__main__":
    main(*sys.argv[1:])
