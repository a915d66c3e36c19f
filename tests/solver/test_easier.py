import random

from klondike_qt.engine import deal
from klondike_qt.solver.core.bits import DECK_SIZE, with_twins
from klondike_qt.solver.core.puzzle import Puzzle
from klondike_qt.solver.exact.easier_games import EasierStepper
from klondike_qt.solver.exact.search import Search
from tests.positions import cases
from tests.solver.solving import solved


def is_proved_lost(position, floating, states):
    puzzle = Puzzle(position, peek=True)
    search = Search(puzzle, EasierStepper(puzzle, floating), {})
    while search.advance():
        if search.size > states:
            return False
    return not search.win


def test_no_easier_game_loses_what_is_known_to_be_winnable():
    chance, losses = random.Random(0), 0
    for row, position in cases("midgame") + cases("deals")[::10]:
        some = with_twins(sum(1 << place for place in chance.sample(range(DECK_SIZE), 6)))
        for floating in (0, some):
            lost = is_proved_lost(position, floating, 150)
            assert not (lost and row["winnable"]), row["id"]
            losses += lost
    assert losses > 50


def test_a_loss_in_the_first_draw_is_proved_quickly():
    assert solved(deal(6_000_323, 3), states=5_000) is False


def test_a_loss_among_a_few_cards_is_proved_quickly():
    assert solved(deal(6_000_400, 1), states=5_000) is False
