"""Plays the real window with one key, and counts the presses and the offers that pass."""

from klondike_qt.engine import deal
from klondike_qt.engine.catalogue import Level, winnable_numbers
from klondike_qt.model.scanner import Scanner
from klondike_qt.model.status import GameStatus
from klondike_qt.solver import solve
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
        self.player.settle()
        wait_until(lambda: self.scanner.choices)
        self.scanner.timer.stop()
        return [choice.text for choice in self.scanner.choices]

    def wait_for(self, start):
        """Lets offers pass until this one has been told."""
        assert any(text.startswith(start) for text in self.texts()), self.texts()
        while not (self.scanner.is_told and self.model.messages[-1].text.startswith(start)):
            self._tick()

    def _tick(self):
        before = self.scanner.offered
        self.scanner.tick()
        self.passed += self.scanner.offered is not before

    def press(self):
        self.texts()
        self.press_now()

    def press_now(self):
        self.seconds += 1
        self.presses += 1
        self.player.keys(self.key)

    def finish(self):
        """Lets the moment pass in which a press would be left over from the play."""
        self.choose("Auto-finish")
        self.player.window.after_win._deaf_until = 0

    def choose(self, *starts):
        for start in starts:
            self.wait_for(start)
            self.press()

    def choose_exactly(self, text):
        while self.scanner.offered.text != text or not self.scanner.is_told:
            self._tick()
        self.press()


def with_a_mind_of_their_own(player, draws_until=False):
    """Wants the solver's line, and takes the first offer that does its next moves and no others.

    "Draw until one fits" does not say where it stops, so it is taken only with `draws_until`.
    """
    model, line = player.model, solve(player.model.position).moves

    def wanted():
        player.texts()
        rest = line[model.history.now.moves :]
        return next(
            (
                choice.text
                for choice in player.scanner.choices
                if choice.moves and rest[: len(choice.moves)] == choice.moves
                if draws_until or not choice.text.startswith("Draw until")
            ),
            None,
        )

    while model.status is GameStatus.PLAYING:
        if not wanted():
            player.choose("More", "Every")
        player.choose_exactly(wanted())
