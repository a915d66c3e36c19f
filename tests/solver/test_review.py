import pickle
import random
from collections import Counter

import pytest

from klondike_qt.engine import (
    DRAW,
    STANDARD_RULES,
    HouseRules,
    IllegalMoveError,
    Rules,
    deal,
    legal_moves,
    parse_card,
    parse_move,
    play,
)
from klondike_qt.engine.events import replay
from klondike_qt.solver import (
    Cause,
    Fairness,
    Outcome,
    Reason,
    Review,
    review,
    solve,
)
from klondike_qt.solver.exact import lines, prover
from tests.positions import arranged, case, cases
from tests.solver.reference import can_play, ending
from tests.solver.solving import check_line, solved

# A budget of time must never run out here, however slow the computer.
AMPLE = 3600
ALL_RULES = [STANDARD_RULES, Rules(HouseRules.RELAXED), Rules(HouseRules.VEGAS, 0)]


@pytest.fixture(autouse=True)
def little_shortening(monkeypatch):
    monkeypatch.setattr(lines, "_SHORTENING_STATES", 60)


def known_game(name):
    row, start = next(each for each in cases("review") if each[0]["id"] == name)
    return start, list(map(parse_move, row["moves"]))


def careless_game(start, rules, seed):
    chance, position, moves = random.Random(seed), start, []
    while len(moves) < 30 and (legal := legal_moves(position, rules)):
        moves.append(chance.choice([m for m in legal if not m.source.is_foundation] or legal))
        position, rules = play(position, moves[-1], rules), rules.after(position, moves[-1])
    return moves


def test_known_games_get_their_losing_move_and_a_better_one():
    for row, start in cases("review")[::2]:
        moves = list(map(parse_move, row["moves"]))
        found = review(start, moves, AMPLE)
        assert (found.losing_move, found.proved) == (row["losing_move"], True), row["id"]
        assert replay(start, (*moves[: found.winnable_until], *found.line))[-1].after.is_won
        assert found.better == (found.line[0] if row["losing_move"] else None)


@pytest.mark.parametrize("rules", ALL_RULES)
@pytest.mark.parametrize("turn", [1, 3])
def test_careless_games_under_any_rules(turn, rules):
    """Every claim is checked by a search that shares nothing with the review's."""
    outcomes = Counter()
    for seed in range(25):
        start = ending(seed, turn, 20 + seed, columns=7)
        events = replay(start, careless_game(start, rules, seed), rules)
        games = [(start, rules), *((event.after, event.rules_after) for event in events)]
        found = review(start, [event.move for event in events], AMPLE, rules)
        outcomes[found.outcome] += 1
        if found.line:
            position, now = games[found.winnable_until]
            check_line(position, found.line, now)
        if found.lost_from is not None:
            position, now = games[found.lost_from]
            assert solved(position, rules=now) is False
            assert found.winnable_until == (found.lost_from - 1 if found.lost_from else None)
        if found.reason:
            assert not can_play(position, found.reason.card, 40, now)
    assert outcomes[Outcome.NEVER_WINNABLE] and outcomes[Outcome.STILL_WINNABLE]
    assert not outcomes[Outcome.UNDECIDED]


def test_the_only_parent_was_needed():
    start = arranged("AD 2H 5S / 4H", "5C", waste="4D")
    found = review(start, [parse_move("w-t2")], AMPLE)
    assert found.losing_move == 1
    assert found.reason == Reason(Cause.PARENT_NEEDED, parse_card("4H"), parse_card("5C"))
    assert found.fairness is Fairness.HINT_AVOIDS_IT


def test_a_reason_names_no_card_that_is_still_face_down():
    start = arranged("AD 2H 5S 4H / 9C", "5C", waste="4D")
    found = review(start, [parse_move("w-t2")], AMPLE)
    assert (found.losing_move, found.reason) == (1, None)


def test_a_loss_that_the_hint_shares_is_put_down_to_hidden_cards():
    hidden = arranged("AD 2H 5S / 4H", "JD QD 9D / 4D", "5C")
    swapped = arranged("JD QD 9D / 4H", "AD 2H 5S / 4D", "5C")
    found = [
        review(hidden, [parse_move("t2-t3")], AMPLE).fairness,
        review(swapped, [parse_move("t1-t3")], AMPLE).fairness,
    ]
    assert sorted(found) == [Fairness.HIDDEN_CARDS, Fairness.HINT_AVOIDS_IT]


def test_a_draw_can_lose_where_there_is_no_recycle():
    start = deal(5_000_007, 1)
    found = review(start, [DRAW] * 24, AMPLE, ALL_RULES[2])
    assert found.outcome is Outcome.LOST_BY_A_MOVE
    assert found.better != DRAW


def test_a_won_game():
    start = case("ready-to-finish")
    moves = solve(start).moves
    assert review(start, moves) == Review(Outcome.WON, winnable_until=len(moves))


def test_without_time_no_move_is_blamed():
    found = review(*known_game("open-3-28"), seconds=0)
    assert (found.outcome, found.losing_move, found.proved) == (Outcome.UNDECIDED, None, False)


def test_without_memory_the_known_ends_are_still_given(monkeypatch):
    monkeypatch.setattr(prover, "_MAX_STATES", 2_000)
    start, moves = known_game("open-3-28")
    found = review(start, moves, AMPLE)
    assert (found.outcome, found.losing_move, found.better) == (Outcome.UNDECIDED, None, None)
    assert found.winnable_until + 1 < found.lost_from


def test_idle_moves_cost_no_searches(monkeypatch):
    start, moves = known_game("open-1-1")
    searches, prove = [], prover.Prover.prove
    monkeypatch.setattr(prover.Prover, "prove", lambda *given: searches.append(1) or prove(*given))
    assert review(start, [*[DRAW] * 20_000, *moves], AMPLE).losing_move == 20_063
    assert len(searches) < 10


def test_progress_rises_to_one_and_the_answer_can_be_pickled():
    shares = []
    found = review(*known_game("open-1-17"), AMPLE, progress=shares.append)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] == 1
    assert pickle.loads(pickle.dumps(found)) == found


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        review(deal(1, 1), [parse_move("w-t1")])
