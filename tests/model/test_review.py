"""The review on the real board, going back, and the guard."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from klondike_qt.engine import DRAW, Pile, deal, parse_move
from klondike_qt.engine.events import replay
from klondike_qt.model.guard import Guard
from klondike_qt.solver import Verdict, solve
from klondike_qt.window.words.label import Words
from tests.player import wait_until
from tests.positions import case, cases
from tests.switches import SwitchPlayer

LOST = [(row, start) for row, start in cases("review") if (row["losing_move"] or 0) > 2]
ROW, START = min(LOST, key=lambda each: len(each[0]["moves"]))
MOVES, LOSING = list(map(parse_move, ROW["moves"])), ROW["losing_move"]
EVENTS = replay(START, MOVES)


def lose(player):
    for move in MOVES:
        player.model.play(move)
    return player


@pytest.fixture
def lost(play):
    return lose(play(START, size=(1600, 900)))


def last_said(player):
    return player.model.messages[-1].text


def test_it_opens_on_the_losing_move_with_a_better_one_and_changes_nothing(lost):
    before = lost.model.saved_games
    lost.ask("Shift+R")
    assert last_said(lost).startswith(f"Move {LOSING} lost the game: ")
    assert "It was a mistake." in last_said(lost)
    assert lost.position == EVENTS[LOSING - 1].before
    better = replay(lost.position, [lost.model.activity.found.better])[0].after
    assert solve(better).verdict is Verdict.WINNABLE
    assert not lost.model.clock.is_running
    lost.keys(".")
    assert lost.position == EVENTS[LOSING - 1].after
    assert last_said(lost).endswith("That move lost the game.")
    for key in ("D", "Ctrl+R"):
        lost.keys(key)
        assert last_said(lost).startswith("This is a review.")
    lost.keys(",", "U", "L")
    assert lost.position == EVENTS[LOSING - 1].before
    lost.keys("Shift+R")
    after = lost.model.saved_games
    assert (after.game.history, after.game.helped) == (before.game.history, True)
    assert after.tally().played == before.tally().played
    assert lost.window.review_panels.strip is None


def test_the_verdict_is_shown_once_in_paragraphs_and_spoken_as_one_text(play):
    player = play(deal(108, 3))
    player.keys("4", "Space", "5", "1", "F", "6", "Space", "1")
    player.ask("Shift+R")
    paragraphs = player.window.notes.text.split("\n\n")
    starts = ["Move 3 lost", "The lesson is", "The better play", "With the hidden", "Review, after"]
    assert all(each.startswith(start) for each, start in zip(paragraphs, starts, strict=True))
    assert last_said(player).startswith(" ".join(paragraphs))
    assert not any(each.text() for each in player.window.message_bar.findChildren(Words))


def test_the_strip_and_both_lists_lead_to_a_move(lost):
    lost.ask("Shift+R")
    lost.settle()
    panels = lost.window.review_panels
    QTest.mouseClick(
        panels.strip, Qt.MouseButton.LeftButton, pos=QPoint(panels.strip.width() - 1, 9)
    )
    assert lost.position == EVENTS[-1].after
    assert panels.moves.currentItem().text().count(f" {len(MOVES)}: ") == 1
    lost.keys("Shift+M", "Home", "Down", "Return")
    assert lost.position == EVENTS[0].after
    panels.moves.clicked.emit(panels.moves.model().index(0, 0))
    assert lost.position == START


def test_trying_again_plays_on_from_there_and_can_be_undone(lost):
    lost.ask("Shift+R")
    lost.keys("Ctrl+T")
    assert (lost.model.is_playing, lost.position) == (True, EVENTS[LOSING - 1].before)
    lost.keys("U")
    assert lost.position == EVENTS[-1].after


@pytest.mark.parametrize(("text", "index"), [("Try again", LOSING), ("Leave", len(MOVES))])
def test_the_reviews_buttons_stay_where_they_are(lost, text, index):
    lost.ask("Shift+R")
    lost.settle()
    row = lost.window.review_panels.strip.parent()
    buttons = {
        each.accessibleName() or each.text(): each
        for each in (*row.findChildren(QToolButton), *lost.window.notes.buttons)
    }
    places = [each.geometry() for each in buttons.values()]
    buttons["Next move"].click()
    lost.settle()
    assert [each.geometry() for each in buttons.values()] == places
    buttons[text].click()
    assert (lost.model.is_playing, lost.position) == (True, EVENTS[index - 1].after)


def test_a_recent_game_is_reviewed_and_the_one_in_play_stays_unaided(lost):
    lost.keys("Ctrl+N", "D")
    current = lost.position
    lost.window.reviews.open(lost.model.saved_games.recent[0])
    wait_until(lambda: not lost.model.is_playing)
    lost.keys("Shift+R")
    games = lost.model.saved_games
    assert (lost.position, games.game.helped, games.recent[0].helped) == (current, False, True)
    lost.window.reviews.open(games.recent[0])
    lost.keys("Ctrl+T")
    assert lost.position == EVENTS[LOSING - 1].before
    assert lost.model.saved_games.recent[0].position == current


def test_a_moment_inside_a_run_of_draws_can_be_tried_again(play):
    player = play(deal(7, 1))
    player.model.draw(5)
    player.ask("Shift+R")
    assert last_said(player).startswith("No move has lost this game: it can still be won.")
    player.keys(",", ",", "Ctrl+T")
    assert (player.model.is_playing, len(player.position.waste)) == (True, 3)
    resumed = play(folder=player.folder)
    assert resumed.model.history == player.model.history
    assert resumed.keys("Ctrl+Z").endswith("Going back undone.")
    assert len(resumed.position.waste) == 5
    assert resumed.keys("Ctrl+Y").endswith("Going back redone.")
    resumed.keys("D")
    assert len(resumed.model.history.events()) == len(resumed.position.waste) == 4


def test_trying_again_from_the_start_is_no_restart(play):
    player = play(deal(7, 1))
    player.keys("D")
    player.ask("Shift+R")
    assert player.keys(",", "Ctrl+T", "Ctrl+Z").endswith("Going back undone.")


@pytest.mark.parametrize("command", ["rewind", "review", "winning_move", "hint"])
@pytest.mark.parametrize("interruption", ["numbered", "menus"])
def test_an_answer_that_finds_a_dialog_or_menu_open_is_only_told(play, command, interruption):
    player = play(START)
    for move in MOVES[: LOSING - 1 if command in ("winning_move", "hint") else None]:
        player.model.play(move)
    history, told = player.model.history, last_said(player)
    player.window.run(command)
    player.window.run(interruption)
    opened = player.dialog or QApplication.activePopupWidget()
    wait_until(lambda: not player.window.adviser.searches.is_busy)
    assert (player.model.history, player.model.selection.armed_move) == (history, None)
    assert (opened.isVisible(), last_said(player) != told) == (True, True)
    opened.close()


def test_keys_typed_ahead_for_a_dialog_play_no_card(play):
    player = play(case("first-moves"))
    for command in ("hint", "best_place", "numbered", "draw"):
        player.window.run(command)
    wait_until(lambda: player.dialog)
    assert player.model.history.index == 1


def test_a_recent_games_late_review_is_the_one_that_opens(lost):
    lost.keys("Ctrl+N", "D")
    lost.window.reviews.open(lost.model.saved_games.recent[0])
    lost.window.run("right")
    wait_until(lambda: not lost.window.adviser.searches.is_busy)
    assert last_said(lost).endswith("Shift+R opens it now.")
    lost.ask("Shift+R")
    assert lost.position == EVENTS[LOSING - 1].before
    assert not lost.model.saved_games.game.helped


def test_an_open_review_follows_a_change_of_language(lost):
    lost.ask("Shift+R")
    english = lost.window.review_panels.moves.currentItem().text(), lost.window.notes.text
    lost.model.set_settings(replace(lost.model.settings, language="de"))
    german = lost.window.review_panels.moves.currentItem().text(), lost.window.notes.text
    assert all(old != new for old, new in zip(english, german, strict=True))


def test_a_won_game_keeps_its_record_and_a_hopeless_deal_blames_no_move(play):
    player = play(case("ready-to-finish"))
    player.keys("A")
    player.window.run("review")
    wait_until(lambda: not player.model.is_playing)
    assert last_said(player).startswith("You won this game")
    assert player.model.saved_games.helped_deals == ()
    player = play(next(position for row, position in cases("midgame") if not row["winnable"]))
    assert player.ask("Shift+R").startswith("This deal could never be won")


def test_escape_cancels_and_then_nothing_was_learnt(lost):
    lost.window.run("review")
    lost.window.run("cancel")
    assert (lost.model.is_playing, lost.model.game.helped) == (True, False)


def test_going_back_names_the_move(lost):
    lost.ask("Shift+U")
    assert f"Move {LOSING} lost the game: " in last_said(lost)
    assert lost.position == EVENTS[LOSING - 1].before


def test_the_guard_is_silent_until_the_losing_move_and_warns_once(play):
    player = play(START, guard=True)
    guard, warned = player.window.findChild(Guard), []
    for number, move in enumerate(MOVES[: LOSING + 2], 1):
        player.model.play(move)
        if number >= LOSING - 1:
            wait_until(lambda: not guard.searches.is_busy)
        warned += [number] * last_said(player).startswith("That move lost the game.")
    assert (warned, player.model.game.helped) == ([LOSING], True)
    player.keys("U", "U", "U")
    for move in MOVES[LOSING - 1 : LOSING + 2]:
        player.model.play(move)
    wait_until(lambda: not guard.searches.is_busy)
    assert last_said(player).startswith(f"Move {LOSING} lost the game")


def test_the_guards_warning_waits_for_the_end_of_a_pause(play):
    player = play(START, guard=True)
    for move in MOVES[: LOSING + 1]:
        player.model.play(move)
    player.window.run("pause")
    wait_until(lambda: not player.window.findChild(Guard).searches.is_busy)
    assert last_said(player).startswith("The game is paused")
    player.window.run("pause")
    assert "lost the game" in last_said(player)


def test_without_the_guard_a_game_is_unaided(play):
    player = play(START, guard=True)
    player.model.set_settings(replace(player.model.settings, guard=False))
    player.model.play(DRAW, Pile.WASTE)
    assert not player.model.game.helped


def test_a_review_offers_the_puzzles_of_its_lesson(lost):
    lost.ask("Shift+R")
    lesson = lost.model.activity.judged.lesson
    next(each for each in lost.window.notes.buttons if each.text() == "Practise").click()
    assert lost.model.activity.puzzle.lesson is lesson
    lost.keys("F4")
    assert lost.position == EVENTS[-1].after


def test_one_switch_reaches_the_review_and_leaves_it(play):
    one = SwitchPlayer(lose(play(START, switches="one")))
    one.choose("More", "Ask the solver", "Review", "Next move")
    assert one.model.position == EVENTS[LOSING - 1].after
    one.choose("Move before")
    assert one.texts()[:3] == ["Read on", "Move before", "Next move"]
    one.choose("Leave")
    assert one.model.is_playing
