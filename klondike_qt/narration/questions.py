"""Answers to the player's questions about the board. None tells a face-down card."""

from dataclasses import replace

from ..engine import Card, Pile, Position
from ..engine.events import replay
from ..engine.position import COLUMNS, FOUNDATIONS, Place
from ..engine.rules import moves_from, moving_cards
from ..engine.stock import draws_to
from ..storage.game import Game
from . import braille
from .message import Message, answer
from .names import SpeechOptions, pile_name
from .places import face_down, without_cards
from .proposals import move_onto_text
from .stock import passes_left
from .text import capitalised, listed, tr


def _entry(label: object, *details: object) -> str:
    #: A pile or a column's number, and what is in it.
    return tr("{pile}: {contents}.").format(pile=label, contents=listed(filter(None, details)))


def _hidden(position: Position, pile: Pile) -> str:
    count = position.face_down_count(pile)
    return face_down(count) if count else ""


def tops(position: Position, speech: SpeechOptions) -> Message:
    message = answer(
        *(
            _entry(
                pile.number, speech.cards(position.face_up(pile)[-1:]) or tr("empty", "a column")
            )
            for pile in COLUMNS
        )
    )
    return replace(message, braille=braille.tops(position))


def deepest(position: Position, speech: SpeechOptions) -> Message:
    return answer(
        *(
            _entry(
                pile.number,
                speech.cards(position.face_up(pile)[:1]) or tr("empty", "a column"),
                _hidden(position, pile),
            )
            for pile in COLUMNS
        )
    )


def _pile_line(game: Game, pile: Pile, speech: SpeechOptions) -> str:
    position, rules = game.position, game.history.rules
    cards = position.showing(pile)
    if not cards:
        passes = passes_left(rules) if pile is Pile.STOCK and position.stock else ""
        return f"{_entry(pile_name(pile), without_cards(position, rules, pile))} {passes}".strip()
    if pile is Pile.WASTE:
        more = len(position.waste) - len(cards)
        beneath = tr("%n more beneath", "", more) if more else ""
        return _entry(pile_name(pile), speech.cards(reversed(cards)), beneath)
    return _entry(pile_name(pile), _hidden(position, pile), speech.cards(cards))


def pile(game: Game, which: Pile, speech: SpeechOptions) -> Message:
    return answer(_pile_line(game, which, speech))


def _foundations_line(position: Position, speech: SpeechOptions) -> str:
    cards = [cards[-1] for cards in position.foundations if cards]
    if not cards:
        return tr("The foundations are empty.")
    empty = len(FOUNDATIONS) - len(cards)
    #: How many of the four foundations are empty.
    rest = tr("%n empty", "", empty) if empty else ""
    return _entry(tr("Foundations"), speech.cards(cards), rest)


def foundations(position: Position, speech: SpeechOptions) -> Message:
    return answer(_foundations_line(position, speech))


def board(game: Game, speech: SpeechOptions) -> Message:
    lines = [_pile_line(game, each, speech) for each in (Pile.STOCK, Pile.WASTE, *COLUMNS)]
    return answer(*lines, _foundations_line(game.position, speech))


def destinations(game: Game, place: Place, speech: SpeechOptions) -> Message:
    """Where the card can go, and then where other parts of its run can."""
    position, rules = game.position, game.history.rules
    card = position.card_at(place)
    if card is None:
        return answer(tr("There is no card here."))
    own: list[str] = []
    others: list[str] = []
    for move in moves_from(position, place.pile, rules):
        leads = moving_cards(position, move, rules)[0] == card
        text = capitalised(move_onto_text(replay(position, [move], rules)[0], speech))
        (own if leads else others).append(tr("Possible: {move}").format(move=text))
    nowhere = tr("{card} cannot go anywhere.").format(card=speech.card(card))
    return answer(*dict.fromkeys([*(own or [nowhere]), *others]))


def _whereabouts(game: Game, card: Card) -> str:
    position, seen = game.position, game.seen
    for each in COLUMNS + FOUNDATIONS:
        cards = position.face_up(each)
        if card not in cards:
            continue
        if each.is_foundation:
            return tr("{card} is on its foundation.")
        above = len(cards) - 1 - cards.index(card)
        if above:
            text = tr("{card} is in column {number}, under %n card(s).", "", above)
        else:
            text = tr("{card} is on top of column {number}.")
        return text.replace("{number}", str(each.number))
    if card == position.top(Pile.WASTE):
        return tr("{card} is on top of the waste.")
    if card not in seen or card not in position.stock + position.waste:
        return ""
    if draws := len(draws_to(position, game.history.rules, card)):
        return tr("{card} is %n draw(s) away.", "", draws)
    return tr("{card} is in the stock or waste, but no draw brings it to the top.")


def found(game: Game, cards: list[Card], speech: SpeechOptions) -> Message:
    """Of several cards, those that are out of sight share the last sentence."""
    places = {card: _whereabouts(game, card) for card in cards}
    lost = [card for card, text in places.items() if not text]
    text = tr("Not in sight: {cards}.") if len(lost) > 1 else tr("{card} is not in sight.")
    return answer(
        *(place.format(card=speech.card(card)) for card, place in places.items()),
        text.format(cards=speech.cards(lost), card=speech.card(lost[0])) if lost else "",
    )
