"""What the real Orca is apt to miss: late clicks, Qt's own boxes, and lines that pass."""

import os
import signal
import time

import pytest

from tests.desktop import Desktop, needs

pytestmark = needs()
# The system's Python has the bindings, as Orca needs them.
MIDDLES = """import pyatspi, sys
desktop = pyatspi.Registry.getDesktop(0)
for start in sys.argv[1:]:
    found = pyatspi.findDescendant(desktop, lambda each: each.name.startswith(start))
    x, y, width, height = found.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)
    print(x + width // 2, y + height // 2)
"""


@pytest.fixture
def desktop():
    with Desktop() as desktop:
        yield desktop


def click(desktop, point):
    """Slowly enough for the registry, which polls the buttons."""
    steps = ("mousemove", *point.split(), "mousedown", "1", "sleep", "0.3", "mouseup", "1")
    desktop.run("xdotool", *steps, "sleep", "0.3")


def test_a_move_by_mouse_is_spoken_by_an_orca_that_is_late(desktop):
    desktop.start_orca()
    desktop.start_game("--deal", 7, "--turn", 1)
    desktop.hear("Welcome")
    found = desktop.run("/usr/bin/python3", "-c", MIDDLES, "Column 7, ace", "Foundation 1")
    ace, foundation = found.stdout.splitlines()
    for _ in range(3):
        click(desktop, ace)
        assert "picked up" in desktop.hear("picked up", quiet=1, patience=10).lower()
        os.kill(desktop.orca.pid, signal.SIGSTOP)
        try:
            click(desktop, foundation)
        finally:
            os.kill(desktop.orca.pid, signal.SIGCONT)
        assert "to foundation" in desktop.hear("to foundation", patience=10)
        desktop.ask("U", "Undone", quiet=1)


def test_the_file_dialogs_questions_and_the_deal_number_are_heard(desktop):
    desktop.start_orca()
    desktop.start_game("--deal", 54290, "--turn", 1)
    desktop.hear("Welcome")
    for key, expected in [
        *[("Ctrl+E", "File name"), ("Return", "Exported")],
        *[("Ctrl+E", "File name"), ("Return", "already exists"), ("Esc", "File name")],
        *[("Esc", "Stock"), ("Ctrl+O", "File name")],
    ]:
        assert expected in desktop.ask(key, expected, quiet=1, patience=20)
    desktop.press("X")
    assert "not found" in desktop.ask("Return", "not found", patience=20)
    desktop.ask("Esc", "File name")
    desktop.ask("Esc", "Stock", quiet=1)
    assert "54290" in desktop.ask("Ctrl+G", "Deal number", quiet=1).partition("Deal number")[2]


@needs("brltty")
@pytest.mark.parametrize(
    ("braille_style", "move", "tops"),
    [(True, "AD c4>f1", "9D 10D 7D"), (False, "Turned up", "1: 9 of diamonds")],
)
def test_the_display_has_the_news_first_and_keeps_an_answer(desktop, braille_style, move, tops):
    if not (braille_style or desktop.orca_brailles_apart()):
        pytest.skip("this Orca's display has only what it speaks")
    desktop.store(braille_style=braille_style)
    desktop.start_braille()
    desktop.start_orca()
    desktop.start_game("--deal", 54290, "--turn", 1)
    desktop.hear("Welcome")
    desktop.ask("4", "diamonds")
    desktop.ask("F", "f1" if braille_style else "foundation", patience=3)
    assert move in desktop.feel(move)[: len(move)]
    desktop.ask("T")
    # Longer than Orca shows a passing message.
    time.sleep(7)
    assert desktop.cells.startswith(tops)


def test_panels_and_the_search_for_a_command_are_heard_without_the_windows_title(desktop):
    desktop.start_orca()
    desktop.start_game("--deal", 115, "--turn", 3)
    desktop.hear("Welcome")
    for key, expected in [
        *[("D", "Ace of diamonds"), ("D", "2 of spades"), ("Shift+K", "Fits column 7")],
        *[("Down", "Next pass"), ("Right", "Taking it"), ("Return", "Ace of diamonds, after")],
        *[("Shift+F10", "from the waste to its foundation"), ("Esc", "Waste")],
    ]:
        said = desktop.ask(key, expected, patience=20)
        assert expected in said
        assert "Klondike Qt" not in said
    desktop.ask("Ctrl+Shift+P", "Find a command")
    desktop.press("O")
    assert "Undo" in desktop.ask("O", "Undo", patience=20)
    assert "undone" in desktop.ask("Return", "undone", patience=20)
