"""Only what shows of a covered card is painted, and that must look no different."""

import pytest

from klondike_qt.board.items import CoverableItem
from tests.positions import case


def pixels(player):
    image = player.view.grab().toImage()
    return image.constBits().cast("I").tolist()


@pytest.mark.parametrize("name", ["longest-column", "first-moves"])
@pytest.mark.parametrize("theme", ["black_on_white", "yellow_on_black"])
def test_a_board_without_shadows_differs_only_in_smoothed_corners(play, monkeypatch, name, theme):
    player = play(case(name), theme=theme)
    player.keys("D", "D", "2", "Space")
    cards = player.view.board_scene.cards.items.values()
    assert sum(each._hidden_from() is not None for each in cards) > 5
    spared = pixels(player)
    monkeypatch.setattr(CoverableItem, "_hidden_from", lambda _item: None)
    whole = pixels(player)
    assert sum(a != b for a, b in zip(spared, whole, strict=True)) <= 4 * len(cards)
