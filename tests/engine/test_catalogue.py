import hashlib
import runpy
import subprocess
import sys
from datetime import date, timedelta
from functools import reduce
from pathlib import Path

import pytest

from klondike_qt.engine import HouseRules, Rules, deal, play
from klondike_qt.engine.catalogue import (
    FIRST_DAY,
    Level,
    daily_number,
    level_of,
    table_path,
    winnable_numbers,
)
from klondike_qt.solver import Verdict, autoplay
from klondike_qt.solver.exact.solving import decide
from klondike_qt.solver.hint.levels import level_if_winnable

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
    tables = [winnable_numbers(turn, level) for turn in (1, 3) for level in (None, *Level)]
    assert min(map(len, tables)) >= 2_000
    tables += [winnable_numbers(turn, house=HouseRules.VEGAS) for turn in (1, 3)]
    assert min(map(len, tables)) >= 1_000
    numbers = [number for table in (*tables, *map(daily_numbers, (1, 3))) for number in table]
    assert len(set(numbers)) == len(numbers)


@both_modes
@pytest.mark.parametrize("level", [None, *Level])
def test_a_sample_of_each_list_can_be_won_and_has_its_level(turn, level):
    numbers = winnable_numbers(turn, level)
    assert winnable_numbers(turn, level, HouseRules.RELAXED) == numbers
    for number in (*numbers[::300], *(() if level else daily_numbers(turn)[::700])):
        position = deal(number, turn)
        assert decide(position, lambda states: states < 200_000) is Verdict.WINNABLE, number
        assert level_if_winnable(position) is level_of(number, turn), number
        assert level in (None, level_of(number, turn))


@both_modes
@pytest.mark.parametrize("level", Level)
def test_a_sample_of_the_vegas_list_can_be_won_and_has_its_level(turn, level):
    generator, rules = runpy.run_path(GENERATOR), Rules.at_deal(HouseRules.VEGAS, turn)
    numbers = winnable_numbers(turn, level, HouseRules.VEGAS)
    assert len(numbers) >= 100
    for number in numbers[::60]:
        position = deal(number, turn)
        assert generator["is_won_by_trying"](position, rules), number
        assert level_if_winnable(position, rules) is level_of(number, turn, rules.house) is level


def test_a_level_is_told_only_for_the_mode_and_rules_of_its_list():
    standard, vegas = winnable_numbers(1)[0], winnable_numbers(1, house=HouseRules.VEGAS)[0]
    assert level_of(standard, 1, HouseRules.RELAXED) is level_of(standard, 1) is not None
    assert level_of(standard, 3) is level_of(standard, 1, HouseRules.VEGAS) is None
    assert level_of(vegas, 1) is level_of(7, 1) is level_of(29_999, 1) is None


@both_modes
def test_the_hint_wins_a_sample_of_the_easy_deals(turn):
    for number in winnable_numbers(turn, Level.EASY)[::250]:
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
