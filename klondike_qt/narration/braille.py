"""The braille style: the news first, and each line within 40 cells."""

from collections.abc import Iterable

from ..engine import DRAW, Card, Move, Pile, Position
from ..engine.cards import Cards
from ..engine.events import Played
from ..engine.position import COLUMNS, Place
from .message import Message
from .names import short_name
from .text import tr

CELLS = 40
_NO_CARD = "--"
# Ends a line after which the same question, or Repeat, brings another.
_MORE = " >>"
_ROOM = CELLS - len(_MORE)
_CARDS_TO_A_PART = 7
_ENDINGS = tuple(".:!?\u3002\uff1a\uff01\uff1f\u061f")


def lines(message: Message) -> list[str]:
    """What a display shows, line after line. Prose, such as a lesson, stays whole, to be panned."""
    parts = (message.braille or "\n".join(filter(None, [*message.lines, message.aside]))).split(
        "\n"
    )
    if max(map(len, parts)) > _ROOM:
        return [_joined(parts)]
    full: list[str] = []
    while len(_joined(parts)) > CELLS:
        count = max(count for count in range(len(parts)) if len(_joined(parts[:count])) <= _ROOM)
        full.append(_joined(parts[:count]) + _MORE)
        parts = parts[count:]
    return [*full, _joined(parts)]


def _joined(parts: list[str]) -> str:
    ended = [part if part.endswith(_ENDINGS) else f"{part};" for part in parts[:-1]]
    return " ".join([*ended, *parts[-1:]])


def outcome_first(message: Message) -> str:
    """For the default style: the whole text, in an order that keeps its outcome on the display."""
    if len(message.text) <= CELLS or not message.outcome:
        return message.text
    return " ".join([message.outcome, *message.text.replace(message.outcome, "", 1).split()])


def cards(label: str, listed: Iterable[Card]) -> str:
    names = [short_name(card) for card in listed] or [_NO_CARD]
    starts = range(0, len(names), _CARDS_TO_A_PART)
    return f"{label} " + "\n".join(" ".join(names[at : at + _CARDS_TO_A_PART]) for at in starts)


def face_down(count: int) -> str:
    #: Braille: how many cards lie face down, as short as can be.
    return tr("{count}dn", "braille").format(count=count) if count else ""


def draws_away(card: Card | None, draws: int) -> str:
    #: Braille: a stock card is so many draws away. "d" stands for draws.
    text = tr("{card} in {count}d", "braille")
    return text.format(card=short_name(card) if card else "?", count=draws)


def draw() -> str:
    #: Braille: the advice to draw from the stock.
    return tr("draw", "braille")


def stock(position: Position) -> str:
    return f"{pile_name(Pile.STOCK)}:{len(position.stock)}"


def waste(position: Position) -> str:
    """The fan, the playable card first, and how many cards are left to draw."""
    fan = " ".join(map(short_name, reversed(position.showing(Pile.WASTE)))) or _NO_CARD
    return f"{fan} {pile_name(Pile.WASTE)} {stock(position)}"


def pile_name(pile: Pile) -> str:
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


def _run(run: Cards) -> str:
    return "-".join(map(short_name, dict.fromkeys((run[0], run[-1]))))


def place_name(position: Position, place: Place, is_held: bool, fits: bool) -> str:
    card, hidden = position.card_at(place), position.face_down_count(place.pile)
    parts = [short_name(card) if card else "" if hidden else _NO_CARD, pile_name(place.pile)]
    if place.depth:
        parts.append(f"+{place.depth}")
    parts.append(face_down(hidden))
    if is_held or fits:
        #: Braille: the card is picked up, or the picked-up card fits here. A short word each.
        parts.append(tr("held", "braille") if is_held else tr("fits", "braille"))
    return " ".join(filter(None, parts))


def contents(position: Position, which: Pile) -> str:
    if which is Pile.STOCK:
        return stock(position)
    label = f"{pile_name(which)}: {face_down(position.face_down_count(which))}".strip()
    shown = position.showing(which)
    return cards(label, reversed(shown) if which is Pile.WASTE else shown)


def deepest(position: Position, column: Pile) -> str:
    run = position.face_up(column)
    name = short_name(run[0]) if run else _NO_CARD
    return f"{pile_name(column)}:{name} {face_down(position.face_down_count(column))}".strip()


def tops(position: Position) -> str:
    return " ".join(_top(position, pile) for pile in COLUMNS)


def move(run: Cards, planned: Move) -> str:
    return f"{_run(run)} {pile_name(planned.source)}>{pile_name(planned.target)}"


def proposed(event: Played) -> str:
    """A move that is not made yet, with a star if it would turn up a card."""
    return move(event.cards, event.move) + "*" * bool(event.turned_up)


def left_on_top(event: Played, position: Position) -> str:
    """What the move's pile shows in this position, with a star if it was turned up."""
    source = event.move.source
    return f"{pile_name(source)}:{_top(position, source)}" + "*" * bool(event.turned_up)


def played(event: Played) -> str:
    if event.move == DRAW:
        return waste(event.after)
    return f"{move(event.cards, event.move)} {left_on_top(event, event.after)}"
