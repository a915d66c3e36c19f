import pytest

from klondike_qt.engine import deal
from klondike_qt.engine.deals import _splitmix64, parse_deal_number
from tests.positions import cards

PINNED = {
    1: (
        "7D 9C 4D 8H 8D 5S JD 6D 9S JC 5D KD 3C 2D JH 5H 7H 4H 2C AD 6S KC KH TH TS JS TD 8S",
        "QC 4S 6C 7C AS 5C AH KS 6H QS QH QD 9D 3D 3S AC 4C 2H 8C TC 3H 2S 9H 7S",
    ),
    999_999_999: (
        "TH 4H 4D AC 8S AH 3H AD TC 7C QS 9C 9D 2C JD KC JS 8D 6C 8C 9S 6D JH QH 5D 4S JC 7S",
        "7D 3D TD 7H QC KH AS 2H QD 9H 2S 5S KS 3S 5C 5H TS 4C 6H KD 3C 6S 8H 2D",
    ),
}


@pytest.mark.parametrize("number", PINNED)
@pytest.mark.parametrize("turn", [1, 3])
def test_a_number_gives_the_same_cards_for_ever(number, turn):
    position = deal(number, turn)
    dealt = tuple(card for down, up in position.tableau for card in down + up)
    assert (dealt, position.stock) == tuple(map(cards, PINNED[number]))


def test_the_generator_is_splitmix64():
    assert next(_splitmix64(0)) == 0xE220A8397B1DCDAF


def test_the_shape_of_a_deal():
    position = deal(77, 3)
    assert [(len(down), len(up)) for down, up in position.tableau] == [(n, 1) for n in range(7)]
    assert (len(position.stock), position.waste, position.foundation_count) == (24, (), 0)


@pytest.mark.parametrize(("number", "turn"), [(0, 1), (10**9, 1), (1, 2)])
def test_numbers_and_modes_out_of_range(number, turn):
    with pytest.raises(ValueError, match="not"):
        deal(number, turn)


def test_deal_numbers_as_people_type_them():
    assert {parse_deal_number(text) for text in (" 12345 ", "12,345", "12.345", "12 345")} == {
        12345
    }
    assert {parse_deal_number(text) for text in ("", "0", "-1", "1.5", "1e3", "1000000000")} == {
        None
    }
