"""Every dialog under the real Orca: its name, each control and each error."""

import shutil

import pytest

from klondike_qt.access.reader import Reader
from tests.access.walk import MOST_STOPS, Walk, keys_for_all, opens_a_dialog
from tests.desktop import GAME, Desktop, needs, words
from tests.player import wait_until
from tests.positions import CASES, case

pytestmark = needs()
# Clocks and dates come later in a name.
WORDS_COMPARED = 5


@pytest.fixture
def desktop():
    with Desktop() as desktop:
        yield desktop


def hand_over(player, desktop):
    """The real program goes on with the game and the settings of the offscreen one."""
    player.saver.save()
    for folder, name in ((".config", "settings.json"), (".local/share", "games.json")):
        (desktop.home / folder / "klondike-qt").mkdir(parents=True)
        shutil.copy(player.folder / name, desktop.home / folder / "klondike-qt")


def unheard(desktop, steps):
    faults = []
    for where, key, expected in steps:
        start = " ".join(words(expected).split()[:WORDS_COMPARED])
        if not start:
            desktop.press(key)
            continue
        said = desktop.ask(key, start, quiet=0.05, patience=20)
        if start not in words(said) or "&" in said:
            faults.append(f"{where}, {key}: wanted “{expected}”, heard “{said}”")
            assert len(faults) < 8, "\n".join(faults)
    return faults


def test_every_dialog_and_control_is_named(play, desktop, monkeypatch):
    # Some dialogs begin elsewhere for a reader.
    monkeypatch.setattr(Reader, "is_running", True)
    player = play(case("first-moves"), animation="none")
    keymap = player.window.keymap
    for name, keys in keys_for_all(keymap).items():
        keymap.bind(name, keys)
    # So that there is a game before this one, and a stock to plan with.
    player.keys("D", "Ctrl+N", "D", "D")
    hand_over(player, desktop)
    walk = Walk(player)
    for name, command in keymap.commands.items():
        if opens_a_dialog(command):
            walk.open(keymap.keys(name)[0])
    assert {"Preferences", "Keys", "New key", "Stock planner", "Records"} <= walk.titles
    desktop.start_orca()
    desktop.env["LANG"] = "en_US.UTF-8"
    desktop.start_game()
    desktop.hear("Waste")
    faults = unheard(desktop, walk.steps)
    assert not faults, "\n".join(faults)


ERRORS = {
    "Deal by number": [
        ("Ctrl+G", "Deal by number"),
        ("X", ""),
        ("Return", "is not a whole number"),
    ],
    "Find": [
        *[("Ctrl+F", "Find a card"), ("X", ""), ("Return", "is not a card")],
        *[("Down", "ace of clubs"), ("Down", "ace of diamonds"), ("Up", "ace of clubs")],
    ],
    "Help": [
        *[("F1", "The first ten keys, heading"), ("Shift+H", "no further heading")],
        *[("H", "The rules, heading"), ("Ctrl+F", "Search"), ("Return", "Type what")],
        *[("Q", ""), ("Q", ""), ("Return", "is not in the help")],
    ],
    "Keys": [
        *[("Ctrl+K", "Pile to the left"), ("Return", "Press the new key")],
        *[
            ("Alt+Z", "Keys with Alt open"),
            ("D", "is already the key"),
            ("Esc", "Pile to the left"),
        ],
        ("Alt+L", "no key"),
    ],
}


def test_every_error_is_spoken(desktop):
    desktop.start_orca()
    desktop.start_game(CASES / "first-moves.json")
    desktop.hear("Welcome")
    steps = [
        (where, *step) for where, steps in ERRORS.items() for step in (*steps, ("Esc", "Stock"))
    ]
    faults = unheard(desktop, steps)
    desktop.ask("Ctrl+Shift+N", "new game")
    assert any("number" in desktop.ask("Tab").lower() for _ in range(MOST_STOPS))
    steps = [("X", ""), ("Return", "is not a whole number"), ("Esc", "Stock")]
    faults += unheard(desktop, [("New game", *step) for step in steps])
    desktop.run(*GAME, CASES / "formats/pysolfc.txt")
    assert "does not say how many cards" in desktop.hear("how many cards")
    assert not faults, "\n".join(faults)


def test_the_pause_the_review_and_the_win_are_heard(play, desktop):
    player = play(case("ready-to-finish"))
    hand_over(player, desktop)
    walk = Walk(player)
    for key, expected in [("P", "Paused"), ("T", "Paused"), ("P", None), ("A", "You won")]:
        walk.press(key, expected)
    wait_until(lambda: player.window.covers.controls)
    walk.round()
    assert len(walk.steps) > 4 + len(player.window.covers.controls)
    steps = [("Review", "Shift+R", "You won this game"), ("Review", ".", "after move 1")]
    steps += [("Review", "Shift+M", "List with"), ("Review", "Esc", "Foundation")]
    desktop.start_orca()
    desktop.start_game()
    desktop.hear("finishes the game")
    faults = unheard(desktop, walk.steps + steps)
    assert not faults, "\n".join(faults)
