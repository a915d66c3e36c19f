import pytest
from hypothesis import given

from klondike_qt.engine import (
    DRAW,
    IllegalMoveError,
    Move,
    Pile,
    Refusal,
    legal_moves,
    parse_move,
    play,
    refusal,
)
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.events import replay
from klondike_qt.engine.finish import can_finish, finishing_moves
from klondike_qt.engine.shortcuts import best_move, safe_moves
from tests.positions import arranged, cards, case, played_positions


def after(position, moves):
    return replay(position, map(parse_move, moves.split()))[-1].after


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("t2-t1", None),
        ("t3-t1", Refusal.WRONG_COLOUR),
        ("t4-t1", Refusal.WRONG_RANK),
        ("t1-t2", Refusal.WRONG_RANK),
        ("t4-t7", None),
        ("t1-t7", Refusal.ONLY_A_KING),
        ("t7-t1", Refusal.NO_CARD),
        ("t1-t1", Refusal.NOT_A_DESTINATION),
        ("w-f2", None),
        ("w-f4", None),
        ("w-f1", Refusal.WRONG_SUIT),
        ("t5-f1", None),
        ("t2-f1", Refusal.WRONG_RANK),
        ("t5-f2", Refusal.ONLY_AN_ACE),
        ("f1-t6", None),
        ("f1-f2", Refusal.BETWEEN_FOUNDATIONS),
    ],
)
def test_what_may_go_where(move, reason):
    position = arranged("8S", "7H", "7C", "2S / KD QS", "3H", "3C", waste="AS", foundations=["2H"])
    assert refusal(position, parse_move(move)) is reason


def test_an_illegal_move_raises_with_its_reason():
    with pytest.raises(IllegalMoveError) as caught:
        play(arranged("8S", "7C"), parse_move("t2-t1"))
    assert caught.value.reason is Refusal.WRONG_COLOUR


def test_any_part_of_a_run_moves_together():
    position = after(arranged("9H 8S 7D 6C", "8C"), "t1-t2")
    assert [column.up for column in position.tableau[:2]] == [cards("9H 8S"), cards("8C 7D 6C")]


def test_only_the_uncovered_card_turns_up():
    assert after(arranged("2C 3C / 7D", "8C"), "t1-t2").tableau[0] == (cards("2C"), cards("3C"))


def test_a_foundation_takes_one_card_from_a_run():
    position = after(arranged("3S 2H", foundations=["AH"]), "t1-f1")
    assert (position.foundations[0], position.tableau[0].up) == (cards("AH 2H"), cards("3S"))


@pytest.mark.parametrize(("turn", "waste", "draws"), [(1, "2C", 4), (3, "2C 3C 4C", 2)])
def test_drawing_and_recycling_keep_the_order(turn, waste, draws):
    position = arranged(stock="2C 3C 4C 5C", turn=turn)
    assert play(position, DRAW).waste == cards(waste)
    assert after(position, "d " * draws).stock == ()
    assert after(position, "d " * (draws + 1) * 50) == position


def test_only_the_top_of_the_waste_plays():
    position = arranged("8S", waste="7H 2C", stock="", turn=3)
    assert legal_moves(position) == [DRAW]


def test_nothing_to_draw():
    assert refusal(arranged(stock=""), DRAW) is Refusal.NOTHING_TO_DRAW


@given(played_positions)
def test_there_are_always_52_distinct_cards(position):
    piles = (*sum(position.tableau, ()), *position.foundations, position.stock, position.waste)
    assert sorted(card for pile in piles for card in pile) == sorted(DECK)


@given(played_positions)
def test_exactly_the_offered_moves_can_be_played(position):
    for move in (Move(source, target) for source in Pile for target in Pile):
        if move in legal_moves(position):
            assert play(position, move) != position
        else:
            with pytest.raises(IllegalMoveError):
                play(position, move)


@pytest.mark.parametrize(
    ("position", "pile", "expected"),
    [
        (arranged("3S", "2H", foundations=["AH"]), Pile.COLUMN_2, "t2-f1"),
        (arranged("", "8C", "7H", "8S"), Pile.COLUMN_3, "t3-t2"),
        (arranged("2C", "", "3C / KH"), Pile.COLUMN_3, "t3-t2"),
        (arranged("2C", "", "KH"), Pile.COLUMN_3, "None"),
        (arranged("3S", foundations=["2H"]), Pile.FOUNDATION_1, "None"),
    ],
)
def test_best_place(position, pile, expected):
    assert str(best_move(position, pile, position.top(pile))) == expected


def test_safe_cards_are_those_that_nothing_needs():
    position = arranged("AH", "2H", "3H", waste="AS")
    assert " ".join(map(str, safe_moves(position))) == "w-f1 t1-f2 t2-f2"
    assert " ".join(map(str, safe_moves(position._replace(turn=3)))) == "t1-f1 t2-f1"


def test_auto_finish_needs_every_card_face_up_and_wins():
    ready = case("ready-to-finish")
    assert can_finish(ready)
    won = replay(ready, finishing_moves(ready))[-1].after
    assert won.is_won
    assert not any(
        map(can_finish, (won, arranged("2C / 3C", stock=""), arranged(waste="2C", stock="")))
    )
