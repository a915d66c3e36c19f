"""Reads version 1 of games.json, which kept a letter for each game of each mode."""

from dataclasses import replace
from datetime import date
from typing import Any

from ..engine.position import TURNS
from .game import Game, game_from_json
from .records import Records
from .results import Result
from .tally import Bests
from .version_2 import OUTCOMES
from .versioned_file import checked, optional


def games_and_records(data: dict[str, Any]) -> tuple[list[Game], Records]:
    """The game in play and the recent ones. Raises ValueError or LookupError."""
    games = [_game(each) for each in (data["game"], *checked(data["recent"], list))]
    of_both_modes: list[Result] = []
    bests = {}
    for turn in TURNS:
        records = checked(checked(data["records"], dict)[str(turn)], dict)
        results = _results(records, turn)
        for index, game in enumerate(games):
            if game.turn == turn and game.entry is not None:
                result = results[game.entry]
                results[game.entry] = replace(
                    result, number=game.result.number, name=game.result.name
                )
                was_won = game.was_won and result.is_won
                entry = len(of_both_modes) + game.entry
                games[index] = replace(game, entry=entry, was_won=was_won)
        of_both_modes += results
        bests[turn] = Bests(
            optional(records["best_seconds"], int), optional(records["fewest_moves"], int)
        )
    return games, Records(tuple(of_both_modes), earlier_bests=bests)


def _game(value: object) -> Game:
    added = {"level": None, "last_played": None, "was_won": False}
    game = game_from_json(checked(value, dict) | added)
    return replace(game, was_won=any(step.position.is_won for step in game.history.steps))


def _results(records: dict[str, Any], turn: int) -> list[Result]:
    undated = {letter: Result(turn, each, earlier=True) for letter, each in OUTCOMES.items()}
    results = [undated[letter] for letter in checked(records["results"], str)]
    for pair in checked(records["days"], str).split():
        day, text = pair.split(":")
        entry = checked(int(text), int)
        results[entry] = replace(results[entry], day=date.fromisoformat(day))
    return results
