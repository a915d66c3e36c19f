"""The moves on offer, and what each would gain."""

from ..engine import DRAW, Pile, refusal
from ..engine.events import Played
from ..solver.hint.options import Gain, Option
from ..storage.game import Game
from . import braille
from .message import Line, Message, answer
from .names import SpeechOptions
from .proposals import move_onto_text, move_text
from .stock import draws_away, fits
from .text import capitalised, joined, sentence, tr


def _gain_text(option: Option, speech: SpeechOptions) -> str:
    event, gain = option
    if gain is Gain.TURN_UP:
        return tr("That turns up a card.")
    if event.emptied_column:
        return tr("That empties column {number}.").format(number=event.move.source.number)
    if gain is Gain.FREES_A_CARD:
        freed = speech.card(event.after.face_up(event.move.source)[-1])
        return tr("That frees {card} for its foundation.").format(card=freed)
    if gain is Gain.WAY_FORWARD:
        return tr("That opens a way forward.")
    # A card that leaves the waste or reaches its foundation is its own gain.
    return tr("That gains nothing.") if gain is Gain.NOTHING else ""


def option_text(option: Option, speech: SpeechOptions) -> str:
    return joined([capitalised(move_onto_text(option.event, speech)), _gain_text(option, speech)])


def stock_option_text(draws: tuple[Played, ...], speech: SpeechOptions) -> str:
    last = draws[-1]
    away = draws_away(last.after.waste[-1], len(draws), speech)
    return joined([capitalised(away), fits(last.after, last.rules)])


def short_move_text(event: Played, speech: SpeechOptions) -> str:
    source, target = event.move
    if source is Pile.WASTE:
        #: A move in a list, in as few words as can be. The numbers are columns.
        text = (
            tr("{card}, waste to {target}")
            if target.is_column
            else tr("{card}, waste to foundation")
        )
    elif source.is_foundation:
        text = tr("{card}, foundation to {target}")
    elif target.is_column:
        text = tr("{card}, {source} to {target}")
    else:
        text = tr("{card}, {source} to foundation")
    return text.format(card=speech.card(event.cards[0]), source=source.number, target=target.number)


def _in_few_words(option: Option, speech: SpeechOptions) -> Line:
    event, gain = option
    move = short_move_text(event, speech)
    if event.turned_up:
        #: {move} is such as "9 of hearts, 3 to 5". The same goes for the next three texts.
        text = tr("{move}, turns a card.")
    elif event.emptied_column:
        text = tr("{move}, empties a column.")
    elif gain is Gain.FREES_A_CARD:
        text = tr("{move}, frees a card.")
    elif gain is Gain.WAY_FORWARD:
        text = tr("{move}, opens a way.")
    else:
        text = sentence("{move}")
    return Line(text.format(move=move), braille.proposed(event))


def useful(options: list[Option], speech: SpeechOptions) -> list[str]:
    """The moves on the table that gain something, in the board's order: this is no advice."""
    listed = sorted(
        (each for each in options if each.gain is not Gain.NOTHING),
        key=lambda each: each.event.move,
    )
    if not listed:
        return [tr("No useful move on the table.")]
    count = Line(tr("%n useful move(s).", "", len(listed)), f"{len(listed)}:")
    return [count, *(_in_few_words(each, speech) for each in listed)]


def on_the_table(game: Game, options: list[Option], speech: SpeechOptions) -> Message:
    position, rules = game.position, game.history.rules
    _count, *moves = lines = useful(options, speech)
    if moves or refusal(position, DRAW, rules):
        return answer(*lines)
    return answer(*lines, Line(move_text(position, DRAW, rules, speech), braille.draw()))
