"""The list of moves: those that can be made now, or in a review those that were."""

from functools import partial

from ...engine import DRAW, refusal
from ...model.mode import Mode
from ...narration import braille, options, proposals
from ...narration.message import Line
from ...narration.text import tr
from ...solver.hint.options import Gain, stock_options
from ..services import Services
from .panel import Row, offer


def _possible_moves(services: Services) -> list[Row]:
    """Those that gain nothing come last."""
    model = services.model
    position, rules, speech, seen = model.position, model.rules, model.speech, model.game.seen
    useful: list[Row] = []
    pointless: list[Row] = []
    for option in model.table_options():
        text = Line(options.option_text(option, speech), braille.proposed(option.event))
        row = Row(text, partial(model.play, option.event.move))
        (pointless if option.gain is Gain.NOTHING else useful).append(row)
    for draws in stock_options(position, rules, seen):
        short = braille.draws_away(draws[-1].after.waste[-1], len(draws))
        text = Line(options.stock_option_text(draws, speech), short)
        useful.append(Row(text, partial(model.draw, len(draws))))
    if refusal(position, DRAW, rules) is None:
        useful.append(Row(proposals.move_text(position, DRAW, rules, speech), services.hand.draw))
    return useful + pointless


def _moves_made(services: Services) -> tuple[list[Row], int]:
    """And which of the rows is on the board."""
    review = services.reviews.current
    indexes = review.listed()
    rows = [Row(review.row(index), partial(review.go, index)) for index in indexes]
    return rows, indexes.index(review.listed_index)


def show(services: Services) -> None:
    if services.model.mode is Mode.REVIEW:
        offer(services, tr("Moves of this game"), tr("Show"), *_moves_made(services))
    elif rows := _possible_moves(services):
        offer(services, tr("Useful moves"), tr("Play"), rows)
    else:
        services.questions.moves()
