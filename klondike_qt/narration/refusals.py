"""Why something cannot be played. Each refusal names the places that it is about."""

from ..engine import Card, Move, Pile, Position, Refusal
from ..engine.cards import Cards
from ..engine.position import FOUNDATIONS, Place
from ..engine.rules import moving_cards
from ..engine.shortcuts import best_move
from ..storage.game import Game
from . import braille
from .message import Line, Message, refused
from .names import SpeechOptions, short_name, suit_name
from .proposals import move_text
from .stock import no_passes_left
from .text import capitalised, tr
from .whereabouts import covering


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


def more_than_dragged(dragged: Place, cards: Cards, speech: SpeechOptions) -> Message:
    """`cards` are those that would fit: the dragged ones, and some that they lie on."""
    #: A card was dragged to where only a longer run fits. {card} is the first card of that run.
    text = tr("Only a longer run fits there. It begins with {card}.")
    return refused(text.format(card=speech.card(cards[0]))).concerning(dragged)


def _reason(position: Position, move: Move, reason: Refusal, speech: SpeechOptions) -> str:
    not_here = tr("No card goes here", "braille")
    plain = {
        Refusal.NOTHING_TO_DRAW: tr("Stock and waste are both empty."),
        Refusal.NO_CARD: tr("There is no card here."),
        Refusal.NOT_A_DESTINATION: Line(
            tr("Cards cannot be put on the stock or the waste."), not_here
        ),
        Refusal.BETWEEN_FOUNDATIONS: Line(tr("Cards do not move between foundations."), not_here),
        Refusal.ONLY_A_KING: Line(
            tr("Only a king can go to an empty column."), tr("Kings only", "braille")
        ),
        Refusal.ONLY_AN_ACE: tr("Only an ace can start a foundation."),
        Refusal.NO_RECYCLES_LEFT: no_passes_left(),
    }
    if reason in plain:
        return plain[reason]
    card, onto = moving_cards(position, move)[0], position.face_up(move.target)[-1]
    if reason is Refusal.WRONG_SUIT:
        text = tr("Wrong suit: this foundation takes {suit}.").format(suit=suit_name(onto.suit))
        return Line(text, tr("Wrong suit", "braille"))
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
    if reason is Refusal.WRONG_RANK:
        short = tr("Wrong rank: {card} on {onto}", "braille")
    else:
        short = tr("Wrong colour: {card} on {onto}", "braille")
    return Line(
        text.format(card=speech.card(card), onto=speech.card(onto)),
        short.format(card=short_name(card), onto=short_name(onto)),
    )


def _not_next(wanted: Card, speech: SpeechOptions) -> str:
    text = tr("Not yet: the foundation needs {card} next.").format(card=speech.card(wanted))
    return Line(text, tr("Foundation needs {card}", "braille").format(card=short_name(wanted)))


def no_foundation(position: Position, place: Place, card: Card, speech: SpeechOptions) -> Message:
    if place.depth:
        return covered(place, card, speech)
    tops = {pile: top for pile in FOUNDATIONS if (top := position.top(pile))}
    home = [Place(pile) for pile, top in tops.items() if top.suit == card.suit]
    height = tops[home[0].pile].rank if home else 0
    if card.rank <= height:
        text = tr("{card} is on its foundation already.").format(card=speech.card(card))
        return refused(Line(text, tr("Already there", "braille"))).concerning(place)
    return refused(_not_next(Card(height + 1, card.suit), speech)).concerning(place, *home)


def covered(place: Place, card: Card, speech: SpeechOptions) -> Message:
    return refused(covering(card, speech)).concerning(place, Place(place.pile))


def no_best_place(game: Game, place: Place, card: Card, speech: SpeechOptions) -> Message:
    position, rules = game.position, game.history.rules
    if place.pile.is_foundation:
        text = tr("To take a card off a foundation, pick it up and put it on a column.")
        return refused(Line(text, tr("Pick it up to take it off", "braille"))).concerning(place)
    if place.pile is Pile.WASTE and place.depth:
        return covered(place, card, speech)
    others = (best_move(position, place.pile, each, rules) for each in position.showing(place.pile))
    text = tr("There is no better place for {card}.").format(card=speech.card(card))
    why = refused(Line(text, tr("No place for {card}", "braille").format(card=short_name(card))))
    if move := next(filter(None, others), None):
        instead = capitalised(move_text(position, move, rules, speech))
        short = braille.move(moving_cards(position, move, rules), move)
        why = why.plus(
            Line(
                tr("Possible instead: {move}").format(move=instead),
                #: Braille: another move is possible.
                tr("but {move}", "braille").format(move=short),
            )
        )
    return why.concerning(place)
