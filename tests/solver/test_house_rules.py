import random
from collections import Counter

import pytest

from klondike_qt.engine import DRAW, HouseRules, Rules, deal, rules_from_json
from klondike_qt.engine.events import replay
from klondike_qt.solver import is_stuck, way_forward
from klondike_qt.solver.core import relaxed_steps
from tests.positions import arranged, cards, cases
from tests.solver.reference import can_go_forward, can_win, ending, is_forward
from tests.solver.solving import solved

RELAXED = Rules(HouseRules.RELAXED)
LAST_PASS = Rules(HouseRules.VEGAS, 0)
GAMES = [(1, RELAXED), (3, RELAXED), (1, LAST_PASS), (3, LAST_PASS)]
GAMES += [(3, Rules(HouseRules.VEGAS, 1)), (3, Rules(HouseRules.VEGAS, 2))]
# Nothing here can move, and only the aces and the red fours could be played.
BLOCKED = ("AC / 5C", "AS / 5S", "2C / 9C", "2S / 9S", "3C / KC", "3S / KS", "4C / 7C")


def small_ending(seed, turn, rules, cards_left):
    """Under Relaxed rules an empty column wins most endings, so there is none."""
    columns = 7 if rules.any_card_starts_a_column else None
    return ending(seed, turn, cards_left, columns)


def test_the_known_endings_get_their_known_verdicts():
    for row, position in cases("house-rules"):
        assert solved(position, rules=rules_from_json(row)) == row["winnable"], row["id"]
        assert solved(position) == row["winnable_by_standard_rules"], row["id"]


@pytest.mark.parametrize(("turn", "rules"), GAMES)
def test_a_plain_search_agrees_on_small_endings(turn, rules):
    """A win is proved by its line, so only the losses need a second opinion."""
    wins = losses = 0
    for seed in range(70):
        position = small_ending(seed, turn, rules, 22 + seed % 31)
        wins += (winnable := solved(position, 1_000, rules)) is True
        if winnable is False:
            expected = can_win(position, 60, rules)
            assert not expected, position
            losses += expected is False
    assert min(wins, losses) >= 3


@pytest.mark.parametrize(("turn", "rules"), GAMES)
def test_a_plain_search_agrees_on_the_way_forward(turn, rules):
    answers = Counter()
    for seed in range(25):
        position, now = small_ending(seed, turn, rules, 25 + seed), rules
        while way := way_forward(position, now, seen=position.stock):
            *preparing, last = replay(position, way, now)
            assert is_forward(position, last)
            assert not any(is_forward(position, event) for event in preparing)
            position, now = last.after, last.rules_after
        assert is_stuck(position, now, seen=position.stock) != position.is_won
        answers[can_go_forward(position, 60, now)] += not position.is_won
    assert not answers[True]
    assert answers[False] >= 3


@pytest.mark.parametrize("turn", [1, 3])
def test_whole_deals_are_won_under_relaxed_rules(turn):
    assert sum(solved(deal(number, turn), 2_000, RELAXED) is True for number in range(1, 7)) >= 4


def test_an_unseen_stock_card_is_a_way_forward_whatever_it_is():
    position = arranged(*BLOCKED, stock="KD KH")
    assert is_stuck(position)
    assert not is_stuck(position, LAST_PASS)
    assert way_forward(position, LAST_PASS) == (DRAW,)
    assert way_forward(position, LAST_PASS, seen=cards("KD")) == (DRAW, DRAW)
    assert is_stuck(position, LAST_PASS, seen=cards("KD KH"))


def test_after_a_recycle_the_whole_stock_has_been_seen():
    position = arranged(*BLOCKED, stock="KD KH", turn=3)
    assert not is_stuck(position, Rules(HouseRules.VEGAS, 2))
    assert is_stuck(position, Rules(HouseRules.VEGAS, 1))


def test_a_card_that_needs_a_recycle_is_out_of_reach_in_the_last_pass():
    position = arranged(*BLOCKED, waste="KD KH AD JD", stock="", turn=3)
    assert is_stuck(position, LAST_PASS)
    assert not is_stuck(position, Rules(HouseRules.VEGAS, 1))


@pytest.mark.parametrize("turn", [1, 3])
def test_the_order_of_unseen_cards_plays_no_part(turn):
    rules = Rules.at_deal(HouseRules.VEGAS, turn)
    for number in range(1, 40):
        position = replay(deal(number, turn), [DRAW] * 2, rules)[-1].after
        stock = tuple(random.Random(number).sample(position.stock, len(position.stock)))
        assert way_forward(position, rules) == way_forward(position._replace(stock=stock), rules)


@pytest.mark.parametrize("turn", [1, 3])
def test_tall_foundations_and_empty_columns_do_not_swamp_the_search(turn):
    position = arranged("AH 2H / 3H", foundations=("KC", "KS", "KD"), turn=turn)
    assert solved(position, 5_000, RELAXED)


def test_a_search_that_left_out_steps_proves_no_loss(monkeypatch):
    winnable = arranged(
        "2H 5S / 4H", "AH / 9C", "AD / 9S", "AC / TC", "AS / TS", "2D / KC", "2C / KS"
    )
    assert solved(winnable, rules=RELAXED)
    monkeypatch.setattr(relaxed_steps, "_MAX_PLACINGS", 0)
    assert solved(winnable, rules=RELAXED) is None
