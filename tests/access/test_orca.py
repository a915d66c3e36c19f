"""The real program under the real Orca."""

import json
import os

import pytest

from klondike_qt.engine import Pile, position_to_json
from klondike_qt.engine.events import replay
from klondike_qt.engine.finish import can_finish
from klondike_qt.engine.position import Place
from klondike_qt.narration.names import CardName
from klondike_qt.solver import solve
from tests.desktop import Desktop, missing_programs
from tests.player import keys_for
from tests.positions import CASES, arranged

pytestmark = pytest.mark.skipif(
    bool(missing_programs()) and not os.environ.get("KLONDIKE_NEEDS_ORCA"),
    reason=f"needs a Linux with {', '.join(missing_programs())}",
)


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
        said = [desktop.ask(key) for key in keys]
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
    assert "Top card" in desktop.ask("alt+a")
    assert "1: 8 of spades" in desktop.ask("T", "spades")
    assert "New game" in desktop.ask("F10", "New game") + desktop.ask("Down")
    desktop.ask("Escape")
    desktop.ask("Escape")
    desktop.ask("ctrl+g")
    desktop.press("7")
    assert "New game: Deal 7" in desktop.ask("Return", "New game")
    assert "stays off while a screen reader runs" in desktop.ask("V")
    for layout, codes, expected in [
        ("fr", "11", "Column 2"),
        ("ru", "40", "Waste"),
        ("ru", "37+52", "undone"),
    ]:
        desktop.run("setxkbmap", layout)
        assert expected in desktop.ask(codes, expected)
