"""A player with one switch who makes the decisions, and needs nobody's help."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import DRAW, deal
from klondike_qt.engine.catalogue import Level
from klondike_qt.model.mode import Mode
from klondike_qt.narration.message import Kind, Message
from klondike_qt.narration.switches import ms_to_say
from klondike_qt.storage.settings import ScanOrder, settings_from_json
from klondike_qt.window.offer_list import OfferList
from tests.player import wait_until
from tests.positions import arranged, case
from tests.switches import SwitchPlayer, easy_deal, with_a_mind_of_their_own


@pytest.fixture
def chooser(play):
    def start(position=None, **settings):
        chosen = {"switches": "one", "scan_order": "board"} | settings
        return SwitchPlayer(play(position or case("first-moves"), **chosen))

    return start


@pytest.mark.parametrize(
    ("stored", "order"),
    [
        ({}, "board"),
        ({"switches": "off"}, "board"),
        ({"switches": "one"}, "guided"),
        ({"switches": "two"}, "guided"),
        ({"switches": "one", "scan_order": "board"}, "board"),
        ({"switches": "off", "scan_order": "guided"}, "guided"),
    ],
)
def test_only_those_who_played_with_switches_before_stay_guided(stored, order):
    assert settings_from_json(stored).scan_order == order


@pytest.mark.parametrize("turn", [1, 3])
def test_a_game_is_won_by_choices_that_come_from_left_to_right(chooser, turn):
    one, lists = chooser(easy_deal(turn)), []
    one.scanner.changed.connect(lambda: lists.append(one.scanner.choices))
    with_a_mind_of_their_own(one, draws_until=True)
    one.finish()
    assert one.model.mode is Mode.WON
    assert one.model.game.hints == 0
    first_lists = [choices for choices in lists if choices and choices[-1].text == "More"]
    assert len(first_lists) > 30
    for choices in first_lists:
        moves = [choice.moves[0] for choice in choices if choice.moves]
        on_the_table = [move.source for move in moves if move != DRAW]
        assert on_the_table == sorted(on_the_table)
        assert len(moves) - len(on_the_table) <= 1


def test_after_a_move_the_table_is_left_alone_for_a_beat_and_then_undo_names_it(chooser):
    one = chooser()
    one.choose("7 of hearts")
    assert one.texts()[0] == "Undo: 7 of hearts from column 2 to column 1."
    assert (one.scanner.is_told, one.model.selection.hint) == (False, None)
    assert one.scanner.timer.interval() == 3000
    one.press()
    assert (one.scanner.is_told, one.model.history.index) == (True, 1)
    one.press()
    assert one.model.history.index == 0


def test_the_hint_is_an_offer_whose_move_comes_next_and_only_once(chooser):
    one = chooser()
    assert one.texts()[0].startswith("8 of spades from column 1")
    one.choose("Hint")
    wait_until(lambda: one.model.messages[-1].kind is Kind.HINT)
    assert one.texts()[0].startswith("Ace of diamonds")
    one.choose("Ace of diamonds")
    assert one.texts()[0].startswith("Undo")


def test_where_a_draw_costs_the_offer_draws_once(chooser):
    one = chooser(house_rules="vegas")
    one.player.window.dealer.numbered(51, 3)
    one.choose("Draw from the stock.")
    assert (one.model.history.now.text, one.texts()[0]) == ("d", "Undo the draw.")


def test_a_switch_pauses_and_goes_on(chooser):
    one = chooser()
    one.choose("More", "Pause")
    one.player.keys("Space")
    assert (one.model.mode, one.scanner.choices) == (Mode.PAUSED, [])
    assert one.model.messages[-1].text == "The game is paused. Press the switch to go on."
    one.seconds += 1
    one.player.keys("Space")
    assert (one.model.mode, one.model.history.index) == (Mode.PLAY, 0)
    assert one.texts()


def test_a_switch_chooses_the_mode_the_level_and_the_order(chooser):
    one = chooser()
    one.choose("More", "Another game", "Choose the mode", "Turn 3", "Hard")
    assert (one.model.game.turn, one.model.game.level) == (3, Level.HARD)
    one.choose("More", "Change the scan", "Guided")
    assert one.model.settings.scan_order is ScanOrder.GUIDED


def test_a_switch_hears_the_records(chooser):
    one = chooser()
    one.choose("More", "Records")
    assert one.model.messages[-1].text == "Turn 1: no games played yet."
    one.player.window.dealer.numbered(7)
    one.choose("Draw", "More", "Another game", "New game", "More", "Records")
    assert re.match(r"Turn 1: played 1, won 0.* Best time: none yet", one.model.messages[-1].text)


def test_a_switch_closes_the_game_after_a_question_and_stays_a_switch(chooser, play):
    one = chooser()
    one.choose("7 of hearts", "More", "Close", "Really close? No")
    assert one.player.window.isVisible()
    one.choose("More", "Close", "Yes")
    assert not one.player.window.isVisible()
    one.player.leave()
    again = play(folder=one.player.folder)
    assert (again.model.history.index, again.model.settings.switches) == (1, "one")


def test_a_win_is_celebrated_and_no_run_of_presses_deals(chooser):
    one = chooser(case("ready-to-finish"), animation="fast")
    window = one.player.window
    one.choose("Auto-finish")
    one.seconds += 1
    one.player.keys("Space")
    wait_until(lambda: window.covers.cascade)
    assert (window.covers.is_celebrating, one.scanner.choices) == (True, [])
    for _ in range(8):
        window.after_win._deaf_until = 0
        one.seconds += 1
        one.player.keys("Space")
    assert (one.model.mode, window.covers.panel.isVisible()) == (Mode.WON, True)
    one.choose("New game")
    assert one.model.mode is Mode.PLAY


@pytest.mark.parametrize("switch", ["Space", "Return"])
def test_a_press_closes_every_dialog_menu_and_panel(chooser, switch):
    one = chooser()
    window = one.player.window
    offers = window.findChild(OfferList)

    def is_open():
        return bool(one.player.dialog or QApplication.activePopupWidget() or offers.isHidden())

    window.run("draw")
    window.run("new")
    one.player.keys("D", "1")
    for name, command in window.keymap.commands.items():
        if command.opens_dialog and window.dispatcher.is_enabled(name):
            window.run(name)
            one.player.come_back()
            assert is_open(), name
            one.seconds += 1
            one.player.keys(switch)
            assert (is_open(), one.model.history.index) == (False, 1), name
            assert not window.stage.panel_has_focus
    assert one.texts()


def test_a_helper_can_work_a_dialog_and_the_next_press_closes_it(chooser):
    one = chooser()
    one.player.keys("Ctrl+,", "Ctrl+Tab", "Ctrl+Tab")
    box = one.player.dialog.controls["show_clock"]
    box.setFocus()
    one.player.keys("Space")
    assert (one.model.settings.show_clock, one.scanner.choices) == (False, [])
    one.press_now()
    assert one.player.dialog is None


def test_a_helpers_clicks_work_a_dialog_until_the_mouse_has_lain_still(chooser):
    one = chooser()
    one.player.keys("Ctrl+,")
    handle = one.player.dialog.windowHandle()
    QTest.mouseMove(handle, QPoint(3, 3))
    for seconds, stays in ((1, True), (1, True), (20, False)):
        one.seconds += seconds
        QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=QPoint(3, 3))
        assert (one.player.dialog is not None) is stays


def test_the_scan_waits_while_a_menu_is_open(chooser):
    one = chooser()
    one.player.keys("F10", "Down")
    wait_until(lambda: not one.scanner.choices)
    one.press_now()
    assert QApplication.activePopupWidget() is None
    assert one.texts()


def test_the_instructions_come_once_the_preferences_have_closed(play):
    player = play(deal(7, 1))
    player.keys("Ctrl+,", "Ctrl+Tab", "Ctrl+Tab", "Ctrl+Tab")
    player.dialog.controls["switches"].setCurrentIndex(1)
    assert not player.model.messages[-1].text.startswith("One switch")
    player.keys("Esc")
    wait_until(lambda: player.model.messages[-1].text.startswith("One switch"))
    one = SwitchPlayer(player)
    assert (one.texts()[-1], one.scanner.is_told) == ("More", False)
    assert one.model.settings.scan_order is ScanOrder.BOARD


@pytest.mark.parametrize(
    "offer", ["ハートの7を2列目から1列目のスペードの8へ。", "把红桃7从第2列移到第1列的黑桃8上。"]
)
def test_an_offer_without_spaces_gets_about_the_time_of_the_same_in_english(offer):
    english = ms_to_say("7 of hearts from column 2 onto 8 of spades in column 1.")
    assert 0.8 * english < ms_to_say(offer) < 1.3 * english


@pytest.mark.parametrize(("size", "text_size"), [((1366, 704), 200), ((700, 900), 100)])
def test_each_offer_is_in_sight_beside_cards_that_never_make_room(chooser, size, text_size):
    one = chooser(size=size, text_size=text_size)
    window, offers = one.player.window, one.player.window.findChild(OfferList)
    board = window.view.geometry()
    for way in (["7 of hearts"], ["More", "Read the board"], ["More"], ["Every"], ["Back"]):
        one.choose(*way)
        for _ in one.texts():
            one.scanner.tick()
            assert offers.isVisible()
            assert offers.rect().contains(offers.rows()[one.scanner.index])
            assert window.view.geometry() == board
            assert not window.stage.side.geometry().intersects(board)


def test_the_time_that_is_left_shows_in_the_list(chooser):
    one = chooser()
    offers = one.player.window.findChild(OfferList)
    one.wait_for("Ace")
    one.scanner.timer.start(1000)
    early = offers.grab().toImage()
    wait_until(lambda: one.scanner.timer.remainingTime() < 800)
    assert offers.grab().toImage() != early


def test_a_long_answer_stays_while_offers_pass_and_a_switch_turns_its_pages(chooser):
    one = chooser(size=(1366, 704), text_size=200)
    side, read = one.player.window.stage.side, []
    one.choose("More", "Read the board")
    answer = one.model.messages[-1].printed
    while one.texts()[0] == "Read on":
        read.append(side.words.text())
        one.choose("Read on")
    assert len(read) > 1
    assert " ".join([*read, side.words.text()]) == answer
    one.choose("Draw")
    assert side.words.isHidden()


def test_the_buttons_of_any_message_are_offered_unless_they_open_a_dialog(chooser):
    one = chooser()
    buttons = (("preferences", "Set up"), ("daily", "Today"), ("step_back", "Earlier"))
    one.model.say(replace(Message.of("Hello."), buttons=buttons))
    assert one.texts()[-4:] == ["Draw until one fits.", "Today", "Hint", "More"]
    one.choose("Today")
    assert one.model.game.day
    assert "Today" not in one.texts()


def test_a_switch_gets_through_the_tutorial(chooser):
    one = chooser()
    one.player.window.run("tutorial")
    assert "Step 1 of 8. Columns build down" in one.model.messages[-1].text
    one.choose("7 of hearts", "Previous", "7 of hearts", "8 of spades", "6 of clubs", "King")
    one.choose("Draw", "Ace", "Undo", "Hint")
    wait_until(lambda: "That is all you need." in one.player.window.notes.text)
    one.choose("Leave")
    assert one.model.mode is Mode.PLAY


def test_a_helper_can_work_a_panel_while_the_scan_waits(chooser):
    one = chooser()
    one.player.keys("Ctrl+Shift+P")
    wait_until(lambda: not one.scanner.choices)
    one.player.keys(*"DAILY", "Return")
    assert one.model.game.day
    assert one.texts()


def test_a_switch_begins_and_leaves_a_puzzle(chooser):
    one = chooser()
    one.choose("More", "Another game", "Practise")
    one.choose(one.texts()[0], "Solution")
    assert (one.model.mode, "Stock planner" in one.texts()) == (Mode.PRACTICE, False)
    one.choose("Leave")
    assert one.model.mode is Mode.PLAY


@pytest.mark.parametrize("order", ScanOrder)
def test_a_puzzle_offers_its_answer_beside_its_trap_and_guides_to_neither(chooser, order):
    one = chooser(scan_order=order)
    one.player.window.services.practice.start_at(1)
    one.press()
    assert one.model.history.index == 0
    assert {"6 of spades", "5 of spades"} <= {text[:11] for text in one.texts()}


@pytest.mark.parametrize("switches", ["one", "two"])
def test_a_look_that_a_helper_chooses_keeps_the_switches(chooser, switches):
    one = chooser(switches=switches, scan_order="guided")
    one.player.window.run("look_chooser")
    one.player.dialog.pictures[2].click()
    settings = one.model.settings
    assert (settings.face, settings.switches, settings.scan_order) == ("giant", switches, "guided")
    assert any("Switches stay on" in message.text for message in one.model.messages)
    assert one.texts()


def test_a_press_only_closes_a_page_that_was_opened_through_the_menu(chooser):
    one = chooser(face="giant")
    before = one.model.settings
    one.player.keys("Alt+V", "H")
    assert one.player.dialog
    one.press_now()
    assert (one.player.dialog, one.model.settings) == (None, before)


def test_a_short_answer_leaves_room_for_all_the_offers(chooser):
    one = chooser(deal(56953, 1), size=(1366, 740))
    one.choose("More", "Records")
    offers = one.player.window.findChild(OfferList)
    assert len(one.texts()) == 7
    assert one.player.window.notes.text
    assert all(offers.rect().contains(row) for row in offers.rows())


def test_undo_after_auto_finish_names_it_and_not_its_first_card(chooser):
    one = chooser(case("ready-to-finish"))
    one.finish()
    one.press_now()
    assert "Undo: Auto-finish" in one.texts()


def test_the_clock_stands_while_the_scan_rests(chooser):
    one = chooser()
    one.choose("7 of hearts")
    one.texts()
    assert one.model.clock.is_running
    while not one.scanner.is_resting:
        one.scanner.tick()
    assert not one.model.clock.is_running
    one.press_now()
    assert one.model.clock.is_running


def test_every_possible_move_is_offered_once(chooser):
    one = chooser()
    one.choose("More", "Every")
    assert sum(text.startswith("Ace of diamonds") for text in one.texts()) == 1


def test_a_press_too_many_after_a_turned_page_takes_nothing(chooser):
    one = chooser(text_size=200)
    one.choose("7 of hearts", "More", "Read the board")
    while "Read on" in one.texts()[0]:
        one.choose("Read on")
    assert one.texts()[0].startswith("Undo") and one.texts()[-2] == "Read again"
    one.press()
    assert one.model.history.now.moves == 1


def test_the_undo_of_turning_the_waste_over_says_so(chooser):
    one = chooser(arranged("KS", waste="5H", stock=""))
    one.model.play(DRAW)
    assert "Undo: Turn the waste over." in one.texts()
