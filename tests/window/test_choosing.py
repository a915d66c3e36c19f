"""The new game chooser, the recent games, and the start's word on the daily deal."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from PySide6.QtWidgets import QAbstractButton, QListWidget

from klondike_qt.engine import deal
from klondike_qt.narration.text import long_date
from klondike_qt.storage.game import Game
from tests.player import wait_until
from tests.positions import case
from tests.storage.values import records_of, result


def test_arrows_choose_and_enter_takes_the_last_choice(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+Shift+N")
    assert player.focus == "Turn 1"
    player.keys("Right", "Tab", "Right", "Right", "Tab", "Right")
    assert "few passes" in player.dialog.meaning.text()
    player.keys("Return")
    numbers = set()
    for again in ([], ["Ctrl+Shift+N", "Return"], ["Ctrl+N"]):
        player.keys(*again)
        game = player.model.game
        assert (game.turn, game.rules.house, player.model.settings.deals) == (3, "vegas", "hard")
        numbers.add(game.number)
    assert len(numbers) == 3


def test_cancelling_changes_nothing(play):
    player = play(case("first-moves"))
    settings = player.model.settings
    player.keys("Ctrl+Shift+N", "Right", "Tab", "Left", "Esc")
    assert (player.position, player.model.settings) == (case("first-moves"), settings)


def test_a_number_is_dealt_in_the_chosen_mode_and_a_bad_one_is_kept_to_mend(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+Shift+N", "Right", "Tab", "Tab", "Tab")
    player.type("47x")
    assert "“47x” is not a whole number" in player.keys("Return")
    problem = player.dialog.problem
    assert problem.visibleRegion().boundingRect() == problem.rect()
    player.keys("Backspace", "Return")
    assert player.position == deal(47, 3)


def test_a_number_leaves_the_level_alone_and_a_click_on_a_level_clears_the_number(play):
    player = play(case("first-moves"))
    level = player.model.settings.deals
    player.keys("Ctrl+Shift+N", "Tab", "Left", "Tab", "Tab", "7", "Return")
    assert (player.model.game.number, player.model.settings.deals) == (7, level)
    player.keys("Ctrl+Shift+N")
    player.dialog.number.setText("7")
    player.dialog.level.by_value["easy"].click()
    assert player.dialog.number.text() == ""


def test_todays_daily_deals_say_whether_they_are_done_and_are_one_press(play):
    player = play(case("first-moves"))
    today = player.window.dealer.now().date()
    player.window.dealer.start(Game.starting_at(case("ready-to-finish"), 1, today))
    player.keys("A", "Ctrl+Shift+N", "Shift+Tab")
    assert player.focus == "Today’s daily deal in Turn 3: not played"
    assert player.dialog.daily.tiles[0].text() == "Turn 1: won"
    assert (
        min(each.height() for each in player.dialog.findChildren(QAbstractButton) if each.text())
        >= 44
    )
    player.keys("Return")
    assert (player.model.game.day, player.position.turn) == (today, 3)


def test_recent_games_tell_their_date_and_progress_and_enter_resumes(play):
    player = play(case("ready-to-finish"))
    player.keys("A")
    player.window.dealer.numbered(7)
    player.keys("D", "Ctrl+N", "Ctrl+Shift+B")
    rows, today = player.dialog.findChild(QListWidget), long_date(date.today())
    assert [rows.item(row).text() for row in range(rows.count())] == [
        f"Deal 7, Turn 1. 1 move made. The foundations are empty. Played on {today}.",
        f"Position “test”, Turn 1. Won in 16 moves and 0 seconds. Played on {today}.",
    ]
    player.keys("Down", "Return")
    assert player.position.is_won


def test_the_picture_of_a_recent_game_shows_its_open_cards_and_no_others(play):
    player, pictures = play(case("first-moves")), []
    start = deal(7, 1)
    for position in (start, start._replace(stock=start.stock[::-1]), deal(8, 1)):
        recent = (Game.starting_at(position, name="test"),)
        player.model.amend(replace(player.model.saved_games, recent=recent))
        player.keys("Ctrl+Shift+B")
        pictures.append(player.dialog.grab().toImage())
        player.keys("Esc")
    assert pictures[0] == pictures[1] != pictures[2]


def test_a_start_mentions_the_daily_deal_until_it_is_played(play):
    first = play(case("first-moves"))
    yesterday = datetime.now(UTC).date() - timedelta(1)
    first.model.amend(replace(first.model.saved_games, records=records_of([result(day=yesterday)])))
    first.leave()
    second = play(folder=first.folder)
    assert "Ctrl+D plays today’s daily deal, for your streak of 1 day." in second.opening
    model, dealer = second.model, second.window.dealer
    model.set_settings(replace(model.settings, mention_daily=False))
    assert dealer.daily_reminder() == ""
    model.set_settings(replace(model.settings, mention_daily=True))
    second.keys("Ctrl+D", "D", "Ctrl+N")
    assert dealer.daily_reminder() == ""


def test_a_recent_game_is_reviewed_while_the_game_in_play_waits(play):
    player = play(case("ready-to-finish"))
    player.keys("A", "Ctrl+N", "D")
    history = player.model.history
    player.keys("Ctrl+Shift+B", "Tab", "Tab", "Return")
    wait_until(lambda: not player.model.is_playing)
    assert player.model.game.name == "test"
    player.window.run("back_to_my_game")
    assert (player.model.is_playing, player.model.history) == (True, history)


@pytest.mark.parametrize("arrow", ["Left", "Right", "Up", "Down"])
def test_every_arrow_goes_round_a_group_of_choices(play, arrow):
    player = play(case("first-moves"))
    player.keys("Ctrl+Shift+N", arrow, arrow, arrow, "Return")
    assert (player.position.turn, player.model.game.name) == (3, "")
