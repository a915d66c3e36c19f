"""What counts, and what it adds up to."""

import json
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings, strategies

from klondike_qt.engine import DRAW, HouseRules, deal, parse_move
from klondike_qt.engine.catalogue import Level
from klondike_qt.storage.game import Game
from klondike_qt.storage.records import Records
from klondike_qt.storage.results import check_lines, parse_lines
from klondike_qt.storage.saved_games import SavedGames
from klondike_qt.storage.tally import percent
from klondike_qt.storage.win_summary import win_summary
from tests.storage.values import TODAY, after, records_of, reopened, result, won

VEGAS = HouseRules.VEGAS


def moved(saved, *moves):
    return saved.after_move(after(saved.game, *moves), TODAY)


def finished(saved, seconds=100):
    return saved.after_move(won(saved.game, seconds), TODAY)


def test_streaks_are_not_broken_by_the_game_in_play():
    records = records_of([result("l", turn=3), *map(result, "wwwlwhl")])
    tally = records.tally(1)
    assert (tally.played, tally.won, tally.helped) == (7, 5, 1)
    assert (tally.streaks, records.tally(1, in_play=7).streaks) == ((0, 3), (2, 3))


def test_bests_come_from_unaided_wins_of_dealt_games():
    tally = records_of(
        [
            result(seconds=300, moves=120),
            result(seconds=200, moves=150),
            result("h", seconds=1, moves=1),
            result("l", seconds=1, moves=1),
            result(seconds=1, moves=1, number=None, name="a file"),
        ]
    ).tally()
    assert (tally.best_seconds, tally.fewest_moves) == (200, 120)
    assert (tally.usual_seconds, tally.usual_moves) == (250, 135)


def test_a_share_is_never_rounded_to_none_or_all():
    assert [percent(won, 1000) for won in (0, 1, 496, 999, 1000)] == [0, 1, 50, 99, 100]
    assert percent(0, 0) == 0


def lines_of(records):
    return tuple(json.loads(b"".join(records.encoded_lines)))


def test_a_line_holds_the_whole_result_and_only_the_first_win():
    saved = finished(moved(SavedGames(Game.dealt(7, 3, None, VEGAS, Level.HARD))), 95)
    assert lines_of(saved.records) == ("2026-03-04 3 vegas hard w 16 95 208 deal=7",)
    assert finished(saved, 1).switch_to(Game.dealt(8, 1)).records == saved.records


@pytest.mark.parametrize("name", ["", "-", "a daily=2026-01-01", "deal=7", ' "é"\n\\ '])
def test_any_id_stays_an_id(name):
    line = result(number=None, name=name)
    assert parse_lines([line.line]) == (line,)
    assert not records_of([line]).daily(1).by_day


@given(
    strategies.integers(0, 60), strategies.integers(0, 2), strategies.text("0139- =W\n", max_size=2)
)
@settings(max_examples=500)
def test_the_quick_check_passes_no_line_that_cannot_be_read(place, cut, typed):
    line = result(number=None, day=TODAY).line
    line = line[:place] + typed + line[place + cut :]
    try:
        check_lines([line])
    except ValueError:
        return
    [read] = parse_lines([line])
    assert records_of([read]).daily(read.turn) == Records.of_lines([line]).daily(read.turn)


def test_an_unfinished_game_leaves_its_moves_and_time_in_its_line():
    saved = moved(moved(SavedGames(Game.dealt(7, 1))), DRAW, DRAW, DRAW)
    saved = replace(saved, game=replace(saved.game, seconds=40)).switch_to(Game.dealt(8, 1))
    assert lines_of(reopened(saved).records) == ("2026-03-04 1 standard - l 4 40 0 deal=7",)


@given(
    strategies.sampled_from([0, 998, 2000]),
    strategies.lists(strategies.tuples(strategies.integers(0, 3), strategies.integers(0, 999))),
)
def test_what_is_saved_follows_any_change_of_any_line(count, changes):
    wanted = [result("l")] * count
    records = records_of(wanted)
    for from_the_end, moves in changes:
        entry = max(0, len(wanted) - from_the_end)
        wanted[entry : entry + 1] = [result("l", moves=moves)]
        records = records.with_result(entry, wanted[entry])
    assert parse_lines(lines_of(records)) == tuple(records) == tuple(wanted)


def test_rules_modes_and_levels_are_kept_apart():
    records = records_of(
        [result(rules=VEGAS, seconds=5), result("l", level=Level.EASY), result(turn=3)]
    )
    assert [records.tally(None, rules).results for rules in HouseRules] == ["lw", "w", ""]
    assert (records.tally(1).results, records.tally(None, level=Level.EASY).results) == ("l", "l")
    assert records.tally().best_seconds == 300


def test_a_day_counts_once_and_its_streak_waits_for_today():
    saved = SavedGames(Game.dealt(1, 1))
    for day in (1, 3, 4, 4):
        saved = finished(moved(saved.switch_to(Game.dealt(day, 1, date(2026, 3, day)))))
    assert saved.tally().played == 3
    assert [saved.records.daily(1).streak(date(2026, 3, day)) for day in (4, 5, 6)] == [2, 2, 0]
    assert saved.records.daily(3).streak(TODAY) == 0


def test_a_month_is_complete_when_every_day_is_won():
    days = [result(day=date(2028, month, day)) for month in (2, 3) for day in range(1, 30)]
    daily = records_of(days).daily(1)
    assert (daily.completed_months, daily.won_in(2028, 3)) == ({(2028, 2)}, 29)


@pytest.mark.parametrize(
    "again", [Game.dealt(7, 1), Game.dealt(7, 1, TODAY), Game.starting_at(deal(7, 1), name="copy")]
)
def test_help_follows_the_deal_past_the_recent_games_a_reset_and_a_restart(again):
    saved = SavedGames(Game.dealt(7, 1)).with_help()
    for number in range(10, 25):
        saved = moved(saved.switch_to(Game.dealt(number, 1)))
    assert 7 not in [game.number for game in saved.recent]
    saved = finished(reopened(saved.without_records()).switch_to(again))
    assert (saved.tally().results, saved.tally().best_seconds) == ("h", None)


def test_help_reaches_earlier_games_of_the_deal_under_any_rules_but_no_other_mode():
    others = (Game.dealt(7, 3), Game.dealt(8, 1))
    saved = SavedGames(Game.dealt(7, 1), (after(Game.dealt(7, 1, rules=VEGAS)), *others))
    saved = saved.with_help(saved.recent[0])
    assert [game.helped for game in (saved.game, *saved.recent)] == [True] * 2 + [False] * 2
    assert not any(saved.switch_to(game).game.helped for game in others)


def test_help_after_a_win_does_not_spoil_it():
    saved = finished(SavedGames(Game.dealt(7, 1))).with_help()
    assert (saved.game.helped, saved.tally().results) == (False, "w")


def test_a_reset_win_never_returns_but_an_unfinished_game_counts_again():
    saved = finished(moved(SavedGames(Game.dealt(8, 1))).switch_to(Game.dealt(7, 1)))
    saved = reopened(saved.without_records())
    saved = saved.after_move(replace(saved.game, history=saved.game.history.undo().redo()))
    assert (saved.tally().played, saved.tally().best_seconds) == (0, None)
    assert moved(saved.switch_to(saved.recent[0])).tally().results == "l"


def test_the_vegas_total_follows_moves_undo_other_games_and_a_reset():
    saved = SavedGames(Game.dealt(7, 3, rules=VEGAS))
    assert saved.vegas_total == 0
    saved = moved(moved(saved), parse_move("t7-f1"))
    undone = replace(saved, game=replace(saved.game, history=saved.game.history.undo()))
    assert (saved.vegas_total, undone.vegas_total) == (-47, -52)
    saved = moved(saved.switch_to(Game.dealt(8, 1)))
    saved = reopened(finished(moved(saved.switch_to(Game.dealt(9, 1, rules=VEGAS)))))
    assert saved.vegas_total == -47 + 208
    saved = saved.switch_to(saved.recent[1]).without_vegas_total()
    assert (saved.vegas_total, saved.tally(None, VEGAS).played) == (0, 2)
    assert finished(saved).vegas_total == 208 + 47


def test_a_win_is_compared_with_the_others():
    earlier = records_of([result("l"), *(result(seconds=s, moves=16) for s in (200, 300, 700))])
    saved = SavedGames(Game.dealt(7, 1), records=earlier)
    assert win_summary(finished(saved), TODAY) == (200, 16, 300, 16, True, False, 4, 4, 0)
    assert not win_summary(finished(saved.with_help()), TODAY).is_best_time
    assert not win_summary(finished(finished(saved, 900), 50), TODAY).is_best_time
    assert win_summary(finished(SavedGames(saved.game)), TODAY)[:6] == (None,) * 4 + (False,) * 2
