from datetime import date, timedelta

import pytest
from hypothesis import given, strategies

from klondike_qt.storage.trends import Span, bands, periods
from tests.storage.values import TODAY, result


@pytest.mark.parametrize(
    ("days", "span", "start"),
    [
        (20, Span.DAY, TODAY),
        (21, Span.WEEK, date(2026, 3, 1)),
        (200, Span.MONTH, date(2026, 3, 1)),
        (3000, Span.YEAR, date(2026, 1, 1)),
    ],
)
def test_periods_grow_with_the_time_played_and_invent_no_dates(days, span, start):
    games = [
        result(),
        result("l"),
        result(played_on=TODAY - timedelta(days)),
        result(played_on=None),
    ]
    first, last = periods(games, first_weekday=6)
    assert (first.played, first.won, last) == (1, 1, (start, span, 2, 1))


def test_a_game_left_running_does_not_squeeze_the_others():
    found = bands([*range(120, 420, 10), 90_000])
    assert (found[0], found[-1]) == ((2, 3, 6), (9, None, 1))


@given(strategies.lists(strategies.integers(0, 2000) | strategies.integers(0, 10**9)))
def test_every_win_is_in_its_band(seconds):
    found = bands(seconds)
    assert len(found) <= 8
    assert sum(band.wins for band in found) == len(seconds)
    for start, end, wins in found:
        assert wins == sum(start * 60 <= each < (end or 10**9) * 60 for each in seconds)
