"""The principles that the coach teaches, and which of them a move went against."""

from collections.abc import Iterator, Sequence, Set
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from ...engine import DRAW, Card, Move, Pile
from ...engine.cards import KING
from ...engine.events import Played, replay
from ...engine.rules import column_refusal
from ...engine.stock import draws_to

Line = tuple[Played, ...]


class Lesson(StrEnum):
    """The values are stored, and printed by `klondike-cli`."""

    HOME_TOO_EARLY = "home_too_early"
    ONE_PARENT = "one_parent"
    WRONG_KING = "wrong_king"
    COLUMN_CARD_FIRST = "column_card_first"
    STOCK_ORDER = "stock_order"
    TOO_SOON = "too_soon"
    LOOK_FIRST = "look_first"


class Breach(NamedTuple):
    """How a move went against a lesson. `other` is the card that the better play served."""

    lesson: Lesson
    move: Played
    other: Card


def lesson_for(game: Sequence[Played], instead: Sequence[Move]) -> Lesson | None:
    breach = breach_in(game, instead)
    return breach.lesson if breach else None


def breach_in(game: Sequence[Played], instead: Sequence[Move]) -> Breach | None:
    """The most telling one of the game's last move, for which `instead` is the better play."""
    move = game[-1]
    drawn = {card for event in game for card in event.before.waste}
    return next(breaches(move, instead, frozenset(move.before.stock) - drawn), None)


def breaches(move: Played, instead: Sequence[Move], unseen: Set[Card]) -> Iterator[Breach]:
    """All that are true of these cards, the most telling first.

    A lesson that rests on an unseen stock card gives way to the lesson of looking first.
    """
    line = replay(move.before, instead, move.rules)
    overlooked = [card for card in _taken(line) if card in unseen and move.rules.draws_are_free]
    for lesson, finds_other in _TESTS.items():
        if lesson is Lesson.STOCK_ORDER and overlooked:
            yield Breach(Lesson.LOOK_FIRST, move, overlooked[0])
        if (other := finds_other(move, line)) and other not in unseen:
            yield Breach(lesson, move, other)


def _wanted_in_the_columns(move: Played, line: Line) -> Card | None:
    """The card that would lie on the one sent up, or else the one that it shuts in."""
    target = move.move.target
    if not target.is_foundation:
        return None
    riders = (card for card, onto in _built(line) if onto == move.cards[0])
    shut_in = (card for card, _ in _built(line) if card == move.before.top(target))
    return next(chain(riders, shut_in), None)


def _freed_more(move: Played, line: Line) -> Card | None:
    """The card that the better play gives the same place, to get into a deeper column."""
    source, target = move.move
    parent = move.before.top(target)
    if not (source.is_column and target.is_column and parent and _turns_up(line)):
        return None
    hidden = move.before.face_down_count
    if hidden(line[-1].move.source) <= (hidden(source) if move.turned_up else 0):
        return None
    rivals = (card for card, onto in _built(line) if onto == parent and card != move.cards[0])
    return next(rivals, None)


def _better_king(move: Played, line: Line) -> Card | None:
    target = move.move.target
    if not target.is_column or move.before.top(target) or move.turned_up or not _turns_up(line):
        return None
    starters = [card for card, onto in _built(line) if onto is None]
    is_other = starters and starters[0] != move.cards[0]
    return starters[0] if is_other and starters[0].rank == move.cards[0].rank == KING else None


def _displaced(move: Played, line: Line) -> Card | None:
    """The first card of a run, which the better play gives the place that the stock card took."""
    source, target = move.move
    if source is not Pile.WASTE or not target.is_column or not move.before.top(target):
        return None
    heads = {up[0] for _, up in move.before.tableau if up}
    given = (card for card, onto in _built(line) if onto == move.before.top(target))
    return next((card for card in given if card in heads), None)


def _put_out_of_reach(move: Played, line: Line) -> Card | None:
    """The first card of the better play that drawing would no longer bring up in its turn."""
    if move.move.source not in (Pile.WASTE, Pile.STOCK) or not move.rules.draws_are_free:
        return None
    position = move.after
    for card in _taken(line):
        if move.move != DRAW and card == move.cards[0]:
            continue
        if card != position.top(Pile.WASTE):
            if not (draws := draws_to(position, move.rules, card)):
                return card
            position = draws[-1].after
        position = position._replace(waste=position.waste[:-1])
    return None


def _moved_without_it(move: Played, line: Line) -> Card | None:
    """If the better play has no use for the stock card: the one it buried, or the one freed."""
    (source, target), card = move.move, move.cards[0]
    if not (source is Pile.WASTE and target.is_column and move.rules.draws_are_free):
        return None
    covers = (up[0] for down, up in move.before.tableau if down)
    takes_a_cover = not all(column_refusal(cover, card) for cover in covers)
    if takes_a_cover or card in _taken(line) or not _turns_up(line):
        return None
    buried = move.before.top(target)
    sent_up = [event.cards[0] for event in line if event.move.target.is_foundation]
    return buried if buried in sent_up else line[-1].cards[0]


_TESTS = {
    Lesson.HOME_TOO_EARLY: _wanted_in_the_columns,
    Lesson.ONE_PARENT: _freed_more,
    Lesson.WRONG_KING: _better_king,
    Lesson.COLUMN_CARD_FIRST: _displaced,
    Lesson.STOCK_ORDER: _put_out_of_reach,
    Lesson.TOO_SOON: _moved_without_it,
}


def _built(line: Line) -> list[tuple[Card, Card | None]]:
    """Each card that goes to a column, and the card that it goes on."""
    builds = (event for event in line if event.move.target.is_column)
    return [(event.cards[0], event.before.top(event.move.target)) for event in builds]


def _taken(line: Line) -> list[Card]:
    return [event.cards[0] for event in line if event.move.source is Pile.WASTE]


def _turns_up(line: Line) -> bool:
    return bool(line and line[-1].turned_up)
