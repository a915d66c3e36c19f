"""How many sequences of legal moves there are from fixed positions, as chess programs count them.

A second statement of the rules, on the JSON's strings and with none of the engine, counts them too.
"""

import pytest

from klondike_qt.engine import HouseRules, Rules, deal, legal_moves, play, position_to_json
from tests.positions import arranged, case


def count(position, rules, depth):
    moves = legal_moves(position, rules)
    if depth == 1:
        return len(moves)
    return sum(
        count(play(position, move, rules), rules.after(position, move), depth - 1) for move in moves
    )


def rank(card):
    return "A23456789TJQK".index(card[0]) + 1


def replaced(piles, index, pile):
    return [*piles[:index], pile, *piles[index + 1 :]]


def lifted(game):
    """Whatever can be picked up: the cards, where from, and the game without them."""
    if waste := game["waste"]:
        yield waste[-1:], "waste", game | {"waste": waste[:-1]}
    for index, home in enumerate(homes := game["foundations"]):
        if home:
            yield home[-1:], "home", game | {"foundations": replaced(homes, index, home[:-1])}
    for index, column in enumerate(columns := game["tableau"]):
        down, up = column["down"], column["up"]
        for start in range(len(up)):
            left = (
                {"down": down, "up": up[:start]} if start else {"down": down[:-1], "up": down[-1:]}
            )
            yield up[start:], index, game | {"tableau": replaced(columns, index, left)}


def successors(game):
    stock, waste, turn = game["stock"], game["waste"], game["turn"]
    if stock:
        yield game | {"stock": stock[turn:], "waste": waste + stock[:turn]}
    elif waste and (left := game.get("recycles_left", 999)):
        yield game | {"stock": waste, "waste": [], "recycles_left": left - 1}
    for run, source, rest in lifted(game):
        lead = run[0]
        for index, column in enumerate(rest["tableau"]):
            if up := column["up"]:
                fits = rank(up[-1]) == rank(lead) + 1 and (up[-1][1] in "DH") != (lead[1] in "DH")
            elif game.get("house_rules") == "relaxed":
                fits = source in ("waste", "home") or run == game["tableau"][source]["up"]
            else:
                fits = lead[0] == "K"
            if fits and index != source:
                yield rest | {
                    "tableau": replaced(rest["tableau"], index, column | {"up": up + run})
                }
        for index, home in enumerate(rest["foundations"]):
            follows = rank(lead) == len(home) + 1 and all(card[1] == lead[1] for card in home)
            if follows and len(run) == 1 and source != "home":
                yield rest | {"foundations": replaced(rest["foundations"], index, home + run)}


def second_count(game, depth):
    return sum(second_count(after, depth - 1) for after in successors(game)) if depth else 1


STARTS = {
    "deal 1, Turn 1": deal(1, 1),
    "deal 7, Turn 3": deal(7, 3),
    "longest column": case("longest-column"),
    # Empty columns, runs to split, cards to take down, and a stock that is soon used up.
    "open table": arranged(
        "9C / KH QS",
        "4S / 5S 4D",
        "5C",
        "AS / 3C",
        waste="QC",
        stock="4H",
        turn=3,
        foundations=["3H", "2C"],
    ),
    "bare stock": arranged(
        "KH", "2C", "2S", "6C", "6S", "TC", "TS", waste="9H", stock="4C", turn=3
    ),
}
COUNTS = [
    ("deal 1, Turn 1", "standard", 6, 4_608),
    ("deal 1, Turn 1", "relaxed", 5, 4_990),
    ("deal 7, Turn 3", "standard", 6, 1_745),
    ("longest column", "standard", 4, 8_521),
    ("longest column", "relaxed", 3, 2_721),
    ("open table", "standard", 4, 2_736),
    ("open table", "relaxed", 3, 10_802),
    ("bare stock", "standard", 9, 513),
    ("bare stock", "vegas", 12, 2_048),
]


@pytest.mark.parametrize(("start", "house", "depth", "expected"), COUNTS)
def test_move_counts(start, house, depth, expected):
    position = STARTS[start]
    rules = Rules.at_deal(HouseRules(house), position.turn)
    assert second_count(position_to_json(position, rules), depth) == expected
    assert count(position, rules, depth) == expected
