"""A win beside the player's other games: as figures to see, and as two sentences to hear."""

from collections.abc import Callable
from datetime import UTC, date, datetime
from typing import NamedTuple

from ..storage.saved_games import SavedGames
from ..storage.win_summary import WinSummary, win_summary
from . import games, status
from .names import SpeechOptions
from .text import capitalised, clock_face, duration, listed, number, tr


class WinFigure(NamedTuple):
    caption: str
    value: str
    notes: list[str]
    is_record: bool = False


class Report(NamedTuple):
    """`remark` is a record if there is one; `in_words` is all of it, for a reader."""

    remark: str
    figures: list[WinFigure]
    in_words: str

    @property
    def has_record(self) -> bool:
        return any(figure.is_record for figure in self.figures)


def spoken(saved_games: SavedGames, with_score: bool, speech: SpeechOptions) -> str:
    summary = win_summary(saved_games, datetime.now(UTC).date())
    parts = [_remark(saved_games, summary)]
    if summary.streak > 1:
        parts.append(tr("%Ln win(s) in a row", "", summary.streak))
    if saved_games.game.day and summary.daily_streak > 1:
        parts.append(tr("a daily streak of %Ln day(s)", "", summary.daily_streak))
    best = (summary.fewest_moves, summary.best_seconds)
    usual = (summary.usual_moves, summary.usual_seconds)
    if best[0] and best[1] is not None and not (summary.is_best_time or summary.is_fewest_moves):
        text = tr("your bests are %Ln move(s) and {time}", "", best[0])
        parts.append(text.format(time=duration(best[1])))
    if usual[0] and usual[1] is not None and usual != best:
        text = tr("you usually need %Ln move(s) and {time}", "", usual[0])
        parts.append(text.format(time=duration(usual[1])))
    second = "; ".join(filter(None, [*parts, status.new_game_offer(speech)]))
    if second and speech.has_only_switches:
        second += "."
    return f"{status.result(saved_games.game, with_score)} {capitalised(second)}".strip()


def report(saved_games: SavedGames, with_score: bool, today: date) -> Report:
    summary = win_summary(saved_games, today)
    remark = capitalised(_remark(saved_games, summary)) or games.title(saved_games.game)
    told = (
        listed([f"{each.caption} {each.value}", *each.notes])
        for each in _figures(saved_games, summary, with_score, duration)
    )
    shown = _figures(saved_games, summary, with_score, clock_face)
    return Report(remark, shown, tr("You won!") + f" {'. '.join([remark, *told])}.")


def _remark(saved_games: SavedGames, summary: WinSummary) -> str:
    if summary.is_best_time and summary.is_fewest_moves:
        return tr("new records for time and moves")
    if summary.is_best_time:
        return tr("a new record for time")
    if summary.is_fewest_moves:
        return tr("a new record for moves")
    game = saved_games.game
    if game.helped:
        return tr("with the solver’s help, which sets no record")
    return "" if game.number or game.day else tr("from a position, which sets no record")


def _figures(
    saved_games: SavedGames, summary: WinSummary, with_score: bool, time: Callable[[int], str]
) -> list[WinFigure]:
    game = saved_games.game
    times = (game.seconds, summary.best_seconds, summary.usual_seconds)
    moves = (game.history.now.moves, summary.fewest_moves, summary.usual_moves)
    if not (game.number or game.day):
        # A position may be one move from the end, so whole games are no measure of it.
        times, moves = (times[0], None, None), (moves[0], None, None)
    streaks = []
    if summary.longest_streak > 1:
        streaks.append(tr("Longest {value}").format(value=number(summary.longest_streak)))
    if game.day and summary.daily_streak:
        streaks.append(tr("Daily streak {value}").format(value=number(summary.daily_streak)))
    figures = [
        _compared(tr("Time"), time, *times, summary.is_best_time),
        _compared(tr("Moves"), number, *moves, summary.is_fewest_moves),
    ]
    # An old win that is opened again may have lost its streak since.
    if summary.streak:
        figures.append(WinFigure(tr("Wins in a row"), number(summary.streak), streaks))
    elif game.day:
        figures.append(WinFigure(tr("Daily streak"), number(summary.daily_streak), []))
    if with_score or game.rules.plays_for_stakes:
        total = tr("Total {points}").format(points=number(saved_games.vegas_total))
        notes = [total] if game.rules.plays_for_stakes else []
        figures.append(WinFigure(tr("Score"), number(game.history.score), notes))
    return figures


def _compared(
    caption: str,
    written: Callable[[int], str],
    value: int,
    best: int | None,
    usual: int | None,
    is_record: bool,
) -> WinFigure:
    others = {
        tr("Old best {value}") if is_record else tr("Best {value}"): best,
        tr("Usual {value}"): usual,
    }
    notes = [text.format(value=written(each)) for text, each in others.items() if each is not None]
    return WinFigure(caption, written(value), notes, is_record)
