"""The rules of Klondike: what may be played, and what playing it does."""

from collections.abc import Iterator
from enum import Enum, auto

from .cards import ACE, KING, Card, Cards
from .house_rules import STANDARD_RULES, Rules
from .position import COLUMNS, DRAW, FOUNDATIONS, Column, Move, Pile, Position


class Refusal(Enum):
    """Why a move is not legal."""

    NOTHING_TO_DRAW = auto()
    NO_CARD = auto()
    NOT_A_DESTINATION = auto()
    BETWEEN_FOUNDATIONS = auto()
    ONLY_A_KING = auto()
    ONLY_AN_ACE = auto()
    WRONG_RANK = auto()
    WRONG_COLOUR = auto()
    WRONG_SUIT = auto()
    NO_RECYCLES_LEFT = auto()


class IllegalMoveError(ValueError):
    def __init__(self, move: Move, reason: Refusal) -> None:
        super().__init__(f"{move.source.name} to {move.target.name} is illegal: {reason.name}")
        self.move = move
        self.reason = reason


def column_refusal(card: Card, onto: Card | None, rules: Rules = STANDARD_RULES) -> Refusal | None:
    if onto is None:
        return None if card.rank == KING or rules.any_card_starts_a_column else Refusal.ONLY_A_KING
    if card.rank != onto.rank - 1:
        return Refusal.WRONG_RANK
    return Refusal.WRONG_COLOUR if card.is_red == onto.is_red else None


def foundation_refusal(card: Card, onto: Card | None) -> Refusal | None:
    if onto is None:
        return None if card.rank == ACE else Refusal.ONLY_AN_ACE
    if card.suit != onto.suit:
        return Refusal.WRONG_SUIT
    return None if card.rank == onto.rank + 1 else Refusal.WRONG_RANK


def moving_cards(position: Position, move: Move, rules: Rules = STANDARD_RULES) -> Cards:
    """The cards that the move would take: of a run, the part whose rank suits the target."""
    if move == DRAW:
        return position.stock[: position.turn]
    cards = position.face_up(move.source)
    if cards and move.source.is_column and move.target.is_column:
        onto = position.top(move.target)
        if onto is None and rules.any_card_starts_a_column:
            return cards
        count = (onto.rank - 1 if onto else KING) - cards[-1].rank + 1
        if 1 <= count <= len(cards):
            return cards[-count:]
    return cards[-1:]


def refusal(position: Position, move: Move, rules: Rules = STANDARD_RULES) -> Refusal | None:
    """Why the move is illegal, or None if it is legal."""
    if move == DRAW:
        if position.stock:
            return None
        if not position.waste:
            return Refusal.NOTHING_TO_DRAW
        return None if rules.can_recycle else Refusal.NO_RECYCLES_LEFT
    return _cards_refusal(position, move, moving_cards(position, move, rules), rules)


def _cards_refusal(position: Position, move: Move, cards: Cards, rules: Rules) -> Refusal | None:
    source, target = move
    if source == target or not (target.is_column or target.is_foundation):
        return Refusal.NOT_A_DESTINATION
    if not cards:
        return Refusal.NO_CARD
    if target.is_column:
        return column_refusal(cards[0], position.top(target), rules)
    if source.is_foundation:
        return Refusal.BETWEEN_FOUNDATIONS
    return foundation_refusal(cards[0], position.top(target))


def moves_from(position: Position, source: Pile, rules: Rules = STANDARD_RULES) -> Iterator[Move]:
    """The legal moves of one pile's face-up cards: to foundations first, then left to right."""
    for target in FOUNDATIONS + COLUMNS:
        move = Move(source, target)
        if refusal(position, move, rules) is None:
            yield move


def legal_moves(position: Position, rules: Rules = STANDARD_RULES) -> list[Move]:
    moves = [move for source in Pile for move in moves_from(position, source, rules)]
    return moves if refusal(position, DRAW, rules) else [*moves, DRAW]


def play(position: Position, move: Move, rules: Rules = STANDARD_RULES) -> Position:
    """The position after the move; `rules.after` gives its rules. Raises IllegalMoveError."""
    turn, tableau, stock, waste, foundations = position
    if move == DRAW:
        if not stock and (reason := refusal(position, move, rules)):
            raise IllegalMoveError(move, reason)
        stock, waste = (stock[turn:], waste + stock[:turn]) if stock else (waste, ())
        return Position(turn, tableau, stock, waste, foundations)

    source, target = move
    cards = moving_cards(position, move, rules)
    if reason := _cards_refusal(position, move, cards, rules):
        raise IllegalMoveError(move, reason)
    columns, homes = list(tableau), list(foundations)
    if source.is_column:
        down, up = columns[source.number - 1]
        up = up[: -len(cards)]
        columns[source.number - 1] = Column(down, up) if up else Column(down[:-1], down[-1:])
    elif source.is_foundation:
        homes[source.number - 1] = homes[source.number - 1][:-1]
    else:
        waste = waste[:-1]
    if target.is_column:
        down, up = columns[target.number - 1]
        columns[target.number - 1] = Column(down, up + cards)
    else:
        homes[target.number - 1] += cards
    return Position(turn, tuple(columns), stock, waste, tuple(homes))
