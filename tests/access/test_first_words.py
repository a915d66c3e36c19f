"""What somebody who cannot see the window meets before any key, and on the first page."""

import os
import signal
import time

import pytest

from klondike_qt.access.reader import Reader
from klondike_qt.narration.names import Device
from klondike_qt.storage.setups import Setup
from tests.desktop import Desktop, needs
from tests.positions import case


def test_simple_controls_speak_of_keys_from_the_start_beside_a_reader(play, monkeypatch):
    model = play(case("first-moves"), controls="simple").model
    assert model.speech.device is Device.MOUSE
    monkeypatch.setattr(Reader, "is_running", True)
    assert model.speech.device is Device.KEYS


@pytest.mark.parametrize("key", ["Down", "Up", "Right", "Left"])
def test_any_one_arrow_passes_every_setup(play, key):
    player, heard = play(case("first-moves")), set()
    player.window.run("look_chooser")
    player.come_back()
    for _ in Setup:
        player.keys(key)
        heard.add(player.focus)
    assert len(heard) == len(Setup)


@needs()
def test_the_welcome_knows_of_orca_and_the_voice_keeps_out_of_its_way():
    with Desktop() as desktop:
        desktop.store(controls="simple", voice=True)
        desktop.start_orca()
        desktop.start_game("--deal", 7, "--turn", 1)
        said = desktop.hear("Welcome", quiet=3)
    assert "F1 opens the help, and F2 starts a tutorial" in said
    # This desktop has no speech engine, so a voice that tried would complain.
    assert "voice" not in said


@needs()
def test_an_orca_that_is_late_says_the_opening_once():
    with Desktop() as desktop:
        desktop.start_orca()
        os.kill(desktop.orca.pid, signal.SIGSTOP)
        try:
            desktop.start_game("--deal", 7, "--turn", 1)
            time.sleep(1.6)
        finally:
            os.kill(desktop.orca.pid, signal.SIGCONT)
        said = desktop.hear("Welcome", quiet=3)
    assert said.count("Welcome") == 1
    assert "Stock" in said
