"""A Vegas game's score, and the total that it goes into."""

from ..storage.saved_games import SavedGames
from .message import Line
from .text import joined, number, tr


def total(saved_games: SavedGames) -> Line:
    """Empty unless the game in play is a deal that is played for it."""
    game, points = saved_games.game, number(saved_games.vegas_total)
    if not (game.is_dealt and game.rules.plays_for_stakes):
        return Line("")
    return Line(
        tr("Vegas total: {points}.").format(points=points),
        tr("Total {points}").format(points=points),
    )


def result(saved_games: SavedGames) -> Line:
    """Empty unless the game in play is played for its score."""
    if not saved_games.game.rules.plays_for_stakes:
        return Line("")
    points, running = number(saved_games.game.history.score), total(saved_games)
    score = tr("Score: {points}.").format(points=points)
    short = tr("Score {points}").format(points=points)
    return Line(joined([score, running]), f"{short}\n{running.braille}".strip())
