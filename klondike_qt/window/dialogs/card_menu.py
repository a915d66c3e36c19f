"""What can be done with the focused card."""

from functools import partial

from ...engine import Pile
from ...engine.events import replay
from ...engine.rules import moves_from
from ...narration import braille
from ...narration.message import Line
from ...narration.proposals import move_onto_text
from ...narration.text import capitalised, tr
from ..services import Services
from .panel import Row, offer


def _moves(services: Services) -> list[Row]:
    """The card's own first, then those of the rest of its run. Empty piles count as one."""
    model = services.model
    position, rules, place = model.position, model.rules, model.held or model.focus
    if place.pile is Pile.STOCK or (place.pile is Pile.WASTE and place.depth):
        return []
    card, rows = position.card_at(place), dict[object, Row]()
    moves = moves_from(position, place.pile, rules)
    events = (replay(position, [move], rules)[0] for move in moves)
    for event in sorted(events, key=lambda each: each.cards[0] != card):
        target = event.move.target
        text = Line(capitalised(move_onto_text(event, model.speech)), braille.proposed(event))
        alike = event.cards, position.top(target), target.is_column
        rows.setdefault(alike, Row(text, partial(model.play, event.move, place.pile)))
    return list(rows.values())


def _commands(services: Services) -> list[Row]:
    model, names = services.model, []
    if model.held:
        names += ["cancel"]
    elif model.position.card_at(model.focus):
        names += ["pick_up", "say_destinations", "magnify"]
    if model.focus.pile in (Pile.STOCK, Pile.WASTE):
        names += ["draw", "draw_until", "planner"]
    summary = services.keymap.summary
    return [Row(summary(name), partial(services.run, name)) for name in (*names, "say_pile")]


def show(services: Services) -> None:
    offer(services, tr("This card"), tr("Do it"), [*_moves(services), *_commands(services)])
