import pytest

from klondike_qt.narration.language import install_language


@pytest.fixture(autouse=True)
def back_to_english(qapp):
    yield
    install_language("en_US")
