"""What holds for every dialog, and the help."""

import re

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton

from klondike_qt.access.reader import Reader
from klondike_qt.engine import deal
from klondike_qt.window.dialogs.base import Dialog
from tests.positions import case


def test_enter_means_the_same_wherever_the_focus_has_been(play):
    player = play(case("first-moves"))
    player.keys("D", "Ctrl+N", "D")
    walked = []
    for name, command in player.window.keymap.commands.items():
        if command.text.endswith("…"):
            player.window.run(name)
            player.come_back()
            if isinstance(dialog := player.dialog, Dialog):
                first = dialog.focusWidget()
                meaning = dialog._button_for_enter()
                for count in range(1, 5):
                    player.keys(*["Tab"] * count, *["Shift+Tab"] * count)
                    assert (dialog.focusWidget(), dialog._button_for_enter()) == (first, meaning)
                assert sum(each.isDefault() for each in dialog.findChildren(QPushButton)) == 1
                walked.append(name)
            while player.dialog:
                player.dialog.close()
            player.come_back()
    assert {"keys", "numbered", "find_command", "recent"} <= set(walked)


@pytest.mark.parametrize("turn", [1, 3])
@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_tab_reaches_every_button_of_every_dialog(play, turn, key):
    player = play(deal(7, turn))
    player.keys("D", "Ctrl+N", "D")
    missed = {}
    for name, command in player.window.keymap.commands.items():
        if command.text.endswith("…"):
            player.window.run(name)
            player.come_back()
            if isinstance(dialog := player.dialog, Dialog):
                stops = []
                while dialog.focusWidget() not in stops:
                    stops.append(dialog.focusWidget())
                    player.keys(key)
                buttons = (each for each in dialog.buttons.buttons() if each.isEnabled())
                missed[name] = [each.text() for each in buttons if each not in stops]
            while player.dialog:
                player.dialog.close()
            player.come_back()
    assert "days" in missed
    assert not any(missed.values()), missed


def test_a_held_access_key_does_not_answer_the_question_that_it_brought_up(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+G")
    for is_held in (True, False):
        alt = Qt.KeyboardModifier.AltModifier
        key = QKeyEvent(QEvent.Type.ShortcutOverride, Qt.Key.Key_P, alt, "", is_held)
        key.ignore()
        QApplication.sendEvent(player.dialog, key)
        assert key.isAccepted() is is_held


def test_enter_after_a_walk_changes_a_key_and_does_not_erase_it(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+K", "H", "Tab", "Tab", "Shift+Tab", "Shift+Tab", "Return")
    assert (player.dialog.windowTitle(), player.window.keymap.keys("hint")) == ("New key", ["H"])


def test_enter_presses_the_focused_button_but_not_while_it_is_held(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+G", "7")
    plain = Qt.KeyboardModifier.NoModifier
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, plain, "", True)
    QApplication.sendEvent(QApplication.focusWidget(), held)
    player.dialog.leave.setFocus()
    player.keys("Return")
    assert (player.dialog, player.model.game.number) == (None, None)
    player.keys("Ctrl+G", "7", "Tab", "Shift+Tab", "Return")
    assert player.model.game.number == 7


def test_the_help_jumps_between_headings_and_says_that_they_are(play, monkeypatch):
    monkeypatch.setattr(Reader, "is_running", True)
    player = play(case("first-moves"))
    assert player.keys("F1", "H") == "The rules, heading"
    assert player.dialog.page.textCursor().block().text() == "The rules, heading"
    assert player.keys("Shift+H") == "The first ten keys, heading"
    assert player.keys("Shift+H") == "There is no further heading."
    assert player.keys(*"H" * (player.dialog.topic.count() - 1)) == "Keys, heading"


def test_by_sight_a_heading_is_only_its_title(play):
    player = play(case("first-moves"))
    player.keys("F1")
    assert player.dialog.page.toPlainText().startswith("The rules\n")
    player.keys("H")
    assert player.dialog.topic.currentText() == "Moving cards"


@pytest.mark.parametrize(
    ("typed", "heard"),
    [(" STUCK ", "You are stuck"), ("<b>", "“<b>” is not in the help."), ("", "Type what")],
)
def test_the_help_is_searched(play, typed, heard):
    player = play(case("first-moves"))
    player.keys("F1", "Ctrl+End", "Ctrl+F")
    player.type(typed)
    assert player.keys("Return").startswith(heard)


def test_a_search_goes_on_and_back(play):
    player = play(case("first-moves"))
    player.keys("F1", "Ctrl+F")
    player.type("alternating")
    first = player.keys("Return")
    assert player.dialog.page.hasFocus()
    assert player.keys("F3") == player.keys("Shift+F3") == first
    assert player.dialog.page.textCursor().selectedText() == "alternating"


@pytest.mark.parametrize(
    ("house", "untrue"),
    [("relaxed", r"(?i)only[^.]* king"), ("vegas", "as often as you like|costs nothing")],
)
def test_the_help_fits_the_rules_of_the_game(play, house, untrue):
    player = play(case("first-moves"), house_rules=house)
    player.keys("F1")
    assert re.search(untrue, player.dialog.page.toPlainText())
    player.keys("Esc", "Ctrl+N", "F1")
    assert not re.search(untrue, player.dialog.page.toPlainText())
