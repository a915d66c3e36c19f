import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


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
def play(accessible_app, qtbot, tmp_path):
    """Opens the real window on a position, or on what is saved, and gives its Player."""
    from tests.player import Player

    players = []

    def open_game(position=None, folder=None, **options):
        players.append(Player(folder or tmp_path / str(len(players)), position, **options))
        return players[-1]

    yield open_game
    for player in players:
        player.leave()
