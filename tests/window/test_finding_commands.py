"""Find a command, the key editor's search, and the focused card's menu."""

import runpy
import sys
from pathlib import Path

import pytest

from klondike_qt.engine import Pile
from klondike_qt.narration.command_words import plain_words
from klondike_qt.window.keys.search import matching
from tests.player import wait_until
from tests.positions import arranged, case

SOUGHT = {
    "take back": "undo",
    "  UNDO ": "undo",
    "how do I undo that": "undo",
    "hint": "hint",
    "draw": "draw",
    "draw until": "draw_until",
    "shift+d": "draw_until",
    "new game": "new",
    "start over": "restart",
    "settings": "preferences",
    "préférences": "preferences",
    "stat": "say_status",
    "statistics": "records",
    "where is": "find",
    "help": "help",
    "exit": "quit",
}


def test_commands_are_found_by_name_plain_words_and_key(play):
    keymap = play(case("first-moves")).window.keymap
    assert {text: matching(keymap, keymap.commands, text)[0] for text in SOUGHT} == SOUGHT
    assert plain_words().keys() <= keymap.commands.keys()
    for name, command in keymap.commands.items():
        found = keymap.commands[matching(keymap, keymap.commands, command.label)[0]]
        assert found.label == command.label, name
    assert matching(keymap, keymap.commands, "zzzz") == matching(keymap, keymap.commands, "(") == []


def test_the_best_match_is_told_with_its_key_and_enter_runs_it(play):
    player, heard = play(case("first-moves")), []
    player.keys("D", "Ctrl+Shift+P")
    player.window.announcer.announced.connect(heard.append)
    player.type("take back")
    wait_until(lambda: heard)
    assert heard[0].startswith("Undo: Ctrl+Z, U")
    player.keys("Return")
    assert (player.dialog, player.position) == (None, case("first-moves"))


def test_only_what_applies_is_listed_and_no_match_runs_nothing(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+Shift+P")
    assert player.keys("Down").startswith("Choose a new game: Ctrl+Shift+N. 2 of")
    player.type("Ctrl+T")
    assert player.keys("Return") == "No command matches."
    assert player.dialog


def test_the_key_editor_searches_as_one_types(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+K")
    for letter in "take back":
        player.type(letter)
    player.keys("Return", "F12")
    assert player.window.keymap.keys("undo") == ["F12"]
    player.keys("Ctrl+A")
    player.type("zzz")
    assert player.keys("Alt+L", "Return") == "No command matches."


@pytest.mark.parametrize("key", ["Ctrl+Shift+P", "Menu", "Shift+F10"])
def test_a_key_that_the_player_gave_away_stays_given(play, key):
    player = play(case("first-moves"), keys={"draw": [key]})
    assert player.keys(key) == "Drew ace of clubs."


def offered(player):
    return [row.text for row in player.window.stage.panel.rows]


@pytest.mark.parametrize("key", ["Menu", "Shift+F10"])
def test_the_cards_menu_offers_its_moves_first(play, key):
    player = play(arranged("7H", "8S", "8C"))
    player.keys("1", key)
    assert offered(player)[:3] == [
        "7 of hearts from column 1 onto 8 of spades in column 2.",
        "7 of hearts from column 1 onto 8 of clubs in column 3.",
        "Pick up or put down: Space",
    ]
    player.keys("Down", "Return")
    assert len(player.position.face_up(Pile.COLUMN_3)) == 2


def test_the_stocks_menu_draws_and_an_empty_place_has_one_too(play):
    player = play(case("first-moves"))
    player.keys("Menu", "Return")
    assert len(player.position.waste) == 1
    player.keys("8", "Menu")
    assert offered(player) == ["Current pile: C"]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems add keys of their own")
def test_the_manuals_keys_are_current(play):
    script = runpy.run_path(str(Path(__file__).parents[2] / "packaging/generate/keys.py"))
    written = script["KEYS"].search(script["MANUAL"].read_text("utf-8"))[0]
    current = script["tables"](play(case("first-moves")).window.services)
    assert written == current, "Run packaging/generate/keys.py"


def test_a_listener_finds_the_ten_keys_first_in_the_help(play):
    player = play(case("first-moves"), voice=True)
    player.keys("F1")
    lines = player.dialog.page.toPlainText().splitlines()
    assert lines[0] == "The first ten keys, heading"
    taught = ["1", "W", "Enter", "Space", "D", "Shift+D", "T", "M", "H", "Ctrl+Z"]
    assert [line.split()[0] for line in lines[1:11]] == taught
