from datetime import date

import pytest

from klondike_qt.engine import deal
from klondike_qt.engine.deals import _splitmix64, parse_day, parse_deal_number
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


@pytest.mark.parametrize(
    "text",
    [
        *(" 12345 ", "12,345", "12.345", "12 345", "12\u202f345", "12’345", "12'345", "12_345"),
        *("#12345", "# 12,345", "Deal 12345", "deal-12345", "DEAL #12345", "Deal no. 12345"),
        *("Game: 12345", "Spiel Nr. 12.345", "Donne n° 12 345", "Jogo n.º 12345", "“12345”."),
        *("\u200e12345\n", "0012345", "\uff11\uff12\uff13\uff14\uff15"),
    ],
)
def test_deal_numbers_as_people_type_them(text):
    assert parse_deal_number(text) == 12345


@pytest.mark.parametrize(
    "text",
    ["", "#", "0", "-1", "Deal -1", "1.5", ".5", "1e3", "1000000000", "Turn 3", "Deal 12, Turn 3"],
)
def test_what_is_no_deal_number(text):
    assert parse_deal_number(text) is None


@pytest.mark.parametrize(
    "text",
    [
        *("2026-01-05", "2026-1-5", " 2026-01-05\n", "2026/1/5", "2026.01.05.", "2026–01–05"),
        *("20260105", "2026-W02-1", "daily-2026-01-05", "5 January 2026", "Jan 5, 2026"),
    ],
)
def test_days_as_people_type_them(text):
    assert parse_day(text) == date(2026, 1, 5)


@pytest.mark.parametrize("text", ["", "01/02/2026", "26-1-5", "2026-02-30", "2026-1", "2026115"])
def test_a_day_is_never_guessed(text):
    assert parse_day(text) is None
