"""Other programs' deals, rewritten as the fields of our own JSON. None of them states a turn."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from .cards import DECK, RANK_LETTERS, SUIT_LETTERS, Card, Suit
from .notation import card_from_json, list_from_json, quoted
from .position import COLUMNS, FOUNDATIONS, Pile
from .problems import PositionError, Problem
from .rules import column_refusal

Fields = dict[str, Any]

SOLVITAIRE_COLUMNS = "tableau piles"
_DIGITS_PER_CARD = 3
_DEALT_COLUMNS = [pile.number for pile in COLUMNS]
_DEALT_STOCK = len(DECK) - sum(_DEALT_COLUMNS)


class _Written(NamedTuple):
    """A card in a column, and whether the file marks it as face down."""

    card: Card
    marked: bool


def from_solvitaire(data: Fields) -> Fields:
    piles = data[SOLVITAIRE_COLUMNS]
    if not isinstance(piles, list) or len(piles) != len(COLUMNS):
        raise PositionError(
            Problem.PILE_COUNT, field=quoted(SOLVITAIRE_COLUMNS), count=len(COLUMNS)
        )
    columns = [
        [
            _Written(_solvitaire_card(code, pile), code.strip()[-1].islower())
            for code in list_from_json(codes, pile)
        ]
        for pile, codes in zip(COLUMNS, piles, strict=True)
    ]
    stock = _solvitaire_codes(data.get("stock", []), Pile.STOCK)[::-1]
    waste = _solvitaire_codes(data.get("waste", []), Pile.WASTE)
    homes = data.get("foundations") or data.get("foundation") or []
    homes = list_from_json(homes, Pile.FOUNDATION_1)
    if all(isinstance(home, list) for home in homes):
        homes[: len(FOUNDATIONS)] = map(_solvitaire_codes, homes, FOUNDATIONS)
    else:
        homes = _built_up_to(_solvitaire_card(top, Pile.FOUNDATION_1) for top in homes if top)
    return data | _fields(columns, stock, homes) | {"waste": waste}


def _solvitaire_codes(values: object, pile: Pile) -> list[str]:
    return [str(_solvitaire_card(value, pile)) for value in list_from_json(values, pile)]


def _solvitaire_card(value: object, pile: Pile) -> Card:
    """Any rank may be a number: `12h` is the queen of hearts."""
    found = re.fullmatch(r"(?i)\s*(1[0-3]?)\s*([CDHS])\s*", str(value))
    return card_from_json(RANK_LETTERS[int(found[1]) - 1] + found[2] if found else value, pile)


def starts_pysol(line: str) -> bool:
    return _label(line)[0] in ("talon", "foundations", "founds")


def is_empty_pysol_line(line: str) -> bool:
    """Whether it only says that the foundations, or the cells of other games, are empty."""
    return bool(re.fullmatch(r"(?i)(found\w*|freecells|fc)\s*:(\s*[CDHS]-0)*[\s-]*", line))


def from_pysol(lines: Iterator[str]) -> Fields:
    """Takes from `lines` those of one deal."""
    stock: list[str] | None = None
    columns: list[list[_Written]] = []
    homes: list[list[str]] = []
    for line in lines:
        label, words = _label(line)
        if label == "talon" and stock is None:
            stock = [word.strip("<>") for word in " ".join(words).strip("=<> ").split()]
        elif label in ("foundations", "founds") and not homes:
            homes = _built_up_to(_pysol_top(word) for word in words if not word.endswith("-0"))
        elif label or len(columns) == len(COLUMNS):
            break
        else:
            pile = COLUMNS[len(columns)]
            columns.append([_Written(card_from_json(w.strip("<>"), pile), "<" in w) for w in words])
        # The foundations may come last, so the deal ends only when no card is wanting.
        count = sum(map(len, (*columns, *homes, stock or ())))
        if stock is not None and len(columns) == len(COLUMNS) and count >= len(DECK):
            break
    if stock is None or len(columns) < len(COLUMNS):
        raise PositionError(Problem.PYSOL_LINES)
    return _fields(columns, stock, homes)


def _label(line: str) -> tuple[str, list[str]]:
    label, _, cards = line.rpartition(":")
    return label.strip().lower(), cards.replace(",", " ").split()


def _pysol_top(word: str) -> Card:
    """`H-5` is the five of hearts."""
    suit, _, rank = word.partition("-")
    return card_from_json(rank + suit, Pile.FOUNDATION_1)


def is_game_number(line: str) -> bool:
    """Whether it is like `Game: 37547`, which asks Klondike-Solver to shuffle."""
    return bool(re.fullmatch(r"(?i)game\s*[:=#]?\s*-?\d+\s*(#.*)?", line))


def digits_in(line: str) -> str | None:
    """The digits of a line that is meant as a deal in digits, whole or not."""
    digits = re.sub(r"""[\s,;"']""", "", line.partition("#")[0])
    return digits if len(digits) >= len(DECK) and digits.isdecimal() else None


def from_digits(digits: str) -> Fields:
    if len(digits) != (wanted := len(DECK) * _DIGITS_PER_CARD):
        raise PositionError(Problem.DIGIT_COUNT, count=wanted, value=len(digits))
    pack = (_card_in_digits(digits, number) for number in range(1, len(DECK) + 1))
    columns: list[list[_Written]] = [[] for _ in COLUMNS]
    for row in range(len(columns)):
        for column, card in zip(columns[row:], islice(pack, len(columns) - row), strict=True):
            column.append(_Written(card, marked=column is not columns[row]))
    return _fields(columns, [str(card) for card in pack], [])


def _card_in_digits(digits: str, number: int) -> Card:
    code = digits[(number - 1) * _DIGITS_PER_CARD : number * _DIGITS_PER_CARD]
    rank, suit = divmod(int(code), 10)
    if not (1 <= rank <= len(RANK_LETTERS) and 1 <= suit <= len(SUIT_LETTERS)):
        raise PositionError(Problem.BAD_DIGITS, number=number, value=code)
    return Card(rank, Suit(suit - 1))


def _built_up_to(tops: Iterable[Card]) -> list[list[str]]:
    heights: dict[Suit, int] = {}
    for rank, suit in tops:
        heights[suit] = max(rank, heights.get(suit, 0))
    return [
        [str(Card(rank, suit)) for rank in range(1, height + 1)] for suit, height in heights.items()
    ]


def _fields(columns: list[list[_Written]], stock: list[Any], homes: list[Any]) -> Fields:
    tableau = []
    for column, hidden in zip(columns, _face_down_counts(columns, len(stock)), strict=True):
        codes = [str(each.card) for each in column]
        tableau.append({"down": codes[:hidden], "up": codes[hidden:]})
    empty: list[list[str]] = [[]] * (len(FOUNDATIONS) - len(homes))
    return {"tableau": tableau, "stock": stock, "waste": [], "foundations": homes + empty}


def _face_down_counts(columns: list[list[_Written]], stock_size: int) -> list[int]:
    """By the marks. Without them, a fresh deal shows its top cards, and a later game its runs."""
    marked = [_up_to_last([each.marked for each in column[:-1]]) for column in columns]
    under_runs = [
        _up_to_last([bool(column_refusal(card, onto)) for (onto, _), (card, _) in pairwise(column)])
        for column in columns
    ]
    if all(mark >= run for mark, run in zip(marked, under_runs, strict=True)):
        return marked
    if list(map(len, columns)) == _DEALT_COLUMNS and stock_size == _DEALT_STOCK:
        return [len(column) - 1 for column in columns]
    return marked if any(marked) else under_runs


def _up_to_last(flags: Sequence[bool]) -> int:
    return max((count for count, flag in enumerate(flags, 1) if flag), default=0)
