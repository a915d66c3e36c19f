"""Positions for tests: the known cases, and ones made to order."""

import json
import random
from pathlib import Path

from hypothesis import strategies

from klondike_qt.engine import (
    Column,
    Position,
    deal,
    legal_moves,
    parse_card,
    play,
    position_from_json,
)
from klondike_qt.engine.cards import DECK

CASES = Path(__file__).parent / "cases"


def case(name):
    return position_from_json(json.loads((CASES / f"{name}.json").read_bytes()))


def cases(name):
    """Each line of a JSON Lines file, as its fields and its position."""
    rows = map(json.loads, (CASES / f"{name}.jsonl").read_bytes().splitlines())
    return [(row, position_from_json(row)) for row in rows]


def cards(text):
    return tuple(map(parse_card, text.split()))


def arranged(*columns, waste="", stock=None, foundations=(), turn=1):
    """Columns are "DOWN / UP", foundations their top cards; what is left is the stock."""
    parts = [text.rpartition("/") for text in (*columns, *[""] * (7 - len(columns)))]
    tableau = tuple(Column(cards(down), cards(up)) for down, _, up in parts)
    homes = [
        tuple(card for card in DECK if card.suit == top.suit and card.rank <= top.rank)
        for top in map(parse_card, foundations)
    ]
    used = {card for pile in (*sum(tableau, ()), *homes, cards(waste)) for card in pile}
    rest = tuple(card for card in DECK if card not in used) if stock is None else cards(stock)
    return Position(turn, tableau, rest, cards(waste), (*homes, *[()] * (4 - len(homes))))


def wander(number, turn, length):
    """The position after some random legal moves from a deal."""
    position, chance = deal(number, turn), random.Random(number)
    for _ in range(length):
        if moves := legal_moves(position):
            position = play(position, chance.choice(moves))
    return position


def with_hidden_cards_shuffled(position, seed):
    hidden = [card for column in position.tableau for card in column.down]
    random.Random(seed).shuffle(hidden)
    tableau = tuple(Column(tuple(hidden.pop() for _ in down), up) for down, up in position.tableau)
    return position._replace(tableau=tableau)


played_positions = strategies.builds(
    wander,
    strategies.integers(1, 999_999_999),
    strategies.sampled_from([1, 3]),
    strategies.integers(0, 150),
)
