from itertools import combinations

import pytest
from hypothesis import given, settings, strategies
from PySide6.QtCore import QPointF, QRectF, QSizeF

from klondike_qt.board.art.faces import GIANT_INDEX_HEIGHT, INDEX_HEIGHT
from klondike_qt.board.layout import lay_out
from klondike_qt.engine import Pile
from klondike_qt.engine.position import COLUMNS, Place
from klondike_qt.storage.looks import Face
from tests.ink import GIANT_TARGET, SIZE_TARGETS, giant_rank_heights, rank_heights
from tests.positions import case, played_positions

positions = played_positions | strategies.just(case("longest-column"))
sizes = strategies.builds(QSizeF, strategies.integers(280, 3840), strategies.integers(140, 3840))
arrangements = strategies.sampled_from(["auto", "wide", "classic"])


@settings(max_examples=200)
@given(
    positions,
    sizes,
    strategies.tuples(
        arrangements,
        strategies.booleans(),
        strategies.sampled_from(Face),
        strategies.booleans(),
        strategies.sampled_from([1, 1.5, 2]),
    ),
)
def test_nothing_is_outside_overlapping_or_hidden(position, size, choices):
    layout = lay_out(position, size, *choices)
    rects = [*(spot.rect for spot in layout.cards.values()), *layout.slots.values()]
    assert len(layout.cards) == 52
    assert all(map(QRectF(QPointF(), size).contains, [*rects, *layout.numbers.values()]))
    assert not any(one.intersects(two) for one, two in combinations(layout.targets.values(), 2))
    for place, rect in layout.places.items():
        assert layout.place_at(rect.center()) == place
        if card := position.card_at(place):
            spot = layout.cards[card]
            width, height = spot.rect.size().toTuple()
            shown = QSizeF(spot.side, height) if spot.side else QSizeF(width, spot.strip)
            band = QRectF(spot.rect.topLeft(), shown)
            over = [each for each in layout.cards.values() if each.level > spot.level]
            assert spot.face_up
            assert spot.rect.contains(band)
            assert not spot.buried
            assert not any(each.rect.intersects(band) for each in over)


@given(positions, sizes, arrangements)
def test_giant_cards_cost_covered_ranks_nothing_and_the_last_is_largest(position, size, chosen):
    large, giant = (lay_out(position, size, chosen, face=face) for face in (Face.LARGE, Face.GIANT))
    for pile in COLUMNS:
        for card in position.face_up(pile)[:-1]:
            strip = giant.cards[card].strip
            assert strip * GIANT_INDEX_HEIGHT >= large.cards[card].strip * INDEX_HEIGHT
            assert giant.places[Place(pile)].height() > strip


@given(positions, sizes, arrangements)
def test_traditional_cards_have_room_round_them_and_a_column_s_last_is_whole(
    position, size, chosen
):
    layout = lay_out(position, size, chosen, face=Face.TRADITIONAL, text_scale=2)
    width, room = layout.card_width, QRectF(QPointF(), size)
    margin = 0.2 * width - 1
    for pile in COLUMNS:
        assert layout.places[Place(pile)].height() >= int(1.4 * width) - 1
    for rect in layout.places.values():
        assert room.contains(rect.adjusted(-margin, -margin, margin, margin))
    one, two = (layout.slots[pile] for pile in COLUMNS[:2])
    assert two.left() - one.right() >= 0.15 * width - 1


@pytest.mark.parametrize("face", Face)
def test_column_numbers_grow_with_the_text(play, face):
    def height(text_size):
        player = play(case("first-moves"), face=face, text_size=text_size)
        player.keys("D")
        player.settle()
        return player.view.board_scene.layout.numbers[COLUMNS[0]].height()

    assert height(200) >= 1.7 * height(100)


@pytest.mark.parametrize("stock_right", [False, True])
def test_the_classic_waste_fans_sideways_and_its_playable_card_is_whole(stock_right):
    layout = lay_out(case("longest-column"), QSizeF(1366, 640), "classic", stock_right)
    top, second, third = (layout.places[Place(Pile.WASTE, depth)] for depth in range(3))
    assert top.size() == layout.slots[Pile.STOCK].size()
    assert (third.topRight(), second.topRight()) == (second.topLeft(), top.topLeft())


@pytest.mark.parametrize("arrangement", ["wide", "classic"])
def test_without_numbers_the_columns_have_their_room(arrangement):
    numbered, bare = (
        lay_out(case("first-moves"), QSizeF(1200, 800), arrangement, column_numbers=shown)
        for shown in (True, False)
    )
    assert not bare.numbers
    assert bare.slots[Pile.COLUMN_1].top() < numbered.numbers[Pile.COLUMN_1].bottom()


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


def test_giant_ranks_are_as_large_as_promised(play):
    large, giant = (
        play(case("longest-column"), size=(1920, 1050), face=face) for face in ("large", "giant")
    )
    usual, longest = giant_rank_heights(giant)
    covered = rank_heights(giant)
    assert usual >= GIANT_TARGET
    assert longest > 2 * covered[1]
    giant.leave()
    assert all(now >= before for now, before in zip(covered, rank_heights(large), strict=True))
