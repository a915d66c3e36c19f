"""Plays the real window with one key, and counts the presses and the offers that pass."""

from klondike_qt.engine import deal
from klondike_qt.engine.catalogue import Level, winnable_numbers
from klondike_qt.model.scanner import Scanner
from tests.player import wait_until


def easy_deal(turn, index=0):
    return deal(winnable_numbers(turn, Level.EASY)[index], turn)


class SwitchPlayer:
    def __init__(self, player, key="Space"):
        self.player, self.model, self.key = player, player.model, key
        self.scanner = player.window.findChild(Scanner)
        self.presses = self.passed = self.seconds = 0
        self.scanner.now = lambda: self.seconds

    def texts(self):
        wait_until(lambda: self.scanner.choices)
        self.scanner.timer.stop()
        return [choice.text for choice in self.scanner.choices]

    def wait_for(self, start):
        """Lets offers pass until this one has been told."""
        assert any(text.startswith(start) for text in self.texts()), self.texts()
        while not self.model.messages[-1].text.startswith(start):
            self._tick()

    def _tick(self):
        before = self.scanner.offered
        self.scanner.tick()
        self.passed += self.scanner.offered is not before

    def press(self):
        self.texts()
        self.seconds += 1
        self.presses += 1
        self.player.keys(self.key)

    def choose(self, *starts):
        for start in starts:
            self.wait_for(start)
            self.press()

    def choose_exactly(self, text):
        while self.scanner.offered.text != text:
            self._tick()
        self.press()
