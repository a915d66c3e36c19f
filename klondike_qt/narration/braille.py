"""The braille style: the card first, and all of it within 40 cells."""

from ..engine import DRAW, Move, Pile, Position
from ..engine.cards import Cards
from ..engine.events import Played
from ..engine.position import COLUMNS, Place
from .names import short_name
from .text import tr

_NO_CARD = "--"


def _pile(pile: Pile) -> str:
    if pile.is_column:
        #: Braille: a column, in one letter.
        return tr("c{number}", "braille").format(number=pile.number)
    if pile.is_foundation:
        #: Braille: a foundation, in one letter.
        return tr("f{number}", "braille").format(number=pile.number)
    #: Braille: the stock and the waste, in two letters at most.
    return tr("st", "braille") if pile is Pile.STOCK else tr("w", "braille")


def _top(position: Position, pile: Pile) -> str:
    card = position.top(pile)
    return short_name(card) if card else _NO_CARD


def _run(cards: Cards) -> str:
    return "-".join(map(short_name, dict.fromkeys((cards[0], cards[-1]))))


def place_name(position: Position, place: Place, is_held: bool, fits: bool) -> str:
    card, hidden = position.card_at(place), position.face_down_count(place.pile)
    parts = [short_name(card) if card else "" if hidden else _NO_CARD, _pile(place.pile)]
    if place.depth:
        parts.append(f"+{place.depth}")
    if hidden:
        #: Braille: how many cards lie face down, as short as can be.
        parts.append(tr("{count}dn", "braille").format(count=hidden))
    if is_held or fits:
        #: Braille: the card is picked up, or the picked-up card fits here. A short word each.
        parts.append(tr("held", "braille") if is_held else tr("fits", "braille"))
    return " ".join(filter(None, parts))


def tops(position: Position) -> str:
    return " ".join(_top(position, pile) for pile in COLUMNS)


def move(cards: Cards, planned: Move) -> str:
    return f"{_run(cards)} {_pile(planned.source)}>{_pile(planned.target)}"


def played(event: Played) -> str:
    """The move, and then the card that it left on top, with a star if it was turned up."""
    after, source = event.after, event.move.source
    if event.move == DRAW:
        fan = " ".join(map(short_name, reversed(after.showing(Pile.WASTE)))) or _NO_CARD
        return f"{fan} {_pile(Pile.WASTE)} {_pile(Pile.STOCK)}:{len(after.stock)}"
    star = "*" if event.turned_up else ""
    return f"{move(event.cards, event.move)} {_pile(source)}:{_top(after, source)}{star}"
