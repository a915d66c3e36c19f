"""Internal: the moves on offer in a position, the best first, each with what it gains."""

from enum import IntEnum, auto
from typing import NamedTuple

from ...engine import DRAW, Card, Pile, Position, Rules, legal_moves, play
from ...engine.cards import ACE, KING
from ...engine.events import Played
from ...engine.position import COLUMNS
from ...engine.shortcuts import changes_empty_columns, goes_up, is_safe
from ...engine.stock import draws_ahead, waste_moves
from ..core.stuck import way_forward


class Gain(IntEnum):
    """The better gain comes first."""

    TURN_UP = auto()
    SAFE_FOUNDATION = auto()
    FREES_A_CARD = auto()
    ROOM_FOR_A_WAITING_CARD = auto()
    WASTE_CARD = auto()
    FOUNDATION = auto()
    WAY_FORWARD = auto()
    EMPTY_COLUMN = auto()
    # In a puzzle, saying that a move opens a way would solve it, and “nothing” may be false.
    UNJUDGED = auto()
    NOTHING = auto()


class Option(NamedTuple):
    event: Played
    gain: Gain


def table_options(
    position: Position, rules: Rules, seen: frozenset[Card], is_puzzle: bool = False
) -> list[Option]:
    """Every move but the draw, and an ace's to a column, since it can go up instead.

    One empty column or foundation is as good as another.
    """
    options: dict[object, Option] = {}
    needed = () if is_puzzle else (way_forward(position, rules, seen) or ())[:1]
    for move in legal_moves(position, rules):
        if move == DRAW or changes_empty_columns(position, move, rules):
            continue
        event = Played(position, move, play(position, move, rules), rules)
        if event.cards[0].rank == ACE and move.target.is_column and not move.source.is_foundation:
            continue
        gain = _gain(event, seen)
        same = (move.source, event.cards, position.top(move.target), move.target.is_column)
        if is_puzzle and gain in (Gain.WAY_FORWARD, Gain.NOTHING):
            gain = Gain.UNJUDGED
        if move in needed and gain > Gain.WAY_FORWARD:
            options[same] = Option(event, Gain.WAY_FORWARD)
        options.setdefault(same, Option(event, gain))
    return sorted(options.values(), key=_worth)


def stock_options(
    position: Position, rules: Rules, seen: frozenset[Card]
) -> list[tuple[Played, ...]]:
    """The draws to each seen stock card that fits, the nearest first."""
    events = draws_ahead(position, rules)
    return [
        events[:count]
        for count, event in enumerate(events, 1)
        if event.after.top(Pile.WASTE) in seen and waste_moves(event.after, rules)
    ]


def _worth(option: Option) -> tuple[int, int, bool]:
    before, (source, target) = option.event.before, option.event.move
    hidden = before.face_down_count(source) if source.is_column else 0
    return option.gain, -hidden, target.is_column and before.top(target) is None


def _gain(event: Played, seen: frozenset[Card]) -> Gain:
    source, target = event.move
    if event.turned_up:
        return Gain.TURN_UP
    if target.is_foundation:
        return Gain.SAFE_FOUNDATION if is_safe(event.before, event.cards[0]) else Gain.FOUNDATION
    if source is Pile.WASTE:
        return Gain.WASTE_CARD
    if source.is_foundation:
        return Gain.WAY_FORWARD if _lets_a_card_turn_up(event) else Gain.NOTHING
    uncovered = event.after.top(source)
    if uncovered is None:
        return Gain.ROOM_FOR_A_WAITING_CARD if _a_card_waits(event, seen) else Gain.EMPTY_COLUMN
    return Gain.FREES_A_CARD if goes_up(event.after, uncovered) else Gain.NOTHING


def _lets_a_card_turn_up(event: Played) -> bool:
    """Whether the cards over a face-down one can then go on the card that was moved."""
    after, rules = event.after, event.rules
    onto_it = (move for move in legal_moves(after, rules) if move.target is event.move.target)
    return any(Played(after, move, play(after, move, rules), rules).turned_up for move in onto_it)


def _a_card_waits(event: Played, seen: frozenset[Card]) -> bool:
    """Whether a card that the player knows of needs the column that the move empties."""
    before = event.before
    known = [column.up[0] for column in before.tableau if column.down]
    known += seen.intersection(before.stock + before.waste)
    return all(map(before.top, COLUMNS)) and any(
        card.rank == KING or event.rules.any_card_starts_a_column for card in known
    )
