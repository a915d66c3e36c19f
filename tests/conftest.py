import os
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.fresh import skipping

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":
    # Offscreen, Qt does not ask Windows for its fonts.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
# A shell's background job ignores Ctrl+C, and would pass that on to the programs under test.
signal.signal(signal.SIGINT, signal.default_int_handler)

# These install the game for the user who runs them, so only .ci/windows asks for them.
collect_ignore = ["windows"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    # The last moment before pytest-qt loads Qt.
    skipping.install(config)


@pytest.fixture(scope="session")
def accessible_app(qapp):
    from klondike_qt.access.interfaces import install_interfaces

    install_interfaces()
    return qapp


@pytest.fixture
def english(qapp):
    from klondike_qt.narration.language import install_language

    install_language("en_US")


@pytest.fixture
def log_folder(monkeypatch, tmp_path_factory):
    """Keeps the tests' errors out of the real log."""
    folder = tmp_path_factory.mktemp("log")
    monkeypatch.setattr("klondike_qt.storage.folders.log_folder", lambda: folder)
    return folder


@pytest.fixture
def play(accessible_app, qtbot, tmp_path, log_folder, voice_may_be_missing):
    """Opens the real window on a position, or on what is saved, and gives its Player."""
    from tests.player import Player

    players = []

    def open_game(position=None, folder=None, **options):
        players.append(Player(folder or tmp_path / str(len(players)), position, **options))
        return players[-1]

    yield open_game
    for player in players:
        player.leave()
