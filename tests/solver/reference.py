"""Plain searches over the real rules, with no shortcut, and small endings to run them on."""

import random

from klondike_qt.engine import DRAW, STANDARD_RULES, Column, Pile, Position, Suit, legal_moves, play
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.events import Played
from klondike_qt.engine.position import COLUMNS


def ending(seed, turn, cards_left, columns=None):
    """A random position with so many cards off the foundations, in any odd arrangement."""
    chance = random.Random(seed)
    heights = dict.fromkeys(Suit, 13)
    for suit in chance.choices(list(Suit), [chance.random() + 0.2 for _ in Suit], k=cards_left):
        heights[suit] = max(0, heights[suit] - 1)
    homes = [
        tuple(card for card in DECK if card.suit == suit and card.rank <= heights[suit])
        for suit in chance.sample(list(Suit), 4)
    ]
    rest = [card for card in DECK if card.rank > heights[card.suit]]
    chance.shuffle(rest)
    talon_size = chance.randint(0, len(rest) // chance.choice([2, 8]))
    waste_size = chance.randint(0, talon_size)
    piles = [[] for _ in range(7)]
    in_use = chance.sample(piles, columns or chance.randint(2, 7))
    for index, card in enumerate(rest[talon_size:]):
        (in_use[index % columns] if columns else chance.choice(in_use)).append(card)
    for pile in piles:
        if chance.random() < (0.9 if columns else 0.6):
            pile.sort()  # Low cards under high ones make many endings lost.
    tableau = tuple(Column(tuple(pile[:-1]), tuple(pile[-1:])) for pile in piles)
    stock, waste = tuple(rest[waste_size:talon_size]), tuple(rest[:waste_size])
    return Position(turn, tableau, stock, waste, tuple(homes))


def is_forward(start, event):
    return bool(
        event.turned_up
        or event.move.source is Pile.WASTE
        or event.after.foundation_count > start.foundation_count
    )


def _distinct_moves(position, rules):
    """One empty column is as good as another."""
    empty = [pile for pile in COLUMNS if not position.face_up(pile)]
    return [move for move in legal_moves(position, rules) if move.target not in empty[1:]]


def _any_move(start, is_goal, limit, rules):
    """Whether a move that meets the goal can be reached; None after `limit` positions."""
    todo, seen = [(start, rules)], set()
    while todo and len(seen) < limit:
        position, rules = todo.pop()
        found = []
        for move in _distinct_moves(position, rules):
            after = play(position, move, rules)
            if is_goal(Played(position, move, after, rules)):
                return True
            key = frozenset(after.tableau), after.stock, after.waste, rules.after(position, move)
            if key not in seen:
                seen.add(key)
                found.append((after, rules.after(position, move)))
        todo += sorted(found, key=lambda each: each[0].foundation_count)
    return None if todo else False


def can_go_forward(start, limit, rules=STANDARD_RULES):
    return _any_move(start, lambda event: is_forward(start, event), limit, rules)


def can_win(start, limit, rules=STANDARD_RULES):
    return _any_move(start, lambda event: event.after.is_won, limit, rules)


def can_play(start, card, limit, rules=STANDARD_RULES):
    return _any_move(start, lambda event: event.move != DRAW and card in event.cards, limit, rules)


def can_turn_up(start, limit):
    return _any_move(start, lambda event: event.turned_up, limit, STANDARD_RULES)
