"""What counts, and what it adds up to."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from klondike_qt.engine import DRAW, HouseRules, deal, parse_move
from klondike_qt.engine.catalogue import Level, daily_number
from klondike_qt.storage.game import Game
from klondike_qt.storage.saved_games import SavedGames
from klondike_qt.storage.tally import percent
from klondike_qt.storage.win_summary import win_summary
from tests.storage.values import (
    TODAY,
    after,
    letters,
    noon,
    records_of,
    reopened,
    result,
    stored_results,
    won,
)

VEGAS = HouseRules.VEGAS


def moved(saved, *moves):
    return saved.after_move(after(saved.game, *moves), noon())


def finished(saved, seconds=100, day=TODAY):
    return saved.after_move(won(saved.game, seconds), noon(day))


def played(*games):
    """Each is a letter and a game: it is left after a move, or won alone, by hint or by solver."""
    saved = SavedGames(Game.dealt(999, 1))
    for letter, game in games:
        saved = moved(saved.switch_to(Game.dealt(game, 1) if isinstance(game, int) else game))
        saved = {"h": saved.with_hint, "s": saved.with_help}.get(letter, lambda same=saved: same)()
        saved = saved if letter == "l" else finished(saved)
    return reopened(saved)


def resumed(saved, number):
    unwon = (each for each in saved.recent if each.number == number and not each.was_won)
    return saved.switch_to(next(unwon))


def test_the_game_in_play_is_not_lost_until_it_is_left_and_then_until_it_is_won():
    saved = played(("w", 1), ("w", 2), ("l", 3))
    assert (letters(saved.tally()), saved.tally().streaks) == ("ww", (2, 2))
    saved = reopened(moved(resumed(finished(saved.switch_to(Game.dealt(4, 1))), 3)))
    assert (letters(saved.tally()), saved.tally().streaks) == ("wwlw", (1, 2))
    assert letters(finished(saved).tally()) == "wwww"


def test_a_daily_deal_that_is_dealt_again_is_still_lost():
    daily = Game.dealt(1, 1, TODAY)
    assert letters(played(("l", daily), ("w", 2), ("l", daily)).tally()) == "lw"


def test_a_win_with_hints_extends_a_streak_and_one_with_the_solver_leaves_it():
    tally = played(("w", 1), ("h", 2), ("s", 3), ("w", 4)).tally()
    assert (letters(tally), tally.won, tally.streaks) == ("whsw", 4, (3, 3))
    assert [game.hints for game in tally.games] == [0, 1, 0, 0]


def test_a_deal_that_was_won_counts_no_more():
    saved = played(("w", 1), ("w", 1), ("l", 1), ("w", 2), ("w", Game.dealt(1, 3)))
    assert (letters(saved.tally()), saved.tally().streaks) == ("www", (3, 3))
    assert finished(saved.switch_to(Game.dealt(1, 1)), 5).tally().best_seconds == 5
    assert played(*[("w", Game.dealt(1, 1, rules=VEGAS))] * 3).vegas_total == 208


def test_a_deal_is_won_once_though_two_games_of_it_were_begun():
    saved = finished(resumed(played(("l", 1), ("w", 1)), 1))
    assert (letters(saved.tally()), saved.tally().streaks) == ("lw", (1, 1))
    assert win_summary(saved, TODAY).was_won_before


@pytest.mark.parametrize("order", [1, -1])
def test_a_daily_deal_and_its_number_are_one_deal(order):
    number = daily_number(TODAY, 1)
    saved = played(*[("w", number), ("w", Game.dealt(number, 1, TODAY))][::order])
    assert (letters(saved.tally()), saved.records.daily(1).streak(TODAY)) == ("w", 1)


def test_a_position_counts_for_nothing():
    position = Game.starting_at(deal(1, 1), name="file", rules=Game.dealt(1, 1, rules=VEGAS).rules)
    saved = played(("w", position), ("l", position), ("l", Game.starting_at(deal(2, 1))))
    assert (saved.current_records.count, saved.vegas_total) == (0, 0)


def test_only_a_deal_that_was_neither_left_nor_restarted_is_won_at_the_first_try():
    saved = finished(resumed(played(("w", 1), ("h", 2), ("l", 3), ("l", 4), ("w", 3)), 4))
    assert [each.is_first_try_win for each in saved.records] == [True] + [False] * 4
    game = after(Game.dealt(1, 1))
    assert replace(game, history=game.history.after_moves(0)).result.retried


def test_a_lesson_stays_with_its_result():
    saved = played(("l", 1), ("l", 2))
    saved = finished(resumed(reopened(saved.with_lesson(saved.recent[0], "wrong_king")), 1))
    assert [each.lesson for each in saved.records] == ["wrong_king", None]


def test_bests_come_from_unaided_wins_of_dealt_games():
    tally = records_of(
        [
            result(seconds=300, moves=120),
            result(seconds=200, moves=150),
            result("h", seconds=1, moves=1),
            result("s", seconds=1, moves=1),
            result("l", seconds=1, moves=1),
            result(seconds=1, moves=1, number=None, name="a file"),
        ]
    ).tally()
    assert (tally.best_seconds, tally.fewest_moves) == (200, 120)
    assert (tally.usual_seconds, tally.usual_moves) == (250, 135)


def test_a_share_is_never_rounded_to_none_or_all():
    assert [percent(won, 1000) for won in (0, 1, 496, 999, 1000)] == [0, 1, 50, 99, 100]
    assert percent(0, 0) == 0


def test_a_result_is_stored_as_plain_values_and_holds_only_the_first_win():
    saved = finished(moved(SavedGames(Game.dealt(7, 3, None, VEGAS, Level.HARD))), 95)
    assert stored_results(saved) == [
        {
            "turn": 3,
            "outcome": "won",
            "rules": "vegas",
            "level": "hard",
            "played_on": str(noon().astimezone().date()),
            "moves": 16,
            "seconds": 95,
            "points": 208,
            "number": 7,
        }
    ]
    assert finished(saved, 1).switch_to(Game.dealt(8, 1)).records == saved.records


def test_an_unfinished_game_leaves_its_moves_and_time_in_its_result():
    saved = moved(moved(SavedGames(Game.dealt(7, 1))), DRAW, DRAW, DRAW)
    saved = replace(saved, game=replace(saved.game, seconds=40)).switch_to(Game.dealt(8, 1))
    [left] = reopened(saved).records
    assert (left.outcome, left.moves, left.seconds) == ("lost", 4, 40)


def test_rules_modes_and_levels_are_kept_apart():
    records = records_of(
        [result(rules=VEGAS, seconds=5), result("l", level=Level.EASY), result(turn=3)]
    )
    assert [letters(records.tally(None, rules)) for rules in HouseRules] == ["lw", "w", ""]
    assert letters(records.tally(1)) == letters(records.tally(None, level=Level.EASY)) == "l"
    assert records.tally().best_seconds == 300


def test_a_day_counts_once_and_its_streak_waits_for_today():
    saved = SavedGames(Game.dealt(1, 1))
    for day in (1, 3, 4, 4):
        game = Game.dealt(day, 1, date(2026, 3, day))
        saved = finished(moved(saved.switch_to(game)), day=game.day)
    assert saved.tally().played == 3
    assert [saved.records.daily(1).streak(date(2026, 3, day)) for day in (4, 5, 6)] == [2, 2, 0]
    assert saved.records.daily(3).streak(TODAY) == 0


def test_a_later_win_fills_the_calendar_and_no_gap_in_the_daily_streak():
    saved, days = SavedGames(Game.dealt(1, 1)), [TODAY - timedelta(ago) for ago in (2, 1, 0)]
    for day, won_on in zip(days, (days[0], TODAY, TODAY), strict=True):
        saved = finished(saved.switch_to(Game.dealt(day.day, 1, day)), day=won_on)
    daily = reopened(saved).records.daily(1)
    assert (daily.won_in(2026, 3), daily.streak(TODAY)) == (3, 1)


def test_a_daily_deal_won_with_the_solver_adds_no_day():
    days = [result(letter, day=TODAY - timedelta(ago)) for ago, letter in enumerate("hsw")]
    assert records_of(days).daily(1).streak(TODAY) == 2


def test_a_month_is_complete_when_every_day_is_won():
    days = [result(day=date(2028, month, day)) for month in (2, 3) for day in range(1, 30)]
    daily = records_of(days).daily(1)
    assert (daily.completed_months, daily.won_in(2028, 3)) == ({(2028, 2)}, 29)


@pytest.mark.parametrize("again", [Game.dealt(7, 1), Game.dealt(7, 1, TODAY)])
@pytest.mark.parametrize(
    ("give", "letter"), [(SavedGames.with_help, "s"), (SavedGames.with_hint, "h")]
)
def test_help_follows_the_deal_past_the_recent_games_a_reset_and_a_restart(again, give, letter):
    saved = give(SavedGames(Game.dealt(7, 1)))
    for number in range(10, 25):
        saved = moved(saved.switch_to(Game.dealt(number, 1)))
    assert 7 not in [game.number for game in saved.recent]
    saved = finished(reopened(saved.without_records()).switch_to(again))
    assert (letters(saved.tally()), saved.tally().best_seconds) == (letter, None)


def test_help_reaches_earlier_games_of_the_deal_under_any_rules_but_no_other_mode():
    others = (Game.dealt(7, 3), Game.dealt(8, 1))
    saved = SavedGames(Game.dealt(7, 1), (after(Game.dealt(7, 1, rules=VEGAS)), *others))
    saved = saved.with_help(saved.recent[0])
    assert [game.helped for game in (saved.game, *saved.recent)] == [True] * 2 + [False] * 2
    assert not any(saved.switch_to(game).game.helped for game in others)


def test_help_after_a_win_does_not_spoil_it():
    saved = finished(SavedGames(Game.dealt(7, 1))).with_help()
    assert (saved.game.helped, letters(saved.tally())) == (False, "w")


def test_help_with_an_exported_position_is_help_with_its_game():
    saved = played(("l", 1), ("l", 2))
    saved = saved.switch_to(Game.starting_at(saved.game.position, name="export"))
    saved = saved.with_hint().with_help()
    assert [(each.helped, each.hints) for each in saved.recent[:2]] == [(True, 1), (False, 0)]


def test_a_reset_win_never_returns_but_an_unfinished_game_counts_again():
    saved = finished(moved(SavedGames(Game.dealt(8, 1))).switch_to(Game.dealt(7, 1)))
    saved = reopened(saved.without_records())
    saved = saved.after_move(replace(saved.game, history=saved.game.history.undo().redo()))
    assert (saved.tally().played, saved.tally().best_seconds) == (0, None)
    assert moved(saved.switch_to(saved.recent[0])).records.count == 1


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
    earlier = records_of(
        [result("l"), *(result(seconds=s, moves=16, number=s) for s in (200, 300, 700))]
    )
    saved = SavedGames(Game.dealt(7, 1), records=earlier)
    assert win_summary(finished(saved), TODAY)[:9] == (200, 16, 300, 16, True, False, 4, 4, 0)
    assert not win_summary(finished(saved.with_help()), TODAY).is_best_time
    assert not win_summary(finished(finished(saved, 900), 50), TODAY).is_best_time
    assert win_summary(finished(SavedGames(saved.game)), TODAY)[:6] == (None,) * 4 + (False,) * 2
