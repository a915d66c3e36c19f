"""A move that is not made yet, in words."""

from ..engine import DRAW, Move, Pile, Position, Rules
from ..engine.events import Played
from ..engine.rules import moving_cards
from .names import SpeechOptions
from .text import tr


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
