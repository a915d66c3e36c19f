import shutil

import pytest

from tests.windows import desktop


@pytest.fixture(autouse=True)
def new_player():
    if desktop.PLAYERS_FILES.exists():
        shutil.rmtree(desktop.PLAYERS_FILES)
    yield
    assert not list(desktop.PLAYERS_FILES.rglob("errors.log"))
