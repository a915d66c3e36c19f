"""Plays release 1.0 or 1.1, so that it writes played-1.0.json or played-1.1.json.

Run it from a checkout of that release: PYTHONPATH=. python play_release.py FOLDER
"""

import sys
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QApplication

from klondike_qt import __version__, engine
from klondike_qt.solver import solve
from tests.player import Player
from tests.positions import case

application = QApplication(["klondike-qt", "-platform", "offscreen"])
player = Player(Path(sys.argv[1]), case("ready-to-finish"))
model, dealer = player.model, player.window.dealer


def win(seconds, with_solver=False):
    if with_solver:
        player.ask("Shift+I")
    model.clock.reset(seconds)
    for move in solve(model.position).moves:
        model.play(move)
    assert model.position.is_won


player.keys("A")
dealer.numbered(75443, 3)
win(400)
for day in (1, 2):
    dealer.daily(date(2026, 3, day), 1)
    win(300 + day, with_solver=day == 2)
if __version__.startswith("1.1"):
    dealer.numbered(408236, 1, engine.HouseRules.VEGAS)
    player.keys("D")
dealer.numbered(11, 1)
player.keys("D", "D", "U")
for seconds in (250, 200):
    dealer.numbered(1, 1)
    win(seconds)
# Back to the lost game, which these releases then left out of the streak.
if __version__.startswith("1.1"):
    dealer.resume(next(game for game in model.saved_games.recent if game.number == 11))
    print(model.saved_games.tally(1).streaks, model.saved_games.tally(1).fewest_moves)
else:
    dealer.bring_back(1)
    print(dealer.shelf.records[1].streaks(model.game.entry), dealer.shelf.records[1])
player.saver.save()
player.leave()
