"""The page on which the faces, theme, back and table are chosen by their pictures."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from klondike_qt.board.art import THEMES
from klondike_qt.board.art.colours import contrast
from tests.positions import case
from tests.window.test_looks import opened


def shown(player):
    look = player.view.board_scene.pictures.look
    return look.face, look.theme, look.back, look.table


def test_tab_and_the_arrows_choose_all_four_and_each_shows_at_once(play):
    player = opened(play, "cards_and_table", theme="classic")
    heard = [player.focus]
    for key in ("Left", "Tab", "Right", "Tab", "Down", "Down", "Tab", "Up", "Tab"):
        player.keys(key)
        heard.append(player.focus)
    assert heard[:4] == ["Large print", "Traditional", "Classic", "Dark cards"]
    assert heard[4:9] == ["As the theme", "Blue compass", "Red vines", "As the theme", "Wood"]
    assert heard[9] == "My own colours…"
    player.keys("Escape")
    assert (player.dialog, shown(player)) == (None, ("traditional", "dark", "red", "wood"))


def test_a_theme_of_two_colours_is_whole_and_passing_through_it_loses_nothing(play):
    player = opened(play, "cards_and_table", theme="dark", table="wood", card_back="green")
    player.keys("Tab", "Right")
    assert player.view.board_scene.pictures.look.colours == THEMES["black_on_white"]
    player.keys("Tab")
    assert player.focus == "As the theme"
    player.keys("Shift+Tab", "Left", "Tab")
    assert (player.focus, shown(player)[1:]) == ("Green fans", ("dark", "green", "wood"))


def test_a_click_takes_the_table_that_was_pictured_over_an_own_colour(play):
    player = opened(play, "cards_and_table", theme="classic", table_colour="#ff00ff")
    tile = player.dialog.choices["table"].by_value["blue"]
    pictured = tile.grab().toImage().pixelColor(tile.width() // 2, tile.height() // 3)
    QTest.mouseClick(tile, Qt.MouseButton.LeftButton)
    cloth = player.view.board_scene.backgroundBrush().textureImage().pixelColor(30, 200)
    assert abs(pictured.hue() - cloth.hue()) < 8
    assert cloth.blue() > 2 * cloth.red()


def test_no_two_pictures_of_a_row_are_alike(play):
    player = opened(play, "cards_and_table", theme="classic")
    for setting, choice in player.dialog.choices.items():
        tiles = [tile for value, tile in choice.by_value.items() if value != "system"]
        middles = (tile.grab().toImage().copy(tile.width() // 2 - 20, 20, 40, 30) for tile in tiles)
        assert len({bytes(each.constBits()) for each in middles}) == len(tiles), setting


def test_the_first_page_of_the_preferences_leads_to_it(play):
    player = opened(play, "preferences")
    player.keys("Tab", "Tab", "Space")
    assert player.dialog.windowTitle() == "Cards and table"


def test_the_focus_shows_on_the_dark_toolbar_and_the_menus_stay_light(play):
    player = play(case("first-moves"), theme="classic", face="traditional")
    window, button = player.window, player.window.toolbar.buttons["hint"]
    bar = window.toolbar.grab().toImage().pixelColor(window.toolbar.width() - 2, 2)
    assert bar.lightness() < 40

    def ring():
        edge = button.mapTo(window, QPoint(-2, button.height() // 2))
        return window.grab().toImage().pixelColor(edge).name()

    assert ring() == bar.name()
    button.setFocus(Qt.FocusReason.TabFocusReason)
    player.settle()
    assert contrast(ring(), bar.name()) >= 7
    menu = window.menuBar().actions()[0].menu()
    assert menu.palette().base().color().name() == THEMES["classic"].window.field


def test_an_arrow_goes_the_way_that_it_points_in_a_mirrored_dialog(play):
    player = opened(play, "cards_and_table")
    player.dialog.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    player.settle()
    before = player.dialog.focusWidget().x()
    player.keys("Left")
    assert (player.focus, player.dialog.focusWidget().x() < before) == ("Giant print", True)
