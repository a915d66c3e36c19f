import re
from dataclasses import replace

import pytest

from klondike_qt.access.reader import Reader
from klondike_qt.engine import Move, Pile
from klondike_qt.engine.position import Place
from klondike_qt.model.course import FIRST
from klondike_qt.storage.settings import Controls
from tests.player import wait_until
from tests.positions import case

KEYS = (
    *("3", "3 Space 1", "1 Space 5", "4 Return", "6 Space 1"),
    *("D", "W Return", "Ctrl+Z", "H", "Shift+D", "T"),
)


@pytest.fixture
def pupil(play):
    player = play(case("first-moves"))
    player.keys("D", "F2")
    player.settle()
    saved = (player.folder / "games.json").read_bytes()
    yield player
    assert (player.folder / "games.json").read_bytes() == saved
    player.keys("F2")
    assert (player.model.game.name, player.model.history.index) == ("test", 1)


def step(player):
    return player.window.tutorial.step


def test_by_keys(pupil):
    for index, keys in enumerate(KEYS):
        assert pupil.window.notes.text.startswith(f"Step {index + 1} of 11")
        for key in keys.split():
            pupil.ask(key)
    assert "That is all you need" in pupil.shown


def test_by_mouse(pupil):
    def click(*piles):
        for pile in piles:
            pupil.settle()
            pupil.click(pupil.point(pile))

    click(Pile.COLUMN_3, Pile.COLUMN_3, Pile.COLUMN_1, Pile.COLUMN_1, Pile.COLUMN_5)
    pupil.double_click(pupil.point(Pile.COLUMN_4))
    click(Pile.COLUMN_6, Pile.COLUMN_1, Pile.STOCK, Pile.WASTE, Pile.FOUNDATION_3)
    for name in ("undo", "hint"):
        pupil.window.toolbar.buttons[name].click()
    wait_until(lambda: step(pupil) == len(KEYS) - 2)
    pupil.model.set_settings(replace(pupil.model.settings, controls=Controls.SIMPLE))
    assert "Move › Several moves at once › Draw until one fits" in pupil.window.tutorial.instruction
    pupil.window.menus.by_name["draw_until"].trigger()
    pupil.window.menus.by_name["say_tops"].trigger()
    assert step(pupil) == len(KEYS)


def test_a_wrong_move_is_forgiven_and_steps_can_be_repeated(pupil):
    start = pupil.position
    assert pupil.keys("3", "D").startswith("No harm done")
    assert (pupil.position, step(pupil)) == (start, 1)
    pupil.keys("Space", "1", "Shift+F3")
    assert (pupil.position, step(pupil)) == (start, 1)
    assert pupil.keys("F3").endswith(pupil.window.notes.text)


def reach_the_question(pupil):
    for key in " ".join(KEYS[:-1]).split():
        pupil.ask(key)


@pytest.mark.parametrize("keys", ["PgUp", "PgDown", "Ctrl++", "Ctrl+0", "Z", "Shift+F1 T Esc"])
def test_only_a_question_completes_the_step_about_asking(pupil, keys):
    reach_the_question(pupil)
    pupil.keys(*keys.split())
    assert step(pupil) == len(KEYS) - 1


def test_a_hint_shows_only_what_the_step_takes(pupil):
    for index, keys in enumerate(KEYS[:-3]):
        pupil.ask("H")
        goal, hint = FIRST.steps[index].goal, pupil.model.selection.hint
        assert (hint and hint.move) == (goal if isinstance(goal, Move) else None)
        pupil.keys(*(["Return"] if hint else keys.split()))
        assert step(pupil) == index + 1


def test_the_answer_to_the_question_is_in_large_type(pupil):
    reach_the_question(pupil)
    pupil.keys("T")
    assert "king of diamonds" in pupil.window.message_bar.label.text()
    assert pupil.window.message_bar.label.font().bold()


def test_the_second_lesson(pupil):
    pupil.keys("Shift+F2")
    assert pupil.position.turn == 3
    for index, keys in enumerate(["D", "T Shift+T", "4 M G", "W", "K Shift+K Down Return"]):
        for key in keys.split():
            assert step(pupil) == index, key
            heard = pupil.keys(key)
        assert "Well done" in heard
    assert "takes you back to your game" in heard


def all_words(pupil, start):
    tutorial, words = pupil.window.tutorial, []
    start()
    for index in range(len(tutorial._lesson.steps) + 1):
        tutorial.step = index
        words.append(tutorial.instruction.lower())
    return words


@pytest.mark.parametrize("by", ["reader", "voice"])
def test_by_ear_the_mouse_is_left_out(pupil, monkeypatch, by):
    tutorial = pupil.window.tutorial
    assert "click" in tutorial.instruction.lower()
    if by == "reader":
        monkeypatch.setattr(Reader, "is_running", True)
    else:
        pupil.keys("V")
    for start in (tutorial.repeat, tutorial.start_second_lesson):
        assert not re.search("click|drag|mouse|menu", " ".join(all_words(pupil, start)))


def test_the_mouse_leads_once_it_is_used_and_the_cards_are_marked(pupil):
    tutorial = pupil.window.tutorial
    assert tutorial.offer().about == (Place(Pile.COLUMN_3),)
    assert tutorial.instruction.index("Press") < tutorial.instruction.index("Click")
    pupil.click(pupil.point(Pile.COLUMN_3))
    assert "Click" in tutorial.instruction and "Press" not in tutorial.instruction
    pupil.keys("3", "Space", "1")
    assert tutorial.offer().about == (Place(Pile.COLUMN_1, 1), Place(Pile.COLUMN_5))


def test_the_answer_about_a_clicked_card_is_not_lost(pupil):
    pupil.keys("Shift+F2", "D", "Shift+T")
    pupil.settle()
    pupil.click(pupil.point(Pile.COLUMN_4))
    pupil.window.menus.by_name["say_destinations"].trigger()
    assert "column 1" in pupil.shown.partition("Well done")[0]
    assert pupil.model.held is None
