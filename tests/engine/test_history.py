import random

import pytest
from hypothesis import given, strategies

from klondike_qt.engine import legal_moves
from klondike_qt.engine.events import replay
from klondike_qt.engine.history import History
from tests.positions import arranged, played_positions


def history(position, texts):
    return History.replayed(position, texts.split(), len(texts.split()))


@given(played_positions, strategies.integers())
def test_undo_and_redo_restore_exactly_and_no_circle_scores(position, seed):
    chance, game = random.Random(seed), History.starting_at(position)
    trail, first_points = [game.now], {}
    while len(trail) < 60 and (moves := legal_moves(game.position)):
        game = game.then(replay(game.position, [chance.choice(moves)]))
        trail.append(game.now)
        assert game.now.points <= first_points.setdefault(game.position, game.now.points)
    assert History.replayed(position, [step.text for step in trail[1:]], game.index) == game
    for step in [*reversed(trail), trail[0]]:
        assert game.now == step
        game = game.undo()
    for step in trail:
        assert game.now == step
        game = game.redo()


def test_a_restart_is_one_step():
    game = history(arranged(), "d d @0")
    assert (game.position, game.now.moves) == (arranged(), 0)
    assert len(game.undo().position.waste) == 2
    assert list(history(arranged(), "d d @1 d").line()) == [4, 1, 0]


@pytest.mark.parametrize(
    ("moves", "points"),
    [("w-t1", 5), ("t2-f1", 15), ("t2-f1 f1-t3", 0), ("t2-t3", 5), ("d d", -100)],
)
def test_the_score(moves, points):
    game = history(arranged("8S", "9C / AH", "2S", waste="7H", stock="KC"), moves)
    assert (game.now.points, game.score) == (points, max(0, points))


def test_turn_3_costs_from_the_fourth_pass():
    start = arranged(stock="KC", turn=3)
    assert [history(start, "d d " * n).now.points for n in range(1, 5)] == [0, 0, -20, -40]


@pytest.mark.parametrize("texts", ["t1-t2", "x", "@5", "@-1", "d+"])
def test_steps_that_the_rules_forbid(texts):
    with pytest.raises(ValueError, match=r"illegal|not a move|no step"):
        history(arranged(), texts)
