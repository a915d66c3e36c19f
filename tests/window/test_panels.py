"""The planner, Find and the list of moves, beside the board."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.access.reader import Reader
from klondike_qt.engine import deal
from tests.positions import arranged, cards, case


@pytest.fixture
def planning(play):
    player = play(arranged("8S", stock="2C 3C 4C 5C 6C 7H 9C TC JC", turn=3))
    player.keys("D", "D", "D", "D", "Shift+K")
    return player


def panel(player):
    return player.window.stage.panel


def fans(player, heading):
    return [" ".join(map(str, draw.fan)) for draw in panel(player).picture.sections[heading]]


def test_the_planner_shows_how_taking_a_card_regroups_the_threes(planning):
    assert planning.dialog is None
    assert fans(planning, "This pass") == ["2C 3C 4C", "5C 6C 7H", "9C TC JC"]
    assert fans(planning, "A pass without 7 of hearts") == ["2C 3C 4C", "5C 6C 9C", "TC JC"]
    assert planning.keys("Right").startswith("Taking it brings 6 of clubs, 9 of clubs within")


def test_the_planner_draws_to_a_card_and_follows_the_game_until_escape(planning):
    planning.keys("Return")
    assert planning.focus.startswith("Waste, 7 of hearts")
    planning.keys("Return")
    assert fans(planning, "Next pass")[1] == "5C 6C 9C"
    planning.keys("Esc")
    assert panel(planning) is None


@pytest.mark.parametrize(("width", "has_cards"), [(800, False), (1280, True)])
def test_the_planner_shows_its_cards_only_where_they_can_be_read(play, width, has_cards):
    player = play(deal(7, 3), size=(width, 800), text_size=150)
    player.keys("D", "Shift+K")
    player.settle()
    assert panel(player).picture.isVisible() == has_cards


def test_for_a_reader_the_planner_closes_once_it_has_drawn(planning, monkeypatch):
    monkeypatch.setattr(Reader, "is_running", True)
    assert "7 of hearts, after 2 draws" in planning.keys("Return")
    assert panel(planning) is None


def test_a_double_click_on_a_small_card_draws_to_it(planning):
    planning.settle()
    picture = panel(planning).picture
    first = next(room for room, what in picture.places() if not isinstance(what, str))
    for act in (QTest.mouseClick, QTest.mouseDClick):
        act(picture, Qt.MouseButton.LeftButton, pos=first.center().toPoint())
    assert planning.position.waste == cards("2C 3C 4C")


def test_enter_after_the_planner_is_not_the_hints(play):
    player = play(deal(54290, 1))
    player.keys("D", "7")
    player.ask("H")
    assert "8 of spades" in player.keys("Shift+K", "Esc")
    player.keys("Return")
    assert not any(player.position.foundations)


@pytest.mark.parametrize("key", ["Shift+K", "Shift+M", "Ctrl+F", "Menu"])
def test_tab_reaches_close_and_a_pause_takes_the_panel_away(play, key):
    player = play(case("first-moves"))
    player.keys("D", key)
    stops = []
    while player.window.stage.panel_has_focus:
        stops.append(player.focus)
        assert len(stops) < 8
        player.keys("Tab")
    assert stops[-1] == "Close"
    player.window.run("pause")
    assert panel(player) is None


def test_find_replaces_a_failed_try_and_offers_every_card(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+F")
    player.type("zz")
    assert player.keys("Return") == "“zz” is not a card."
    player.type("h7")
    assert player.keys("Return").endswith("7 of hearts is on top of column 2.")
    assert panel(player) is None
    assert "Ace of diamonds" in player.keys("Ctrl+F", "Down", "Down", "Return")


def test_one_panel_replaces_another_and_a_move_closes_the_list_of_moves(play):
    player = play(case("first-moves"))
    player.keys("D", "Shift+K", "Ctrl+F")
    player.window.run("move_list")
    player.keys("Ctrl+Z")
    assert panel(player) is None
    assert QApplication.focusWidget() is player.window.stand_ins.focused


@pytest.mark.parametrize(
    ("reason", "modifier", "opens"),
    [
        ("Keyboard", "ShiftModifier", True),
        ("Keyboard", "NoModifier", False),
        ("Mouse", "ShiftModifier", False),
    ],
)
def test_windows_sends_shift_f10_as_a_request_for_a_context_menu(play, reason, modifier, opens):
    player = play(case("first-moves"))
    player.keys("3")
    at = QPoint(5, 5)
    event = QContextMenuEvent(
        QContextMenuEvent.Reason[reason], at, at, Qt.KeyboardModifier[modifier]
    )
    QApplication.sendEvent(QApplication.focusWidget(), event)
    assert (player.window.stage.panel_has_focus, QApplication.activePopupWidget()) == (opens, None)
