"""Moves that are not made yet, and what each would gain."""

from ..engine import DRAW, Move, Pile, Position, Rules, refusal
from ..engine.events import Played
from ..engine.rules import moving_cards
from ..solver.options import Gain, Option, stock_options, table_options
from ..storage.game import Game
from .message import Message, answer
from .names import SpeechOptions
from .stock import draws_away, fits
from .text import capitalised, tr


def move_text(position: Position, move: Move, rules: Rules, speech: SpeechOptions) -> str:
    if move == DRAW:
        return tr("Draw from the stock.") if position.stock else tr("Turn the waste over.")
    source, target = move
    if source is Pile.WASTE and target.is_column:
        text = tr("{card} from the waste to column {target}.")
    elif source is Pile.WASTE:
        text = tr("{card} from the waste to its foundation.")
    elif source.is_foundation:
        text = tr("{card} from its foundation to column {target}.")
    elif target.is_column:
        text = tr("{card} from column {source} to column {target}.")
    else:
        text = tr("{card} from column {source} to its foundation.")
    card = speech.card(moving_cards(position, move, rules)[0])
    return text.format(card=card, source=source.number, target=target.number)


def move_onto_text(event: Played, speech: SpeechOptions) -> str:
    """The same, with the card that it goes on."""
    source, target = event.move
    onto = event.before.top(target)
    if onto is None or not target.is_column:
        return move_text(event.before, event.move, event.rules, speech)
    if source is Pile.WASTE:
        text = tr("{card} from the waste onto {onto} in column {target}.")
    elif source.is_foundation:
        text = tr("{card} from its foundation onto {onto} in column {target}.")
    else:
        text = tr("{card} from column {source} onto {onto} in column {target}.")
    cards = {"card": speech.card(event.cards[0]), "onto": speech.card(onto)}
    return text.format(source=source.number, target=target.number, **cards)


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
