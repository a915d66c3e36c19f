"""Choosing a look: the View menu, own colours, and the controls' style."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QToolButton,
)

from klondike_qt.board.art import THEMES, Look, OwnColours
from klondike_qt.board.art.colours import contrast
from klondike_qt.storage.looks import Table
from klondike_qt.window.appearance import system_window_colour, theme_for
from klondike_qt.window.dialogs.own_colours import verdict
from tests.board.test_art import area, coloured
from tests.desktop import ROOT
from tests.positions import case

Scheme = Qt.ColorScheme


def opened(play, command, **settings):
    player = play(case("first-moves"), **settings)
    player.window.run(command)
    player.come_back()
    return player


@pytest.mark.parametrize(
    ("scheme", "high_contrast", "window", "theme"),
    [
        (Scheme.Unknown, True, "#202020", "yellow_on_black"),
        (Scheme.Unknown, True, "#2d3236", "yellow_on_black"),
        (Scheme.Unknown, True, "#fffaef", "black_on_white"),
        (Scheme.Dark, True, "#ffffff", "yellow_on_black"),
        (Scheme.Light, True, "#000000", "black_on_white"),
        (Scheme.Dark, False, "#ffffff", "dark"),
        (Scheme.Unknown, False, "#000000", "classic"),
    ],
)
def test_the_theme_follows_the_system(scheme, high_contrast, window, theme):
    assert theme_for(scheme, high_contrast, lambda: QColor(window)) == theme


def test_the_system_s_window_colour_is_not_our_own(play):
    play(case("first-moves"), theme="yellow_on_black")
    assert system_window_colour().lightness() > 128
    assert QApplication.palette().color(QPalette.ColorRole.Window).name() == "#000000"


def test_own_colours_show_at_once_warn_aloud_and_can_be_taken_back(play, monkeypatch):
    player, told = opened(play, "own_colours", theme="classic"), []
    dialog = player.dialog
    monkeypatch.setattr(dialog, "tell", told.append)
    player.keys("Tab", "Tab", "Down")
    red = dialog.choices["red_colour"]
    assert (red.currentText(), player.model.settings.red_colour) == ("White", "#ffffff")
    # Qt names a combo box by its choice on Linux, and by its label on Windows.
    assert player.focus == ("White" if sys.platform == "linux" else "Red suits")
    assert player.view.board_scene.pictures.look.colours.face.red == "#ffffff"
    assert "Red suits have a contrast of only 1.0 to 1." in dialog.note.text()
    assert told[-1] == f"White. {dialog.note.text()}"
    player.keys("End")
    assert told[-1] == "Black. The contrast is good."
    player.keys("Tab", "Tab", "Space")
    assert player.view.board_scene.pictures.look.colours == THEMES["classic"]
    assert red.currentText() == "As the theme"


def test_a_colour_from_the_settings_file_is_offered_too(play):
    player = opened(play, "own_colours", card_colour="#FFEEDD", red_colour="nonsense")
    assert player.dialog.choices["card_colour"].currentText() == "#ffeedd"
    assert player.dialog.choices["red_colour"].currentText() == "As the theme"


@pytest.mark.usefixtures("english")
@pytest.mark.parametrize("part", ["table", "red", "black"])
def test_the_warning_starts_just_below_7_to_1(part):
    def on_white(colour):
        return verdict(Look("classic", own=OwnColours(card="#ffffff", **{part: colour})))

    assert on_white("#595959") == "The contrast is good."
    assert "only 6.8 to 1" in on_white("#5a5a5a")


def test_view_sets_the_text_size_and_a_whole_theme(play):
    player = play(case("first-moves"), table="green")
    usual = player.window.font().pointSizeF()
    player.window.run("text_200")
    player.window.run("theme_black_on_white")
    ticked = {name for name, each in player.window.menus.by_name.items() if each.isChecked()}
    assert {name for name in ticked if name.startswith(("text_", "theme_"))} == {
        "text_200",
        "theme_black_on_white",
    }
    assert player.window.font().pointSizeF() == 2 * usual
    assert player.model.settings.table is Table.THEME


def test_a_drop_down_arrow_grows_with_the_text(play):
    def arrow(text_size):
        player = opened(play, "own_colours", theme="black_on_white", text_size=text_size)
        choice, option = player.dialog.choices["red_colour"], QStyleOptionComboBox()
        choice.initStyleOption(option)
        room = choice.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxArrow, choice
        )
        image = choice.grab(room.adjusted(0, 4, -3, -4)).toImage()
        player.leave()
        return area(coloured(image, "black"))

    assert arrow(200) > 3 * arrow(100) > 100


@pytest.mark.parametrize("theme", THEMES)
def test_the_file_dialog_s_buttons_show_in_every_theme(play, theme):
    player = play(case("first-moves"), theme=theme)
    dialog = QFileDialog(player.window, options=QFileDialog.Option.DontUseNativeDialog)
    buttons = dialog.findChildren(QToolButton)
    assert len(buttons) == 6
    for button in buttons:
        image = button.icon().pixmap(48).toImage()
        pixels = (image.pixelColor(x, y) for x in range(48) for y in range(48))
        (ink,) = {each.name() for each in pixels if each.alpha() == 255}
        assert contrast(ink, THEMES[theme].window.window) >= 7


@pytest.mark.parametrize(
    ("screen", "scale", "language"), [((1366, 768), 1.5, "fr"), ((800, 600), 1, "de")]
)
def test_menus_and_look_dialogs_stay_on_a_small_screen(tmp_path, screen, scale, language):
    description = {"name": "small", "x": 0, "y": 0, "width": screen[0], "height": screen[1]}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [description]}))
    settings = {
        "PYTHONPATH": str(ROOT),
        "QT_SCALE_FACTOR": str(scale),
        "QT_QPA_PLATFORM": "offscreen:configfile=screen.json",
    }
    command = [sys.executable, "-m", "tests.window.small_screen", language]
    done = subprocess.run(
        command, cwd=tmp_path, env=os.environ | settings, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    fits = json.loads(done.stdout)
    assert len(fits) > 8
    assert [name for name, is_inside in fits.items() if not is_inside] == []


@pytest.mark.parametrize("theme", THEMES)
def test_the_chosen_tab_is_filled(play, theme):
    tabs = opened(play, "preferences", theme=theme).dialog.findChild(QTabBar)
    image, bar = tabs.grab().toImage(), THEMES[theme].window.highlight
    feet = [tabs.tabRect(index) for index in range(2)]
    assert [
        image.pixelColor(foot.center().x(), foot.bottom() - 8).name() == bar for foot in feet
    ] == [True, False]
