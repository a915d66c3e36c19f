from itertools import islice

import pytest

from klondike_qt.engine import DRAW, HouseRules, Rules, deal, parse_move
from klondike_qt.engine.events import replay
from klondike_qt.solver import Outcome, Review, autoplay
from klondike_qt.solver.reviewing import judge as judging
from klondike_qt.solver.reviewing.findings import Blame, Judgement
from klondike_qt.solver.reviewing.judge import judge, judge_move
from klondike_qt.solver.reviewing.reshuffles import reshuffles, unknown_cards
from klondike_qt.solver.reviewing.rivals import makes_progress, rivals, was_hinted
from tests.benchmarks.casual import casual_games
from tests.positions import arranged

VEGAS = Rules.at_deal(HouseRules.VEGAS, 3)


def judged(start, *moves):
    return judge_move(replay(start, map(parse_move, moves)))


def test_giving_a_column_cards_only_parent_to_the_waste_is_a_mistake():
    found = judged(arranged("AD 2H 5S / 4H", "5C", waste="4D"), "w-t2")
    assert (found.move, found.blame) == (1, Blame.MISTAKE)
    assert (found.instead[-1], found.lesson) == (parse_move("t1-t2"), "column_card_first")
    assert found.odds.played < found.odds.instead == found.odds.of


def test_a_guess_between_two_like_columns_is_luck():
    start = arranged("AD 2H 5S / 4H", "JD QD 9D / 4D", "5C")
    for move in "t1-t3", "t2-t3":
        found = judged(start, move)
        assert (found.blame, found.instead) == (Blame.LUCK, ())


@pytest.mark.parametrize("turn", [1, 3])
def test_the_verdict_does_not_depend_on_where_the_hidden_cards_lie(turn, monkeypatch):
    monkeypatch.setattr(judging, "_STATES_IN_ALL", 15_000)
    for events in islice(casual_games(1, turn), 2):
        move = [event for event in events if makes_progress(event)][5]
        unknown = unknown_cards(move.before, move.rules, ())
        other = next(reshuffles(move.before, unknown, "test"))
        assert other != move.before
        assert judge_move([move]) == judge_move(replay(other, [move.move]))


@pytest.mark.parametrize("rules", [Rules(), Rules(HouseRules.RELAXED), VEGAS])
def test_rivals_make_progress_in_every_reshuffle_and_stop_at_a_new_card(rules):
    start, count = deal(115, 3), 0
    events = replay(start, autoplay(start, rules), rules)
    for index in range(0, min(len(events), 60), 5):
        position, now = events[index].before, events[index].rules
        unknown = unknown_cards(position, now, events[:index])
        other = next(reshuffles(position, unknown))
        for line in filter(None, islice(rivals(position, now, unknown), 4)):
            again = replay(other, [event.move for event in line], now)
            assert makes_progress(again[-1])
            assert not any(event.turned_up for event in again[:-1])
            assert not set(unknown).intersection(again[-1].after.waste)
            count += 1
    assert count > 5


@pytest.mark.parametrize(("turn", "rules"), [(1, Rules()), (3, Rules()), (3, VEGAS)])
def test_every_move_of_the_hint_is_known_for_one(turn, rules):
    start = deal(14, turn)
    events = replay(start, autoplay(start, rules), rules)[:40]
    assert all(was_hinted(events[:count]) for count in range(1, len(events) + 1))


def test_the_hints_move_is_never_a_mistake(monkeypatch):
    monkeypatch.setattr(judging, "was_hinted", lambda _: True)
    found = judged(arranged("AD 2H 5S / 4H", "5C", waste="4D"), "w-t2")
    assert (found.blame, found.instead, found.was_hinted) == (Blame.UNCLEAR, (), True)


def test_without_decided_reshuffles_the_verdict_is_unclear(monkeypatch):
    monkeypatch.setattr(judging, "_STATES_FOR_A_SEARCH", 0)
    found = judge_move(replay(deal(1, 3), [DRAW]))
    assert (found.blame, found.odds.played) == (Blame.UNCLEAR, 0)


def test_a_win_names_the_risk_that_it_took():
    events = next(casual_games(23, 1))
    assert events[-1].after.is_won
    shares = []
    found = judge(events, Review(Outcome.WON, len(events)), shares.append)
    assert (found.move, found.blame) == (55, None)
    assert found.odds.played < found.odds.instead
    assert shares == sorted(shares)
    assert shares[-1] <= 1


def test_the_hints_own_win_took_no_risk_worth_naming():
    start = deal(2, 1)
    events = replay(start, autoplay(start))
    assert events[-1].after.is_won
    assert judge(events, Review(Outcome.WON, len(events))) == Judgement(hint_moves=len(events))
