import runpy
from functools import reduce
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, strategies

from klondike_qt.engine import DRAW, HouseRules, Pile, Rules, deal, parse_card, parse_move, play
from klondike_qt.engine.events import replay
from klondike_qt.solver import autoplay, hint_plan, is_stuck
from klondike_qt.solver.hint.waiting import WaitReason, why_wait
from klondike_qt.solver.hint.weights import WEIGHTS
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


def test_a_safe_stock_card_is_played_in_passing_but_not_fetched():
    position = arranged("2C / 9H", "JD", stock="4D AH TS AD")
    played = [event.cards[0] for event in replay(position, hint_plan(position))]
    assert " ".join(map(str, played)) == "4D AH AH TS TS 9H"


def test_a_turn_up_on_the_table_comes_before_an_equal_one_that_needs_draws():
    position = arranged("2C / 9H", "TS", "3C / 5H", stock="KD QD 6S")
    assert hint_plan(position) == (parse_move("t1-t2"),)


@pytest.mark.parametrize(("turn", "least"), [(1, 26), (3, 15)])
def test_autoplay_wins_its_share(turn, least):
    starts = [position for _, position in cases("deals") if position.turn == turn][:40]
    assert sum(reduce(play, autoplay(start), start).is_won for start in starts) >= least


def hinted_game(number, turn, house):
    """Each position, with its rules, seen cards and plan, when only first moves are followed."""
    position, rules, seen = deal(number, turn), Rules.at_deal(house, turn), set()
    while True:
        seen.update(position.waste)
        plan = hint_plan(position, rules, seen)
        yield position, rules, seen, plan
        if not plan:
            return
        position, rules = play(position, plan[0], rules), rules.after(position, plan[0])


@pytest.mark.parametrize("turn", [1, 3])
@pytest.mark.parametrize(("house", "games"), [(HouseRules.VEGAS, 8), (HouseRules.RELAXED, 2)])
def test_under_house_rules_the_hint_goes_on_until_won_or_stuck(turn, house, games):
    for number in range(1, games + 1):
        met = set()
        for position, rules, seen, plan in hinted_game(number, turn, house):
            assert (position, rules) not in met
            met.add((position, rules))
            assert bool(plan) != (position.is_won or is_stuck(position, rules, seen))
            assert not any(event.turned_up for event in replay(position, plan, rules)[:-1])


def test_under_relaxed_rules_any_card_goes_to_an_empty_column():
    position = arranged("2C / 9H", stock="")
    assert hint_plan(position) == ()
    assert hint_plan(position, Rules(HouseRules.RELAXED)) == (parse_move("t1-t2"),)


@pytest.mark.parametrize("seed", [132, 178, 225, 295, 299])
def test_under_relaxed_rules_no_card_shuttles_between_home_and_an_empty_column(seed):
    position, met = ending(seed, (1, 3)[seed % 2], 12 + seed % 20), set()
    rules = Rules(HouseRules.RELAXED)
    while plan := hint_plan(position, rules):
        assert position not in met
        met.add(position)
        position = play(position, plan[0], rules)


def with_unseen_cards_shuffled(position, seen, seed):
    """Unseen cards change places between the stock and the columns too."""
    down = [card for column in position.tableau for card in column.down]
    unseen = down + [card for card in position.stock if card not in seen]
    other = dict(zip(unseen, Random(seed).sample(unseen, len(unseen)), strict=True))
    return position._replace(
        stock=tuple(other.get(card, card) for card in position.stock),
        tableau=tuple(
            column._replace(down=tuple(map(other.get, column.down))) for column in position.tableau
        ),
    )


@pytest.mark.parametrize("turn", [1, 3])
def test_under_vegas_rules_unseen_cards_play_no_part(turn):
    for number in range(1, 7):
        for position, rules, seen, plan in hinted_game(number, turn, HouseRules.VEGAS):
            assert hint_plan(position, rules) == plan
            other = with_unseen_cards_shuffled(position, seen, number)
            assert hint_plan(other, rules, seen) == plan
            # As after an undo, or with gaps that only a caller could make.
            more = seen | set(position.stock[:4] + position.stock[7:9])
            other = with_unseen_cards_shuffled(position, more, number)
            assert hint_plan(other, rules, more) == hint_plan(position, rules, more)


def test_under_vegas_rules_a_stock_card_is_used_once_it_has_been_seen():
    position, rules = arranged("2C / 9H", "JD", stock="4D TS 8C"), Rules(HouseRules.VEGAS, 0)
    assert hint_plan(position, rules) == (DRAW,)
    assert replay(position, hint_plan(position, rules, position.stock[:2]), rules)[-1].turned_up


def test_under_vegas_rules_a_recycle_is_advised_only_for_a_card_that_fits():
    rules = Rules(HouseRules.VEGAS, 1)
    assert hint_plan(arranged("JD", waste="2D 3D TS 4D", stock="", turn=3), rules) == (DRAW,)
    assert hint_plan(arranged("JD", waste="2D TS 3D 4D", stock="", turn=3), rules) == ()


@pytest.mark.parametrize(
    ("plan", "reason", "instead"),
    [
        ("d w-f1 t1-t2", WaitReason.STOCK_CARD_FIRST, Pile.COLUMN_1),
        ("d w-f1 d w-t4 t3-t4", WaitReason.DEEPER_COLUMN, Pile.COLUMN_3),
        ("d w-f1", WaitReason.CAN_WAIT, None),
        ("d w-f1 d d w-t2", WaitReason.BETTER_USE, None),
    ],
)
def test_the_reason_for_waiting_is_read_from_the_plan(plan, reason, instead):
    position = arranged("2C / 9H", "TS", "3C 4C / 5H", "7D", stock="AH 6S 9D")
    wait = why_wait(position, tuple(map(parse_move, plan.split())))
    assert wait == (reason, Pile.COLUMN_1, parse_card("AH"), instead)


def test_there_is_no_waiting_without_a_draw_or_without_a_turn_up():
    assert why_wait(arranged("2C / 9H", "TS"), (parse_move("t1-t2"),)) is None
    assert why_wait(arranged("2C / 9H", stock="AH"), (DRAW, parse_move("w-f1"))) is None


def test_the_fitting_script_learns_from_games_and_names_every_count(tmp_path):
    script = runpy.run_path(Path(__file__).parents[2] / "packaging/generate/hint_weights.py")
    rough, lessons = script["rough_weights"](1), script["lessons_of"](1, 2)
    fitted = script["fitted"](lessons, rough)

    def agreement(weights):
        early, late = zip(*weights.values(), strict=True)
        return sum(script["dot"](early + late, lesson) for lesson in lessons)

    assert agreement(fitted) > agreement(rough)
    assert list(fitted) == list(WEIGHTS[1]) == list(WEIGHTS[3])
    script["write"](WEIGHTS, tmp_path / "weights.py")
    assert runpy.run_path(tmp_path / "weights.py")["WEIGHTS"] == WEIGHTS
