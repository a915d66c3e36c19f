"""Why something cannot be played."""

from ..engine import Card, Move, Pile, Position, Refusal
from ..engine.position import Place
from ..engine.rules import moving_cards
from ..engine.shortcuts import best_move
from .message import Message, refused
from .names import CardName, SpeechOptions, suit_name
from .questions import move_text
from .text import tr


def illegal(position: Position, move: Move, reason: Refusal, speech: SpeechOptions) -> Message:
    plain = {
        Refusal.NOTHING_TO_DRAW: tr("Stock and waste are both empty."),
        Refusal.NO_CARD: tr("There is no card here."),
        Refusal.NOT_A_DESTINATION: tr("Cards cannot be put on the stock or the waste."),
        Refusal.BETWEEN_FOUNDATIONS: tr("Cards do not move between foundations."),
        Refusal.ONLY_A_KING: tr("Only a king can go to an empty column."),
        Refusal.ONLY_AN_ACE: tr("Only an ace can start a foundation."),
    }
    if reason in plain:
        return refused(plain[reason])
    card, onto = moving_cards(position, move)[0], position.face_up(move.target)[-1]
    if reason is Refusal.WRONG_SUIT:
        return refused(
            tr("Wrong suit: this foundation takes {suit}.").format(suit=suit_name(onto.suit))
        )
    if move.target.is_foundation:
        return _not_next(Card(onto.rank + 1, onto.suit), speech)
    if (
        reason is Refusal.WRONG_RANK
        and move.source.is_column
        and position.card_at(Place(move.source, 1))
    ):
        text = tr("Wrong rank: no card of this run is one lower than {onto}.")
    elif reason is Refusal.WRONG_RANK:
        text = tr("Wrong rank: {card} is not one lower than {onto}.")
    elif card.is_red:
        text = tr("Wrong colour: {card} and {onto} are both red.")
    else:
        text = tr("Wrong colour: {card} and {onto} are both black.")
    return refused(text.format(card=speech.card(card), onto=speech.card(onto)))


def _not_next(wanted: Card, speech: SpeechOptions) -> Message:
    return refused(
        tr("Not yet: the foundation needs {card} next.").format(card=speech.card(wanted))
    )


def no_foundation(position: Position, card: Card, speech: SpeechOptions) -> Message:
    height = max((len(c) for c in position.foundations if c and c[0].suit == card.suit), default=0)
    if card.rank <= height:
        return _about(tr("{card} is on its foundation already."), speech.card(card))
    return _not_next(Card(height + 1, card.suit), speech)


def covered(card: Card, speech: SpeechOptions) -> Message:
    return _about(tr("Another card covers {card}."), speech.card(card))


def no_best_place(position: Position, place: Place, card: Card, speech: SpeechOptions) -> Message:
    if place.pile.is_foundation:
        return refused(tr("To take a card off a foundation, pick it up and put it on a column."))
    if place.pile is Pile.WASTE and place.depth:
        return covered(card, speech)
    others = (best_move(position, place.pile, each) for each in position.showing(place.pile))
    instead = next((move_text(position, move, speech) for move in others if move), "")
    message = _about(tr("There is no better place for {card}."), speech.card(card))
    return message.plus(instead and tr("Possible instead: {move}").format(move=instead))


def _about(text: str, card: CardName) -> Message:
    return refused(text.format(card=card))
