"""The moves that anyone would think of."""

from ...engine import STANDARD_RULES, Card, Move, Pile, Position, Rules, Suit
from ...engine.cards import ACE, DECK, KING
from ...engine.position import COLUMNS, FOUNDATIONS

# A card's rank and colour, and those of the cards that can lie on it.
KIND = {card: (card.rank, card.is_red) for card in DECK}
KIND_BELOW = {card: (card.rank - 1, not card.is_red) for card in DECK}


def natural_moves(position: Position, rules: Rules = STANDARD_RULES) -> list[Move]:
    """Any card home, the waste to a column, and a whole run to another column."""
    places: dict[tuple[int, bool], Pile] = {}
    homes: dict[Card, Pile] = {}
    empty = None
    for pile, (_, up) in zip(COLUMNS, position.tableau, strict=True):
        if up:
            places.setdefault(KIND_BELOW[up[-1]], pile)
        else:
            empty = empty or pile
    for pile, cards in zip(FOUNDATIONS, position.foundations, strict=True):
        for suit in [cards[0].suit] if cards else Suit:
            homes.setdefault(Card(ACE + len(cards), suit), pile)
    moves = []
    piles = [*zip(COLUMNS, position.tableau, strict=True), (Pile.WASTE, ((), position.waste[-1:]))]
    for pile, (down, up) in piles:
        if not up:
            continue
        if home := homes.get(up[-1]):
            moves.append(Move(pile, home))
        may_start = up[0].rank == KING or rules.any_card_starts_a_column
        room = empty if may_start and (down or pile is Pile.WASTE) else None
        if place := places.get(KIND[up[0]], room):
            moves.append(Move(pile, place))
    return moves
