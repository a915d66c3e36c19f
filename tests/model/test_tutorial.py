import pytest

from klondike_qt.engine import Pile
from tests.player import wait_until
from tests.positions import case

KEYS = ("3", "3 Space 1", "1 Space 5", "4 Return", "6 Space 1", "D", "F", "Ctrl+Z", "H", "T")


@pytest.fixture
def pupil(play):
    player = play(case("first-moves"))
    player.keys("D", "F2")
    player.settle()
    saved = (player.folder / "games.json").read_bytes()
    yield player
    assert (player.folder / "games.json").read_bytes() == saved
    player.keys("F2")
    assert (player.model.game.name, player.model.saved_games.records[1].played) == ("test", 1)


def step(player):
    return player.window.tutorial.step


def test_by_keys(pupil):
    for index, keys in enumerate(KEYS):
        assert pupil.window.banner.label.text().startswith(f"Step {index + 1} of 10")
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
    wait_until(lambda: step(pupil) == len(KEYS) - 1)
    pupil.window.menus.by_name["say_tops"].trigger()
    assert step(pupil) == len(KEYS)


def test_a_wrong_move_is_forgiven_and_steps_can_be_repeated(pupil):
    start = pupil.position
    assert pupil.keys("3", "D").startswith("No harm done")
    assert (pupil.position, step(pupil)) == (start, 1)
    pupil.keys("Space", "1", "Shift+F3")
    assert (pupil.position, step(pupil)) == (start, 1)
    assert pupil.keys("F3").endswith(pupil.window.banner.label.text())
