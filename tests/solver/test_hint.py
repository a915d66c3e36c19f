from functools import reduce

import pytest
from hypothesis import given, strategies

from klondike_qt.engine import Pile, deal, parse_move, play
from klondike_qt.engine.events import replay
from klondike_qt.solver import autoplay, hint_plan, is_stuck
from tests.positions import arranged, cases, played_positions, with_hidden_cards_shuffled
from tests.solver.reference import ending, is_forward

STARTS = [
    *(position for _, position in cases("stuck")),
    *(position for _, position in cases("midgame")[::10]),
    *(ending(seed, turn, 12 + seed) for seed in range(30) for turn in (1, 3)),
    *(deal(number, turn) for number in range(1, 6) for turn in (1, 3)),
    arranged(turn=1),
    arranged(turn=3),
]


@given(played_positions, strategies.integers())
def test_face_down_cards_play_no_part(position, seed):
    assert hint_plan(position) == hint_plan(with_hidden_cards_shuffled(position, seed))


def test_plans_lead_forward_stop_at_a_turn_up_and_end_won_or_stuck():
    for position in STARTS:
        seen = {position}
        while plan := hint_plan(position):
            assert not is_stuck(position)
            events = replay(position, plan)
            assert any(is_forward(position, event) for event in events)
            assert not any(event.turned_up for event in events[:-1])
            position = events[-1].after
            assert position not in seen
            seen.add(position)
        assert position.is_won or is_stuck(position)


def test_following_only_the_first_move_of_each_plan_does_not_circle():
    for position in STARTS[:-2:2]:
        seen = set()
        while plan := hint_plan(position):
            assert position not in seen
            seen.add(position)
            position = play(position, plan[0])


def test_an_ace_goes_home_first():
    position = arranged("2C 3C / 9H", "4C / TS", "AD")
    assert hint_plan(position) == (parse_move("t3-f1"),)


def test_a_stock_card_is_drawn_to_free_a_face_down_card():
    position = arranged("AC AD AH AS / 9H", "JD")
    *_, placed, turned = replay(position, hint_plan(position))
    assert (placed.move.source, placed.cards[0].rank) == (Pile.WASTE, 10)
    assert turned.turned_up


@pytest.mark.parametrize(("turn", "least"), [(1, 64), (3, 36)])
def test_autoplay_wins_its_share(turn, least):
    starts = [position for _, position in cases("deals") if position.turn == turn][:100]
    assert sum(reduce(play, autoplay(start), start).is_won for start in starts) >= least
