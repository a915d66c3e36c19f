import json
from dataclasses import replace
from datetime import date, timedelta

import pytest

from klondike_qt.app.request import Request
from klondike_qt.engine import DRAW
from klondike_qt.game_options import read
from klondike_qt.model.mode import Mode
from klondike_qt.model.saver import Saver
from klondike_qt.solver.practice import puzzles
from klondike_qt.solver.reviewing.lessons import Lesson
from klondike_qt.storage.practised import practised_from_json
from klondike_qt.storage.settings import Switches
from tests.positions import case
from tests.switches import SwitchPlayer

GONE = "Now no card can be turned up any more."
FIRSTS = [puzzles.course(lesson, 3)[0] for lesson in Lesson]


@pytest.fixture
def pupil(play):
    """Whatever happens in practice, the player's game and records stay as they were."""
    player = play(case("first-moves"))
    player.keys("D")
    before = player.model.saved_games
    yield player
    player.model.end_activity()
    after = player.model.saved_games
    assert after.game.history is before.game.history
    assert replace(after, game=before.game, practised={}) == before


def begin(player, number):
    player.window.practice.start_at(number)
    player.settle()
    return puzzles.numbered(number)


def buttons(player):
    return [button.text() for button in player.window.notes.buttons]


def press(player, text):
    player.window.notes.buttons[buttons(player).index(text)].click()


def on_the_board(player):
    return player.window.practice.puzzle.number


@pytest.mark.parametrize("number", FIRSTS[::3])
def test_by_keys_the_trap_is_told_at_once_and_another_try_succeeds(pupil, number):
    puzzle = begin(pupil, number)
    said = [" ".join(pupil.move_by_keys(move)) for move in puzzle.trap]
    assert [GONE in each for each in said] == [False] * (len(said) - 1) + [True]
    assert "Ctrl+R tries again" in said[-1]
    stuck = pupil.position
    assert GONE in pupil.keys("D")
    assert pupil.position == stuck
    pupil.keys("Ctrl+R")
    said = [" ".join(pupil.move_by_keys(move)) for move in puzzle.solution]
    assert "That solves it. It will come back in a few days." in said[-1]


def test_review_in_a_puzzle_leaves_the_waiting_game_unaided(pupil):
    puzzle = begin(pupil, FIRSTS[0])
    assert pupil.ask("Shift+R") == "That works only in a game of your own."
    assert pupil.position == puzzle.position


def test_by_mouse(pupil):
    puzzle = begin(pupil, FIRSTS[3])
    assert pupil.window.notes.text.startswith(f"Puzzle {puzzle.number}, Turn 3: turn up")
    for move in puzzle.solution:
        pupil.settle()
        pupil.move_by_mouse(move)
    assert (pupil.window.notes.text, buttons(pupil)[0]) == ("Solved!", "Next puzzle")
    press(pupil, "Next puzzle")
    assert pupil.window.practice.puzzle.lesson is puzzle.lesson
    assert on_the_board(pupil) > puzzle.number
    press(pupil, "Leave")
    assert pupil.model.mode is Mode.PLAY


def test_by_one_switch(play):
    player = SwitchPlayer(play(case("first-moves"), switches="one"))
    player.choose("More", "Another game", "Practise", "The wrong king")
    model, puzzle = player.model, player.player.window.practice.puzzle
    assert (model.mode, puzzle.lesson) == (Mode.PRACTICE, Lesson.WRONG_KING)
    player.choose("Read the stock")
    assert any(str(model.speech.card(card)) in model.messages[-1].text for card in model.game.seen)
    for move in puzzle.trap:
        player.choose("More", "Every")
        player.choose_exactly(next(c.text for c in player.scanner.choices if c.moves == (move,)))
    assert player.texts()[0].startswith("Undo")
    assert player.texts()[1:4] == ["Try again", "Solution", "Leave"]
    player.choose("Solution")
    while "Go on" in player.texts():
        player.choose("Go on")
    player.choose("Next puzzle", "Leave")
    assert model.mode is Mode.PLAY


@pytest.mark.parametrize("number", range(5, puzzles.count(), 41))
def test_the_solution_is_played_step_by_step_from_the_start(pupil, number):
    puzzle = begin(pupil, number)
    for move in puzzle.trap:
        pupil.model.play(move)
    pupil.keys("Shift+F4")
    assert pupil.position == puzzle.position
    for _ in puzzle.solution:
        if "That solves it" in pupil.keys("Shift+F4"):
            return
    pytest.fail("the solution never ended")


def test_a_principle_is_read_out_once(pupil):
    pupil.window.run("practise_wrong_king")
    assert "Keep an empty column" in pupil.model.messages[-1].text
    assert "Keep an empty column" not in pupil.keys("Shift+N")


def test_the_hint_names_the_card_to_draw_to_and_counts_as_help(pupil):
    number = next(n for n in FIRSTS if puzzles.numbered(n).solution[:2] == (DRAW, DRAW))
    begin(pupil, number)
    assert "draws away" in pupil.keys("H")
    assert pupil.model.saved_games.practised[number]


def test_a_missed_puzzle_comes_back_after_three_days_and_a_solved_one_does_not(pupil):
    practice, today = pupil.window.practice, date(2030, 1, 1)
    first, second, third = puzzles.course(Lesson.TOO_SOON, pupil.position.turn)[:3]

    def start(days_later):
        practice.today = lambda: today + timedelta(days_later)
        pupil.window.run("practise_too_soon")
        return on_the_board(pupil)

    def make(moves):
        for move in moves:
            pupil.model.play(move)

    assert start(0) == first
    make(practice.puzzle.trap)
    assert start(0) == second
    make(practice.puzzle.solution)
    pupil.keys("Ctrl+R")
    make(practice.puzzle.trap)
    assert (start(2), start(3)) == (third, first)
    assert "You missed this one before." in pupil.window.notes.text
    pupil.saver.save()
    stored = Saver(pupil.folder, pupil.folder).load_games().practised
    assert stored == {first: date(2030, 1, 4), second: None}
    make(practice.puzzle.solution)
    assert start(30) == third


def test_next_puzzle_goes_through_a_whole_lesson_and_begins_again(pupil):
    course = puzzles.course(Lesson.ONE_PARENT, pupil.position.turn)
    pupil.window.run("practise_one_parent")
    met = []
    for _ in range(len(course) + 1):
        met.append(on_the_board(pupil))
        pupil.window.run("next_puzzle")
    assert met == [*course, course[0]]


@pytest.mark.parametrize("damaged", ['{"x": null}', '{"1": 5}', '{"1": "soon"}', "[]"])
def test_damaged_progress_is_refused(damaged):
    with pytest.raises(ValueError):
        practised_from_json(json.loads(damaged))


def test_the_flag_reaches_a_running_game():
    request = Request(**read(["--puzzle", "12"])[0])
    assert Request.decode(request.encode()).puzzle == 12


def test_no_list_passes_over_a_puzzles_solution_or_gives_it_away(pupil):
    begin(pupil, 2)
    assert "5 of spades, foundation to 4. " in pupil.keys("M")
    pupil.model.set_settings(replace(pupil.model.settings, switches=Switches.ONE))
    one = SwitchPlayer(pupil)
    (solution,) = (text for text in one.texts() if text.startswith("5 of spades from its"))
    assert solution.endswith("onto 6 of diamonds in column 4.")
