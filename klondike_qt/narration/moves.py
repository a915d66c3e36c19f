"""What a move did, and what an undo took back."""

from ..engine import DRAW, Card, Pile, Position
from ..engine.events import Played
from ..engine.history import Step
from .message import Cue, Message, Sentence
from .names import SpeechOptions
from .text import tr


def played(
    events: tuple[Played, ...], seen: frozenset[Card], speech: SpeechOptions, sent_up_from: int
) -> Message:
    """The events from `sent_up_from` on are cards that the game sent to the foundations."""
    position = events[-1].after
    lines = [line for event in events[:sent_up_from] for line in _action(event, speech)]
    if sent := [event.cards[0] for event in events[sent_up_from:]]:
        if len(sent) > 4:
            lines.append(Sentence(tr("%n card(s) went to the foundations.", "", len(sent))))
        else:
            lines.append(
                Sentence(tr("To the foundations: {cards}.").format(cards=speech.cards(sent)))
            )
    if not position.is_won:
        # Only how each pile ends up matters, however many cards left it.
        last_from = {event.move.source: event for event in events if event.move != DRAW}
        for event in last_from.values():
            lines += _left_behind(event, position, seen, speech, several=len(events) > 1)
    cue = Cue.TURN_UP if any(event.turned_up for event in events) else Cue.PUT_DOWN
    return Message.of(*lines, cue=Cue.RECYCLE if events[0].recycled else cue)


def _action(event: Played, speech: SpeechOptions) -> list[Sentence]:
    if event.recycled:
        count = len(event.after.stock)
        if speech.full:
            return [Sentence(tr("Waste turned over: %n card(s) in the stock.", "", count))]
        #: The waste was turned over and is the stock again. As short as can be.
        return [Sentence(tr("Recycled %n card(s).", "", count))]
    if event.move == DRAW:
        return _drawn(event.after, speech)
    card, more, target = event.cards[0], len(event.cards) - 1, event.move.target
    onto = event.before.top(target)
    if target.is_foundation:
        text = tr("Moved {card} to foundation {number}.") if speech.full else ""
        text = text or tr("{card} to foundation.")
    elif more:
        text = tr("{card} and %n more to column {number}.", "", more)
    else:
        text = tr("{card} to column {number}.")
    #: Follows the name of the card that has just been moved.
    lines = [
        Sentence(text.format(card=speech.card(card), number=target.number), card, tr("Moved."))
    ]
    if speech.full and onto and target.is_column:
        lines.append(Sentence(tr("It lies on {card}.").format(card=speech.card(onto))))
    return lines


def _drawn(position: Position, speech: SpeechOptions) -> list[Sentence]:
    top, *under = reversed(position.showing(Pile.WASTE))
    lines = [Sentence(tr("Drew {card}.").format(card=speech.card(top)), top)]
    if under:
        names = {"card": speech.card(top), "cards": speech.cards(under)}
        #: A draw in Turn 3: the playable card, and the other fanned ones.
        text = tr("Drew {card}, over {cards}.") if speech.full else tr("{card}; {cards}.")
        #: Follows the name of the playable card of the waste.
        lines = [Sentence(text.format(**names), top, tr("Over {cards}.").format(**names))]
    if not position.stock:
        lines.append(Sentence(tr("Stock empty.")))
        if speech.full:
            lines.append(Sentence(tr("{key} turns the waste over.").format(key=speech.key("draw"))))
    elif speech.full:
        lines.append(Sentence(tr("%n card(s) left in the stock.", "", len(position.stock))))
    return lines


def _waste_top(position: Position, speech: SpeechOptions) -> Sentence:
    if top := position.top(Pile.WASTE):
        return Sentence(tr("Waste: {card}.").format(card=speech.card(top)), top)
    return Sentence(tr("Waste empty."))


def _left_behind(
    event: Played, position: Position, seen: frozenset[Card], speech: SpeechOptions, several: bool
) -> list[Sentence]:
    source = event.move.source
    top = position.top(source)
    if source is Pile.WASTE:
        lines = [_waste_top(position, speech)]
        fan = position.showing(source)
        if len(fan) == 3 and (speech.full or fan[0] not in seen):
            #: A card of the waste that was hidden under the fan of three until now.
            text = tr("Third in the fan: {card}.")
            lines.append(Sentence(text.format(card=speech.card(fan[0]))))
        return lines
    if source.is_foundation:
        return []
    if top is None:
        return [Sentence(tr("Column {number} is empty.").format(number=source.number))]
    if not event.turned_up:
        text = tr("Column {number} shows {card}.") if speech.full or several else ""
        text, instead = text or tr("Uncovered {card}."), ""
    else:
        text = tr("Turned up {card} in column {number}.") if speech.full or several else ""
        #: The focus has named the turned-up card, and then the move was told.
        text, instead = text or tr("Turned up {card}."), tr("That turned a card up here.")
    return [Sentence(text.format(card=speech.card(top), number=source.number), top, instead)]


def undone(step: Step, position: Position, speech: SpeechOptions) -> Message:
    """`position` is where the undo led. A card that lies face down again is not named."""
    if step.back_to is not None:
        text = tr("Restart undone.") if step.back_to == 0 else tr("Going back undone.")
        return Message.of(text, cue=Cue.PUT_DOWN)
    event, *others = step.events
    if event.move == DRAW:
        text = tr("Turning the waste over undone.") if event.recycled else tr("Draw undone.")
        message = Message.of(text, _waste_top(position, speech), cue=Cue.PUT_DOWN)
    else:
        card, source = event.cards[0], event.move.source
        if source.is_column:
            text = tr("Undone: {card} back to column {number}.")
        elif source.is_foundation:
            text = tr("Undone: {card} back to foundation {number}.")
        else:
            text = tr("Undone: {card} back to the waste.")
        text = text.format(card=speech.card(card), number=source.number)
        message = Message.of(Sentence(text, card, tr("Move undone.")), cue=Cue.PUT_DOWN)
        if event.turned_up:
            message = message.plus(tr("The card under it is face down again."))
    if others:
        return message.plus(tr("%n more card(s) came back from the foundations.", "", len(others)))
    return message


def redone(step: Step, seen: frozenset[Card], speech: SpeechOptions) -> Message:
    if step.back_to is not None:
        text = tr("Restart redone.") if step.back_to == 0 else tr("Going back redone.")
        return Message.of(text, cue=Cue.PUT_DOWN)
    return played(step.events, seen, speech, sent_up_from=1).plus(tr("Redone."))
