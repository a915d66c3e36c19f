"""The records as sentences, which read the same by eye and by ear."""

from datetime import date

from ..storage.records import HELPED, LOST, WON, Records
from ..storage.saved_games import SavedGames
from .text import duration, long_date, mode_name, number, tr


def streak_line(records: Records, turn: int, today: date) -> str:
    text = tr("{mode}: %Ln daily deal(s) won in a row.", "", records.daily_streak(today))
    return text.format(mode=mode_name(turn))


def day_line(records: Records, day: date) -> str:
    return {
        None: tr("{date}: not played"),
        LOST: tr("{date}: not won yet"),
        WON: tr("{date}: won"),
        HELPED: tr("{date}: won with the solver’s help"),
    }[records.result_of(day)].format(date=long_date(day))


def totals_lines(saved_games: SavedGames, turn: int, today: date) -> list[str]:
    records, mode = saved_games.records[turn], mode_name(turn)
    if not records.played:
        return [tr("{mode}: no games played yet.").format(mode=mode)]
    current, longest = records.streaks(
        saved_games.game.entry if saved_games.game.turn == turn else None
    )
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
    return [*(line.format(**values) for line in lines), streak_line(records, turn, today)]
