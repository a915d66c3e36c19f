import psutil
import pytest

from klondike_qt.engine import Pile, deal
from klondike_qt.engine.catalogue import Level, winnable_numbers
from klondike_qt.engine.events import replay
from klondike_qt.model.status import GameStatus
from klondike_qt.solver import Verdict, autoplay, solve
from tests.player import wait_until
from tests.positions import case, cases


def follow(player, key):
    for _ in range(600):
        if player.model.status is not GameStatus.PLAYING:
            return
        player.ask(key)
        player.keys("Return")


def test_following_hints_wins_an_easy_deal_as_autoplay_does(play):
    position = deal(winnable_numbers(1, Level.EASY)[0], 1)
    player = play(position)
    follow(player, "H")
    made = [event.move for step in player.model.history.steps for event in step.events]
    assert player.model.status is GameStatus.CAN_FINISH
    assert made == list(autoplay(position)[: len(made)])
    player.keys("A")
    assert player.position.is_won


def test_winning_moves_reach_the_win_which_is_counted_apart(play):
    player = play(deal(7, 3))
    follow(player, "Shift+H")
    player.keys("A")
    assert player.model.game.outcome == "solver"


def test_enter_straight_after_h_plays_the_hint(play):
    player = play(case("first-moves"))
    player.window.run("hint")
    player.window.run("best_place")
    wait_until(lambda: player.model.history.index)
    assert player.model.history.now.events[0].move == autoplay(case("first-moves"))[0]


def test_a_hint_stays_marked_but_enter_plays_it_only_until_the_focus_moves(play):
    player = play(case("first-moves"))
    player.ask("H")
    player.keys("6")
    assert "hint" in player.marks()
    assert player.keys("Return") == "There is no better place for 5 of clubs."
    player.keys("D")
    assert player.marks() == ["focus"]


def test_can_i_still_win_and_going_back(play):
    position, blunder = next(
        (position, events)
        for row, position in cases("midgame")
        if row["winnable"] and (events := replay(position, autoplay(position)))
        if not events[-1].after.is_won
    )
    player = play(position)
    assert player.ask("Shift+I").startswith("Yes")
    for event in blunder:
        player.model.play(event.move)
    assert player.ask("Shift+I").startswith("No")
    assert player.shown.endswith("This answer looks at the hidden cards.")
    assert "to where you can still win" in player.ask("Shift+U")
    assert solve(player.position).verdict is Verdict.WINNABLE
    assert solve(blunder[player.model.history.now.moves].after).verdict is Verdict.UNWINNABLE
    player.keys("U")
    assert player.position == blunder[-1].after


@pytest.fixture
def searching(play):
    player = play(deal(7, 3))
    player.window.run("can_win")
    assert player.window.message_bar.progress.isVisible()
    return player, psutil.Process(player.window.adviser.searches.child.process.processId())


def test_the_progress_bar_fills_without_a_value_that_a_reader_is_told_of(play):
    bar = play(deal(7, 3)).window.message_bar
    bar.show_search(True)
    pictures, values = [], set()
    for share in (0.1, 0.9):
        bar.show_progress(share)
        pictures.append(bar.progress.grab().toImage())
        values.add(bar.progress.value())
    assert pictures[0] != pictures[1]
    assert len(values) == 1


@pytest.mark.parametrize(
    ("command", "text"), [("cancel", "Search cancelled."), ("draw", "6 of hearts")]
)
def test_a_search_ends_when_cancelled_or_outdated(searching, command, text):
    player, process = searching
    player.window.run(command)
    assert not process.is_running()
    assert not player.window.message_bar.progress.isVisible()
    assert player.shown.startswith(text)


def test_when_a_search_dies_the_player_is_told_and_plays_on(searching):
    player, process = searching
    process.kill()
    wait_until(lambda: "stopped unexpectedly" in player.shown)
    assert player.ask("H").startswith("Hint")
    assert player.model.focus.pile is Pile.STOCK


def test_enter_straight_after_asking_for_a_winning_move_plays_it(play):
    player = play(deal(7, 3))
    player.window.run("winning_move")
    player.window.run("best_place")
    assert player.model.history.index == 0
    wait_until(lambda: player.model.history.index)
    assert player.model.history.now.events[0].move == solve(deal(7, 3)).moves[0]
