import hashlib
import subprocess
import sys
from datetime import date, timedelta
from functools import reduce
from pathlib import Path

import pytest

from klondike_qt.engine import deal, play
from klondike_qt.engine.catalogue import FIRST_DAY, daily_number, solved_numbers, table_path
from klondike_qt.solver import autoplay
from klondike_qt.solver.exact import solve_while

GENERATOR = Path(__file__).parents[2] / "packaging" / "generate" / "deals.py"
both_modes = pytest.mark.parametrize("turn", [1, 3])


def daily_numbers(turn):
    return [daily_number(FIRST_DAY + timedelta(days), turn) for days in range(10_000)]


def wins(position, moves):
    return reduce(play, moves, position).is_won


@pytest.mark.parametrize(
    ("day", "turn_1", "turn_3"),
    [
        (date(2026, 1, 1), 100_001, 300_001),
        (date(2026, 12, 25), 100_401, 300_493),
        (date(2040, 2, 29), 105_793, 307_157),
        (date(2053, 5, 18), 111_191, 313_908),
    ],
)
def test_a_day_keeps_its_deal(day, turn_1, turn_3):
    assert (daily_number(day, 1), daily_number(day, 3)) == (turn_1, turn_3)


@pytest.mark.parametrize(("turn", "digest"), [(1, "743c43396eef1511"), (3, "0a7021d6d78bc00a")])
def test_the_daily_table_is_frozen(turn, digest):
    assert hashlib.sha256(str(daily_numbers(turn)).encode()).hexdigest().startswith(digest)


@both_modes
def test_the_daily_table_wraps_both_ways(turn):
    numbers = daily_numbers(turn)
    assert daily_number(date(2053, 5, 19), turn) == numbers[0]
    assert daily_number(date(2025, 12, 31), turn) == numbers[-1]
    assert {daily_number(date.min, turn), daily_number(date.max, turn)} <= set(numbers)


def test_there_are_thousands_of_deals_and_none_is_listed_twice():
    tables = [solved_numbers(turn, easy) for turn in (1, 3) for easy in (False, True)]
    assert min(map(len, tables)) >= 2_000
    numbers = [number for table in (*tables, *map(daily_numbers, (1, 3))) for number in table]
    assert len(set(numbers)) == len(numbers)


@both_modes
def test_a_sample_of_the_daily_and_winnable_deals_can_be_won(turn):
    for number in (*daily_numbers(turn)[::500], *solved_numbers(turn, easy=False)[::200]):
        position = deal(number, turn)
        assert wins(position, solve_while(position, lambda states: states < 200_000).moves), number


@both_modes
def test_the_hint_wins_a_sample_of_the_easy_deals(turn):
    for number in solved_numbers(turn, easy=True)[::100]:
        position = deal(number, turn)
        assert wins(position, autoplay(position)), f"{number}: make the easy tables again"


def test_another_mode_is_refused():
    with pytest.raises(ValueError, match="turn is 1 or 3"):
        daily_number(FIRST_DAY, 2)


def test_the_generator_will_not_replace_the_daily_table():
    before = table_path("daily", 1).read_bytes()
    run = subprocess.run([sys.executable, GENERATOR, "daily"], capture_output=True, text=True)
    assert (run.returncode, "frozen" in run.stderr) == (2, True)
    assert table_path("daily", 1).read_bytes() == before
