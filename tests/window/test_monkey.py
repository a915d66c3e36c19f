"""Keys, clicks, dialogs, second starts and searches race each other on the real window."""

import json
import random
import re

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from klondike_qt.app.request import Request
from klondike_qt.engine import HouseRules, Pile, legal_moves
from klondike_qt.engine.cards import DECK
from klondike_qt.model.mode import CARDS_MOVE, Mode
from klondike_qt.narration.names import CardName
from klondike_qt.storage.game import Game
from klondike_qt.storage.saved_games import saved_games_from_json
from tests.player import name_of, wait_until
from tests.positions import case

STEPS = 220
# These leave the window, or speak aloud.
LEFT_ALONE = {"quit", "voice", "menus", "full_screen", "open", "export"}
SEARCHES = ("H", "Shift+H", "Shift+I", "Shift+U", "Shift+R")
INTERRUPTIONS = ("Ctrl+G", "Ctrl+L", "P", "Right")
WAYS_IN = {
    Mode.PLAY: "new",
    Mode.PAUSED: "pause",
    Mode.WON: "finish",
    Mode.REVIEW: "review",
    Mode.TUTORIAL: "tutorial",
}
IN_DIALOGS = ("Down", "Down", "Up", "Tab", "Return", "Esc", "Esc")
# What a foundation needs or a card waits for follows from the rules, and Find names what was asked.
NOT_SIGHTINGS = re.compile(
    r"needs [^.]* next|it waits for [^.]*|[^.]* is not in sight|not in sight:[^.]*"
)


class Monkey:
    def __init__(self, player, seed):
        self.player, self.model, self.chance = player, player.model, random.Random(seed)
        keymap = player.window.keymap
        names = sorted(keymap.commands.keys() - LEFT_ALONE - {"preferences", "keys"})
        self.keys = [key for name in names for key in keymap.keys(name)[:1]]
        self.leaks, self.modes = [], set()
        self.model.updated.connect(self.listen)

    def hidden(self):
        position, seen = self.model.position, self.model.game.seen
        down = [card for column in position.tableau for card in column.down]
        return down + [card for card in position.stock if card not in seen]

    def listen(self, update):
        self.modes.add(update.mode)
        if update.mode is Mode.PAUSED and update.message:
            self.leaks += re.findall("clubs|diamonds|hearts|spades", update.message.text)
        if update.message:
            self.note_leaks(update.message.text)

    def note_leaks(self, text):
        told = NOT_SIGHTINGS.sub("", text.lower())
        self.leaks += [(card, text) for card in self.hidden() if str(CardName(card)) in told]

    def point(self):
        if self.chance.random() < 0.8:
            return self.player.point(self.chance.choice(list(Pile)))
        size = self.player.view.size()
        return QPointF(self.chance.randrange(size.width()), self.chance.randrange(size.height()))

    def act(self):
        player, chance = self.player, self.chance
        roll = chance.random()
        if roll < 0.02:
            house = chance.choice(list(HouseRules))
            request = Request(number=chance.randint(1, 99), turn=chance.choice((1, 3)), rules=house)
            self.model.set_settings(request.applied_to(self.model.settings))
            request.carry_out(player.window.dealer)
            player.come_back()
        elif roll < 0.07:
            self.wait()
        elif player.dialog:
            player.keys(
                "Esc" if isinstance(player.dialog, QFileDialog) else chance.choice(IN_DIALOGS)
            )
        elif roll < 0.12:
            self.change_mode()
        elif roll < 0.19:
            player.keys(chance.choice(SEARCHES))
            if chance.random() < 0.3 and not player.dialog:
                player.keys(chance.choice(INTERRUPTIONS))
                self.wait()
        elif roll < 0.27:
            player.keys(chance.choice(("Return", "Space", "Shift+D")))
        elif roll < 0.42 and (moves := legal_moves(self.model.position, self.model.rules)):
            player.move_by_keys(chance.choice(moves))
        elif roll < 0.55:
            player.click(self.point(), after=chance.choice((30, 300, 1100)))
        elif roll < 0.62:
            player.drag(self.point(), self.point(), release=chance.random() < 0.8)
        else:
            player.keys(chance.choice(self.keys))

    def wait(self):
        """Nothing that arrives meanwhile may close a dialog, or move the cards under it."""
        dialog, history = self.player.dialog, self.model.history
        QTest.qWait(self.chance.choice((5, 60, 250)))
        assert not dialog or (self.player.dialog, self.model.history) == (dialog, history)

    def change_mode(self):
        window, mode = self.player.window, self.chance.choice(list(WAYS_IN))
        if mode is Mode.WON:
            window.dealer.start(Game.starting_at(case("ready-to-finish")))
        window.run(WAYS_IN[mode])
        if mode is Mode.REVIEW:
            wait_until(lambda: not window.adviser.searches.is_busy, 90)

    def check(self):
        model, position, window = self.model, self.model.position, self.player.window
        assert window.view.isHidden() == (model.mode is Mode.PAUSED)
        assert (model.mode is Mode.WON) == (model.is_playing and position.is_won)
        assert model.mode in CARDS_MOVE or not model.clock.is_running
        piles = (position.stock, position.waste, *position.foundations, *sum(position.tableau, ()))
        assert sorted(card for pile in piles for card in pile) == sorted(DECK)
        assert model.held is None or position.card_at(model.held)
        assert model.focus.depth == 0 or position.card_at(model.focus)
        spots = self.player.view.board_scene.layout.cards
        assert not any(spots[card].face_up for card in self.hidden())
        assert all(spots[card].face_up for pile in Pile for card in position.showing(pile))
        for stand_in in self.player.window.stand_ins.shown:
            self.note_leaks(name_of(stand_in))
        assert self.leaks == []

    def check_saved(self):
        stored = json.loads((self.player.folder / "games.json").read_bytes())
        saved, own = saved_games_from_json(stored).game, self.model.saved_games.game
        assert (saved.history, saved.helped) == (own.history, own.helped)
        assert not self.model.is_playing or saved.position == self.model.position


@pytest.mark.parametrize("seed", range(4))
def test_no_card_is_lost_the_saved_game_is_the_shown_one_and_nothing_hidden_is_told(play, seed):
    random.seed(seed)
    monkey = Monkey(play(animation="fast", guard=seed == 3, deals="any"), seed)
    monkey.model.save_now()
    for step in range(STEPS):
        monkey.act()
        monkey.check()
        if step % 5 == 0:
            monkey.check_saved()
    assert len(monkey.modes) > 3


def test_the_monkey_notices_a_hidden_card_that_is_told(play):
    monkey = Monkey(play(deals="any"), 0)
    monkey.note_leaks(f"Turned up {CardName(monkey.hidden()[0])}.")
    with pytest.raises(AssertionError):
        monkey.check()
