"""The moves on offer, and what each would gain."""

from ..engine import DRAW, refusal
from ..engine.events import Played
from ..solver.hint.options import Gain, Option, stock_options, table_options
from ..storage.game import Game
from .message import Message, answer
from .names import SpeechOptions
from .proposals import move_onto_text, move_text
from .stock import draws_away, fits
from .text import capitalised, tr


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
    return (
        f"{capitalised(move_onto_text(option.event, speech))} {_gain_text(option, speech)}".strip()
    )


def stock_option_text(draws: tuple[Played, ...], speech: SpeechOptions) -> str:
    last = draws[-1]
    away = draws_away(last.after.waste[-1], len(draws), speech)
    return f"{capitalised(away)} {fits(last.after, last.rules)}"


def _options(game: Game) -> list[Option]:
    return table_options(game.position, game.history.rules, game.seen)


def useful(game: Game, speech: SpeechOptions) -> list[str]:
    """The moves on the table that gain something."""
    texts = [option_text(each, speech) for each in _options(game) if each.gain < Gain.NOTHING]
    if texts:
        return [tr("%n useful move(s).", "", len(texts)), *texts]
    return [tr("No useful move on the table.")]


def pointless(game: Game, speech: SpeechOptions) -> list[str]:
    return [option_text(each, speech) for each in _options(game) if each.gain is Gain.NOTHING]


def every_move(game: Game, speech: SpeechOptions) -> Message:
    position, rules = game.position, game.history.rules
    on_table = useful(game, speech)
    in_stock = [
        stock_option_text(each, speech) for each in stock_options(position, rules, game.seen)
    ]
    must_draw = len(on_table) == 1 and not in_stock and refusal(position, DRAW, rules) is None
    draw = move_text(position, DRAW, rules, speech) if must_draw else ""
    return answer(*on_table, *in_stock, draw, *pointless(game, speech))
