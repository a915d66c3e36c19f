"""Reads version 1 of games.json, which kept a letter for each game of each mode."""

from dataclasses import replace
from datetime import date
from typing import Any

from ..engine import HouseRules
from ..engine.position import TURNS
from .game import Game, game_from_json
from .records import Records
from .results import Outcome, Result
from .versioned_file import checked, optional


def games_and_records(data: dict[str, Any]) -> tuple[list[Game], Records]:
    """The game in play and the recent ones. Raises ValueError or LookupError."""
    games = [_game(each) for each in (data["game"], *checked(data["recent"], list))]
    lines: list[str] = []
    bests = {}
    for turn in TURNS:
        records = checked(checked(data["records"], dict)[str(turn)], dict)
        results = _results(records, turn)
        for index, game in enumerate(games):
            if game.turn == turn and game.entry is not None:
                result = results[game.entry]
                results[game.entry] = result._replace(number=game.number, name=game.name)
                was_won = game.was_won and result.is_won
                games[index] = replace(game, entry=len(lines) + game.entry, was_won=was_won)
        # Most are alike, since all that is known of them is a letter.
        texts = {result: result.line for result in set(results)}
        lines += map(texts.__getitem__, results)
        bests[turn] = optional(records["best_seconds"], int), optional(records["fewest_moves"], int)
    return games, Records.of_lines(lines, bests)


def _game(value: object) -> Game:
    added = {"level": None, "last_played": None, "was_won": False}
    game = game_from_json(checked(value, dict) | added)
    return replace(game, was_won=any(step.position.is_won for step in game.history.steps))


def _results(records: dict[str, Any], turn: int) -> list[Result]:
    undated = {str(each): Result(None, turn, HouseRules.STANDARD, None, each) for each in Outcome}
    results = [undated[letter] for letter in checked(records["results"], str)]
    for pair in checked(records["days"], str).split():
        day, text = pair.split(":")
        entry = checked(int(text), int)
        results[entry] = results[entry]._replace(day=date.fromisoformat(day))
    return results
