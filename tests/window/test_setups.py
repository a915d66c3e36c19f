"""The setups: their values, their page, the command line, and the simple controls."""

import json
from dataclasses import replace
from itertools import permutations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QToolButton

from klondike_qt import game_options
from klondike_qt.access.reader import Reader
from klondike_qt.app import _take_over
from klondike_qt.app.request import Request
from klondike_qt.board.art import THEMES
from klondike_qt.storage.settings import Controls, Settings, settings_from_json
from klondike_qt.storage.setups import Setup, with_setup
from tests.player import accessible, name_of
from tests.positions import case
from tests.test_released import RELEASED
from tests.window.test_looks import opened


def shades(image):
    return {
        image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())
    }


def test_a_setup_leaves_nothing_of_the_one_before_but_larger_text_and_switches():
    for before, setup in permutations(Setup, 2):
        first, alone = with_setup(Settings(), before), with_setup(Settings(), setup)
        assert first != alone
        text_size = max(first.text_size, alone.text_size)
        switches = "one" if Setup.SWITCH in (before, setup) else "off"
        assert with_setup(first, setup) == replace(alone, text_size=text_size, switches=switches)


@pytest.mark.parametrize("setup", Setup)
def test_a_setup_keeps_what_is_none_of_its_business(setup):
    own = {"text_size": 200, "language": "de", "keys": {"hint": ["J"]}, "scan_seconds": 7}
    taken = with_setup(Settings(**own), setup)
    assert {name: getattr(taken, name) for name in own} == own


def test_players_of_earlier_releases_keep_what_they_have(play, tmp_path):
    play(case("first-moves"), tmp_path).leave()
    stored = RELEASED["settings"] | {"version": 1}
    (tmp_path / "settings.json").write_text(json.dumps(stored))
    settings = play(folder=tmp_path).model.settings
    assert settings == settings_from_json(stored)
    assert (settings.marks, settings.controls) == ("bold", "full")


def test_one_click_takes_the_look_that_was_pictured(play):
    player = opened(play, "look_chooser", table_colour="#ff00ff", table="wood")
    picture = player.dialog.pictures[5]
    assert name_of(picture) == "Yellow on black"
    pictured = shades(picture.grab().toImage().scaled(160, 120))
    QTest.mouseClick(picture, Qt.MouseButton.LeftButton)
    look = player.view.board_scene.pictures.look
    assert player.dialog is None
    assert (look.face, player.model.settings.text_size) == ("giant", 200)
    assert look.colours == THEMES["yellow_on_black"]
    assert look.colours.face.black in pictured
    assert player.model.messages[-1].text.startswith("Yellow on black.")


def test_the_page_works_by_keys_and_escape_changes_nothing(play):
    player = opened(play, "look_chooser")
    before = player.model.settings
    assert (player.dialog.windowTitle(), player.focus) == ("How do you play?", "Large print")
    player.keys("Down", "Down")
    assert player.focus == "Braille"
    player.keys("Escape")
    assert (player.dialog, player.model.settings) == (None, before)
    player.window.run("look_chooser")
    player.come_back()
    player.keys("Left", "Return")
    assert player.model.settings == with_setup(before, Setup.CLASSIC)


def test_the_page_opens_on_the_setup_that_was_taken(play):
    player = play(case("first-moves"), size=(800, 600))
    for setup in Setup:
        player.model.set_settings(with_setup(player.model.settings, setup))
        player.window.run("look_chooser")
        assert player.dialog.focusWidget().setup is setup
        player.dialog.reject()


def test_the_keys_for_the_voice_and_the_tutorial_work_through_the_page(play):
    player = opened(play, "look_chooser")
    player.keys("F2")
    assert (player.dialog, player.window.tutorial.is_running) == (None, True)
    player.window.run("look_chooser")
    player.come_back()
    player.keys("V")
    assert player.dialog is None
    assert "voice" in player.model.messages[-1].text.lower()


def test_the_welcome_offers_the_page_once(play):
    player = play()
    assert list(dict(player.model.messages[-1].buttons)) == ["look_chooser", "tutorial"]
    player.keys("3", "T")
    player.window.run("look_chooser")
    player.come_back()
    player.keys("Escape")
    assert player.model.messages[-1].text.startswith("Welcome! F1")
    assert list(dict(player.model.messages[-1].buttons)) == ["tutorial"]


def test_after_one_switch_is_chosen_its_instructions_take_the_welcome_s_place(play):
    player = play(size=(760, 700), text_size=200)
    assert "F1" in player.window.notes.text
    player.window.run("look_chooser")
    player.dialog.pictures[-1].click()
    player.settle()
    in_sight = f"{player.window.notes.text} {player.shown}"
    assert "F1" not in in_sight
    assert "One switch" in in_sight


def test_a_second_start_hands_its_setup_over_and_switches_have_the_last_word(play):
    player = play(case("first-moves"))
    wanted, _ = game_options.read(["--setup", "Giant", "--switches", "two"])
    _take_over(player.window, Request.decode(Request(**wanted).encode()))
    settings = player.model.settings
    assert (settings.face, settings.controls, settings.switches) == ("giant", "simple", "two")
    assert player.position == case("first-moves")


def buttons_in_sight(player):
    player.settle()
    return [each for each in player.window.toolbar.findChildren(QToolButton) if each.isVisible()]


@pytest.mark.parametrize("language", ["en_US", "de", "fr"])
@pytest.mark.parametrize("face", ["traditional", "giant"])
def test_the_simple_toolbar_has_seven_whole_words_at_any_size(play, face, language):
    player = play(case("first-moves"), controls="simple", face=face, language=language)
    first = buttons_in_sight(player)
    assert len(first) == 7
    assert player.window.toolbar.buttons["review" if face == "traditional" else "zoom_in"] in first
    for text_size, width in ((100, 600), (200, 640), (200, 1366), (150, 1920)):
        player.model.set_settings(replace(player.model.settings, text_size=text_size))
        player.resize(width, 480)
        assert buttons_in_sight(player) == first
        for button in first:
            assert button.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly
            assert min(button.size().toTuple()) >= 44
            assert button.width() > button.fontMetrics().horizontalAdvance(button.text()) + 6
            assert width < 1366 or button.font() == player.window.font()


def test_no_simple_button_moves_with_the_game_or_in_full_screen(play):
    player = play(case("ready-to-finish"), controls="simple", text_size=200, size=None)
    player.window.showNormal()
    player.resize(*player.window.screen().size().toTuple())
    places = [each.geometry() for each in buttons_in_sight(player)]
    for name in ("full_screen", "pause", "pause", "finish", "undo", "tutorial"):
        player.window.run(name)
        assert [each.geometry() for each in buttons_in_sight(player)] == places, name


def test_simple_menus_are_short_and_lose_no_command(play):
    player = play(case("first-moves"))
    menus = player.window.menus

    def items():
        tops = (each.menu() for each in menus.bar.actions())
        return [sum(not each.isSeparator() for each in menu.actions()) for menu in tops]

    full, names = items(), set(menus.by_name)
    player.model.set_settings(replace(player.model.settings, controls=Controls.SIMPLE))
    assert all(now < before for now, before in zip(items(), full, strict=True)), (items(), full)
    ways = [menus.way_to(name).split(" › ") for name in names]
    assert {len(way) for way in ways} == {2, 3}
    menus.by_name["draw_until"].trigger()
    assert player.model.history.can_undo
    player.model.set_settings(replace(player.model.settings, controls=Controls.FULL))
    assert (items(), set(menus.by_name)) == (full, names)


@pytest.mark.parametrize("by_ear", [True, False])
def test_a_submenu_does_not_sound_like_a_command(play, monkeypatch, by_ear):
    monkeypatch.setattr(Reader, "is_running", by_ear)
    player = play(case("first-moves"), controls="simple")
    player.keys("Alt+M", "Escape", "Escape", "Alt+M")
    menu = QApplication.activePopupWidget()
    for index, action in enumerate(menu.actions()):
        name = accessible(menu).child(index).text(QAccessible.Text.Name)
        assert name.count("submenu") == (by_ear and action.menu() is not None), name
    menu.close()


def test_no_two_items_of_a_menu_share_an_access_key(play):
    """With full controls, where a group's items stand among the rest."""
    for menu in play(case("first-moves")).window.menuBar().findChildren(QMenu):
        keys = [each.text().partition("&")[2][:1].upper() for each in menu.actions()]
        assert [key for key in keys if key and keys.count(key) > 1] == [], menu.title()
