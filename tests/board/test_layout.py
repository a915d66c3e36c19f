from itertools import combinations

import pytest
from hypothesis import given, settings, strategies
from PySide6.QtCore import QPointF, QRectF, QSizeF

from klondike_qt.board.layout import lay_out
from klondike_qt.engine import Pile
from tests.ink import SIZE_TARGETS, rank_heights
from tests.positions import case, played_positions


@settings(max_examples=200)
@given(
    played_positions | strategies.just(case("longest-column")),
    strategies.builds(QSizeF, strategies.integers(600, 3840), strategies.integers(260, 3840)),
    strategies.sampled_from(["auto", "wide", "classic"]),
    strategies.booleans(),
)
def test_nothing_is_outside_overlapping_or_hidden(position, size, arrangement, stock_right):
    layout = lay_out(position, size, arrangement, stock_right)
    rects = [*(spot.rect for spot in layout.cards.values()), *layout.slots.values()]
    assert len(layout.cards) == 52
    assert all(map(QRectF(QPointF(), size).contains, [*rects, *layout.numbers.values()]))
    assert not any(one.intersects(two) for one, two in combinations(layout.targets.values(), 2))
    for place, rect in layout.places.items():
        assert layout.place_at(rect.center()) == place
        if card := position.card_at(place):
            spot = layout.cards[card]
            band = QRectF(spot.rect.topLeft(), QSizeF(spot.rect.width(), spot.strip))
            over = [each for each in layout.cards.values() if each.level > spot.level]
            assert spot.face_up
            assert spot.rect.contains(band)
            assert not spot.buried
            assert not any(each.rect.intersects(band) for each in over)


def test_the_window_s_shape_chooses_unless_the_player_has():
    def foundations_are_above(size, arrangement):
        slots = lay_out(case("first-moves"), QSizeF(*size), arrangement).slots
        return slots[Pile.FOUNDATION_4].bottom() < slots[Pile.COLUMN_7].top()

    assert foundations_are_above((800, 1200), "auto")
    assert not foundations_are_above((1200, 800), "auto")
    assert foundations_are_above((1200, 800), "classic")


@pytest.mark.parametrize("arrangement", ["wide", "classic"])
def test_the_stock_can_be_on_the_right(arrangement):
    slots = lay_out(case("first-moves"), QSizeF(1200, 800), arrangement, stock_right=True).slots
    assert slots[Pile.STOCK].left() > slots[Pile.FOUNDATION_4].right()


@pytest.mark.parametrize("screen", SIZE_TARGETS)
def test_ranks_are_as_large_as_promised(play, screen):
    title_bar = 30
    player = play(case("longest-column"), size=(screen[0], screen[1] - title_bar))
    for height, target in zip(rank_heights(player), SIZE_TARGETS[screen], strict=True):
        assert height >= target
