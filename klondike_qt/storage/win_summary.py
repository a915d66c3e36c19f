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
    extends_streak: bool
    was_won_before: bool
    is_late: bool


def win_summary(saved_games: SavedGames, today: date) -> WinSummary:
    """Of the game in play. `today` is the date of the current daily deal."""
    game, records = saved_games.game, saved_games.records
    result = None if game.entry is None else records.results[game.entry]
    # A game that is won a second time keeps its first result, and is compared with that.
    moves = game.history.now.moves
    figures = (game.outcome, game.seconds, moves)
    own = result if result and (result.outcome, result.seconds, result.moves) == figures else None
    others = records.tally(game.turn, game.rules.house, without=game.entry if own else None)
    sets_bests = bool(own and own.can_set_bests)
    best_seconds, fewest_moves = others.best_seconds, others.fewest_moves
    streaks = saved_games.tally(game.turn, game.rules.house).streaks
    return WinSummary(
        best_seconds,
        fewest_moves,
        others.usual_seconds,
        others.usual_moves,
        is_best_time=sets_bests and best_seconds is not None and game.seconds < best_seconds,
        is_fewest_moves=sets_bests and fewest_moves is not None and moves < fewest_moves,
        streak=streaks.current,
        longest_streak=streaks.longest,
        daily_streak=records.daily(game.turn).streak(today),
        extends_streak=bool(own and own.extends_streaks and not own.repeat),
        was_won_before=bool(result and (result.repeat or not (own or result.seconds is None))),
        is_late=bool(own and own.late),
    )
