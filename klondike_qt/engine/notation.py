"""Cards, moves and positions to and from the values that JSON holds."""

import json
from itertools import pairwise
from typing import Any

from .cards import DECK, Card, Cards
from .house_rules import STANDARD_RULES, HouseRules, Rules
from .position import COLUMNS, DRAW, FOUNDATIONS, PILE_CODES, TURNS, Column, Move, Pile, Position
from .problems import FORMATS, PositionError, Problem
from .rules import IllegalMoveError, column_refusal, foundation_refusal, play

MAX_RECYCLES = 99
_CARDS = {str(card): card for card in DECK}
_MOVES = {"d": DRAW} | {
    str(move): move
    for move in (Move(source, target) for source in PILE_CODES for target in COLUMNS + FOUNDATIONS)
}
# Phones add a variation selector to a suit sign.
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def parse_card(text: str) -> Card:
    """Read `TD`, and also `10d` or `10♦`. Raises ValueError."""
    if text in _CARDS:
        return _CARDS[text]
    code = "".join(text.translate(_SUIT_SIGNS).upper().split()).replace("10", "T")
    if code not in _CARDS:
        raise ValueError(f"{text!r} is not a card")
    return _CARDS[code]


def parse_move(text: str) -> Move:
    """Read `d`, `w-t3`, `t5-f2` and the like. Raises ValueError."""
    if text not in _MOVES:
        raise ValueError(f"{text!r} is not a move")
    return _MOVES[text]


def position_to_json(position: Position, rules: Rules = STANDARD_RULES) -> dict[str, Any]:
    def codes(cards: Cards) -> list[str]:
        return [str(card) for card in cards]

    return {
        "turn": position.turn,
        "tableau": [{"down": codes(down), "up": codes(up)} for down, up in position.tableau],
        "stock": codes(position.stock),
        "waste": codes(position.waste),
        "foundations": [codes(cards) for cards in position.foundations],
    } | _rules_to_json(rules)


def _rules_to_json(rules: Rules) -> dict[str, Any]:
    named = {} if rules.is_standard else {"house_rules": rules.house.value}
    return named if rules.draws_are_free else named | {"recycles_left": rules.recycles_left}


def quoted(value: object) -> str:
    """A value from a file, short and printable, for a message."""
    text = json.dumps(value, ensure_ascii=False)
    text = text if len(text) <= 30 else text[:29] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def _object_with(data: object, *fields: str) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise PositionError(Problem.NOT_AN_OBJECT, value=quoted(data), formats=FORMATS)
    for field in fields:
        if field not in data:
            raise PositionError(Problem.FIELD_MISSING, field=quoted(field))
    return data


def _turn(data: object) -> int:
    turn = _object_with(data, "turn")["turn"]
    if isinstance(turn, bool) or turn not in (*TURNS, *map(str, TURNS)):
        raise PositionError(Problem.BAD_TURN, field=quoted("turn"), value=quoted(turn))
    return int(turn)


def rules_from_json(data: object) -> Rules:
    """The rules that a decoded position states, or the standard ones. Raises PositionError."""
    data = _object_with(data)
    name = data.get("house_rules")
    if name is None:
        return STANDARD_RULES
    try:
        house = HouseRules(str(name).strip().lower())
    except ValueError:
        choices = ", ".join(map(quoted, HouseRules))
        raise PositionError(
            Problem.BAD_CHOICE, field=quoted("house_rules"), choices=choices, value=quoted(name)
        ) from None
    rules, left = Rules.at_deal(house, _turn(data)), data.get("recycles_left")
    if rules.draws_are_free or left is None:
        return rules
    counts = range(MAX_RECYCLES + 1)
    if isinstance(left, bool) or left not in (*counts, *map(str, counts)):
        raise PositionError(
            Problem.BAD_COUNT, field=quoted("recycles_left"), limit=MAX_RECYCLES, value=quoted(left)
        )
    return Rules(house, int(left))


def moves_from_json(data: object, position: Position, rules: Rules) -> tuple[Move, ...]:
    """The field "moves", checked by playing it from the position. Raises PositionError."""
    texts = _object_with(data, "moves")["moves"]
    if not isinstance(texts, list):
        raise PositionError(Problem.BAD_MOVES, field=quoted("moves"), value=quoted(texts))
    moves = []
    for number, text in enumerate(texts, 1):
        move = _MOVES.get("".join(str(text).lower().split()))
        if move is None:
            raise PositionError(Problem.NOT_A_MOVE, number=number, value=quoted(text))
        try:
            position, rules = play(position, move, rules), rules.after(position, move)
        except IllegalMoveError:
            raise PositionError(Problem.ILLEGAL_MOVE, number=number, value=quoted(text)) from None
        moves.append(move)
    return tuple(moves)


def position_from_json(data: object) -> Position:
    """Check a decoded position whole. Raises PositionError."""
    data = _object_with(data, *Position._fields)
    turn = _turn(data)
    for field, piles in (("tableau", COLUMNS), ("foundations", FOUNDATIONS)):
        if not isinstance(data[field], list) or len(data[field]) != len(piles):
            raise PositionError(Problem.PILE_COUNT, field=quoted(field), count=len(piles))

    places: dict[Card, Pile] = {}
    position = Position(
        turn,
        tuple(_column(data["tableau"][pile.number - 1], pile, places) for pile in COLUMNS),
        _cards(data["stock"], Pile.STOCK, places),
        _cards(data["waste"], Pile.WASTE, places),
        tuple(_cards(data["foundations"][pile.number - 1], pile, places) for pile in FOUNDATIONS),
    )
    _check_order(position)
    if missing := [str(card) for card in DECK if card not in places]:
        raise PositionError(Problem.CARDS_MISSING, cards=" ".join(missing))
    return position


def _column(data: object, pile: Pile, places: dict[Card, Pile]) -> Column:
    if not isinstance(data, dict) or "down" not in data or "up" not in data:
        raise PositionError(Problem.BAD_COLUMN, pile=pile)
    return Column(_cards(data["down"], pile, places), _cards(data["up"], pile, places))


def list_from_json(data: object, pile: Pile) -> list[Any]:
    if not isinstance(data, list):
        raise PositionError(Problem.NOT_A_LIST, pile=pile, value=quoted(data))
    return data


def card_from_json(value: object, pile: Pile) -> Card:
    try:
        return parse_card(value if isinstance(value, str) else "")
    except ValueError:
        raise PositionError(Problem.NOT_A_CARD, pile=pile, value=quoted(value)) from None


def _cards(data: object, pile: Pile, places: dict[Card, Pile]) -> Cards:
    cards = []
    for value in list_from_json(data, pile):
        card = card_from_json(value, pile)
        if card in places:
            raise PositionError(Problem.CARD_TWICE, pile=pile, card=card, other=places[card])
        places[card] = pile
        cards.append(card)
    return tuple(cards)


def _check_order(position: Position) -> None:
    for pile, (down, up) in zip(COLUMNS, position.tableau, strict=True):
        if down and not up:
            raise PositionError(Problem.NONE_FACE_UP, pile=pile)
        for onto, card in pairwise(up):
            if column_refusal(card, onto):
                raise PositionError(Problem.FALSE_RUN, pile=pile, card=card, onto=onto)
    for pile, cards in zip(FOUNDATIONS, position.foundations, strict=True):
        for below, card in zip((None, *cards), cards, strict=False):
            if foundation_refusal(card, below):
                raise PositionError(Problem.FALSE_FOUNDATION, pile=pile, card=card)
