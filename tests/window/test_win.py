"""The cascade, the panel, and what a win says."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColorSpace
from PySide6.QtTest import QTest

from klondike_qt.storage.game import Game
from klondike_qt.window import after_win
from klondike_qt.window.covers.cascade import DURATION_MS, STEPS
from tests.player import wait_until
from tests.positions import case
from tests.storage.values import records_of, result

_numbers = count(100)


def win(player, seconds=0, **details):
    game = Game.starting_at(case("ready-to-finish"), **{"number": next(_numbers)} | details)
    player.window.dealer.start(replace(game, seconds=seconds))
    return player.keys("A")


def cascading(play, **options):
    player = play(case("ready-to-finish"), **{"animation": "fast"} | options)
    player.keys("A")
    wait_until(lambda: player.window.covers.cascade)
    return player, player.window.covers


def shows_panel(covers):
    return covers.panel is not None and covers.panel.isVisible()


def test_a_win_tells_the_record_and_the_streak(play):
    player = play(case("first-moves"))
    assert win(player, 400).endswith("6 minutes 40 seconds! On your own. Ctrl+N deals a new game.")
    win(player, 300)
    first, rest = re.search(r"(You won.*!) (.*)", win(player, 245)).groups()
    assert first == "You won in 16 moves and 4 minutes 5 seconds!"
    assert rest == (
        "On your own: a new record for time; 3 wins in a row; you usually need 16 moves and "
        "5 minutes 50 seconds. Ctrl+N deals a new game."
    )
    assert "your bests are 16 moves and 4 minutes 5 seconds" in win(player, 500)


def test_the_panel_holds_the_same_for_a_reader_and_tab_reaches_all_of_it(play):
    player, today = play(case("first-moves")), datetime.now(UTC).date()
    yesterday = result(day=today - timedelta(1), moves=16)
    player.model.amend(replace(player.model.saved_games, records=records_of([yesterday])))
    assert "a daily streak of 2 days" in win(player, 245, number=2, day=today)
    player.keys("F5", "Tab")
    for words in ("a new record for time", "Old best 5 minutes", "Longest 2", "Daily streak 2"):
        assert words in player.focus
    stops = [player.keys("Tab") or player.focus for _ in player.window.covers.panel.buttons]
    assert (stops[0], stops[-1]) == ("New game", "Copy result")


def test_a_game_that_is_won_again_is_compared_with_its_first_win(play):
    player = play(case("first-moves"))
    win(player, 300)
    win(player, 100)
    player.keys("U")
    player.model.clock.reset(130)
    assert "your bests are 16 moves and 1 minute 40 seconds" in player.keys("Ctrl+Y").lower()


def test_a_click_on_copy_is_confirmed_on_its_button(play):
    player = play(case("first-moves"))
    win(player)
    button = player.window.covers.panel.buttons["copy"]
    button.click()
    assert button.text() == "Copied"
    win(player)
    assert button.text() == "Copy result"


def test_a_helped_win_says_so_and_sets_no_record(play):
    player = play(case("first-moves"))
    win(player, 300)
    player.window.dealer.start(Game.starting_at(case("ready-to-finish"), number=5))
    player.model.note_solver_help()
    assert "solver’s help, which sets no record" in player.keys("A")


def test_without_animation_the_panel_comes_at_once_and_the_keys_still_work(play):
    player = play(case("ready-to-finish"))
    covers = player.window.covers
    player.keys("A")
    assert (shows_panel(covers), covers.cascade, player.dialog) == (True, None, None)
    assert player.window.stand_ins.have_focus
    assert player.window.notes.buttons == []
    player.keys("F5", "Tab", "Tab", "Ctrl+Z")
    assert (shows_panel(covers), player.position.is_won) == (False, False)
    assert player.window.stand_ins.have_focus
    player.keys("Ctrl+Y", "F5", "Tab", "Tab", "Return")
    assert (shows_panel(covers), player.position.foundation_count) == (False, 0)


def test_the_cascade_waits_for_the_cards_and_ends_in_the_panel_without_a_word(play):
    player = play(case("ready-to-finish"), animation="fast")
    covers = player.window.covers
    player.keys("A")
    assert (covers.cascade, shows_panel(covers)) == (None, False)
    wait_until(lambda: covers.cascade)
    assert not player.view.board_scene.cards.are_moving
    covers.cascade.time.setCurrentTime(DURATION_MS["fast"])
    assert shows_panel(covers)
    wait_until(covers.cascade.isHidden)
    assert player.heard() == []


@pytest.mark.parametrize("key", ["Shift", "Left", "F9", None])
def test_any_key_or_click_ends_the_cascade(play, key):
    player, covers = cascading(play)
    assert not shows_panel(covers)
    if key:
        player.keys(key)
    else:
        QTest.mouseClick(
            player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(600, 400)
        )
    assert (shows_panel(covers), covers.cascade.is_running) == (True, False)
    assert player.position.is_won


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(after_win, "monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize("key", ["Space", "Return", "D", "Left", "3", "Esc", "P"])
def test_the_plain_key_that_ends_the_cascade_only_tells_the_win_again(play, clock, key):
    player, covers = cascading(play)
    before = (player.shown, player.model.focus, player.position)
    clock[0] += 5
    assert player.keys(key).startswith("You won in")
    assert (player.shown, player.model.focus, player.position) == before
    assert shows_panel(covers)
    assert player.window.stand_ins.have_focus


def test_tab_ends_the_cascade_and_goes_to_the_panel(play):
    player, covers = cascading(play)
    player.keys("Tab")
    assert covers.panel.result.hasFocus()


def test_a_key_of_the_cards_on_a_button_tells_the_way_back(play):
    player = play(case("first-moves"))
    win(player)
    assert (
        player.keys("Tab", "Tab", "T") == "That key works on the cards. Escape goes back to them."
    )
    player.keys("Esc")
    assert player.window.stand_ins.have_focus


def test_undo_and_questions_work_through_the_cascade(play):
    assert cascading(play)[0].keys("B")
    player, _covers = cascading(play)
    player.keys("U")
    assert not player.position.is_won


@pytest.mark.parametrize("keys", [["Return"], ["Tab", "Return"]])
def test_enter_takes_a_new_game_but_not_while_it_is_still_being_hit(play, clock, keys):
    player = play(case("ready-to-finish"))
    player.keys("A")
    for _ in range(8):
        clock[0] += 0.4
        assert player.keys("Return").startswith("You won in")
        assert player.position.is_won
    clock[0] += 1
    assert player.keys("Space") == "You won! Ctrl+N deals a new game."
    assert "New game" in player.keys(*keys)


def test_tab_passes_over_the_empty_piles_and_a_won_game_has_no_pause(play):
    player = play(case("ready-to-finish"))
    assert "nothing to pause" in player.keys("A", "P")
    player.keys("W")
    assert player.marks() == []
    assert not any(item.isVisible() for item in player.view.board_scene.numbers.values())
    player.keys("Tab")
    assert player.focus.startswith("You won!")


def test_a_position_counts_for_nothing_and_an_old_win_shows_no_lost_streak(play):
    player = play(case("first-moves"))
    win(player, 300)
    assert "From a position, which counts for nothing" in win(player, 5, number=None, name="007")
    assert "Best" not in player.window.covers.panel.result.spoken
    player.window.dealer.start(Game.dealt(9, 1))
    player.keys("D")
    player.window.dealer.resume(
        next(each for each in player.model.saved_games.recent if each.entry == 0)
    )
    assert player.position.is_won
    assert "Wins in a row" not in player.window.covers.panel.result.spoken


def test_only_the_top_card_of_a_foundation_casts_a_shadow_during_auto_finish(play):
    player = play(case("ready-to-finish"), animation="slow")
    player.keys("A")
    cards = player.view.board_scene.cards
    cards._animation.setCurrentTime(cards._animation.duration() - 1)
    assert cards.are_moving
    assert sum(item.isVisible() for item in cards.items.values()) <= 4 + len(cards._flights)


def test_undo_takes_the_cascade_away(play):
    player, covers = cascading(play)
    player.keys("Ctrl+Z")
    assert (covers.cascade, shows_panel(covers), covers.is_showing) == (None, False, False)


def test_a_won_game_is_resumed_with_its_panel_and_no_cascade(play):
    first = play(case("ready-to-finish"), animation="fast")
    first.keys("A")
    first.leave()
    covers = play(folder=first.folder).window.covers
    wait_until(lambda: shows_panel(covers))
    assert covers.cascade is None


@pytest.mark.parametrize(
    ("size", "text_size"), [((1366, 704), 200), ((1366, 704), 100), ((600, 400), 200)]
)
def test_the_panel_fits_the_table(play, size, text_size):
    player = play(case("first-moves"), size=size, text_size=text_size, show_score=True)
    win(player, 300)
    win(player, 200)
    player.settle()
    panel = player.window.covers.panel
    assert player.view.geometry().contains(panel.geometry())
    for button in panel.buttons.values():
        assert panel.rect().contains(button.geometry())
        assert button.width() >= button.sizeHint().width()
        assert button.height() >= 44
        if size[0] > 1000:
            assert button.fontInfo().pixelSize() >= player.window.fontInfo().pixelSize()


def swings(levels, least=0.1):
    """When the light turned round, by WCAG's measure of a flash: a tenth of the brightest."""
    turns, low, high, rising = [], levels[0], levels[0], None
    for index, level in enumerate(levels):
        low, high = min(low, level), max(high, level)
        if rising is not True and level - low >= least:
            turns.append(index)
            rising, high = True, level
        elif rising is not False and high - level >= least:
            turns.append(index)
            rising, low = False, level
    return turns


@pytest.mark.parametrize("theme", ["classic", "dark", "black_on_white", "yellow_on_black"])
def test_no_part_of_the_cascade_flashes_more_than_three_times_a_second(play, theme):
    _player, covers = cascading(play, theme=theme, size=(600, 400))
    cascade, stride, frames = covers.cascade, 2, []
    cascade.time.stop()
    linear = QColorSpace(QColorSpace.NamedColorSpace.SRgbLinear)
    for step in range(0, STEPS, stride):
        cascade.advance_to(step)
        image = cascade.grab().toImage()
        image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
        # A sixth of the width by a sixth of the height is about the least area that counts.
        parts = image.convertedToColorSpace(linear).scaled(
            QSize(6, 6), mode=Qt.TransformationMode.SmoothTransformation
        )
        colours = [parts.pixelColor(x, y) for x in range(6) for y in range(6)]
        frames.append(
            [0.2126 * c.redF() + 0.7152 * c.greenF() + 0.0722 * c.blueF() for c in colours]
        )
    second = STEPS / stride * 1000 / min(DURATION_MS.values())
    found = [swings(levels) for levels in zip(*frames, strict=True)]
    assert frames[0] != frames[-1]
    most = max(
        sum(at <= each < at + second for each in turns) for turns in found for at in [0, *turns]
    )
    assert most <= 6


def test_the_measure_of_flashes_finds_one():
    assert len(swings([0.1, 0.3] * 4)) == 7
    assert swings([0.1, 0.15, 0.3, 0.25, 0.6]) == [2]


def test_the_panel_makes_way_for_the_review_and_comes_back(play):
    player = play(case("ready-to-finish"))
    covers = player.window.covers
    player.keys("A", "F5", "Tab", "Tab", "Tab", "Return")
    wait_until(lambda: not player.model.is_playing)
    assert not shows_panel(covers)
    player.window.run("review")
    assert (player.model.is_playing, shows_panel(covers)) == (True, True)
