"""Games and records made to order."""

import json
import random
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

from klondike_qt.engine import DRAW, HouseRules
from klondike_qt.engine.catalogue import Level
from klondike_qt.engine.events import replay
from klondike_qt.engine.finish import finishing_moves
from klondike_qt.engine.history import History
from klondike_qt.storage.records import Records
from klondike_qt.storage.results import GameEnd, Result
from klondike_qt.storage.saved_games import (
    GAMES_VERSION,
    saved_games_from_json,
    saved_games_to_json,
)
from tests.positions import case

SAMPLES = Path(__file__).parent / "samples"
TODAY = date(2026, 3, 4)
# Lost, won on one's own, with hints, with the solver.
OUTCOMES = {outcome[0]: outcome for outcome in GameEnd}


def noon(day=TODAY):
    return datetime.combine(day, time(12), UTC)


def letters(tally):
    return "".join(game.outcome[0] for game in tally.games)


def stored(saved_games):
    fields = {"version": GAMES_VERSION} | saved_games_to_json(saved_games)
    return json.loads(json.dumps(fields))


def stored_results(saved_games):
    data = stored(saved_games)
    rows = (zip(data["result_columns"], row, strict=False) for row in data["results"])
    return [{name: value for name, value in row if value is not None} for row in rows]


def reopened(saved_games):
    return saved_games_from_json(stored(saved_games))


def after(game, *moves):
    """One step: these moves, or a draw."""
    events = replay(game.position, moves or [DRAW], game.rules)
    return replace(game, history=game.history.then(events))


def won(game, seconds=100):
    """The game with its cards swapped for an ending, and that played out in 16 moves."""
    ending = case("ready-to-finish")._replace(turn=game.turn)
    game = replace(game, history=History.starting_at(ending, game.rules), seconds=seconds)
    return after(game, *finishing_moves(ending))


def result(letter="w", **fields):
    usual = {"turn": 1, "played_on": TODAY, "moves": 120, "seconds": 300, "points": 500}
    return Result(outcome=OUTCOMES[letter], **usual | {"number": 7} | fields)


def records_of(results):
    return Records(tuple(results))


def a_year_of_play(today):
    """A player who improves: three games a day in any mode and rules, and most daily deals."""
    chance, results = random.Random(1), [result("w", played_on=None, seconds=None)] * 25
    for ago in range(300, -1, -1):
        day = today - timedelta(ago)
        games = [
            {"day": day, "number": None, "turn": turn}
            for turn in (1, 3)
            if chance.random() < 1.05 - turn / 6
        ]
        games += (
            {
                "turn": chance.choice((1, 1, 3)),
                "level": chance.choice(list(Level)),
                "rules": chance.choice([*HouseRules, *[HouseRules.STANDARD] * 3]),
            }
            for _ in range(3)
        )
        for fields in games:
            is_won = chance.random() < 0.85 - ago / 650
            fields |= {"played_on": day, "moves": chance.randrange(98, 190)}
            seconds = round(chance.lognormvariate(5.9, 0.32))
            results.append(
                result(chance.choice("wwwwwhs") if is_won else "l", seconds=seconds, **fields)
            )
    return records_of(results)
