"""Answers to the player's questions about the board. None tells a face-down card."""

from dataclasses import replace

from ..engine import Pile, Position
from ..engine.position import COLUMNS, FOUNDATIONS
from ..storage.game import Game
from . import braille
from .message import Line, Message, answer
from .names import SpeechOptions, pile_name
from .places import face_down, without_cards
from .stock import passes_left
from .text import joined, listed, tr


def entry(label: object, *details: object) -> str:
    #: A pile or a column's number, and what is in it.
    return tr("{pile}: {contents}.").format(pile=label, contents=listed(filter(None, details)))


def _hidden(position: Position, pile: Pile) -> str:
    count = position.face_down_count(pile)
    return face_down(count) if count else ""


def tops(position: Position, speech: SpeechOptions) -> Message:
    message = answer(
        *(
            entry(pile.number, speech.cards(position.face_up(pile)[-1:]) or tr("empty", "a column"))
            for pile in COLUMNS
        )
    )
    return replace(message, braille=braille.tops(position))


def deepest(position: Position, speech: SpeechOptions) -> Message:
    return answer(
        *(
            Line(
                entry(
                    pile.number,
                    speech.cards(position.face_up(pile)[:1]) or tr("empty", "a column"),
                    _hidden(position, pile),
                ),
                braille.deepest(position, pile),
            )
            for pile in COLUMNS
        )
    )


def _pile_line(game: Game, pile: Pile, speech: SpeechOptions) -> Line:
    return Line(_pile_text(game, pile, speech), braille.contents(game.position, pile))


def _pile_text(game: Game, pile: Pile, speech: SpeechOptions) -> str:
    position, rules = game.position, game.history.rules
    cards = position.showing(pile)
    if not cards:
        passes = passes_left(rules) if pile is Pile.STOCK and position.stock else ""
        return joined([entry(pile_name(pile), without_cards(position, rules, pile)), passes])
    if pile is Pile.WASTE:
        more = len(position.waste) - len(cards)
        #: Cards of the waste that lie under the visible ones.
        beneath = tr("%n more beneath", "", more) if more else ""
        return entry(pile_name(pile), speech.cards(reversed(cards)), beneath)
    return entry(pile_name(pile), _hidden(position, pile), speech.cards(cards))


def pile(game: Game, which: Pile, speech: SpeechOptions) -> Message:
    return answer(_pile_line(game, which, speech))


def _foundations_line(position: Position, speech: SpeechOptions) -> str:
    cards = [cards[-1] for cards in position.foundations if cards]
    if not cards:
        return tr("The foundations are empty.")
    empty = len(FOUNDATIONS) - len(cards)
    #: How many of the four foundations are empty.
    rest = tr("%n empty", "", empty) if empty else ""
    label = f"{braille.pile_name(FOUNDATIONS[0])}-{len(FOUNDATIONS)}:"
    return Line(entry(tr("Foundations"), speech.cards(cards), rest), braille.cards(label, cards))


def foundations(position: Position, speech: SpeechOptions) -> Message:
    return answer(_foundations_line(position, speech))


def board(game: Game, speech: SpeechOptions) -> Message:
    lines = [_pile_line(game, each, speech) for each in (Pile.STOCK, Pile.WASTE, *COLUMNS)]
    return answer(*lines, _foundations_line(game.position, speech))
