"""The records in words: each figure for the eye, and a sentence that says the same."""

from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale

from ..engine import HouseRules, Rules
from ..engine.catalogue import Level
from ..engine.position import TURNS
from ..solver.reviewing.lessons import Lesson
from ..storage.results import GameEnd
from ..storage.saved_games import SavedGames
from ..storage.tally import Tally
from ..storage.trends import Band, Period, Span
from . import lessons
from .games import level_name
from .text import clock_face, duration, joined, listed, mode_name, number, rules_name, tr

_NOTHING = "–"


class Value(NamedTuple):
    shown: str
    spoken: str


class Figure(NamedTuple):
    caption: str
    value: Value

    @property
    def sentence(self) -> str:
        #: A figure of the records and its value, such as "Best time: 4 minutes".
        return tr("{name}: {value}").format(name=self.caption, value=self.value.spoken)


class RecordsTable(NamedTuple):
    headings: list[str]
    rows: list[list[Value]]


def words(text: str) -> Value:
    return Value(text, text)


def _nothing() -> Value:
    #: In place of a best time or the like, before the first win.
    return Value(_NOTHING, tr("none yet"))


def _count(value: int | None) -> Value:
    return _nothing() if value is None else words(number(value))


def _time(seconds: int | None) -> Value:
    return _nothing() if seconds is None else Value(clock_face(seconds), duration(seconds))


def percent_text(percent: int) -> str:
    return tr("{percent}%").format(percent=percent)


def win_rate(tally: Tally) -> Figure:
    value = words(percent_text(tally.percent_won)) if tally.played else _nothing()
    return Figure(tr("Win rate"), value)


def overview(tally: Tally, turn: int, rules: HouseRules) -> str:
    mode = mode_name(turn)
    if not Rules(rules).is_standard:
        mode = listed([mode, rules_name(rules)])
    if not tally.played:
        return tr("{mode}: no games played yet.").format(mode=mode)
    return tr("{mode}: played {played}, won {won}, which is {percent}%.").format(
        mode=mode,
        played=number(tally.played),
        won=number(tally.won),
        percent=tally.percent_won,
    )


def vegas_total(saved_games: SavedGames) -> Figure:
    #: The points of all Vegas games in both modes, added up.
    return Figure(tr("Vegas total"), _count(saved_games.vegas_total))


def figures(saved_games: SavedGames, turn: int, rules: HouseRules, today: date) -> list[Figure]:
    tally = saved_games.tally(turn, rules)
    if Rules(rules).plays_for_stakes:
        last = vegas_total(saved_games)
    elif Rules(rules).is_standard:
        last = Figure(tr("Daily streak"), _count(saved_games.records.daily(turn).streak(today)))
    else:
        #: The median time of a win.
        last = Figure(tr("Usual time"), _time(tally.usual_seconds))
    return [
        #: How many games were played.
        Figure(tr("Played"), _count(tally.played)),
        #: How many games were won.
        Figure(tr("Won"), _count(tally.won)),
        Figure(tr("Current streak"), _count(tally.streaks.current)),
        Figure(tr("Longest streak"), _count(tally.streaks.longest)),
        Figure(tr("Best time"), _time(tally.best_seconds)),
        Figure(tr("Fewest moves"), _count(tally.fewest_moves)),
        Figure(tr("Won with help"), _count(tally.won - tally.count(GameEnd.WON))),
        last,
    ]


def by_level(saved_games: SavedGames, rules: HouseRules) -> RecordsTable:
    """A row for all of a mode's games, one for each level, and one for those without a level."""
    rows = []
    for turn in TURNS:
        whole, mode = saved_games.tally(turn, rules), mode_name(turn)
        parts = {level_name(level): saved_games.tally(turn, rules, level) for level in Level}
        #: In the records, after Easy, Medium and Hard: the games that have no level.
        parts[tr("Other")] = whole.without_level()
        named = [(Value(mode, tr("{mode}, all games").format(mode=mode)), whole)]
        for level, tally in parts.items():
            named.append(
                (Value(level, tr("{mode}, {level}").format(mode=mode, level=level)), tally)
            )
        for name, tally in named:
            rows.append(
                [
                    name,
                    _count(tally.played),
                    _count(tally.won),
                    win_rate(tally).value,
                    _time(tally.best_seconds),
                    _count(tally.fewest_moves),
                ]
            )
    headings = [tr("Played"), tr("Won"), tr("Win rate"), tr("Best time"), tr("Fewest moves")]
    return RecordsTable([tr("Games"), *headings], rows)


def month_name(day: date) -> str:
    #: A calendar's heading, such as "March 2026".
    text = tr("{month} {year}")
    return text.format(month=QLocale().standaloneMonthName(day.month), year=day.year)


def period_name(period: Period) -> Value:
    start, locale = period.start, QLocale()
    day = QDate(start.year, start.month, start.day)
    if period.span is Span.YEAR:
        return words(str(start.year))
    if period.span is Span.MONTH:
        return Value(locale.toString(day, "MMM yyyy"), month_name(start))
    #: A Qt date format, with d for the day and MMM for the month's short name: "4 Mar".
    short = tr("d MMM")
    spoken = locale.toString(day, short.replace("MMM", "MMMM"))
    if period.span is Span.WEEK:
        spoken = tr("week of {date}").format(date=spoken)
    return Value(locale.toString(day, short), spoken)


def first_tries_table(periods: list[Period]) -> RecordsTable:
    names = {Span.DAY: tr("Day"), Span.WEEK: tr("Week"), Span.MONTH: tr("Month")}
    rows = [
        [period_name(each), words(percent_text(each.percent_won)), _count(each.played)]
        for each in periods
    ]
    first = names.get(periods[0].span, tr("Year")) if periods else tr("Day")
    #: The share of games that were won without help, a restart or an earlier attempt.
    return RecordsTable([first, tr("First-try wins"), tr("Played")], rows)


def first_tries_summary(periods: list[Period], tally: Tally) -> str:
    if not periods:
        text = tr("First-try wins on your own will be plotted here.")
        if earlier := sum(game.earlier for game in tally.games):
            why = tr("Left out: %Ln game(s) from before hints were counted.", "", earlier)
            return joined([text, why])
        return text
    if len(periods) == 1:
        #: {first} and {last} are percentages. {start} and {end} are days, weeks or months.
        text = tr("First-try wins on your own: {last} ({end}).")
    elif periods[0].percent_won == periods[-1].percent_won:
        text = tr("First-try wins on your own: {last} ({end}), as at first ({start}).")
    else:
        text = tr("First-try wins on your own went from {first} ({start}) to {last} ({end}).")
    return text.format(
        first=percent_text(periods[0].percent_won),
        last=percent_text(periods[-1].percent_won),
        start=period_name(periods[0]).spoken,
        end=period_name(periods[-1]).spoken,
    )


def lesson_figure(lesson: Lesson, games: int) -> Figure:
    return Figure(lessons.name(lesson), Value(number(games), tr("%Ln game(s)", "", games)))


def _band_name(band: Band) -> Value:
    if band.end is None:
        return Value(f"{band.start}+", tr("%n minute(s) or more", "", band.start))
    #: A range of winning times.
    text = tr("{start} to %n minute(s)", "", band.end).format(start=band.start)
    return Value(f"{band.start}–{band.end}", text)


def times_table(bands: list[Band]) -> RecordsTable:
    rows = [[_band_name(band), _count(band.wins)] for band in bands]
    return RecordsTable([tr("Minutes"), tr("Won")], rows)


def times_summary(tally: Tally) -> str:
    if tally.usual_seconds is None:
        return tr("This plot begins with your next win on your own.")
    text = tr("A win on your own usually takes you {time}.")
    return text.format(time=duration(tally.usual_seconds))
