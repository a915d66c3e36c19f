"""The real program under the real Orca."""

import json
import time

import pytest

from klondike_qt.engine import Pile, position_to_json
from klondike_qt.engine.events import replay
from klondike_qt.engine.finish import can_finish
from klondike_qt.engine.position import Place
from klondike_qt.narration.names import CardName
from klondike_qt.solver import solve
from tests.desktop import Desktop, WaylandDesktop, needs
from tests.player import keys_for
from tests.positions import CASES, arranged

pytestmark = needs()


@pytest.fixture
def desktop():
    with Desktop() as desktop:
        desktop.start_orca()
        yield desktop


def win_by_ear(desktop, position):
    """Plays to the win, checking each answer, and returns all that Orca said."""
    path = desktop.folder / "game.json"
    path.write_text(json.dumps(position_to_json(position)))
    desktop.start_game(path)
    assert "F1 opens the help" in desktop.hear("Welcome")
    transcript = []
    for event in replay(position, solve(position).moves):
        if can_finish(event.before):
            break
        new = event.turned_up or (event.move.source <= Pile.WASTE and event.after.top(Pile.WASTE))
        # The focus is not tracked here, so each move starts with its pile's key.
        keys = keys_for(event.before, Place(Pile.STOCK), event.move)
        said = [desktop.ask(key, quiet=0.5) for key in keys]
        assert all(said), (keys, said)
        assert not new or said[-1].lower().count(str(CardName(new))) == 1, said
        hidden = [card for column in event.after.tableau for card in column.down]
        assert not any(str(CardName(card)) in " ".join(said).lower() for card in hidden)
        transcript += zip(keys, said, strict=True)
    assert "You won" in desktop.ask("A", "won")
    return transcript


def test_a_short_game(desktop, english):
    columns = ("KS QS / JH", "KH JC / QH", "KC", "QD / KD")
    ending = arranged(*columns, stock="JS QC JD", foundations=["TS", "TH", "TC", "TD"])
    assert len(win_by_ear(desktop, ending)) > 8


def test_messages_survive_repeats_menus_dialogs_and_other_layouts(desktop):
    desktop.start_game(CASES / "first-moves.json")
    desktop.hear("Welcome")
    assert desktop.ask("O") == desktop.ask("O") == "The foundations are empty."
    assert "Useful moves" in desktop.ask("alt+a", "Useful moves")
    assert "1: 8 of spades" in desktop.ask("T", "spades")
    assert "New game" in desktop.ask("F10", "New game") + desktop.ask("Down")
    desktop.ask("Escape")
    desktop.ask("Escape", "Stock")
    desktop.ask("ctrl+g", "Deal number")
    desktop.press("7")
    assert "New game: Deal 7" in desktop.ask("Return", "New game")
    assert "stays off while a screen reader runs" in desktop.ask("V", "stays off")
    for layout, codes, expected in [
        ("fr", "11", "Column 2"),
        ("ru", "40", "Drew"),
        ("ru", "37+52", "undone"),
    ]:
        desktop.run("setxkbmap", layout)
        assert expected in desktop.ask(codes, expected)


@pytest.fixture
def reader_of_braille():
    with Desktop() as desktop:
        desktop.start_braille()
        desktop.start_orca()
        yield desktop


@needs("brltty")
def test_a_resting_braille_line_is_true(reader_of_braille):
    desktop = reader_of_braille
    desktop.start_game(CASES / "first-moves.json")
    desktop.hear("Welcome")
    for card in ("ace of clubs", "10 of diamonds", "8 of hearts"):
        assert desktop.ask("D", card) == f"Drew {card}."
    # Longer than Orca shows a passing message.
    time.sleep(6)
    assert desktop.cells.startswith("Drew 8 of hearts")
    desktop.press_routing_key()
    assert desktop.hear("Picked up") == "Picked up 8 of hearts."
    assert desktop.ask("Esc", "Put back") == "Put back."
    assert "picked up" not in desktop.cells.lower()
    for key, line in [("U", "Draw undone. Waste: 10 of diamonds"), ("Ctrl+N", "New game")]:
        assert line in desktop.ask(key, line)
        assert desktop.feel(line).startswith(line)


@needs("brltty")
def test_the_braille_style(reader_of_braille):
    desktop = reader_of_braille
    desktop.store(braille_style=True)
    desktop.start_game(CASES / "first-moves.json")
    desktop.hear("Welcome")
    keeps_speech = desktop.orca_brailles_apart()
    for key, speech, line in [
        ("2", "Column 2, 7 of hearts, 1 face down", "7H c2 1dn"),
        ("Return", "7 of hearts to column 1. Turned up 3 of spades", "7H c2>c1 c2:3S*"),
        ("T", "1: 7 of hearts. 2: 3 of spades", "7H 3S AD QC KD 5C 9H"),
    ]:
        expected = speech if keeps_speech else line
        assert desktop.ask(key, expected).startswith(expected)
        assert desktop.feel(line).startswith(line)


@needs("sway", "swaymsg", "wtype")
def test_on_wayland():
    with WaylandDesktop() as desktop:
        desktop.start_orca()
        desktop.start_game(CASES / "first-moves.json")
        assert "F1 opens the help" in desktop.hear("Welcome")
        for key, expected in [
            ("2", "Column 2, 7 of hearts"),
            ("Return", "7 of hearts to column 1. Turned up 3 of spades."),
            ("O", "The foundations are empty."),
            ("Ctrl+F", "Find a card"),
            ("Return", "is not a card"),
            ("Esc", "Column 2, 3 of spades"),
        ]:
            assert expected in desktop.ask(key, expected)


@needs("brltty")
def test_the_win_panel_is_read_from_its_start_and_a_game_chosen_there_has_the_focus(
    reader_of_braille,
):
    desktop = reader_of_braille
    desktop.start_game(CASES / "ready-to-finish.json")
    desktop.hear("Welcome")
    desktop.ask("A", "won")
    desktop.ask("Tab", "Moves 16")
    assert desktop.feel("You won!").startswith("You won!")
    desktop.ask("Tab", "New game")
    desktop.ask("Ctrl+Shift+N", "New game", quiet=1)
    desktop.ask("Return", "New game", quiet=1)
    assert desktop.ask("3", "Column 3").startswith("Column 3")
