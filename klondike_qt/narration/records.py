"""The records as sentences, which read the same by eye and by ear."""

from datetime import date

from ..storage.daily_results import DailyResults
from ..storage.results import Outcome
from ..storage.saved_games import SavedGames
from ..storage.tally import Tally
from .text import duration, long_date, mode_name, number, tr


def _daily(records: Tally) -> DailyResults:
    return DailyResults({game.day: game for game in records.games if game.day})


def streak_line(records: Tally, turn: int, today: date) -> str:
    text = tr("{mode}: %Ln daily deal(s) won in a row.", "", _daily(records).streak(today))
    return text.format(mode=mode_name(turn))


def day_line(records: Tally, day: date) -> str:
    return {
        None: tr("{date}: not played"),
        Outcome.LOST: tr("{date}: not won yet"),
        Outcome.WON: tr("{date}: won"),
        Outcome.HELPED: tr("{date}: won with the solver’s help"),
    }[_daily(records).outcome_of(day)].format(date=long_date(day))


def totals_lines(saved_games: SavedGames, turn: int, today: date) -> list[str]:
    records, mode = saved_games.tally(turn), mode_name(turn)
    if not records.played:
        return [tr("{mode}: no games played yet.").format(mode=mode)]
    current, longest = records.streaks
    lines = [
        tr("{mode}: played {played}, won {won}, which is {percent}%."),
        tr("{mode}: wins with the solver’s help: {helped}."),
        tr("{mode}: current streak {current}, longest streak {longest}."),
    ]
    if records.best_seconds is not None:
        lines += [tr("{mode}: best time {time}."), tr("{mode}: fewest moves {moves}.")]
    values = {
        "mode": mode,
        "played": number(records.played),
        "won": number(records.won),
        "percent": round(100 * records.won / records.played),
        "helped": number(records.helped),
        "current": number(current),
        "longest": number(longest),
        "time": duration(records.best_seconds or 0),
        "moves": number(records.fewest_moves or 0),
    }
    return [
        *(line.format(**values) for line in lines),
        streak_line(records, turn, today),
    ]
