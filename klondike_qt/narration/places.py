"""What the focus is on, and what is said as it moves."""

from dataclasses import replace

from ..engine import Pile, Position, Rules, refusal
from ..engine.position import Place
from ..engine.shortcuts import aimed_at
from . import braille
from .message import Cue, Message, Sound
from .names import SpeechOptions, pile_name
from .text import listed, tr


def face_down(count: int) -> str:
    #: Cards that lie face down in a column.
    return tr("%n face down", "", count)


def without_cards(position: Position, rules: Rules, pile: Pile) -> str:
    """The state of a pile that shows no card."""
    if pile.is_column and rules.any_card_starts_a_column:
        #: Said of a column.
        return tr("empty, takes any card")
    if pile.is_column:
        #: Said of a column.
        return tr("empty, takes a king")
    if pile.is_foundation:
        #: Said of a foundation.
        return tr("empty, takes an ace")
    if pile is Pile.WASTE:
        return tr("empty", "the waste")
    if position.stock:
        return tr("%n card(s)", "", len(position.stock))
    if not position.waste:
        return tr("empty", "the stock")
    if rules.recycles_left == 1:
        return tr("empty, turns the waste over for the last time")
    return tr("empty, turns the waste over") if rules.can_recycle else tr("empty, no passes left")


def _is_held(place: Place, held: Place | None) -> bool:
    return held is not None and held.pile is place.pile and place.depth <= held.depth


def _takes(position: Position, rules: Rules, place: Place, held: Place | None) -> bool:
    if held is None or place.depth:
        return False
    return refusal(position, aimed_at(position, held, place.pile), rules) is None


def braille_name(position: Position, rules: Rules, place: Place, held: Place | None) -> str:
    takes = _takes(position, rules, place, held)
    return braille.place_name(position, place, _is_held(place, held), takes)


def place_name(
    position: Position, rules: Rules, place: Place, held: Place | None, speech: SpeechOptions
) -> str:
    """The accessible name: the pile, the card, then what matters there."""
    pile, depth = place
    card = position.card_at(place)
    parts = [pile_name(pile), speech.card(card) if card else without_cards(position, rules, pile)]
    run = len(position.face_up(pile))
    if _is_held(place, held):
        #: Said of a card.
        parts.append(tr("picked up"))
    elif _takes(position, rules, place, held):
        #: The picked-up card may be put on this pile.
        parts.append(tr("fits here"))
    if pile is Pile.WASTE and depth:
        #: Said of a card.
        parts.append(tr("covered"))
    if pile.is_column and run > 1 and (depth or speech.full):
        #: The card's place in its run, counted from the deepest face-up card.
        parts.append(tr("{place} of {count}").format(place=run - depth, count=run))
    if pile.is_column and position.face_down_count(pile):
        parts.append(face_down(position.face_down_count(pile)))
    return listed(parts)


def edge(position: Position, place: Place, direction: str) -> Message:
    """Why an arrow key leads nowhere."""
    hidden = position.face_down_count(place.pile)
    if direction == "left":
        text = tr("This is the first pile.")
    elif direction == "right":
        text = tr("This is the last pile.")
    elif direction == "down":
        text = tr("Nothing further down.")
    elif place.pile.is_column and hidden:
        text = tr("Further up: %n face-down card(s).", "", hidden)
    else:
        text = tr("Nothing further up.")
    return Message.of(text, cue=Cue.EDGE)


def picked_up(position: Position, place: Place, speech: SpeechOptions) -> Message:
    card = position.showing(place.pile)[-1 - place.depth]
    if place.depth:
        text = tr("Picked up {card} and %n more.", "", place.depth)
    else:
        text = tr("Picked up {card}.")
    text = text.format(card=speech.card(card))
    #: Follows the name of the card.
    short = "" if place.depth or speech.full else tr("Picked up.")
    message = replace(
        Message.of(text),
        sounds=(Sound(Cue.PICK_UP, place.pile),),
        braille=braille.place_name(position, place, is_held=True, fits=False),
        if_just_named=short,
    )
    if not speech.full:
        return message
    return message.plus(
        tr("The card is red.") if card.is_red else tr("The card is black."),
        speech.by_device(
            tr(
                "{column_1} to {column_7} puts it on a column, {to_foundation} on its foundation, "
                "and {cancel} puts it back."
            ),
            mouse=tr("Click where it should go."),
        ),
    )


def put_back() -> Message:
    #: The picked-up card returns to its pile.
    return Message.of(tr("Put back."), cue=Cue.PUT_DOWN)
