"""Games and records made to order."""

import json
from dataclasses import replace
from datetime import date
from pathlib import Path

from klondike_qt.engine import DRAW, HouseRules
from klondike_qt.engine.events import replay
from klondike_qt.engine.history import History
from klondike_qt.engine.shortcuts import finishing_moves
from klondike_qt.storage.records import Records
from klondike_qt.storage.results import Outcome, Result
from klondike_qt.storage.saved_games import (
    GAMES_VERSION,
    saved_games_from_json,
    saved_games_to_json,
)
from klondike_qt.storage.versioned_file import json_pieces
from tests.positions import case

SAMPLES = Path(__file__).parent / "samples"
TODAY = date(2026, 3, 4)


def stored(saved_games):
    fields = {"version": GAMES_VERSION} | saved_games_to_json(saved_games)
    return json.loads(b"".join(json_pieces(fields)))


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
    usual = Result(TODAY, 1, HouseRules.STANDARD, None, Outcome(letter), 120, 300, 500, 7)
    return usual._replace(**fields)


def records_of(results):
    return Records(tuple(each.line for each in results))
