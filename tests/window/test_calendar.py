"""The calendar of daily deals."""

from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessibleActionInterface
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from klondike_qt.window.dialogs.records.month import Day
from tests.ink import blurred
from tests.player import accessible
from tests.positions import case
from tests.storage.values import records_of, result

RESULTS = [
    *(result(day=date(2026, 2, day)) for day in range(1, 29)),
    result("l", day=date(2026, 3, 23), turn=3),
    result("l", day=date(2026, 3, 28)),
    result("h", day=date(2026, 3, 29)),
    result(day=date(2026, 3, 30)),
]


@pytest.fixture
def calendar(play):
    def open_on(*today, **settings):
        player = play(case("first-moves"), **settings)
        player.window.dealer.now = lambda: datetime(*today, 12, tzinfo=UTC)
        player.model.amend(replace(player.model.saved_games, records=records_of(RESULTS)))
        player.keys("Ctrl+Shift+D")
        return player

    return open_on


def squares(player):
    return {each.day.day: each for each in player.dialog.findChildren(Day) if each.isVisible()}


def test_keys_move_by_day_week_and_month_and_each_moves_the_focus(calendar):
    player = calendar(2026, 3, 31)
    assert player.focus == "Today, Tuesday, March 31, 2026. Not played."
    for key, name in [
        ("Left", "Monday, March 30, 2026. Turn 1: won. Turn 3: not played."),
        ("Up", "Monday, March 23, 2026. Turn 1: not played. Turn 3: not won yet."),
        ("PgUp", "Monday, February 23, 2026. Turn 1: won."),
        ("Down", "Monday, March 2,"),
        ("Home", "Today,"),
        ("PgUp", "Saturday, February 28,"),
        ("PgDown", "Saturday, March 28,"),
        ("Right", "Sunday, March 29, 2026. Turn 1: won with hints."),
    ]:
        before = player.dialog.focusWidget()
        player.keys(key)
        assert player.focus.startswith(name)
        assert player.dialog.focusWidget() is not before
        assert sorted(squares(player)) == list(range(1, 29 if "February" in name else 32))
    player.keys("Return")
    assert (player.model.game.day, player.model.game.turn) == (date(2026, 3, 29), 1)


def test_it_stops_at_today_and_at_the_first_deal_and_says_so(calendar):
    player = calendar(2026, 3, 4)
    for key in ("Right", "Down", "PgDown"):
        assert player.keys(key).startswith("The next daily deal comes at")
    assert player.keys("PgUp", "PgUp", "PgUp") == "There are no earlier daily deals."
    assert player.dialog.note.text() == "There are no earlier daily deals."
    assert player.dialog.month.day == date(2026, 1, 4)


def test_streaks_and_months_are_told_for_both_modes(calendar):
    player = calendar(2026, 3, 31)
    told = [(player.keys(key), player.focus)[1] for key in ("Tab", "Down", "Down")]
    assert told[0] == "Turn 1: 2 daily deals won in a row. Turn 3: 0 daily deals won in a row."
    assert told[1] == "Turn 1: 2 of 31 won this month. Turn 3: 0 of 31 won this month."
    assert told[2].startswith("Turn 1: 1 month")
    player.keys("Tab", "Tab", "Return")
    assert (player.model.game.day, player.model.game.turn) == (date(2026, 3, 31), 3)


def test_the_mouse_chooses_and_plays_but_not_a_day_to_come(calendar):
    player, left = calendar(2026, 3, 4), Qt.MouseButton.LeftButton
    dialog = player.dialog
    QTest.mouseClick(squares(player)[2], left)
    QTest.mouseDClick(squares(player)[9], left)
    assert (player.dialog, dialog.month.day) == (dialog, date(2026, 3, 2))
    [back] = (each for each in dialog.findChildren(QWidget) if "Previous" in each.toolTip())
    QTest.mouseClick(back, left)
    assert dialog.heading.text() == "★ February 2026, Turn 1 ★"
    assert dialog.heading.accessibleName() == "February 2026, Turn 1, completed"
    QTest.mouseClick(squares(player)[17], left)
    QTest.mouseDClick(squares(player)[17], left)
    assert player.model.game.day == date(2026, 2, 17)


@pytest.mark.parametrize(("language", "first"), [("en_US", 1), ("de_DE", 2)])
def test_the_week_begins_as_the_locale_has_it(calendar, language, first):
    days = squares(calendar(2026, 3, 31, language=language))
    assert [day for day in range(1, 8) if days[day].x() == min(d.x() for d in days.values())] == [
        first
    ]


@pytest.mark.parametrize("today", [(1970, 1, 1), (2099, 12, 31), (9998, 12, 31)])
def test_any_year_builds_only_one_month(calendar, today):
    player = calendar(*today)
    assert len(player.dialog.findChildren(Day)) == 32
    player.keys("Left", "Return")
    assert (date(*today) - player.model.game.day).days == 1


@pytest.mark.parametrize("theme", ["classic", "black_on_white", "yellow_on_black"])
def test_a_days_mark_is_of_the_mode_in_play_and_survives_the_blur(calendar, theme):
    player = calendar(2026, 3, 31, theme=theme)
    player.dialog.resize(1070, 650)
    player.settle()

    def mark(day):
        square = squares(player)[day]
        room, rows = square.parts()[1].toRect(), blurred(square.grab().toImage())
        return [each for row in rows[room.top() :][: room.height()] for each in row[room.left() :]]

    def differing(one, other):
        return sum(abs(a - b) >= 0.15 * 255 for a, b in zip(one, other, strict=True)) / len(one)

    unplayed, lost_in_turn_3, *played = map(mark, (22, 23, 28, 29, 30))
    assert differing(unplayed, lost_in_turn_3) == 0
    shares = [differing(*pair) for pair in combinations([unplayed, *played], 2)]
    assert min(shares) > 0.08, shares


def test_day_numbers_grow_with_the_text_size(calendar):
    def height(text_size):
        player = calendar(2026, 3, 31, text_size=text_size)
        number, _mark = squares(player)[30].parts()
        player.leave()
        return number.height()

    assert height(200) > 1.9 * height(100)


def test_a_reader_finds_the_month_and_can_press_a_day_that_has_come(calendar):
    player, press = calendar(2026, 3, 4), QAccessibleActionInterface.pressAction()
    assert accessible(player.dialog.month).role().name == "Grouping"
    past, future = (accessible(squares(player)[day]).actionInterface() for day in (2, 9))
    assert (press in past.actionNames(), press in future.actionNames()) == (True, False)
    past.doAction(press)
    assert player.model.game.day == date(2026, 3, 2)


def test_in_braille_the_state_comes_before_the_date(calendar):
    player = calendar(2026, 3, 31, braille_style=True)
    told = [(player.keys(key), player.focus)[1] for key in ("Left", "Left", "Home", "Tab")]
    assert told == [
        "T1 won, T3 --: Mon 30 Mar 26",
        "T1 hints, T3 --: Sun 29 Mar 26",
        "T1 --, T3 --: today",
        "Daily streak: T1 2, T3 0",
    ]


def test_the_buttons_keep_their_order_and_enter_takes_the_players_mode(play):
    player = play(case("first-moves"))
    for turn in (1, 3):
        player.window.dealer.new_game(turn)
        player.keys("Ctrl+Shift+D")
        buttons = sorted(player.dialog.buttons.buttons(), key=lambda button: button.x())
        plays = [(each.text(), each.isDefault()) for each in buttons if "Play" in each.text()]
        assert plays == [("Play Turn &1", turn == 1), ("Play Turn &3", turn == 3)]
        player.keys("Esc")


def test_home_on_today_tells_the_day(play):
    player = play(case("first-moves"))
    assert player.keys("Ctrl+Shift+D", "Home").startswith("Today, ")
