from collections import Counter

import pytest
from hypothesis import given, strategies

from klondike_qt.engine.events import replay
from klondike_qt.solver import autoplay, is_stuck, way_forward
from tests.positions import arranged, cases, played_positions, with_hidden_cards_shuffled
from tests.solver.reference import can_go_forward, ending, is_forward


def check_way_forward(position):
    *preparing, last = replay(position, way_forward(position))
    assert is_forward(position, last)
    assert not any(is_forward(position, event) for event in preparing)


def test_every_known_ending_gets_its_known_answer():
    for row, position in cases("stuck"):
        assert is_stuck(position) == (row["status"] == "stuck"), row["id"]
        if row["status"] == "stuck":
            assert way_forward(position) is None
        else:
            check_way_forward(position)


def test_a_won_game_is_not_stuck_and_has_no_way_forward():
    won = arranged(foundations=("KC", "KD", "KH", "KS"))
    assert not is_stuck(won)
    assert way_forward(won) is None


@pytest.mark.parametrize("turn", [1, 3])
def test_a_plain_search_agrees(turn):
    positions = []
    for seed in range(60):
        start = ending(seed, turn, 20 + seed % 33)
        positions += [start, *(event.after for event in replay(start, autoplay(start))[-3:])]
    answers = Counter()
    for position in positions:
        answers[expected := can_go_forward(position, limit=300)] += 1
        if expected is not None:
            assert (way_forward(position) is not None) == expected, position
        if expected:
            check_way_forward(position)
    assert min(answers[True], answers[False]) >= 10


@given(played_positions, strategies.integers())
def test_face_down_cards_play_no_part(position, seed):
    assert way_forward(position) == way_forward(with_hidden_cards_shuffled(position, seed))
