"""Plays the real window by key and mouse events, and keeps what a screen reader would hear."""

import json
import time

import shiboken6
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QAccessible, QKeySequence, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from klondike_qt.app import open_window
from klondike_qt.app.request import Request
from klondike_qt.engine import DRAW, Pile
from klondike_qt.engine.finish import can_finish
from klondike_qt.engine.position import Place
from klondike_qt.engine.rules import moving_cards
from klondike_qt.engine.shortcuts import best_move
from klondike_qt.model.saver import Saver
from klondike_qt.storage.game import Game

LEFT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def pile_key(pile):
    if pile.is_foundation:
        return f"F{4 + pile.number}"
    return "W" if pile is Pile.WASTE else str(pile.number)


def keys_for(position, focus, move):
    """The keys that a practised player presses for a move."""
    if move == DRAW:
        return ["D"]
    source, target = move
    reach = [] if focus == Place(source) else [pile_key(source)]
    if target.is_foundation:
        return [*reach, "F"]
    if best_move(position, source, position.top(source)) == move:
        return [*reach, "Return"]
    return [*reach, "Space", pile_key(target)]


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        QTest.qWait(2)
        # qWait holds Python's lock, and other threads may be what is waited for.
        time.sleep(0)


def accessible(widget):
    return QAccessible.queryAccessibleInterface(widget)


def name_of(widget):
    return accessible(widget).text(QAccessible.Text.Name)


class Player:
    def __init__(self, folder, position=None, size=(1280, 800), language="en_US", **settings):
        self.folder = folder
        if settings or position:
            folder.mkdir(parents=True, exist_ok=True)
            chosen = {"version": 1, "animation": "none"} | settings
            (folder / "settings.json").write_text(json.dumps(chosen))
        game = position and Game.starting_at(position, name="test")
        self.saver = Saver(folder, folder)
        self.window = open_window(self.saver, Request(game), language)
        self.model, self.view = self.window.model, self.window.view
        self.window.voice.engine = "mock"
        self.saver.save()
        self.window.appearance.enlarge_controls()
        self.opening = self.shown
        self.time = 10_000
        self._heard = []
        self.window.announcer.announced.connect(self._heard.append)
        self.window.stand_ins.focus_named.connect(lambda: self._heard.append(None))
        if size:
            self.resize(*size)
        self.come_back()

    def leave(self):
        if shiboken6.isValid(self.window):
            for dialog in self.window.findChildren(QDialog):
                dialog.close()
            self.window.close()
            for each in (self.window, self.model, self.saver):
                each.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def resize(self, width, height):
        self.window.showNormal()
        self.window.resize(width, height)
        self.settle()

    def settle(self):
        """Let the layout, the board's size and the animations come to rest."""
        for _ in range(3):
            QApplication.processEvents()
        if self.view.transform().isScaling():
            self.view.fit()
        wait_until(lambda: not self.view.board_scene.cards.are_moving)
        QApplication.processEvents()

    def come_back(self):
        """Without a window manager, nothing else activates the window after a dialog."""
        target = QApplication.activeModalWidget() or self.window
        target.activateWindow()
        wait_until(lambda: QApplication.activeWindow() is target)
        self.window.announcer._arrive()

    @property
    def position(self):
        return self.model.position

    @property
    def shown(self):
        return self.window.message_bar.text

    @property
    def focus(self):
        """Its name once the news has gone."""
        self.window.stand_ins.lent_name.end()
        return name_of(QApplication.focusWidget())

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def heard(self):
        """Since the last call. A reader fetches a name only after the event is over."""
        texts = [
            name_of(QApplication.focusWidget()) if text is None else text for text in self._heard
        ]
        self._heard.clear()
        return texts

    def keys(self, *keys):
        """Presses keys such as "Ctrl+Z", and returns what the last one made the reader say."""
        for key in keys:
            self._heard.clear()
            combination = QKeySequence(key)[0]
            modal = self.dialog
            handle = (modal or QApplication.activePopupWidget() or self.window).windowHandle()
            QTest.keyClick(handle, combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()
            if self.dialog is not modal:
                self.come_back()
        return " | ".join(self.heard())

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def ask(self, key):
        """Presses a key that starts a search, and waits for the answer."""
        self.keys(key)
        wait_until(lambda: not self.window.adviser.searches.is_busy)
        return self.shown

    def move_by_keys(self, move):
        return [self.keys(key) for key in keys_for(self.position, self.model.focus, move)]

    def follow(self, line, make):
        """Makes a line's moves until auto-finish is on offer."""
        for move in line:
            if can_finish(self.position):
                return
            make(move)

    def point(self, pile, depth=0):
        return QPointF(self.view.rect_of(Place(pile, depth)).center())

    def mouse(self, kind, point, after=20, button=LEFT):
        self.time += after
        held = NO_BUTTON if kind == QEvent.Type.MouseButtonRelease else button
        changed = NO_BUTTON if kind == QEvent.Type.MouseMove else button
        # A real double click is a press like any other until it reaches a widget.
        kind = QEvent.Type.MouseButtonPress if kind == QEvent.Type.MouseButtonDblClick else kind
        on_screen = self.view.mapToGlobal(point)
        in_window = self.window.mapFromGlobal(on_screen)
        event = QMouseEvent(
            kind, in_window, on_screen, changed, held, Qt.KeyboardModifier.NoModifier
        )
        event.setTimestamp(self.time)
        QApplication.sendEvent(self.window.windowHandle(), event)

    def click(self, point, after=1100, double=False, button=LEFT):
        kind = QEvent.Type.MouseButtonDblClick if double else QEvent.Type.MouseButtonPress
        self.mouse(kind, point, after, button)
        self.mouse(QEvent.Type.MouseButtonRelease, point, button=button)

    def double_click(self, point):
        self.click(point)
        self.click(point, after=80, double=True)

    def drag(self, start, end, release=True):
        self.mouse(QEvent.Type.MouseButtonPress, start, after=1100)
        for share in (0.3, 0.7, 1):
            self.mouse(QEvent.Type.MouseMove, start + (end - start) * share)
        if release:
            self.mouse(QEvent.Type.MouseButtonRelease, end)

    def move_by_mouse(self, move):
        """Clicks and drags by turns."""
        if move == DRAW:
            self.click(self.point(Pile.STOCK))
            return
        start = self.point(move.source, len(moving_cards(self.position, move)) - 1)
        if self.model.history.now.moves % 2:
            self.drag(start, self.point(move.target))
        else:
            self.click(start)
            self.click(self.point(move.target))

    def marks(self):
        return sorted(kind for kind, _ in self.view.board_scene.marks.shown)
