import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import deal
from klondike_qt.solver import solve
from klondike_qt.window import bounce
from tests.positions import arranged, case

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
PLAIN, KEYPAD = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier


def send(key, modifiers=PLAIN, scan_code=0, held=False):
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, "", held)
    QApplication.sendEvent(QApplication.focusWidget(), event)


@pytest.mark.parametrize("turn", [1, 3])
def test_a_whole_game_by_keys_with_no_silent_key(play, turn):
    player = play(deal(7, turn), zoom=100 * turn)
    answers = []
    player.follow(
        solve(player.position).moves, lambda move: answers.extend(player.move_by_keys(move))
    )
    assert all(answers)
    assert "A finishes the game" in answers[-1]
    assert "You won" in player.keys("A")
    assert player.position.is_won


def test_moving_about(play):
    player = play(case("longest-column"))
    steps = {
        "Right": "Waste, 4 of spades",
        "Up": "Waste, jack of hearts, covered",
        "7": "Column 7, ace of spades, 6 face down",
        "Down": "Nothing further down.",
        "2": "Column 2, empty, takes a king",
        "End": "Foundation 4, empty, takes an ace",
        "8": "Foundation 1, 2 of clubs",
        "Home": "Stock, 5 cards",
        "Left": "This is the first pile.",
        "0": "Waste, 4 of spades",
        "W": "Waste, 4 of spades",
    }
    assert {key: player.keys(key) for key in steps} == steps
    assert player.keys("4", "Up") == "Further up: 2 face-down cards."


def test_tab_goes_round_the_window_and_letters_belong_to_the_board(play):
    player = play(case("first-moves"))
    stops = []
    while player.keys("Tab") != "Stock, 24 cards":
        assert len(stops) < 20
        stops.append(player.focus.split(",")[0])
    assert stops[:4] == ["Column 1", "Foundation 1", "How do you play?", "Tutorial"]
    assert stops.index("New") + 1 == stops.index("Draw")
    player.keys("Shift+Tab", "D")
    assert (player.focus, player.position.waste) == ("Help", ())
    assert player.keys("Esc") == "Stock, 24 cards"


def test_the_game_takes_whichever_part_of_a_run_fits(play):
    player = play(arranged("9H 8S 7D 6C", "8C"))
    assert (
        player.keys("1", "Space", "2")
        == "Run from 7 of diamonds to 6 of clubs, onto 8 of clubs in column 2. "
        "Column 1 shows 8 of spades."
    )


def test_where_the_focus_goes(play):
    player = play(case("first-moves"))
    for keys, focus in [
        (["Space"], "Stock, 23 cards"),
        (["D"], "Waste, 10 of diamonds"),
        (["3", "F"], "Column 3, 7 of diamonds"),
        (["2", "Return"], "Column 2, 3 of spades"),
        (["7", "U"], "Column 2, 7 of hearts"),
        (["Ctrl+Y"], "Column 1, 7 of hearts"),
        (["4", "Space", "Right", "Space"], "Column 5, queen of clubs"),
    ]:
        player.keys(*keys)
        assert player.focus.startswith(focus)


def test_a_refused_card_stays_picked_up_until_escape(play):
    player = play(case("first-moves"))
    assert player.keys("2", "Space", "4").startswith("Wrong rank")
    assert set(player.marks()) == {"destination", "focus", "held", "refused"}
    assert player.keys("Left") == "Column 1, 8 of spades, fits here"
    assert player.keys("Esc") == "Column 2, 7 of hearts, 1 face down | Put back."
    assert (player.marks(), player.position) == (["focus"], case("first-moves"))


def test_no_two_commands_share_a_key(play):
    keymap = play(case("first-moves")).window.keymap
    keys = [key for name in keymap.commands for key in keymap.keys(name)]
    assert len(keys) == len(set(keys))


@pytest.mark.skipif(sys.platform != "linux", reason="these are X11's scan codes")
@pytest.mark.parametrize(
    ("key", "modifiers", "scan_code", "command"),
    [
        (ord("É"), PLAIN, 11, "column_2"),
        (ord("2"), SHIFT, 11, "say_column_2"),
        (ord("@"), SHIFT, 11, "say_column_2"),
        (ord("-"), PLAIN, 15, "column_6"),
        (ord("-"), CTRL, 15, "zoom_out"),
        (ord("À"), CTRL, 19, "zoom_fit"),
        (ord("+"), CTRL | SHIFT, 21, "zoom_in"),
        (ord("A"), PLAIN, 24, "finish"),
        (0x412, PLAIN, 40, "draw"),
        (0x42F, CTRL, 52, "undo"),
        (ord("5"), KEYPAD, 84, "column_5"),
        (Qt.Key.Key_Enter.value, KEYPAD, 104, "best_place"),
    ],
)
def test_french_and_russian_layouts_and_the_keypad(play, key, modifiers, scan_code, command):
    commands, ran = play(case("first-moves")).window.keymap.commands, []
    commands[command] = commands[command]._replace(run=lambda: ran.append(command))
    send(key, modifiers, scan_code)
    assert ran == [command]


def test_only_some_keys_repeat_when_held(play):
    player = play(case("first-moves"))
    for held in (False, True, True):
        send(ord("D"), held=held)
    assert len(player.position.waste) == 1
    send(Qt.Key.Key_Right.value, held=True)
    assert player.focus.startswith("Column 1")


def test_a_repeated_key_can_be_ignored(play, monkeypatch):
    player = play(case("first-moves"), ignore_key_ms=500)
    monkeypatch.setattr(bounce, "monotonic", iter((1, 1.2, 1.499, 1.5)).__next__)
    player.keys(*"DDDD")
    assert len(player.position.waste) == 2


def test_the_key_editor_changes_clears_reports_clashes_and_resets(play):
    player = play(case("first-moves"))
    keymap = player.window.keymap
    player.keys("Ctrl+K")
    editor = player.dialog
    editor.rows.setCurrentRow(list(keymap.commands).index("undo"))
    player.keys("Return", "D")
    assert "D is already the key for “Draw”" in player.dialog.body.itemAt(0).widget().text()
    player.keys("Tab", "Return")
    assert (keymap.keys("undo"), keymap.keys("draw")) == (["D"], [])
    editor.close()
    player.come_back()
    assert player.keys("Space", "Ctrl+R").endswith("D takes this back.")
    assert player.window.menus.by_name["undo"].text().endswith("\tD")
    keymap.reset_all()
    assert (keymap.key_name("undo"), keymap.keys("draw")) == ("Ctrl+Z", ["D"])


def test_keys_can_say_what_they_do_instead_of_doing_it(play):
    player = play(case("first-moves"))
    keymap = player.window.keymap
    assert "Escape ends this" in player.keys("Shift+F1")
    for name, command in keymap.commands.items():
        if keymap.keys(name) and name not in ("cancel", "describe_keys"):
            assert player.keys(keymap.keys(name)[0]).endswith(f": {command.label}."), name
    assert player.keys("F12") == "F12 does nothing."
    assert (player.position, player.dialog) == (case("first-moves"), None)
    assert player.keys("Esc") == "Keys work again."
    assert player.keys("D") == "Drew ace of clubs."
