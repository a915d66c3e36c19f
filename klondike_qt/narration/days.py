"""The calendar of daily deals in words."""

from calendar import monthrange
from datetime import UTC, date, datetime, time, timedelta

from PySide6.QtCore import QDate, QDateTime, QLocale

from ..storage.daily_results import DailyResults
from ..storage.results import GameEnd
from .message import Line
from .text import joined, listed, long_date, mode_name, number, tr, unmarked

# By mode, in the order in which they are told.
Dailies = dict[int, DailyResults]


def next_deal(now: datetime) -> Line:
    midnight = datetime.combine(now.astimezone(UTC).date() + timedelta(1), time(), UTC)
    local = QDateTime.fromSecsSinceEpoch(int(midnight.timestamp()))
    clock = QLocale().toString(local.time(), QLocale.FormatType.ShortFormat)
    return Line(
        tr("The next daily deal comes at {time}, your time.").format(time=clock),
        tr("Next daily deal: {time}", "braille").format(time=clock),
    )


def state_line(turn: int, outcome: GameEnd | None) -> str:
    return {
        None: tr("{mode}: not played."),
        GameEnd.LOST: tr("{mode}: not won yet."),
        GameEnd.WON: tr("{mode}: won."),
        GameEnd.HINTS: tr("{mode}: won with hints."),
        GameEnd.SOLVER: tr("{mode}: won with the solver’s help."),
    }[outcome].format(mode=mode_name(turn))


def day_name(dailies: Dailies, day: date, today: date) -> str:
    outcomes = {turn: daily.outcome_of(day) for turn, daily in dailies.items()}
    if any(outcomes.values()):
        states = [state_line(turn, outcome) for turn, outcome in outcomes.items()]
    else:
        #: Of a day's daily deals, in both modes.
        states = [tr("Not played.")]
    text = tr("Today, {date}.") if day == today else "{date}."
    return joined([text.format(date=long_date(day)), *states])


def mode_in_braille(turn: int) -> str:
    #: Braille: Turn 1 or Turn 3.
    return tr("T{turn}", "braille").format(turn=turn)


def day_name_in_braille(dailies: Dailies, day: date, today: date) -> str:
    states = {
        None: "--",
        #: Braille: how a daily deal stands, in six letters at most.
        GameEnd.LOST: tr("begun", "braille"),
        #: Braille: a day's deal was won unaided.
        GameEnd.WON: tr("won", "braille"),
        #: Braille: won with hints.
        GameEnd.HINTS: tr("hints", "braille"),
        #: Braille: won with the solver's help.
        GameEnd.SOLVER: tr("solver", "braille"),
    }
    modes = listed(
        f"{mode_in_braille(turn)} {states[daily.outcome_of(day)]}"
        for turn, daily in dailies.items()
    )
    when = tr("today") if day == today else short_date(day, "ddd d MMM yy")
    return f"{modes}: {when}"


def short_date(day: date, form: str) -> str:
    return unmarked(QLocale().toString(QDate(day.year, day.month, day.day), form))


def standing_in_braille(caption: str, values: dict[int, int]) -> str:
    modes = listed(f"{mode_in_braille(turn)} {value}" for turn, value in values.items())
    return f"{caption}: {modes}"


def streak_line(turn: int, streak: int) -> str:
    return tr("{mode}: %Ln daily deal(s) won in a row.", "", streak).format(mode=mode_name(turn))


def standings(dailies: Dailies, month: date, today: date) -> list[tuple[str, dict[int, int], str]]:
    """Each has a caption, a number for each mode, and the same as sentences."""
    streaks = {turn: daily.streak(today) for turn, daily in dailies.items()}
    won = {turn: daily.won_in(month.year, month.month) for turn, daily in dailies.items()}
    months = {turn: len(daily.completed_months) for turn, daily in dailies.items()}
    days = number(monthrange(month.year, month.month)[1])
    return [
        (tr("Daily streak"), streaks, joined(streak_line(*each) for each in streaks.items())),
        (
            tr("Won this month"),
            won,
            joined(
                tr("{mode}: %n of {days} won this month.", "", count).format(
                    mode=mode_name(turn), days=days
                )
                for turn, count in won.items()
            ),
        ),
        (
            tr("Completed months"),
            months,
            joined(
                tr("{mode}: %Ln month(s) completed.", "", count).format(mode=mode_name(turn))
                for turn, count in months.items()
            ),
        ),
    ]
