"""A message tells only of what the player has in hand: keys, buttons, or a switch."""

import re

import pytest
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Pile
from klondike_qt.model.game import InputDevice
from klondike_qt.storage.game import Game
from klondike_qt.storage.saved_games import SavedGames
from klondike_qt.window import after_win
from tests.board.test_notes import STUCK
from tests.player import wait_until
from tests.positions import case

# Every key that is bound to a command is called "<key>" here. The others are spelt out.
A_KEY = re.compile(r"<key>|\b(keys?|Press|Enter|Escape|Space|Tab|Ctrl|Shift|Alt)\b|“”|[{}]")
# The last is about the keys, whoever asks.
NOT_WALKED = ("quit", "menus", "voice", "text_", "theme_", "say_column_", "describe_keys")
# A position, and the commands that lead on from it.
STATES = {
    "play": ("first-moves", "draw"),
    "empty stock": ("first-moves", *["draw"] * 24),
    "paused": ("first-moves", "pause"),
    "stuck": (None,),
    "ready to finish": ("ready-to-finish",),
    "won": ("ready-to-finish", "finish"),
    "review": ("first-moves", "draw", "review"),
    "tutorial": ("first-moves", "tutorial"),
    "practice": ("first-moves", "practice"),
}


def run(player, name):
    player.window.run(name)
    wait_until(lambda: not player.window.adviser.searches.is_busy)


def words_of_a_walk(player, state, device):
    """All that is said or stands in a note, as each command is run from this state."""
    window, model, words = player.window, player.model, set()
    model.key_name = window.keymap.key_name = lambda name: "<key>"
    model.input_device = device
    model.updated.connect(lambda update: update.message and words.add(update.message.text))
    model.updated.connect(lambda: words.add(window.notes.text))
    start, *way_in = STATES[state]
    position, settings = case(start) if start else STUCK, model.settings
    reached = None
    for name, command in window.keymap.commands.items():
        if name.startswith(NOT_WALKED) or command.opens_dialog:
            continue
        if command.is_pointing and name not in ("pick_up", "best_place"):
            continue
        model.set_settings(settings)
        if reached != (model.mode, model.history):
            game = Game.starting_at(position._replace(turn=1) if start else position, name="test")
            model.load(SavedGames(game), model.messages[-1])
            for step in way_in:
                run(player, step)
            reached = (model.mode, model.history)
        QApplication.clipboard().setText("no deal")
        run(player, name)
    return words


@pytest.mark.parametrize("state", STATES)
def test_a_player_with_the_mouse_is_told_of_no_key(play, monkeypatch, state):
    monkeypatch.setattr(after_win, "AFTER_THE_WIN", 0)
    player = play(size=(800, 600), speech="full", controls="simple")
    words = words_of_a_walk(player, state, InputDevice.MOUSE)
    assert len(words) > 15
    assert [text for text in words if A_KEY.search(text)] == []


@pytest.mark.parametrize("state", STATES)
def test_a_player_with_a_switch_is_told_of_no_key(play, monkeypatch, state):
    monkeypatch.setattr(after_win, "AFTER_THE_WIN", 0)
    player = play(size=(800, 600), speech="full", switches="two", scan_order="board")
    words = words_of_a_walk(player, state, InputDevice.KEYS)
    assert len(words) > 15
    assert [text for text in words if A_KEY.search(text.replace("Press the switch", ""))] == []


def test_the_walk_finds_the_keys_that_a_player_with_keys_is_told_of(play):
    words = words_of_a_walk(play(size=(800, 600), speech="full"), "paused", InputDevice.KEYS)
    assert "The game is paused. <key> goes on." in words


@pytest.mark.parametrize("lesson", ["tutorial", "second_lesson"])
def test_no_step_of_the_tutorial_names_a_key_to_the_mouse(play, lesson):
    player = play(case("first-moves"), controls="simple")
    player.model.key_name, tutorial = lambda name: "<key>", player.window.tutorial
    player.window.run(lesson)
    while tutorial.instruction.startswith("Step"):
        assert not A_KEY.search(tutorial.instruction)
        tutorial.step += 1
    assert tutorial.step >= 5
    assert tutorial.instruction.endswith("“Leave” takes you back to your game.")


@pytest.mark.parametrize(
    ("settings", "way"),
    [({}, "“Undo”"), ({"show_toolbar": False}, "“Move › Undo”")],
)
def test_the_last_key_or_click_decides(play, settings, way):
    player = play(case("first-moves"), **settings)
    player.click(player.point(Pile.STOCK))
    player.window.run("restart")
    assert player.model.messages[-1].text == f"Restarted. {way} takes this back."
    player.keys("D", "Ctrl+R")
    assert player.model.messages[-1].text == "Restarted. Ctrl+Z takes this back."


def test_a_menu_that_is_used_by_keys_counts_as_keys(play):
    player = play(case("first-moves"))
    player.click(player.point(Pile.STOCK))
    player.keys("Alt+G", "Down", "Down", "Return")
    assert player.model.messages[-1].text == "Restarted. Ctrl+Z takes this back."


@pytest.mark.parametrize(
    ("controls", "way"),
    [("full", "Move › Winning move"), ("simple", "Move › Help from the solver › Winning move")],
)
def test_a_menu_item_is_named_where_it_is_now(play, controls, way):
    player = play(case("ready-to-finish"), controls=controls)
    player.model.input_device = InputDevice.MOUSE
    run(player, "can_win")
    assert f"“{way}” shows the next winning move." in player.model.messages[-1].text
