from collections import Counter
from random import Random
from unittest.mock import patch

import pytest

from klondike_qt.engine import STANDARD_RULES, Column, deal
from klondike_qt.engine.cards import DECK
from klondike_qt.solver import Verdict, solve
from klondike_qt.solver.core import steps
from klondike_qt.solver.exact import lines, prover
from klondike_qt.solver.exact.solving import solve_while
from tests.positions import arranged, case, cases
from tests.solver.reference import can_win, ending
from tests.solver.solving import check_line, solved


def test_games_in_progress_get_their_known_verdicts():
    for row, position in cases("midgame"):
        assert solved(position) == row["winnable"], row["id"]


def test_opening_deals_get_their_known_verdicts():
    answers = [(solved(position, 5_000), row["winnable"]) for row, position in cases("deals")[::8]]
    assert all(answer in (known, None) for answer, known in answers)
    assert sum(answer is None for answer, _ in answers) <= len(answers) // 10


def test_the_easier_game_that_long_searches_consult_keeps_the_verdicts(monkeypatch):
    monkeypatch.setattr(prover, "_HEAD_START", 0)
    for row, position in cases("midgame"):
        if position.turn == 3:
            assert solved(position) == row["winnable"], row["id"]


@pytest.mark.parametrize("turn", [1, 3])
def test_a_plain_search_agrees_on_small_endings(turn):
    answers = Counter()
    for seed in range(100):
        position = ending(seed, turn, 10 + seed % 36)
        answers[expected := can_win(position, limit=250)] += 1
        assert expected in (solved(position), None), position
    assert min(answers[True], answers[False]) >= 10


@pytest.mark.parametrize("turn", [1, 3])
def test_the_whole_deck_in_the_stock(turn):
    position = arranged(turn=turn)
    assert len(position.stock) == len(DECK)
    assert solved(position)


@pytest.mark.parametrize(("order", "winnable"), [(DECK, False), (DECK[::-1], True)])
def test_the_whole_deck_in_one_column(order, winnable):
    tableau = (Column(order[:-1], order[-1:]), *[Column((), ())] * 6)
    assert solved(arranged(stock="")._replace(tableau=tableau)) == winnable


def test_a_won_game_needs_no_moves():
    assert solve(arranged(foundations=("KS", "KH", "KC", "KD"))) == (Verdict.WINNABLE, ())


def test_a_game_that_is_ready_to_finish_sends_each_card_straight_home():
    position = case("ready-to-finish")
    assert len(solve(position).moves) == len(DECK) - position.foundation_count


def test_without_time_the_verdict_is_unknown():
    assert solve(deal(1, 3), seconds=0) == (Verdict.UNKNOWN, ())


def test_a_position_whose_steps_fetch_long_chains_gets_its_line():
    assert solved(case("solver-overrun"), states=20_000)


@pytest.mark.parametrize("seed", range(3))
def test_the_limit_is_asked_after_a_bounded_amount_of_work(seed, monkeypatch):
    # Unbounded, the first step here fetches a card 267,000 times.
    position = case("slow-steps")
    position = position._replace(stock=tuple(Random(seed).sample(position.stock, 46)))
    fetch, fetches = steps.with_card_fetched, [0]

    def counted_fetch(*arguments):
        fetches[-1] += 1
        return fetch(*arguments)

    def may_go_on(states):
        fetches.append(0)
        return states < 300

    monkeypatch.setattr(steps, "with_card_fetched", counted_fetch)
    solution = solve_while(position, may_go_on)
    check_line(position, solution.moves, STANDARD_RULES)
    assert 1_000 < max(fetches) < 10_000


def test_a_search_that_cut_a_step_short_proves_no_loss(monkeypatch):
    monkeypatch.setattr(steps, "_MAX_TRIES", 1)
    answers = [solved(position, 2_000) for row, position in cases("midgame") if row["winnable"]]
    assert None in answers
    assert False not in answers


@pytest.mark.parametrize("turn", [1, 3])
def test_the_search_for_a_short_line_finds_shorter_ones(turn):
    def length(shortening):
        with patch.object(lines, "_SHORTENING_STATES", shortening):
            return sum(len(solve(deal(number, turn), 3600).moves) for number in (1, 7, 14))

    assert 0 < length(2_000) < length(0)
