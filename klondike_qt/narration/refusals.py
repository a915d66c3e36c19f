"""Why something cannot be played. Each refusal names the places that it is about."""

from ..engine import Card, Move, Pile, Position, Refusal
from ..engine.position import FOUNDATIONS, Place
from ..engine.rules import moving_cards
from ..engine.shortcuts import best_move
from ..storage.game import Game
from .message import Message, refused
from .names import SpeechOptions, suit_name
from .proposals import move_text
from .stock import no_passes_left
from .text import capitalised, tr


def illegal(position: Position, move: Move, reason: Refusal, speech: SpeechOptions) -> Message:
    depth = max(0, len(moving_cards(position, move)) - 1) if move.source.is_column else 0
    why = refused(_reason(position, move, reason, speech))
    return why.concerning(Place(move.source, depth), Place(move.target))


def not_there(
    game: Game, held: Place, target: Pile, reason: Refusal, speech: SpeechOptions
) -> Message:
    """Every foundation place takes a card that can go up, so the place is never the reason."""
    position, card = game.position, game.position.card_at(held)
    if card and target.is_foundation and not held.pile.is_foundation:
        return no_foundation(position, held, card, speech)
    return illegal(position, Move(held.pile, target), reason, speech)


def _reason(position: Position, move: Move, reason: Refusal, speech: SpeechOptions) -> str:
    plain = {
        Refusal.NOTHING_TO_DRAW: tr("Stock and waste are both empty."),
        Refusal.NO_CARD: tr("There is no card here."),
        Refusal.NOT_A_DESTINATION: tr("Cards cannot be put on the stock or the waste."),
        Refusal.BETWEEN_FOUNDATIONS: tr("Cards do not move between foundations."),
        Refusal.ONLY_A_KING: tr("Only a king can go to an empty column."),
        Refusal.ONLY_AN_ACE: tr("Only an ace can start a foundation."),
        Refusal.NO_RECYCLES_LEFT: no_passes_left(),
    }
    if reason in plain:
        return plain[reason]
    card, onto = moving_cards(position, move)[0], position.face_up(move.target)[-1]
    if reason is Refusal.WRONG_SUIT:
        return tr("Wrong suit: this foundation takes {suit}.").format(suit=suit_name(onto.suit))
    if move.target.is_foundation:
        return _not_next(Card(onto.rank + 1, onto.suit), speech)
    is_run = move.source.is_column and position.card_at(Place(move.source, 1))
    if reason is Refusal.WRONG_RANK and is_run:
        text = tr("Wrong rank: no card of this run is one lower than {onto}.")
    elif reason is Refusal.WRONG_RANK:
        text = tr("Wrong rank: {card} is not one lower than {onto}.")
    elif card.is_red:
        text = tr("Wrong colour: {card} and {onto} are both red.")
    else:
        text = tr("Wrong colour: {card} and {onto} are both black.")
    return text.format(card=speech.card(card), onto=speech.card(onto))


def _not_next(wanted: Card, speech: SpeechOptions) -> str:
    return tr("Not yet: the foundation needs {card} next.").format(card=speech.card(wanted))


def no_foundation(position: Position, place: Place, card: Card, speech: SpeechOptions) -> Message:
    if place.depth:
        return covered(place, card, speech)
    tops = {pile: top for pile in FOUNDATIONS if (top := position.top(pile))}
    home = [Place(pile) for pile, top in tops.items() if top.suit == card.suit]
    height = tops[home[0].pile].rank if home else 0
    if card.rank <= height:
        text = tr("{card} is on its foundation already.").format(card=speech.card(card))
        return refused(text).concerning(place)
    return refused(_not_next(Card(height + 1, card.suit), speech)).concerning(place, *home)


def covered(place: Place, card: Card, speech: SpeechOptions) -> Message:
    text = tr("Another card covers {card}.").format(card=speech.card(card))
    return refused(text).concerning(place, Place(place.pile))


def no_best_place(game: Game, place: Place, card: Card, speech: SpeechOptions) -> Message:
    position, rules = game.position, game.history.rules
    if place.pile.is_foundation:
        text = tr("To take a card off a foundation, pick it up and put it on a column.")
        return refused(text).concerning(place)
    if place.pile is Pile.WASTE and place.depth:
        return covered(place, card, speech)
    others = (best_move(position, place.pile, each, rules) for each in position.showing(place.pile))
    instead = next((move_text(position, move, rules, speech) for move in others if move), "")
    return refused(
        tr("There is no better place for {card}.").format(card=speech.card(card)),
        instead and tr("Possible instead: {move}").format(move=capitalised(instead)),
    ).concerning(place)
