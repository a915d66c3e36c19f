"""What saving and resuming cost with a long game and many records, and what kills lose."""

import gc
import random
import tempfile
import time
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path

from klondike_qt.engine import DRAW, deal, legal_moves
from klondike_qt.engine.catalogue import Level
from klondike_qt.engine.events import replay
from klondike_qt.engine.history import History
from klondike_qt.engine.position import TURNS
from klondike_qt.model.saver import Saver
from klondike_qt.narration.message import Message
from klondike_qt.storage.game import Game
from klondike_qt.storage.records import Records
from klondike_qt.storage.results import GameEnd, Result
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


def many_records(count):
    """The worst case: all are daily deals, which have two dates."""
    days = (date(2026, 1, 1) + timedelta(index // 2) for index in range(count))
    figures = {"level": Level.MEDIUM, "moves": 150, "seconds": 1000, "points": 650}
    return Records(
        tuple(
            Result(TURNS[index % 2], GameEnd.WON, played_on=day, day=day, **figures)
            for index, day in enumerate(days)
        )
    )


def open_and_paint(player, command):
    player.window.run(command)
    player.dialog.grab()


def save_and_resume(open_game, count):
    recent = tuple(long_game(number, 150) for number in range(2, RECENT_GAMES + 2))
    saved_games = SavedGames(long_game(1, 2000), recent, many_records(count))
    player = open_game(deal(1, 1))
    player.model.load(saved_games, Message.of("."))
    saves, recording = [], []
    for _ in range(300):
        saves.append(milliseconds(player.saver.save))
        time.sleep(0.03)  # The pace of a held key.
    for _ in range(60):
        recording.append(
            milliseconds(lambda: player.model.amend(saved_games.after_move(saved_games.game)))
        )
        time.sleep(0.03)
    player.window.dealer.now = lambda: datetime(2099, 12, 31, tzinfo=UTC)
    opening = {name: [] for name in ("days", "records")}
    for name, times in 10 * list(opening.items()):
        # Not read yet, as on the first opening.
        player.model.amend(replace(saved_games, records=many_records(count)))
        times.append(milliseconds(partial(open_and_paint, player, name)))
        player.dialog.reject()
        player.come_back()
    gc.disable()  # As it is while the game starts.
    loads = [milliseconds(Saver(player.folder, player.folder).load_games) for _ in range(40)]
    gc.enable()
    player.leave()
    return [
        under(f"Saving at 2,000 moves, 10 recent games and {count:,} records", saves, 16),
        under("The same when a record is added", recording, 16),
        under("Resuming the same", loads, 250),
        under("Opening the calendar with them, in the year 2099", opening["days"], 250),
        under("Opening Records with them", opening["records"], 250),
    ]


def full_records(open_game):
    promised, larger = (save_and_resume(open_game, count) for count in (10_000, 100_000))
    return promised + [(what, figure, "", True) for what, figure, *_ in larger]


def measure():
    chance, lost = random.Random(1), Counter()
    for _ in range(KILLS // 10):
        with tempfile.TemporaryDirectory() as home:
            lost.update(kill_during_play(Path(home), chance) for _ in range(10))
    figure = f"all resumed; {lost[0]} lost nothing, {lost[1]} the move being made"
    kills = (f"{KILLS} kills during play", figure, "at most that move", max(lost) <= 1)
    return [*in_a_window(full_records), kills]
