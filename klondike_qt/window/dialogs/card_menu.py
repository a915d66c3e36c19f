"""What can be done with the focused card, as a menu on that card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from ...engine import Pile
from ...engine.events import replay
from ...engine.rules import moves_from
from ...narration.proposals import move_onto_text
from ...narration.text import capitalised
from ..keys.keymap import native
from ..menu_fit import fit_to_screen
from ..services import Services

_Item = tuple[str, Callable[[], object]]


def _moves(services: Services) -> list[_Item]:
    """Of the picked-up card's pile, or else of the focused one. Empty piles count as one."""
    model = services.model
    position, rules, place = model.position, model.rules, model.held or model.focus
    if place.pile is Pile.STOCK or (place.pile is Pile.WASTE and place.depth):
        return []
    card, items = position.card_at(place), dict[object, _Item]()
    events = [
        replay(position, [each], rules)[0] for each in moves_from(position, place.pile, rules)
    ]
    for event in sorted(events, key=lambda each: each.cards[0] != card):
        target = event.move.target
        text = capitalised(move_onto_text(event, model.speech)).removesuffix(".")
        alike = event.cards, position.top(target), target.is_column
        items.setdefault(alike, (text, partial(model.play, event.move, place.pile)))
    return list(items.values())


def _commands(services: Services) -> list[_Item]:
    model, keymap = services.model, services.keymap
    pile, names = model.focus.pile, []
    if model.held:
        names += ["cancel"]
    elif model.position.card_at(model.focus):
        names += ["pick_up", "say_destinations", "magnify"]
    if pile in (Pile.STOCK, Pile.WASTE):
        names += ["draw", "draw_until", "planner"]

    def item(name: str) -> _Item:
        text = [keymap.commands[name].label, *map(native, keymap.keys(name)[:1])]
        return "\t".join(text), partial(services.run, name)

    return [*map(item, [*names, "say_pile"])]


def show(services: Services) -> None:
    model, window = services.model, services.window
    menu = QMenu(window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setAccessibleName(model.name_of(model.focus))
    for items in filter(None, (_moves(services), _commands(services))):
        for text, act in items:
            menu.addAction(text).triggered.connect(lambda _checked=False, act=act: act())
        menu.addSeparator()
    menu.hovered.connect(lambda action: services.voice.say(action.text()))
    fit_to_screen(menu)
    card = QApplication.focusWidget() or window
    menu.popup(card.mapToGlobal(card.rect().topRight()))
    menu.setActiveAction(menu.actions()[0])
