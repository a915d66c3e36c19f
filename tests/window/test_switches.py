"""One switch, or two. The scan's timer is fired by hand, so no test waits for the pace."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Pile, deal, legal_moves
from klondike_qt.model.scanner import ROUNDS
from klondike_qt.model.status import GameStatus
from klondike_qt.narration import hints
from klondike_qt.solver import Verdict, solve
from klondike_qt.storage.settings import Switches
from klondike_qt.window.dialogs.failure import explain
from tests.player import wait_until
from tests.positions import case
from tests.switches import SwitchPlayer, easy_deal


@pytest.fixture
def one(play):
    return SwitchPlayer(play(case("first-moves"), switches="one"))


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_a_whole_game_is_won_with_one_key(play, key):
    player = SwitchPlayer(play(easy_deal(1 if key == "Space" else 3), switches="one"), key)
    while player.model.status is not GameStatus.WON:
        assert player.presses < 300
        player.press()
    assert player.presses == player.model.history.index
    assert player.texts()[:2] == ["Repeat the result", "New game"]


def test_guided_the_useful_moves_come_first_and_each_is_marked_and_told(one):
    texts = one.texts()
    assert texts[0].startswith("Ace of diamonds from column 3 to its foundation.")
    assert texts[-3:] == ["Draw until one fits.", "Hint", "More"]
    one.wait_for("7 of hearts from column 2")
    assert one.model.messages[-1].text == one.scanner.offered.text
    assert str(one.model.selection.hint.move) == "t2-t1"
    one.press()
    assert one.texts()[-3:] == ["Undo: 7 of hearts from column 2 to column 1.", "Hint", "More"]


def test_a_click_anywhere_is_a_press_even_on_a_button(one):
    window = one.player.window
    point = window.toolbar.buttons["new"].mapTo(window, QPoint(5, 5))
    one.texts()
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert (one.model.game.name, one.model.history.index) == ("test", 1)


def test_a_press_just_after_the_offer_has_changed_takes_the_one_before(one):
    one.wait_for("Draw")
    one.scanner.tick()
    one.player.keys("Space")
    assert one.model.history.now.text.startswith("d")


def test_the_pace_allows_for_what_is_spoken(play):
    waits = []
    for voice in (False, True):
        player = SwitchPlayer(
            play(case("first-moves"), switches="one", voice=voice, scan_seconds=2)
        )
        player.wait_for("7 of hearts from column 2")
        waits.append(player.scanner.timer.interval())
    assert waits[0] == 2000
    assert waits[1] > 6000


def test_the_scan_rests_after_three_rounds_and_a_press_only_wakes_it(one):
    count, offers = len(one.texts()), 0
    one.wait_for("Ace")
    while one.scanner.offered:
        one.scanner.tick()
        offers += 1
    assert offers == ROUNDS * count
    assert "resting" in one.model.messages[-1].text
    assert not one.scanner.timer.isActive()
    one.player.keys("Space")
    assert (len(one.texts()), one.model.history.index) == (count, 0)


def test_more_reaches_every_move_the_pace_and_other_games(one):
    one.choose("More", "Every")
    # The ace fits each of the four foundations.
    moves = [move for move in legal_moves(one.model.position) if move.target <= Pile.FOUNDATION_1]
    assert [each.moves for each in one.scanner.choices[:-1]] == [(move,) for move in moves]
    one.choose("Back", "More", "Change the scan", "Slower", "Slower", "Stay at 5")
    one.choose("More", "Another game", "Daily")
    assert (one.model.settings.scan_seconds, bool(one.model.game.day)) == (5, True)
    one.choose("More", "Another game", "New game")
    assert one.model.game.day is None


def test_with_switches_off_again_space_picks_up(one):
    one.model.set_settings(replace(one.model.settings, switches=Switches.OFF))
    wait_until(lambda: not one.player.window.findChildren(type(one.scanner)))
    one.player.keys("2", "Space")
    assert one.model.held


def test_a_switch_leaves_a_dialog_that_opened_by_itself(one):
    one.texts()
    explain(one.player.window.services, saved=True, log=None)
    one.player.come_back()
    one.player.keys("Space")
    assert (one.player.dialog, one.model.history.index) == (None, 0)
    assert one.texts()


def test_with_two_switches_space_steps_and_enter_takes(play):
    two = SwitchPlayer(play(deal(7, 1), switches="two"))
    while two.texts() and two.model.messages[-1].text != "Draw until one fits.":
        two.press()
    assert (two.model.history.index, two.scanner.timer.isActive()) == (0, False)
    two.seconds += 1
    two.player.keys("Return")
    assert two.model.history.now.text.startswith("d")


def test_a_held_or_bouncing_switch_takes_one_offer(one):
    one.press()
    # A bounce, a tremor, and then a held key's repeats, each a release and a press together.
    for pause in (0.01, 0.2, *[0.035] * 30):
        one.seconds += pause
        one.texts()
        one.player.keys("Space")
    assert one.model.history.index == 1
    one.press()
    assert one.model.history.index == 2


def test_a_press_closes_a_menu_and_a_click_on_a_resting_pointer_opens_none(one):
    window = one.player.window
    one.player.keys("F10", "Down")
    assert QApplication.activePopupWidget()
    one.press()
    assert (QApplication.activePopupWidget(), one.model.history.index) == (None, 0)
    QTest.mouseMove(window.windowHandle(), QPoint(20, 8))
    one.seconds += 60
    one.texts()
    QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(20, 8))
    assert (QApplication.activePopupWidget(), one.model.history.index) == (None, 1)


def test_a_listener_never_takes_an_offer_that_was_not_told(play):
    one = SwitchPlayer(play(case("first-moves"), switches="one", voice=True))
    one.choose("Ace")
    first = one.texts()[0]
    assert one.model.messages[-1].text != first
    one.press()
    assert (one.model.messages[-1].text, one.model.history.index) == (first, 1)
    one.press()
    assert one.model.history.index == 2


def test_the_first_offer_waits_for_the_words_of_a_resumed_game(play):
    first = play(case("first-moves"), switches="one")
    first.leave()
    one = SwitchPlayer(play(folder=first.folder))
    one.texts()
    assert one.model.messages[-1].text.startswith("Back to your game")


def test_no_key_is_named_and_a_won_game_offers_no_move(play):
    one = SwitchPlayer(play(case("ready-to-finish"), switches="one", speech="full"))
    opening = len(one.model.messages)
    one.finish()
    one.choose("Undo")
    one.finish()
    one.choose("More")
    assert not any("Every" in text for text in one.texts())
    one.choose("Back", "Review", "Leave")
    one.player.window.after_win._deaf_until = 0
    one.choose("New game")
    said = " ".join(message.text for message in list(one.model.messages)[opening:])
    assert "You won in" in said
    assert not re.search(r"Ctrl\+|Shift\+|A finishes", said)


def test_after_going_back_the_first_offers_win_and_do_not_repeat_the_losing_move(play):
    one = SwitchPlayer(play(deal(1, 1), switches="one"))
    while one.texts() and one.model.status is GameStatus.PLAYING:
        one.press()
    assert (one.model.status, one.model.game.helped) == (GameStatus.STUCK, False)
    one.choose("Go back to where")
    assert one.texts()[-2:] == ["Winning move", "More"]
    while one.model.status is not GameStatus.WON:
        assert one.model.status is not GameStatus.STUCK
        one.press()
    assert one.model.game.helped


def test_more_reads_the_board_and_asks_the_solver_whose_move_is_then_offered_first(play):
    one = SwitchPlayer(play(deal(1, 1), switches="one"))
    one.choose("More", "Read the board")
    assert "jack of hearts" in one.model.messages[-1].text.lower()
    hinted = one.texts()[0]
    one.choose("More", "Ask the solver", "Winning move")
    assert one.texts()[0] != hinted
    assert one.scanner.offered.moves[0] == solve(one.model.position).moves[0]
    assert one.model.game.helped


def test_the_solvers_answers_name_no_key(one):
    speech = one.model.speech
    said = [
        *(hints.verdict(verdict, speech) for verdict in Verdict),
        *(hints.nowhere_to_go_back(is_proved, speech) for is_proved in (True, False)),
        *(hints.searching(share, speech) for share in (0, 0.5)),
        hints.gone_back(3, "", speech),
    ]
    assert not re.search(r"Ctrl\+|Shift\+|Esc", " ".join(message.text for message in said))


def test_switches_can_go_off_while_the_scan_waits_for_the_hint(play):
    player = play(case("first-moves"), switches="one")
    searches = player.window.adviser.searches
    player.window.run("draw")
    wait_until(lambda: searches.is_busy)
    player.model.set_settings(replace(player.model.settings, switches=Switches.OFF))
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    wait_until(lambda: not searches.is_busy)
    assert player.ask("H").startswith("Hint")
