from dataclasses import fields

from PySide6.QtWidgets import QCheckBox, QComboBox

from klondike_qt.storage.settings import Settings
from klondike_qt.window.dialogs.preference_pages import pages
from tests.positions import case

SEEN = {"text_size", "four_colour", "layout", "stock_right", "show_toolbar"}
SEEN |= {"show_clock", "show_moves", "show_score", "show_column_numbers", "controls"}


def test_every_preference_takes_effect_at_once(play):
    player = play(case("longest-column"))
    player.keys("Ctrl+,")
    dialog, done = player.dialog, {"voice", "voice_name", "sounds", "language"}
    for page in range(dialog.tabs.count()):
        dialog.tabs.setCurrentIndex(page)
        for name, control in list(dialog.controls.items()):
            if name in done or not isinstance(control, QCheckBox | QComboBox):
                continue
            done.add(name)
            before, picture = getattr(player.model.settings, name), player.window.grab().toImage()
            if isinstance(control, QCheckBox):
                control.click()
            else:
                last = control.count() - 1
                control.setCurrentIndex(0 if control.currentIndex() == last else last)
            player.settle()
            assert getattr(player.model.settings, name) != before
            if name in SEEN:
                assert player.window.grab().toImage() != picture, name
    assert done > SEEN


def test_the_first_page_is_short_and_no_setting_is_out_of_reach_or_offered_twice(english):
    first, *others = ([row.name for row in rows] for rows in pages([]).values())
    names = first + [name for page in others for name in page]
    assert len(first) <= 8
    assert len(names) == len(set(names))
    elsewhere = {"zoom", "keys", "geometry", "unknown", "house_rules", "mono", "muted_cues"}
    elsewhere |= {"face", "theme", "card_back", "table"}
    elsewhere |= {f"{part}_colour" for part in ("table", "card", "red", "black")}
    assert {item.name for item in fields(Settings)} - set(names) == elsewhere


def test_tab_goes_through_a_page_in_order_however_late_it_was_made(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+,", "Right", "Right")
    dialog = player.dialog
    for row in list(pages([]).values())[2]:
        player.keys("Tab")
        assert dialog.controls[row.name].hasFocus(), row.name
    player.keys("Tab")
    assert dialog.leave.hasFocus()


def test_ctrl_tab_from_a_control_turns_the_page_and_tab_enters_it(play):
    player = play(case("first-moves"))
    player.keys("Ctrl+,", "Tab", "Ctrl+Tab")
    assert player.dialog.tabs.tabBar().hasFocus()
    player.keys("Tab")
    assert player.dialog.controls["layout"].hasFocus()


def test_a_new_player_sees_that_games_are_easy_and_can_choose_any_level(play):
    player = play()
    player.keys("Ctrl+,")
    deals = player.dialog.controls["deals"]
    assert deals.currentText() == "Easy"
    deals.setCurrentText("Any level")
    assert player.window.dealer.kind == "winnable"
