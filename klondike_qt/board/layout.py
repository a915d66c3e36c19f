"""Where everything lies: a pure function of the position, the board's size and a few choices."""

from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ..engine import Card, Pile, Position, Rules
from ..engine.cards import Cards
from ..engine.position import COLUMNS, FOUNDATIONS, Place
from ..storage.looks import Face
from .art.faces import GIANT_INDEX_HEIGHT, INDEX_HEIGHT
from .art.traditional import TRADITIONAL_STRIP

# All in card widths.
HEIGHT = 1.4
STRIP = 0.47
SIDE_GAP = 0.06
NUMBER = 0.18
TALLEST_NUMBER = 0.5
SIDE_STRIP = 0.48
DOWN_STRIP = 0.21
DOWN_FAN = 0.14
# In large print a column's last card is cut short, to this many strips, before the strips shrink.
SHORTEST_CARD = 1.15
WIDE_FROM_ASPECT = 1.25
GIANT_HEIGHT = 1.75
GIANT_STRIP = 0.62
# What a long column of giant cards leaves for its face-down cards, and under its foot.
GIANT_DOWN_STRIP = 0.14
GIANT_FOOT = 0.02
# Traditional strips shrink this far before the face-down cards close up.
TRADITIONAL_TIGHT_STRIP = 0.24


class Spacing(NamedTuple):
    """In card widths: round the board, between piles, and the least height of each arrangement."""

    margin: float
    gap: float
    wide_height: float
    classic_height: float


# Large and giant print give every pixel to the cards.
_TIGHT = Spacing(0.07, 0.07, 3.5, 5)
_ROOMY = Spacing(0.2, 0.16, 4.6, 5.5)


class Spot(NamedTuple):
    """A card as it lies. `strip` is the top band with its rank and suit, or the pile's count.

    Of a card in a sideways fan, a band `side` wide shows at the left instead.
    """

    rect: QRectF
    level: int
    face_up: bool
    strip: float | None = None
    number: int | None = None
    buried: bool = False
    covered: bool = False
    side: float | None = None


@dataclass
class Layout:
    size: QSizeF
    card_width: float
    face: Face = Face.LARGE
    cards: dict[Card, Spot] = field(default_factory=dict)
    # The cards that are not buried, from the bottom up.
    stacks: dict[Pile, list[Card]] = field(default_factory=dict)
    slots: dict[Pile, QRectF] = field(default_factory=dict)
    numbers: dict[Pile, QRectF] = field(default_factory=dict)
    # What is visible of each card that shows, or else of its pile.
    places: dict[Place, QRectF] = field(default_factory=dict)
    # Where a click counts for the pile.
    targets: dict[Pile, QRectF] = field(default_factory=dict)

    @property
    def spacing(self) -> Spacing:
        return _ROOMY if self.face is Face.TRADITIONAL else _TIGHT

    def place_at(self, point: QPointF) -> Place | None:
        """The card under the point, or the top of the pile in whose area it is."""
        pile = next((pile for pile, area in self.targets.items() if area.contains(point)), None)
        if pile is None:
            return None
        rects = {place: rect for place, rect in self.places.items() if place.pile is pile}
        is_sideways = len({rect.x() for rect in rects.values()}) > 1
        for place, rect in rects.items():
            across, down = point.x() - rect.x(), point.y() - rect.y()
            if 0 <= across < rect.width() if is_sideways else 0 <= down < rect.height():
                return place
        return Place(pile)

    def run_from(self, place: Place) -> QRectF:
        return self.places[place].united(self.places[Place(place.pile)])


def lay_out(
    position: Position,
    size: QSizeF,
    arrangement: str = "auto",
    stock_right: bool = False,
    face: Face = Face.LARGE,
    column_numbers: bool = True,
    text_scale: float = 1,
) -> Layout:
    by_shape = size.width() >= WIDE_FROM_ASPECT * size.height()
    wide = by_shape if arrangement == "auto" else arrangement == "wide"
    layout, number_scale = Layout(size, 0, face), text_scale if column_numbers else 0
    for pile, area in (_wide if wide else _classic)(layout, position, stock_right).items():
        _column(layout, position, pile, area, fanned=not wide, number_scale=number_scale)
    for pile in Pile:
        down = position.tableau[pile.number - 1].down if pile.is_column else ()
        cards = position.stock[:1] if pile is Pile.STOCK else down + position.showing(pile)
        layout.stacks[pile] = [card for card in cards if not layout.cards[card].buried]
    return layout


def _wide(layout: Layout, position: Position, stock_right: bool) -> dict[Pile, QRectF]:
    """Stock and waste down one side, foundations down the other. Gives the columns' areas."""
    size, spacing = layout.size, layout.spacing
    across = 9 + 8 * spacing.gap + 2 * (SIDE_GAP + spacing.margin)
    fitting = min(size.width() / across, size.height() / spacing.wide_height)
    width = layout.card_width = max(8, int(fitting))
    gap, margin = spacing.gap * width, spacing.margin * width
    left = (size.width() - across * width) / 2 + margin
    xs = [left + index * (width + gap) + SIDE_GAP * width * (index > 0) for index in range(9)]
    xs[-1] += SIDE_GAP * width
    talon_x, foundation_x = (xs[-1], xs[0]) if stock_right else (xs[0], xs[-1])
    room = size.height() - 2 * margin

    stock = _rect(talon_x, margin, width, min(HEIGHT * width, room * 0.36))
    _stock(layout, position, stock)
    top = stock.bottom() + 2 * gap
    _waste(layout, position, _rect(talon_x, top, width, margin + room - top))
    height = min(HEIGHT * width, (room - 3 * gap) / 4)
    for index, pile in enumerate(FOUNDATIONS):
        rect = _rect(foundation_x, margin + index * (height + gap), width, height)
        _foundation(layout, position, pile, rect)
    lead = _TIGHT.gap * width / 2
    areas = (_rect(x, margin - lead, width, room + lead) for x in xs[1:-1])
    return dict(zip(COLUMNS, areas, strict=True))


def _classic(layout: Layout, position: Position, stock_right: bool) -> dict[Pile, QRectF]:
    """Stock, waste and foundations above the columns. Gives the columns' areas."""
    size, spacing = layout.size, layout.spacing
    across = 7 + 6 * spacing.gap + 2 * spacing.margin
    fitting = min(size.width() / across, size.height() / spacing.classic_height)
    width = layout.card_width = max(8, int(fitting))
    gap, margin = spacing.gap * width, spacing.margin * width
    # Spare width goes into the gaps, up to a point.
    pitch = min(1.23 * width + gap, (size.width() - width - 2 * margin) / 6)
    left = (size.width() - 6 * pitch - width) / 2
    xs = [left + index * pitch for index in range(7)]
    stock_x, waste_x, *homes = [xs[6], xs[5], *xs[:4]] if stock_right else [*xs[:2], *xs[3:]]
    height = HEIGHT * width

    _stock(layout, position, _rect(stock_x, margin, width, height))
    _sideways_waste(layout, position, _rect(waste_x, margin, width, height), leftward=stock_right)
    for x, pile in zip(homes, FOUNDATIONS, strict=True):
        _foundation(layout, position, pile, _rect(x, margin, width, height))
    top = margin + height + 1.5 * gap
    areas = (_rect(x, top, width, size.height() - margin - top) for x in xs)
    return dict(zip(COLUMNS, areas, strict=True))


def _rect(x: float, y: float, width: float, height: float) -> QRectF:
    # Whole pixels keep the cards sharp, and let equal cards share one picture.
    return QRectF(round(x), round(y), int(width), max(1, int(height)))


def _claim(layout: Layout, pile: Pile, slot: QRectF, area: QRectF) -> None:
    margin = layout.spacing.gap * layout.card_width / 2 - 0.5
    layout.slots[pile] = layout.places[Place(pile)] = slot
    layout.targets[pile] = area.adjusted(-margin, -margin, margin, margin)


def _stock(layout: Layout, position: Position, rect: QRectF) -> None:
    _claim(layout, Pile.STOCK, rect, rect)
    for level, card in enumerate(reversed(position.stock), 1):
        buried = level < len(position.stock)
        layout.cards[card] = Spot(rect, level, False, None, None if buried else level, buried)


def _foundation(layout: Layout, position: Position, pile: Pile, rect: QRectF) -> None:
    _claim(layout, pile, rect, rect)
    cards = position.face_up(pile)
    strip = _large_print_strip(1, rect.height(), layout.card_width)
    for level, card in enumerate(cards, 1):
        layout.cards[card] = Spot(rect, level, True, strip, buried=level < len(cards))


def _waste(layout: Layout, position: Position, area: QRectF) -> None:
    slot = _rect(area.x(), area.y(), area.width(), min(area.height(), HEIGHT * area.width()))
    _claim(layout, Pile.WASTE, slot, area)
    fan = position.showing(Pile.WASTE)
    _fan(layout, Pile.WASTE, fan, area, len(position.waste) - len(fan))
    _bury_waste(layout, position)


def _sideways_waste(layout: Layout, position: Position, slot: QRectF, leftward: bool) -> None:
    """The fan opens into the free place beside it, and the playable card is whole."""
    side, strip = int(SIDE_STRIP * layout.card_width), int(STRIP * layout.card_width)
    spread = side * (position.turn - 1)
    area = slot.adjusted(-spread, 0, 0, 0) if leftward else slot.adjusted(0, 0, spread, 0)
    _claim(layout, Pile.WASTE, slot, area)
    fan = position.showing(Pile.WASTE)
    for depth, card in enumerate(reversed(fan)):
        rect = slot.translated(side * (-depth if leftward else len(fan) - 1 - depth), 0)
        spot = Spot(rect, len(position.waste) - depth, True, strip)
        layout.cards[card] = spot._replace(covered=True, side=side) if depth else spot
        shown = _rect(rect.x(), rect.y(), side, rect.height()) if depth else rect
        layout.places[Place(Pile.WASTE, depth)] = shown
    _bury_waste(layout, position)


def _bury_waste(layout: Layout, position: Position) -> None:
    for level, card in enumerate(position.waste[: -position.turn], 1):
        over = layout.cards[position.waste[-position.turn]]
        layout.cards[card] = over._replace(level=level, buried=True)


def _column(
    layout: Layout, position: Position, pile: Pile, area: QRectF, fanned: bool, number_scale: float
) -> None:
    width = layout.card_width
    down, up = position.tableau[pile.number - 1]
    top = area.y() + round(_TIGHT.gap * width / 2)
    if number_scale:
        height = max(13, min(number_scale * max(13, NUMBER * width), TALLEST_NUMBER * width))
        layout.numbers[pile] = _rect(area.x(), area.y(), width, height)
        top += layout.numbers[pile].height()
    room = area.bottom() - top
    _claim(layout, pile, _rect(area.x(), top, width, min(HEIGHT * width, room)), area)
    if fanned:
        spare = room - _wanted_height(layout, len(up))
        band = min(DOWN_FAN * width * len(down), max(spare, 0.04 * width * len(down)), room / 3)
    else:
        band = max(14, DOWN_STRIP * width) if down else 0
    fan, won = _rect(area.x(), top + band, width, room - band - 1), 0
    if layout.face is Face.GIANT and fan.height() < _wanted_height(layout, len(up)):
        given = 0 if fanned else int(max(0, band - max(14, GIANT_DOWN_STRIP * width)))
        foot = int((_TIGHT.margin - GIANT_FOOT) * width)
        band, fan, won = band - given, fan.adjusted(0, -given, 0, foot), given + foot
        layout.targets[pile].setBottom(max(fan.bottom(), layout.targets[pile].bottom()))
    _fan(layout, pile, up, fan, len(down), won)
    for level, card in enumerate(down, 1):
        y = top + (band * (level - 1) / len(down) if fanned else 0)
        bottom = layout.places[Place(pile)].bottom()
        rect = _rect(area.x(), y, width, min(HEIGHT * width, bottom - round(y)))
        if fanned or level < len(down):
            layout.cards[card] = Spot(rect, level, False, buried=not fanned)
        else:
            layout.cards[card] = Spot(rect, level, False, round(band), level)


def _wanted_height(layout: Layout, count: int) -> float:
    """What so many face-up cards need before anything else in their column gives way."""
    if layout.face is Face.TRADITIONAL:
        return ((count - 1) * TRADITIONAL_TIGHT_STRIP + HEIGHT) * layout.card_width
    return (count + SHORTEST_CARD) * STRIP * layout.card_width


def _fan(layout: Layout, pile: Pile, cards: Cards, area: QRectF, under: int, won: int = 0) -> None:
    """Face-up cards down the area, each covering all but the strip of the one before.

    `won` is how much taller the area is than it would be with large print.
    """
    if not cards:
        return
    width, strip = layout.card_width, _strip(layout, len(cards), area.height(), won)
    for index, card in enumerate(cards):
        y, depth = area.y() + index * strip, len(cards) - 1 - index
        height = GIANT_HEIGHT if layout.face is Face.GIANT and not depth else HEIGHT
        rect = _rect(area.x(), y, width, min(height * width, area.bottom() - y))
        layout.cards[card] = Spot(rect, under + index + 1, True, strip, covered=depth > 0)
        layout.places[Place(pile, depth)] = _rect(rect.x(), y, width, strip) if depth else rect


def _strip(layout: Layout, count: int, room: float, won: int) -> int:
    width = layout.card_width
    large = _large_print_strip(count, room - won, width)

    def leaving(last_card: float) -> float:
        return (room - last_card * width) / (count - 1)

    if count == 1:
        return large
    if layout.face is Face.GIANT:
        # Covered ranks stay as tall as in large print. What their margins save goes to the last.
        least = ceil(large * INDEX_HEIGHT / GIANT_INDEX_HEIGHT)
        return max(least, int(min(GIANT_STRIP * width, leaving(GIANT_HEIGHT))))
    if layout.face is Face.TRADITIONAL:
        return max(1, int(min(TRADITIONAL_STRIP * width, leaving(HEIGHT))))
    return large


def _large_print_strip(count: int, room: float, width: float) -> int:
    return max(1, int(min(STRIP * width, room / (count - 1 + SHORTEST_CARD))))


def slot_kind(position: Position, rules: Rules, pile: Pile) -> str:
    if pile is Pile.STOCK:
        return "recycle" if position.waste and rules.can_recycle else "empty"
    if pile.is_column and not rules.any_card_starts_a_column:
        return "king"
    return "ace" if pile.is_foundation else "empty"
