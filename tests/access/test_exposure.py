"""What assistive tools find, without a real reader."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible

from klondike_qt.access.reader import Reader
from klondike_qt.engine import Pile
from klondike_qt.engine.position import Place
from klondike_qt.storage.game import Game
from tests.player import accessible, name_of, wait_until
from tests.positions import cards, case, played_positions, with_hidden_cards_shuffled


def children(player):
    board = accessible(player.view)
    return [board.child(index) for index in range(board.childCount())]


def find(player, start):
    return next(each for each in children(player) if name_of(each.object()).startswith(start))


def test_every_face_up_card_and_pile_can_be_found_focused_and_pressed(play):
    player = play(case("longest-column"))
    assert len(children(player)) == 1 + 3 + 25 + 1 + 4
    for child in children(player):
        assert child.role() == QAccessible.Role.ListItem
        assert child.state().focusable
        assert "Press" in child.actionInterface().actionNames()
        assert (
            accessible(player.view).childAt(*child.rect().center().toTuple()).object()
            is child.object()
        )
    find(player, "Column 1, 9 of diamonds").actionInterface().doAction("Set Focus")
    assert player.model.focus == (Pile.COLUMN_1, 1)
    for name in ("Column 3, 6 of diamonds", "Column 5, 7 of clubs"):
        find(player, name).actionInterface().doAction("Press")
    assert player.position.face_up(Pile.COLUMN_5) == cards("8D 7C 6D 5C")


def test_after_a_click_only_news_is_small_and_every_card_has_its_own_rectangle(play, monkeypatch):
    monkeypatch.setattr(Reader, "is_running", True)
    player = play(case("first-moves"))

    def untrue():
        return [
            name_of(each.object())
            for each in children(player)
            if each.rect().size() != each.object().size()
        ]

    player.click(player.point(Pile.STOCK))
    assert untrue() == ["Drew ace of clubs."]
    player.window.stand_ins.lent_name.end()
    assert untrue() == []
    player.model.focus_on(Place(Pile.COLUMN_1))
    # A card whose name has changed gets the focus anew, with no news.
    player.model.set_settings(replace(player.model.settings, short_names=True))
    wait_until(lambda: player.window.stand_ins.lent_name.borrower, 5)
    assert untrue() == []


def test_a_stand_in_follows_its_card_through_zoom_and_scrolling(play):
    player = play(case("longest-column"), zoom=300)
    player.keys("7", "Up")
    corner = player.view.board_scene.layout.places[player.model.focus].topLeft()
    seen_at = player.view.viewport().mapToGlobal(player.view.mapFromScene(corner))
    assert find(player, "Column 7, 2 of hearts").rect().topLeft() - seen_at == QPoint()


@settings(
    max_examples=12,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(position=played_positions)
def test_face_down_cards_change_nothing_said_shown_or_exposed(play, position):
    player = play(position)

    def everything(position):
        player.window.dealer.start(Game.starting_at(position))
        player.settle()
        keys = ("T", "Shift+T", "B", "O", "M", "K", "I", "7", "C", "G", "Up", "Space", "Esc")
        said = [player.keys(key) for key in keys]
        player.window.questions.find([card for column in hidden for card in column])
        said += [player.shown, player.ask("H"), player.focus]
        player.settle()
        return (
            said,
            [name_of(each.object()) for each in children(player)],
            player.view.grab().toImage(),
        )

    hidden = [column.down for column in position.tableau]
    assert everything(position) == everything(with_hidden_cards_shuffled(position, 1))
    player.leave()


@pytest.mark.parametrize(
    ("keys", "card"),
    [
        ("D", "ace of clubs"),
        ("D D", "10 of diamonds"),
        ("2 Space 1", "7 of hearts"),
        ("3 Return", "7 of diamonds"),
        ("3 Space Left F", "7 of diamonds"),
        ("2 Return U", "7 of hearts"),
        ("2 Space 1 U", "7 of hearts"),
    ],
)
def test_a_card_is_named_once(play, keys, card):
    assert play(case("first-moves")).keys(*keys.split()).lower().count(card) == 1


def test_picking_up_names_the_card_unless_it_was_just_named(play):
    player = play(case("first-moves"))
    assert player.keys("2", "Space") == "Picked up."
    assert player.keys("Esc", "O", "Space") == "Picked up 7 of hearts."


def test_the_same_sentence_is_said_again_and_after_a_dialog(play):
    player = play(case("first-moves"))
    assert player.keys("O") == player.keys("O") == player.keys("R") == "The foundations are empty."
    player.keys("4", "Ctrl+F")
    player.type("7h")
    heard = player.keys("Return")
    assert heard == "Column 4, queen of clubs, 3 face down | 7 of hearts is on top of column 2."
