"""What a move did, and what an undo took back. The cause comes before its effect."""

from dataclasses import replace

from ..engine import DRAW, Card, Move, Pile, Position
from ..engine.events import Played
from ..engine.history import Step
from ..engine.stock import waste_moves
from . import braille, stock
from .message import Cue, Line, Message, Sound
from .names import SpeechOptions
from .text import capitalised, joined, tr


def played(
    events: tuple[Played, ...], seen: frozenset[Card], speech: SpeechOptions, sent_up: bool = False
) -> Message:
    """The player's move or draws, unless all are `sent_up`, and then what the game sent up."""
    position, own = events[-1].after, () if sent_up else _own_part(events)
    lines = _action(own, speech) if own else []
    if sent := [event.cards[0] for event in events[len(own) :] if event.move != DRAW]:
        if len(sent) > 4:
            lines.append(tr("%n card(s) went to the foundations.", "", len(sent)))
        else:
            lines.append(tr("To the foundations: {cards}.").format(cards=speech.cards(sent)))
    action = len(lines)
    # Only how each pile ends up matters, however many cards left it.
    last_from = {event.move.source: event for event in events if event.move != DRAW}
    if not position.is_won:
        for event in last_from.values():
            names_column = speech.full or len(events) > 1 or len(event.cards) > 1
            lines += _left_behind(event, position, seen, speech, names_column)
    short = braille.played(events[-1])
    if sent:
        tops = (braille.left_on_top(event, position) for event in last_from.values())
        #: Braille: these cards went to the foundations.
        parts = [braille.cards(tr("home:", "braille"), sent), *tops]
        short = "\n".join([braille.played(own[-1]), *parts] if own else parts)
    message = Message.of(*lines)
    outcome = joined(map(capitalised, lines[action:]))
    return replace(message, sounds=_sounds(events), braille=short, outcome=outcome)


def _own_part(events: tuple[Played, ...]) -> tuple[Played, ...]:
    draws = next((count for count, event in enumerate(events) if event.move != DRAW), len(events))
    return events[: draws or 1]


def _sounds(events: tuple[Played, ...]) -> tuple[Sound, ...]:
    last = events[-1]
    if last.recycled:
        return (Sound(Cue.RECYCLE, Pile.STOCK),)
    if last.move == DRAW:
        return (
            Sound(Cue.FITS if waste_moves(last.after, last.rules) else Cue.PUT_DOWN, Pile.WASTE),
        )
    target = last.move.target
    if target.is_foundation:
        sounds = [Sound(Cue.FOUNDATION, target, last.cards[0].rank)]
    else:
        sounds = [Sound(Cue.PUT_DOWN, target)]
    sounds += [Sound(Cue.TURN_UP, each.move.source) for each in events if each.turned_up][-1:]
    sounds += [Sound(Cue.EMPTIED, each.move.source) for each in events if each.emptied_column][-1:]
    return tuple(sounds)


def _action(events: tuple[Played, ...], speech: SpeechOptions) -> list[str]:
    event = events[-1]
    if event.recycled:
        count = len(event.after.stock)
        if speech.full:
            text = tr("Waste turned over: %n card(s) in the stock.", "", count)
        else:
            #: The waste was turned over and is the stock again. As short as can be.
            text = tr("Recycled %n card(s).", "", count)
        return [text, stock.passes_left(event.rules_after)]
    if event.move == DRAW:
        return _drawn(events, speech)
    cards, target = event.cards, event.move.target
    onto = event.before.top(target) if target.is_column else None
    if target.is_foundation:
        text = tr("Moved {card} to foundation {number}.") if speech.full else ""
        text = text or tr("{card} to foundation.")
    elif len(cards) > 1 and onto:
        #: A run of cards was moved. {card}, {last} and {onto} are cards.
        text = tr("Run from {card} to {last}, onto {onto} in column {number}.")
    elif len(cards) > 1:
        text = tr("Run from {card} to {last}, into column {number}.")
    else:
        text = tr("{card} to column {number}.")
    names = {"card": speech.card(cards[0]), "last": speech.card(cards[-1])}
    lines = [text.format(number=target.number, onto=onto and speech.card(onto), **names)]
    if speech.full and onto and len(cards) == 1:
        lines.append(tr("It lies on {card}.").format(card=speech.card(onto)))
    return lines


def _drawn(events: tuple[Played, ...], speech: SpeechOptions) -> list[str]:
    position, rules = events[-1].after, events[-1].rules_after
    top, *under = reversed(position.showing(Pile.WASTE))
    names = {"card": speech.card(top), "cards": speech.cards(under)}
    where = stock.fits(position, rules) if speech.says_fits or len(events) > 1 else ""
    if len(events) > 1:
        #: The card just named lies on these.
        over = tr("Over {cards}.") if under else ""
        texts = [tr("{card}, after %n draw(s).", "", len(events)), where, over]
    elif under and where:
        texts = [tr("Drew {card}."), where, tr("Over {cards}.")]
    elif under:
        #: A draw in Turn 3: the playable card, and the other fanned ones.
        texts = [tr("Drew {card}, over {cards}.") if speech.full else tr("{card}; {cards}.")]
    else:
        texts = [tr("Drew {card}."), where]
    lines = [text.format(**names) for text in texts]
    if position.stock:
        left = tr("%n card(s) left in the stock.", "", len(position.stock))
        return [*lines, left] if speech.full else lines
    lines.append(tr("Stock empty."))
    if not rules.can_recycle:
        return [*lines, stock.no_passes_left()]
    if speech.full:
        lines.append(stock.how_to_turn_over(speech))
    if rules.recycles_left == 1:
        lines.append(tr("Take care: the waste can be turned over only once more."))
    return lines


def _waste_top(position: Position, speech: SpeechOptions) -> str:
    if top := position.top(Pile.WASTE):
        return tr("Waste: {card}.").format(card=speech.card(top))
    return tr("Waste empty.")


def _left_behind(
    event: Played,
    position: Position,
    seen: frozenset[Card],
    speech: SpeechOptions,
    names_column: bool,
) -> list[str]:
    source = event.move.source
    top = position.top(source)
    if source is Pile.WASTE:
        lines = [_waste_top(position, speech)]
        if speech.says_fits:
            lines.append(stock.fits(position, event.rules))
        fan = position.showing(source)
        if len(fan) == 3 and (speech.full or fan[0] not in seen):
            #: A card of the waste that was hidden under the fan of three until now.
            lines.append(tr("Third in the fan: {card}.").format(card=speech.card(fan[0])))
        return lines
    if source.is_foundation:
        return []
    if top is None:
        return [tr("Column {number} is empty.").format(number=source.number)]
    if not event.turned_up:
        text = tr("Column {number} shows {card}.") if names_column else tr("Uncovered {card}.")
    elif names_column:
        text = tr("Turned up {card} in column {number}.")
    else:
        text = tr("Turned up {card}.")
    return [text.format(card=speech.card(top), number=source.number)]


def undone(step: Step, position: Position, speech: SpeechOptions) -> Message:
    """`position` is where the undo led. A card that lies face down again is not named."""
    if step.back_to is not None:
        text = tr("Restart undone.") if step.is_restart else tr("Going back undone.")
        return Message.of(text, cue=Cue.PUT_DOWN)
    if step.is_auto_finish:
        return Message.of(tr("Auto-finish undone."), cue=Cue.PUT_DOWN)
    own = _own_part(step.events)
    event = own[0]
    if len(own) > 1:
        lines = [tr("%n draw(s) undone.", "", len(own)), _waste_top(position, speech)]
    elif event.recycled:
        undid = tr("Turning the waste over undone.")
        lines = [undid, _waste_top(position, speech), stock.passes_left(event.rules)]
    elif event.move == DRAW:
        lines = [tr("Draw undone."), _waste_top(position, speech)]
    else:
        source = event.move.source
        if len(event.cards) > 1:
            text = tr("Undone: the run from {card} back to column {number}.")
        elif source.is_column:
            text = tr("Undone: {card} back to column {number}.")
        elif source.is_foundation:
            text = tr("Undone: {card} back to foundation {number}.")
        else:
            text = tr("Undone: {card} back to the waste.")
        back = braille.move(event.cards, Move(event.move.target, source))
        text = text.format(card=speech.card(event.cards[0]), number=source.number)
        lines = [Line(text, tr("Undone: {move}", "braille").format(move=back))]
        if event.turned_up:
            lines.append(Line(tr("The card under it is face down again.")))
    if others := sum(each.move != DRAW for each in step.events[len(own) :]):
        text = tr("%n more card(s) came back from the foundations.", "", others)
        lines.append(Line(text, f"+{others}"))
    return Message.of(*lines, cue=Cue.PUT_DOWN)


def redone(step: Step, seen: frozenset[Card], speech: SpeechOptions) -> Message:
    if step.back_to is not None:
        text = tr("Restart redone.") if step.is_restart else tr("Going back redone.")
        return Message.of(text, cue=Cue.PUT_DOWN)
    return played(step.events, seen, speech, sent_up=step.is_auto_finish).plus(tr("Redone."))
