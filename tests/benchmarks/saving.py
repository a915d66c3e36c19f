"""What saving and resuming cost with a long game and many records, and what kills lose."""

import gc
import random
import tempfile
import time
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from klondike_qt.engine import DRAW, deal, legal_moves
from klondike_qt.engine.events import replay
from klondike_qt.engine.history import History
from klondike_qt.model.saver import Saver
from klondike_qt.narration.message import Message
from klondike_qt.storage.game import Game
from klondike_qt.storage.records import Records
from klondike_qt.storage.saved_games import RECENT_GAMES, SavedGames
from tests.benchmarks.measuring import in_a_window, milliseconds, under
from tests.kills import kill_during_play

KILLS = 200


def long_game(number, moves):
    chance, history = random.Random(number), History.starting_at(deal(number, 3))
    for _ in range(moves):
        move = chance.choice([DRAW, *legal_moves(history.position)])
        history = history.then(replay(history.position, [move]))
    return Game(history, number)


def full_shelf(open_game):
    # The worst case: every recorded game is a daily deal, so each has its date.
    days = {str(date(2026, 1, 1) + timedelta(n)): n for n in range(5000)}
    records = Records("wl" * 2500, 100, 100, days)
    recent = tuple(long_game(number, 150) for number in range(2, RECENT_GAMES + 2))
    player = open_game(deal(1, 1))
    player.model.load(
        SavedGames(long_game(1, 2000), recent, {1: records, 3: records}), Message.of(".")
    )
    saves = []
    for _ in range(300):
        saves.append(milliseconds(player.saver.save))
        time.sleep(0.03)  # The pace of a held key.
    gc.disable()  # As it is while the game starts.
    loads = [milliseconds(Saver(player.folder, player.folder).load_games) for _ in range(40)]
    player.leave()
    return [
        under("Saving at 2,000 moves, 10 recent games and 10,000 records", saves, 5),
        under("Resuming the same", loads, 100),
    ]


def measure():
    chance, lost = random.Random(1), Counter()
    for _ in range(KILLS // 10):
        with tempfile.TemporaryDirectory() as home:
            lost.update(kill_during_play(Path(home), chance) for _ in range(10))
    figure = f"all resumed; {lost[0]} lost nothing, {lost[1]} the move being made"
    kills = (f"{KILLS} kills during play", figure, "at most that move", max(lost) <= 1)
    return [*in_a_window(full_shelf), kills]
