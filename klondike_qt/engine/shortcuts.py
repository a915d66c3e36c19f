"""Moves that the game picks when asked: a card's best place, safe cards, auto-finish."""

from collections.abc import Callable

from .cards import KING, Card, Suit
from .position import COLUMNS, Move, Pile, Position
from .rules import moves_from, moving_cards, play


def moves_of(position: Position, source: Pile, card: Card) -> list[Move]:
    """The legal moves in which this card leads."""
    return [
        move for move in moves_from(position, source) if moving_cards(position, move)[0] == card
    ]


def shifts_idle_king(position: Position, move: Move) -> bool:
    """Whether the move only carries a king that covers nothing to another empty column."""
    return (
        move.source.is_column
        and move.target.is_column
        and not position.face_down_count(move.source)
        and moving_cards(position, move)[0].rank == KING
    )


def best_move(position: Position, source: Pile, card: Card) -> Move | None:
    """To its foundation, else the leftmost column that takes it."""
    if source.is_foundation:
        return None
    moves = moves_of(position, source, card)
    return next((move for move in moves if not shifts_idle_king(position, move)), None)


def is_safe(position: Position, card: Card) -> bool:
    """Whether every card that could need this one to lie on can go to a foundation instead."""
    heights = {cards[0].suit: len(cards) for cards in position.foundations if cards}
    return card.rank <= 2 or all(
        heights.get(suit, 0) >= card.rank - (3 if Card(1, suit).is_red == card.is_red else 2)
        for suit in Suit
    )


def safe_moves(position: Position) -> tuple[Move, ...]:
    """Send up safe cards until none is left."""
    # In Turn 3, taking a waste card regroups the next pass, which can lose the game.
    return _send_up(position, is_safe, from_waste=position.turn == 1)


def can_finish(position: Position) -> bool:
    hidden = any(column.down for column in position.tableau)
    return not (hidden or position.stock or position.waste or position.is_won)


def finishing_moves(position: Position) -> tuple[Move, ...]:
    """The moves that win a position for which `can_finish` holds, lowest card first."""
    return _send_up(position, lambda _position, _card: True, from_waste=False)


def _send_up(
    position: Position, wanted: Callable[[Position, Card], bool], from_waste: bool
) -> tuple[Move, ...]:
    sources = (*COLUMNS, Pile.WASTE) if from_waste else COLUMNS
    moves: list[Move] = []
    while choices := [
        (card.rank, move)
        for source in sources
        if (card := position.top(source)) and wanted(position, card)
        if (move := best_move(position, source, card)) and move.target.is_foundation
    ]:
        moves.append(min(choices)[1])
        position = play(position, moves[-1])
    return tuple(moves)
