"""How a win compares with the player's other games of that mode and those rules."""

from datetime import date
from typing import NamedTuple

from .saved_games import SavedGames


class WinSummary(NamedTuple):
    """The bests and the usual figures leave this game out, and are None if there was no other."""

    best_seconds: int | None
    fewest_moves: int | None
    usual_seconds: int | None
    usual_moves: int | None
    is_best_time: bool
    is_fewest_moves: bool
    streak: int
    longest_streak: int
    daily_streak: int


def win_summary(saved_games: SavedGames, today: date) -> WinSummary:
    """Of the game in play. `today` is the date of the current daily deal."""
    game, records = saved_games.game, saved_games.records
    line = None if game.entry is None else records.result(game.entry)
    # A second win of the same game sets no record, and has the first one to be compared with.
    is_first = line and (line.seconds, line.moves) == (game.seconds, game.history.now.moves)
    others = records.tally(game.turn, game.rules.house, without=game.entry if is_first else None)
    counts = bool(line and is_first and line.can_set_bests)
    best_seconds, fewest_moves = others.best_seconds, others.fewest_moves
    return WinSummary(
        best_seconds,
        fewest_moves,
        others.usual_seconds,
        others.usual_moves,
        counts and best_seconds is not None and game.seconds < best_seconds,
        counts and fewest_moves is not None and game.history.now.moves < fewest_moves,
        *saved_games.tally(game.turn, game.rules.house).streaks,
        records.daily(game.turn).streak(today),
    )
