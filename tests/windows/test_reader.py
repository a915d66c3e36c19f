"""The installed game, as a UI Automation client meets it under Wine."""

import shutil
import subprocess
import time
from functools import partial

import pytest

from klondike_qt.access.reader import Reader
from klondike_qt.engine import deal
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.finish import can_finish
from klondike_qt.solver import solve
from tests.access.walk import Walk, keys_for_all, opens_a_dialog
from tests.desktop import wait_for, words
from tests.player import keys_for
from tests.positions import CASES, case
from tests.windows import desktop
from tests.windows.listener import Listener

FIRST_MOVES = CASES / "first-moves.json"
# Clocks and dates come later in a name.
WORDS_COMPARED = 5


@pytest.fixture(scope="module", autouse=True)
def installed():
    assert desktop.install() == 0


@pytest.fixture
def listener():
    listener = Listener()
    yield listener
    listener.close()


def hand_over(twin):
    """The installed game goes on with the game and the settings of an offscreen one."""
    twin.saver.save()
    desktop.PLAYERS_FILES.mkdir()
    for name in ("settings.json", "games.json"):
        shutil.copy(twin.folder / name, desktop.PLAYERS_FILES)


def times(text, said):
    return sum(text in each for each in said)


def test_ten_minutes_on_the_board(listener):
    ask = listener.ask
    with desktop.playing(FIRST_MOVES):
        listener.hear("Stock, 24 cards")
        listener.hear("Welcome")
        assert ask("2", "Column 2", quiet=1) == ["Column 2, 7 of hearts, 1 face down"]
        assert times("Picked up", ask("Space", "Picked up", quiet=1)) == 1
        assert times("3 of spades", ask("1", "Turned up 3 of spades", quiet=1)) == 1
        for _ in range(2):
            assert ask("O", "foundations", quiet=1) == ["The foundations are empty."]
        listener.press("D", repeats=60)
        assert listener.hear("Drew", quiet=1) == ["Drew ace of clubs."]
        ask("D", "Drew")
        ask("D", "8 of hearts", quiet=5)
        assert any(each.name.startswith("Waste, 8 of hearts") for each in listener.tree())
        ask("Space", "Picked up")
        ask("Esc", "back")
        ask("V", "The built-in voice stays off")


def test_ten_minutes_in_the_dialogs(listener):
    ask = listener.ask
    with desktop.playing(FIRST_MOVES):
        listener.hear("Welcome")
        ask("Ctrl+F", "Find a card")
        listener.press("X")
        ask("Return", "is not a card")
        ask("Down", "ace of clubs")
        ask("Esc", "Stock")
        ask("Ctrl+K", "Pile to the left")
        listener.press("Return")
        desktop.wait_for_text("New key")
        assert times("Press the new key", [each.name for each in listener.tree()]) == 1
        ask("Esc", "Pile to the left")
        ask("Esc", "Stock")
        ask("3", "Column 3")
        ask("Shift+F10", "to its foundation")
        ask("Esc", "Column 3")
        ask("Home", "Stock")
        ask("F1", "Help text")
        listener.press("Down")
        ask("H", "The rules, heading")
        listener.press("X")
        ask("Shift+H", "The first ten keys, heading")
        ask("Esc", "Stock")


def test_a_second_start_brings_the_game_to_the_front(listener):
    with desktop.playing(FIRST_MOVES), desktop.running("notepad"):
        desktop.wait_for_text("Notepad")
        subprocess.run([desktop.GAME], env=desktop.BARE, check=True, timeout=60)
        wait_for("the game in front", desktop.game_is_in_front)
        listener.ask("2", "7 of hearts")


def test_a_whole_game_tells_every_key_and_no_hidden_card(play, listener):
    twin = play(deal(1, 1))
    line = solve(twin.position).moves
    hand_over(twin)
    unseen, keys = set(DECK), 0

    def named(card):
        return words(f"{twin.model.speech.card(card)}")

    with desktop.playing():
        listener.hear("Stock")
        time.sleep(2)
        for move in line:
            if can_finish(twin.position):
                break
            for key in keys_for(twin.position, twin.model.focus, move):
                expected = twin.keys(key)
                assert expected
                said = listener.ask(key, expected)
                assert len(said) == 1, f"{key}: {said}"
                unseen -= {card for column in twin.position.tableau for card in column.up}
                unseen -= set(twin.position.waste)
                assert not [card for card in unseen if named(card) in words(said[0])]
                keys += 1
        listener.ask("A", "You won")
    print(f"Won with {keys + 1} keys.")


def faults_in(tree):
    """NVDA says nothing of a custom control."""
    return [
        each
        for each in tree
        if (each.kind == "custom" and (each.name or each.is_focusable))
        or (each.is_focusable and not each.name and each.kind not in ("list", "pane"))
    ]


def test_every_dialog_and_panel_has_names_and_types(play, listener, monkeypatch):
    monkeypatch.setattr(Reader, "is_running", True)
    twin = play(case("first-moves"))
    keymap = twin.window.keymap
    for name, keys in keys_for_all(keymap).items():
        keymap.bind(name, keys)
    # So that there is a game before this one, and a stock to plan with.
    twin.keys("D", "Ctrl+N", "D", "D")
    hand_over(twin)
    walk = Walk(twin)
    for name, command in keymap.commands.items():
        if opens_a_dialog(command):
            walk.open(keymap.keys(name)[0])
    assert {"Preferences", "Keys", "New key", "Stock planner", "Records"} <= walk.titles
    faults, read = [], set()

    def is_named(title):
        # A panel is a group in the main window, which a reader names as the focus enters it.
        is_window = title in desktop.text_of(desktop.front())
        return is_window or any(each[:2] == ("group", title) for each in listener.tree())

    def has_heard_a_row():
        return any(each.kind == "listitem" and each.name for each in listener.events)

    with desktop.playing():
        listener.hear("Waste")
        for step, (where, key, expected) in enumerate(walk.steps):
            listener.press(key)
            if key == "Esc":
                desktop.wait_for_text(where)
            if expected == where:
                wait_for(where, partial(is_named, where))
                listener.hear("")
                # The system's file dialog has its title before it takes keys.
                time.sleep(3 if where not in walk.titles else 0.5)
            elif step in walk.on_lists:
                # The event names the row, and a reader adds the name of its list.
                wait_for(f"a row in {where}", has_heard_a_row)
            else:
                listener.hear(" ".join(words(expected).split()[:WORDS_COMPARED]), quiet=0)
            # Right turns to another page.
            if key == "Right" or where in walk.titles - read:
                read.add(where)
                faults += [(where, each) for each in faults_in(listener.tree())]
    assert not faults
    print(f"{len(walk.steps)} keys in {len(walk.titles)} dialogs and panels.")
