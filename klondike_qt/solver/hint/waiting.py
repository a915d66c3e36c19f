"""Why a hint draws while there is an obvious play. No search is made."""

from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from ...engine import DRAW, STANDARD_RULES, Card, Move, Pile, Position, Rules, play
from ...engine.events import Played, replay
from ...engine.position import COLUMNS
from ...engine.rules import moves_from
from ...engine.stock import waste_moves, within_reach


class WaitReason(Enum):
    # The plan turns up that very card, once it has played `card` from the stock.
    STOCK_CARD_FIRST = auto()
    # The plan turns up a card in `instead`, where more cards lie face down.
    DEEPER_COLUMN = auto()
    # The plan begins with `card` from the stock, and the turn-up is still there when it ends.
    CAN_WAIT = auto()
    # The plan begins with `card` from the stock, and that turn-up is gone when it ends.
    BETTER_USE = auto()


class Wait(NamedTuple):
    """`column` is where a card could be turned up now; `instead` where the plan turns one up."""

    reason: WaitReason
    column: Pile
    card: Card
    instead: Pile | None


class PassReason(Enum):
    # Once it is taken, no draw reaches the card that the plan draws to.
    SPOILS_THE_THREES = auto()
    # Drawing reaches it again when the plan has ended.
    COMES_AGAIN = auto()
    BETTER_USE = auto()


def why_pass(plan: tuple[Played, ...], seen: frozenset[Card]) -> tuple[Card, PassReason] | None:
    """A card that the plan's first draws leave unplayed, and why.

    It is the waste's if that fits anywhere, or else the next seen one that could go home.
    """
    draws = list(takewhile(lambda event: event.move == DRAW, plan))
    played = [event.cards[0] for event in plan if event.move.source is Pile.WASTE]
    for draw in draws if played else ():
        moves = waste_moves(draw.before, draw.rules)
        is_obvious = any(draw is plan[0] or move.target.is_foundation for move in moves)
        if not is_obvious or (card := draw.before.waste[-1]) not in seen:
            continue
        if played[0] not in within_reach(play(draw.before, moves[0], draw.rules), draw.rules):
            return card, PassReason.SPOILS_THE_THREES
        comes_again = card in (*played, *within_reach(plan[-1].after, plan[-1].rules_after))
        return card, PassReason.COMES_AGAIN if comes_again else PassReason.BETTER_USE
    return None


def why_wait(
    position: Position, plan: tuple[Move, ...], rules: Rules = STANDARD_RULES
) -> Wait | None:
    """None unless the hint's plan begins with a draw while one move would turn up a card."""
    if plan[:1] != (DRAW,) or not (columns := _ready_to_turn_up(position, rules)):
        return None
    events = replay(position, plan, rules)
    card = next((event.cards[0] for event in events if event.move.source is Pile.WASTE), None)
    if card is None:
        return None
    last = events[-1]
    instead = last.move.source if last.turned_up else None
    if instead in columns:
        return Wait(WaitReason.STOCK_CARD_FIRST, instead, card, instead)
    column = max(columns, key=position.face_down_count)
    return Wait(_reason(position, column, last), column, card, instead)


def _reason(position: Position, column: Pile, last: Played) -> WaitReason:
    depth = position.face_down_count
    if last.turned_up and depth(last.move.source) > depth(column):
        return WaitReason.DEEPER_COLUMN
    can_wait = column in _ready_to_turn_up(last.after, last.rules_after)
    return WaitReason.CAN_WAIT if can_wait else WaitReason.BETTER_USE


def _ready_to_turn_up(position: Position, rules: Rules) -> list[Pile]:
    return [
        column
        for column in COLUMNS
        if any(
            play(position, move, rules).face_down_count(column) < position.face_down_count(column)
            for move in moves_from(position, column, rules)
        )
    ]
