import io
import json
import re

import pytest

from klondike_qt.engine import (
    DRAW,
    STANDARD_RULES,
    HouseRules,
    IllegalMoveError,
    PositionError,
    Refusal,
    Rules,
    deal,
    parse_move,
    play,
    position_to_json,
    read_games,
    read_positions,
    refusal,
    rules_from_json,
)
from klondike_qt.engine.events import replay
from klondike_qt.engine.history import History
from tests.positions import arranged, cards

RELAXED = Rules(HouseRules.RELAXED)


def vegas(recycles_left):
    return Rules(HouseRules.VEGAS, recycles_left)


def history(position, texts, rules):
    return History.replayed(position, texts.split(), len(texts.split()), rules)


def stream(fields):
    return io.BufferedReader(io.BytesIO(json.dumps(fields).encode()))


@pytest.mark.parametrize(("turn", "draws"), [(1, 24), (3, 3 * 8 + 2)])
def test_vegas_allows_one_pass_or_three(turn, draws):
    position, rules = deal(1, turn), Rules.at_deal(HouseRules.VEGAS, turn)
    last = replay(position, [DRAW] * draws, rules)[-1]
    assert refusal(last.after, DRAW, last.rules_after) is Refusal.NO_RECYCLES_LEFT
    assert (rules.has_recycled(turn), last.rules_after.has_recycled(turn)) == (False, turn == 3)
    with pytest.raises(IllegalMoveError):
        replay(position, [DRAW] * (draws + 1), rules)


def test_undo_and_restart_give_a_recycle_back():
    game = history(arranged(stock="KC", turn=3), "d d+d d", vegas(2))
    assert [step.rules.recycles_left for step in game.steps] == [2, 2, 1, 0]
    assert (game.undo().rules, game.restart().rules) == (vegas(1), vegas(2))


def test_vegas_scores_the_foundations_alone():
    start = arranged("3S", "9C / 2H", "8S", waste="7H", stock="", foundations=["AH"])
    game = history(start, "w-t3 t2-f1 f1-t1", vegas(0))
    assert [step.score for step in game.steps] == [-47, -47, -42, -47]


@pytest.mark.parametrize(("move", "column"), [("t1-t2", "9H 8S"), ("w-t2", "5C"), ("f1-t2", "2H")])
def test_relaxed_lets_any_card_or_whole_run_start_a_column(move, column):
    position = arranged("3C / 9H 8S", waste="4C 5C", foundations=["2H"])
    assert refusal(position, parse_move(move)) is Refusal.ONLY_A_KING
    [event] = replay(position, [parse_move(move)], RELAXED)
    assert event.after.tableau[1].up == event.cards == cards(column)


def test_relaxed_still_splits_a_run_onto_a_card():
    after = play(arranged("9H 8S", "9D"), parse_move("t1-t2"), RELAXED)
    assert after.tableau[1].up == cards("9D 8S")


@pytest.mark.parametrize("rules", [STANDARD_RULES, RELAXED, vegas(0), vegas(1)])
def test_the_rules_are_written_and_read_back(rules):
    [game] = read_games(stream(position_to_json(deal(1, 3), rules)))
    assert game == (None, deal(1, 3), rules, ())


@pytest.mark.parametrize(
    ("fields", "rules"),
    [
        ({"house_rules": None, "recycles_left": 1}, STANDARD_RULES),
        ({"house_rules": "standard"}, STANDARD_RULES),
        ({"house_rules": " Vegas"}, vegas(2)),
        ({"house_rules": "vegas", "turn": 1}, vegas(0)),
        ({"house_rules": "vegas", "recycles_left": "1"}, vegas(1)),
        ({"house_rules": "relaxed", "recycles_left": 0}, RELAXED),
    ],
)
def test_rules_as_people_write_them(fields, rules):
    assert rules_from_json({"turn": 3} | fields) == rules


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"house_rules": "reno"}, 'one of "standard", "vegas", "relaxed", not "reno"'),
        *[
            ({"house_rules": "vegas", "recycles_left": left}, "a whole number from 0 to 99")
            for left in (-1, 1.5, True, 100, "two", [])
        ],
        ({}, '"moves" is missing'),
        ({"moves": "d d"}, '"moves" must be a list of moves'),
        ({"moves": ["d", "t8-t1"]}, 'Move 2: "t8-t1" is not a move'),
        ({"moves": ["D "] * 25, "house_rules": "vegas"}, "Move 25: the rules do not allow"),
    ],
)
def test_bad_rules_and_moves_are_named_only_where_they_are_read(fields, message):
    fields = position_to_json(deal(1, 1)) | fields
    with pytest.raises(PositionError, match=f"line 1: .*{re.escape(message)}"):
        next(read_games(stream(fields), with_moves=True))
    assert list(read_positions(stream(fields))) == [(None, deal(1, 1))]
