"""Results grouped by when they were played, by their lessons, and by how long the wins took."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from enum import Enum
from typing import NamedTuple

from ..solver.reviewing.lessons import Lesson
from .results import Result
from .tally import percent

_MOST_BANDS = 8
_BAND_MINUTES = (1, 2, 3, 5, 10, 15, 30, 60)


class Span(Enum):
    """Each serves for games that lie fewer than this many days apart."""

    DAY = 21
    WEEK = 120
    MONTH = 1500
    YEAR = date.max.toordinal()


class Period(NamedTuple):
    start: date
    span: Span
    played: int
    # Unaided, and at the first try.
    won: int

    @property
    def percent_won(self) -> int:
        return percent(self.won, self.played)


class Band(NamedTuple):
    """The wins that took from `start` minutes to just under `end`. The last may have no end."""

    start: int
    end: int | None
    wins: int


def periods(games: Iterable[Result], first_weekday: int = 0) -> list[Period]:
    """Those in which a game was played, earliest first.

    Games of earlier releases are left out, since they do not say how they were won.
    """
    dated = [
        (game.played_on, game.is_first_try_win)
        for game in games
        if game.played_on and not game.earlier
    ]
    if not dated:
        return []
    days = (max(dated)[0] - min(dated)[0]).days
    span = next(span for span in Span if days < span.value)
    counts = Counter((_start_of(span, day, first_weekday), is_won) for day, is_won in dated)
    return [
        Period(start, span, counts[start, True] + counts[start, False], counts[start, True])
        for start in sorted({start for start, _ in counts})
    ]


def frequent_lessons(games: Sequence[Result]) -> list[tuple[Lesson, int]]:
    """Each with its number of games. Of two that are as frequent, the latest comes first."""
    counts = Counter(game.lesson for game in reversed(games))
    known: dict[str | None, Lesson] = {lesson: lesson for lesson in Lesson}
    return [(known[name], count) for name, count in counts.most_common() if name in known]


def _start_of(span: Span, day: date, first_weekday: int) -> date:
    if span is Span.WEEK:
        return day - timedelta(min((day.weekday() - first_weekday) % 7, day.toordinal() - 1))
    if span is Span.DAY:
        return day
    return day.replace(day=1) if span is Span.MONTH else day.replace(month=1, day=1)


def bands(seconds: Sequence[int]) -> list[Band]:
    """Of equal width. The slowest twentieth may share the last, so that they squeeze no others."""
    minutes = sorted(each // 60 for each in seconds)
    if not minutes:
        return []
    least, most = minutes[0], minutes[-1 - len(minutes) // 20]
    width = next(
        (each for each in _BAND_MINUTES if most // each - least // each < _MOST_BANDS),
        _BAND_MINUTES[-1],
    )
    first = least // width
    last = min(minutes[-1] // width, first + _MOST_BANDS - 1)
    counts = Counter(min(each // width, last) for each in minutes)
    found = [Band(n * width, (n + 1) * width, counts[n]) for n in range(first, last + 1)]
    if minutes[-1] // width > last:
        found[-1] = found[-1]._replace(end=None)
    return found
