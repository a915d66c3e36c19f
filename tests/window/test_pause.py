"""A pause stops the clock, and keeps the cards from eye and ear."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from klondike_qt.model.clock import Clock
from klondike_qt.model.mode import Mode
from klondike_qt.storage.game import Game
from tests.player import accessible
from tests.positions import case

CARD = re.compile("clubs|diamonds|hearts|spades")


def names_under(interface):
    yield interface.text(QAccessible.Text.Name)
    for index in range(interface.childCount()):
        yield from names_under(interface.child(index))


def test_the_clock_stops_and_stays_stopped_when_the_window_is_left_and_found_again(play):
    player, now = play(case("first-moves")), [0]
    player.model.clock = Clock(lambda: now[0])
    for key in ("D", "P", "F1", "Esc", "P"):
        player.keys(key)
        now[0] += 10
    assert player.model.game.seconds == 20


def test_the_paused_window_looks_the_same_whatever_the_cards(play):
    player, pictures = play(case("first-moves")), []
    for number in (7, 8):
        player.window.dealer.start(Game.dealt(number, 1))
        player.keys("3", "Space", "Z", "B", "P")
        player.settle()
        pictures.append(player.window.centralWidget().grab().toImage())
        player.keys("P")
    assert pictures[0] == pictures[1]


def test_no_card_can_be_heard(play):
    player = play(case("first-moves"))
    player.keys("D", "H")
    assert any(map(CARD.search, names_under(accessible(player.window))))
    assert "The game is paused. P goes on." in player.keys("P")
    assert list(filter(CARD.search, names_under(accessible(player.window)))) == []


def test_keys_can_be_described_in_a_pause(play):
    player = play(case("first-moves"))
    assert "D: Draw." in player.keys("P", "Shift+F1", "D")
    player.keys("Esc")
    assert player.model.mode is Mode.PAUSED


@pytest.mark.parametrize("switches", ["one", "two"])
@pytest.mark.parametrize("key", ["Space", "Return"])
def test_a_switch_leaves_the_pause_and_plays_nothing(play, switches, key):
    player = play(case("first-moves"), switches=switches)
    player.window.run("pause")
    player.keys(key)
    assert (player.model.mode, player.position) == (Mode.PLAY, case("first-moves"))


def test_the_tutorial_has_no_pause(play):
    player = play(case("first-moves"))
    assert "nothing to pause" in player.keys("F2", "P")
    assert player.view.isVisible()


@pytest.mark.parametrize("key", ["P", "Space", "Return", "Esc", None])
def test_the_key_or_a_click_goes_on_where_the_player_was(play, key):
    player = play(case("first-moves"))
    player.keys("3", "Space", "P", "Tab", "Left")
    selection = player.model.selection
    assert player.focus == "Go on"
    if key:
        player.keys(key)
    else:
        QTest.mouseClick(
            player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(40, 300)
        )
    assert (player.model.mode, player.view.isVisible()) == (Mode.PLAY, True)
    assert player.model.selection == selection
    assert player.focus.startswith("Column 3")


def test_a_new_game_ends_the_pause(play):
    player = play(case("first-moves"))
    assert "New game" in player.keys("P", "Ctrl+N")
    assert (player.model.mode, player.view.isVisible()) == (Mode.PLAY, True)
    assert player.window.stand_ins.have_focus


def test_the_cover_follows_the_windows_size(play):
    player = play(case("first-moves"))
    player.keys("P")
    player.resize(900, 600)
    cover = player.window.covers.pause.geometry()
    player.keys("P")
    player.settle()
    assert cover == player.view.geometry()
    assert player.view.board_scene.layout.size.toSize() == cover.size()
