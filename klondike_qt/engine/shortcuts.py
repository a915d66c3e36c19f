"""Moves that the game picks when asked: a card's best place, and the safe cards."""

from collections.abc import Callable

from .cards import Card, Suit
from .house_rules import STANDARD_RULES, Rules
from .position import COLUMNS, FOUNDATIONS, Move, Pile, Place, Position
from .rules import moves_from, moving_cards, play, refusal


def changes_empty_columns(position: Position, move: Move, rules: Rules) -> bool:
    """Whether the move only carries a run that covers nothing to another empty column."""
    return (
        move.source.is_column
        and move.target.is_column
        and position.top(move.target) is None
        and not position.face_down_count(move.source)
        and moving_cards(position, move, rules) == position.face_up(move.source)
    )


def best_move(
    position: Position, source: Pile, card: Card, rules: Rules = STANDARD_RULES
) -> Move | None:
    """To its foundation, else the leftmost column with cards, else an empty one."""
    if source.is_foundation:
        return None
    moves = (
        move
        for move in moves_from(position, source, rules)
        if moving_cards(position, move, rules)[0] == card
        and not changes_empty_columns(position, move, rules)
    )
    return min(
        moves,
        key=lambda move: move.target.is_column and not position.top(move.target),
        default=None,
    )


def only_changes_parents(position: Position, move: Move, rules: Rules) -> bool:
    """Whether part of a run goes to the twin of the card it lies on, which cannot then go up."""
    if not (move.source.is_column and move.target.is_column):
        return False
    left = position.face_up(move.source)[: -len(moving_cards(position, move, rules))]
    return bool(left) and not goes_up(position, left[-1])


def best_move_at(
    position: Position, place: Place, rules: Rules, must_gain: bool = False
) -> Move | None:
    """A column's top card that has no move of its own goes with as much of its run as can."""
    card = position.card_at(place)
    run = position.face_up(place.pile) if place.pile.is_column and not place.depth else ()
    moves = (best_move(position, place.pile, each, rules) for each in (card, *run) if each)
    for move in filter(None, moves):
        if not (must_gain and only_changes_parents(position, move, rules)):
            return move
    return None


def aimed_at(position: Position, held: Place, target: Pile) -> Move:
    """Any foundation place takes a held card that can go up."""
    moves = [Move(held.pile, pile) for pile in (target, *FOUNDATIONS)]
    if target.is_foundation and not held.depth:
        return next((move for move in moves if refusal(position, move) is None), moves[0])
    return moves[0]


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
    return send_up(position, is_safe, from_waste=position.turn == 1)


def send_up(
    position: Position, wanted: Callable[[Position, Card], bool], from_waste: bool
) -> tuple[Move, ...]:
    """The lowest wanted card goes up, again and again."""
    sources = (*COLUMNS, Pile.WASTE) if from_waste else COLUMNS
    moves: list[Move] = []
    while choices := [
        (card.rank, source)
        for source in sources
        if (card := position.top(source)) and goes_up(position, card) and wanted(position, card)
    ]:
        moves.append(aimed_at(position, Place(min(choices)[1]), FOUNDATIONS[0]))
        position = play(position, moves[-1])
    return tuple(moves)


def goes_up(position: Position, card: Card) -> bool:
    below = Card(card.rank - 1, card.suit)
    return card.rank == 1 or any(cards[-1:] == (below,) for cards in position.foundations)
