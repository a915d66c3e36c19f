from random import Random

import pytest

from klondike_qt.engine import STANDARD_RULES, HouseRules, Rules, deal
from klondike_qt.engine.catalogue import Level, winnable_numbers
from klondike_qt.solver.core.transcript import Transcript
from klondike_qt.solver.hint.levels import grade
from klondike_qt.solver.hint.simple_player import SimplePlayer
from tests.positions import case, cases, wander, with_hidden_cards_shuffled


def followed(position, rules, seed):
    """Each of the simple player's plays, and the position that the real rules make of it."""
    transcript = Transcript(position, rules)
    for play in SimplePlayer(position, rules, Random(seed)).plays():
        transcript.extend([play])
        yield play, transcript.position


@pytest.mark.parametrize("house", HouseRules)
def test_the_simple_player_keeps_the_rules_and_wins_when_it_says_so(house):
    results = set()
    for turn in (1, 3):
        rules = Rules.at_deal(house, turn)
        for number in winnable_numbers(turn, Level.EASY, house)[:30]:
            position = wander(number, turn, number % 2 * 40)
            *_, (_, last) = (None, position), *followed(position, rules, number)
            assert last.is_won == SimplePlayer(position, rules, Random(number)).wins()
            results.add(last.is_won)
    assert results == {True, False}


def test_the_simple_player_sees_no_hidden_card():
    def as_far_as_a_turn_up(position):
        hidden = [len(column.down) for column in position.tableau]
        for play, reached in followed(position, STANDARD_RULES, 0):
            yield play
            if [len(column.down) for column in reached.tableau] != hidden:
                return

    for number in range(1, 40):
        position = wander(number, 3, 30)
        other = with_hidden_cards_shuffled(position, number)
        assert list(as_far_as_a_turn_up(position)) == list(as_far_as_a_turn_up(other))


def test_only_a_winnable_position_has_a_level():
    for row, position in cases("midgame")[::10]:
        assert (grade(position) is not None) == row["winnable"]


def test_a_game_that_is_all_but_won_is_easy():
    assert grade(case("ready-to-finish")) is Level.EASY


def test_an_undecided_deal_has_no_level():
    position = deal(winnable_numbers(3, Level.HARD)[0], 3)
    assert (grade(position), grade(position, seconds=0)) == (Level.HARD, None)


def test_relaxed_rules_keep_a_deals_level():
    for level in Level:
        position = deal(winnable_numbers(1, level, HouseRules.RELAXED)[0], 1)
        assert grade(position, Rules.at_deal(HouseRules.RELAXED, 1)) is level
