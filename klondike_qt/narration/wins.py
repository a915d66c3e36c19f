"""A win beside the player's other games: as figures to see, and as two sentences to hear."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from ..storage.game import Game
from ..storage.saved_games import SavedGames
from ..storage.win_summary import WinSummary, win_summary
from . import days, stakes, status
from .grammar import grammar
from .message import Line
from .names import SpeechOptions
from .text import capitalised, clock_face, duration, joined, listed, number, sentence, tr


class WinFigure(NamedTuple):
    caption: str
    value: str
    notes: list[str]
    is_record: bool = False


class Report(NamedTuple):
    """`remark` says how it was won, and any record. A reader gets all of it `in_words`."""

    remark: str
    figures: list[WinFigure]
    footnotes: list[str]
    in_words: str
    in_braille: str

    @property
    def has_record(self) -> bool:
        return any(figure.is_record for figure in self.figures)


def spoken(saved_games: SavedGames, with_score: bool, speech: SpeechOptions) -> Line:
    now = datetime.now(UTC)
    game, summary = saved_games.game, win_summary(saved_games, now.date())
    parts = [_remark(game, summary)]
    if summary.extends_streak and summary.streak > 1:
        parts.append(tr("%Ln win(s) in a row", "", summary.streak))
    if game.day and not summary.is_late and summary.daily_streak > 1:
        #: A clause in a list after a win.
        parts.append(tr("a daily streak of %Ln day(s)", "", summary.daily_streak))
    best = (summary.fewest_moves, summary.best_seconds)
    usual = (summary.usual_moves, summary.usual_seconds)
    is_record = summary.is_best_time or summary.is_fewest_moves
    if game.is_dealt and best[0] and best[1] is not None and not is_record:
        #: A clause in a list after a win. {time} is such as “6 minutes 12 seconds”.
        text = tr("your bests are %Ln move(s) and {time}", "", best[0])
        parts.append(text.format(time=duration(best[1])))
    if game.is_dealt and usual[0] and usual[1] is not None and usual != best:
        #: A clause in a list after a win.
        text = tr("you usually need %Ln move(s) and {time}", "", usual[0])
        parts.append(text.format(time=duration(usual[1])))
    sentences = [
        status.result(game, with_score),
        stakes.total(saved_games),
        sentence(capitalised(grammar().clause_separator.join(parts))),
        *_footnotes(game, summary, now),
        status.new_game_offer(speech),
    ]
    short = _in_braille(saved_games, summary, with_score, now)
    return Line(joined(sentences), "\n".join(filter(None, short)))


def report(saved_games: SavedGames, with_score: bool, now: datetime) -> Report:
    game, summary = saved_games.game, win_summary(saved_games, now.date())
    remark, footnotes = capitalised(_remark(game, summary)), _footnotes(game, summary, now)
    told = (
        listed([f"{each.caption} {each.value}", *each.notes])
        for each in _figures(saved_games, summary, with_score, duration)
    )
    shown = _figures(saved_games, summary, with_score, clock_face)
    in_words = joined([tr("You won!"), *map(sentence, [remark, *told]), *footnotes])
    return Report(remark, shown, footnotes, in_words, _headline_in_braille(game))


def _remark(game: Game, summary: WinSummary) -> str:
    if not game.is_dealt:
        #: How the game was won: it began from a file.
        return tr("from a position, which counts for nothing")
    if game.helped:
        #: How the game was won.
        return tr("with the solver’s help, which sets no record")
    if game.hints:
        #: How the game was won.
        return tr("with %Ln hint(s), which sets no record", "", game.hints)
    if summary.is_best_time and summary.is_fewest_moves:
        return tr("on your own: new records for time and moves")
    if summary.is_best_time:
        return tr("on your own: a new record for time")
    if summary.is_fewest_moves:
        return tr("on your own: a new record for moves")
    #: How the game was won. It follows “You won in 90 moves and 5 minutes!”, and is capitalised.
    return tr("on your own")


def _footnotes(game: Game, summary: WinSummary, now: datetime) -> list[str]:
    notes = []
    if summary.was_won_before:
        notes.append(tr("Only a deal’s first win counts."))
    if summary.is_late:
        notes.append(tr("A win after its day adds no day to the streak."))
    elif game.day == now.date():
        notes.append(days.next_deal(now))
    return notes


def _headline_in_braille(game: Game) -> str:
    moves, time = game.history.now.moves, clock_face(game.seconds)
    if game.helped:
        #: Braille, 37 cells at most. {time} is such as 6:12.
        text = tr("Won, solver: %n move(s) {time}", "braille", moves)
    elif game.hints:
        #: Braille, 37 cells at most. {time} is such as 6:12, and {hints} such as "2 hints".
        text = tr("Won, {hints}: %n move(s) {time}", "braille", moves)
    else:
        #: Braille, 37 cells at most. {time} is such as 6:12.
        text = tr("Won, own: %n move(s) {time}", "braille", moves)
    return text.format(hints=tr("%n hint(s)", "braille", game.hints), time=time)


def _in_braille(
    saved_games: SavedGames, summary: WinSummary, with_score: bool, now: datetime
) -> list[str]:
    game = saved_games.game
    parts = [_headline_in_braille(game)]
    if summary.is_best_time:
        parts.append(tr("Best time"))
    if summary.is_fewest_moves:
        parts.append(tr("Fewest moves"))
    if with_score or game.rules.plays_for_stakes:
        parts.append(tr("Score {points}").format(points=game.history.score))
    if game.is_dealt and game.rules.plays_for_stakes:
        parts.append(tr("Total {points}").format(points=saved_games.vegas_total))
    if summary.extends_streak and summary.streak > 1:
        parts.append(tr("%Ln win(s) in a row", "", summary.streak))
    if summary.was_won_before or not game.is_dealt:
        #: Braille: this win is not added to the records.
        parts.append(tr("Not counted", "braille"))
    if game.day:
        parts.append(tr("Daily streak {value}").format(value=summary.daily_streak))
    if game.day == now.date():
        parts.append(days.next_deal(now).braille)
    return parts


def _figures(
    saved_games: SavedGames, summary: WinSummary, with_score: bool, time: Callable[[int], str]
) -> list[WinFigure]:
    game = saved_games.game
    times = (game.seconds, summary.best_seconds, summary.usual_seconds)
    moves = (game.history.now.moves, summary.fewest_moves, summary.usual_moves)
    if not game.is_dealt:
        # A position may be one move from the end, so whole games are no measure of it.
        times, moves = (times[0], None, None), (moves[0], None, None)
    streaks = []
    if summary.longest_streak > 1:
        #: The longest streak of wins.
        streaks.append(tr("Longest {value}").format(value=number(summary.longest_streak)))
    if game.day and summary.daily_streak:
        streaks.append(tr("Daily streak {value}").format(value=number(summary.daily_streak)))
    figures = [
        #: How long a game took.
        _compared(tr("Time"), time, *times, summary.is_best_time),
        _compared(tr("Moves"), number, *moves, summary.is_fewest_moves),
    ]
    # An old win that is opened again may have lost its streak since.
    if summary.extends_streak and summary.streak:
        figures.append(WinFigure(tr("Wins in a row"), number(summary.streak), streaks))
    elif game.day:
        figures.append(WinFigure(tr("Daily streak"), number(summary.daily_streak), []))
    if with_score or game.rules.plays_for_stakes:
        total = tr("Total {points}").format(points=number(saved_games.vegas_total))
        notes = [total] if game.is_dealt and game.rules.plays_for_stakes else []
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
        #: The record before this win: a time or a number of moves.
        tr("Old best {value}") if is_record else tr("Best {value}"): best,
        #: The median: a time or a number of moves.
        tr("Usual {value}"): usual,
    }
    notes = [text.format(value=written(each)) for text, each in others.items() if each is not None]
    return WinFigure(caption, written(value), notes, is_record)
