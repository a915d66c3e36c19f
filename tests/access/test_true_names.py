"""A braille line changes only with the focus, so no name may change without a focus move."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from klondike_qt.access import lent_name
from klondike_qt.access.reader import Reader
from tests.player import accessible, name_of, wait_until
from tests.positions import case


@pytest.mark.parametrize(
    ("keys", "news", "name"),
    [
        ("D D D", "Drew 8 of hearts.", "Waste, 8 of hearts"),
        ("Space", "Drew ace of clubs.", "Stock, 23 cards"),
        ("2 Space 1", "7 of hearts to column 1. Turned up 3 of spades.", "Column 1, 7 of hearts"),
        ("2 Return", "7 of hearts to column 1. Turned up 3 of spades.", "Column 2, 3 of spades"),
        ("D D U", "Draw undone.", "Waste, ace of clubs"),
        ("D U Ctrl+Y", "Drew ace of clubs.", "Waste, ace of clubs"),
        ("D Ctrl+R", "Restarted", "Waste, empty"),
        ("Ctrl+N", "New game", "Stock, 24 cards"),
        ("2 Space", "Picked up.", "Column 2, 7 of hearts, picked up"),
        ("2 Space Esc", "Put back.", "Column 2, 7 of hearts, 1 face down"),
    ],
)
def test_the_news_comes_as_the_name_of_a_new_focus(play, keys, news, name):
    player = play(case("first-moves"))
    *before, last = keys.split()
    player.keys(*before)
    old, announced = QApplication.focusWidget(), []
    player.window.announcer.announced.connect(announced.append)
    assert player.keys(last).startswith(news)
    assert (QApplication.focusWidget() is old, announced) == (False, [])
    assert player.focus.startswith(name)


def test_a_card_takes_its_name_back_by_itself(play):
    player = play(case("first-moves"))
    player.keys("D")
    wait_until(lambda: name_of(QApplication.focusWidget()) == "Waste, ace of clubs", seconds=4)


def test_a_slow_reader_is_waited_for(qapp, monkeypatch):
    monkeypatch.setattr(lent_name, "_LENT_MS", 0)
    monkeypatch.setattr(lent_name, "_QUIET_MS", 0)
    monkeypatch.setattr(lent_name, "_BUSY_MS", 60_000)
    name, borrower = lent_name.LentName(qapp), object()
    name.lend(borrower, "News.", awaits_reader=True)
    name.note_focus()
    name.note_question()
    wait_until(lambda: not name._due.isActive())
    assert name.borrower is borrower
    name.note_speech()
    wait_until(lambda: name.borrower is None, seconds=4)


@pytest.mark.parametrize(
    ("change", "name"),
    [
        ({"language": "de"}, "Spalte 2"),
        ({"short_names": True}, "Column 2, 7H"),
        ({"braille_style": True}, "7H c2 1dn"),
    ],
)
def test_a_setting_that_changes_the_name_moves_the_focus(play, change, name):
    player = play(case("first-moves"))
    player.keys("2")
    player.model.set_settings(replace(player.model.settings, **change))
    player.settle()
    assert [heard[: len(name)] for heard in player.heard()] == [name]


def test_stand_ins_do_not_pile_up_and_the_focus_does_not_soon_return(play):
    player = play(case("first-moves"))
    holders = []
    for key in "DU" * 20:
        player.keys(key)
        holders.append(QApplication.focusWidget())
    assert len(set(holders[:6])) == 6
    assert len(set(holders)) <= 12


def test_the_braille_style_for_a_reader_with_one_text_for_both(play):
    player = play(case("first-moves"), braille_style=True)
    assert player.keys("2") == "7H c2 1dn"
    assert player.keys("Return") == "7H c2>c1 c2:3S*"
    assert player.keys("T") == "7H 3S AD QC KD 5C 9H"


def test_the_braille_style_follows_the_speech_where_the_reader_allows(play, monkeypatch):
    monkeypatch.setattr(Reader, "brailles_apart", True)
    player = play(case("first-moves"), braille_style=True)
    assert player.keys("2") == "Column 2, 7 of hearts, 1 face down"
    accessible(QApplication.focusWidget()).text(QAccessible.Text.Description)
    wait_until(lambda: player.window.stand_ins.lent_name.borrower)
    assert name_of(QApplication.focusWidget()) == "7H c2 1dn"
    assert not accessible(QApplication.focusWidget()).state().checked


def test_old_news_is_not_told_again_after_a_dialog(play, monkeypatch):
    monkeypatch.setattr(lent_name, "_LENT_MS", 60_000)
    assert play(case("first-moves")).keys("D", "Ctrl+G", "Esc") == "Waste, ace of clubs"


@pytest.mark.parametrize("away", ["Ctrl+F", "Shift+K", "Ctrl+G"])
def test_a_quick_return_to_the_board_names_the_card_and_not_the_last_move(play, away):
    player = play(case("first-moves"))
    player.keys("2", "Return", away)
    assert player.keys("Esc").startswith("Column 2, 3 of spades")
