"""The calendar of daily deals."""

from dataclasses import replace
from datetime import UTC, date, datetime
from itertools import combinations

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from klondike_qt.storage.results import GameEnd
from klondike_qt.window.dialogs.records.medals import paint_medal
from klondike_qt.window.dialogs.records.month import Day
from tests.positions import case
from tests.storage.values import records_of, result

RESULTS = [
    *(result(day=date(2026, 2, day)) for day in range(1, 29)),
    result("l", day=date(2026, 3, 23), turn=3),
    result("h", day=date(2026, 3, 29)),
    result(day=date(2026, 3, 30)),
]


@pytest.fixture
def calendar(play):
    def open_on(*today, language="en_US"):
        player = play(case("first-moves"), language=language)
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
    assert dialog.heading.text() == "★ February 2026 ★"
    assert dialog.heading.accessibleName() == "February 2026, completed"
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


def test_every_state_has_its_own_shape_in_one_ink(qapp):
    def picture(outcome):
        image = QImage(24, 24, QImage.Format.Format_Grayscale8)
        image.fill("white")
        with QPainter(image) as painter:
            paint_medal(painter, QRectF(image.rect()), outcome, "black", "black")
        return bytes(image.constBits())

    for one, other in combinations(
        map(picture, (None, GameEnd.LOST, GameEnd.WON, GameEnd.HINTS)), 2
    ):
        assert sum(a != b for a, b in zip(one, other, strict=True)) > 30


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
