"""Where everything lies: a pure function of the position, the board's size and two choices."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from ..engine import Card, Pile, Position
from ..engine.cards import Cards
from ..engine.position import COLUMNS, FOUNDATIONS, Place

# All in card widths.
HEIGHT = 1.4
STRIP = 0.47
GAP = 0.07
SIDE_GAP = 0.06
NUMBER = 0.18
# In the classic layout the fanned waste has only the height of one card.
CLASSIC_WASTE_STRIP = 0.35
DOWN_STRIP = 0.21
DOWN_FAN = 0.1
# A column's last card is cut short before the strips shrink, to this many strips.
SHORTEST_CARD = 1.15
WIDE_FROM_ASPECT = 1.25


class Spot(NamedTuple):
    """A card as it lies. `strip` is the top band with its rank and suit, or the pile's count."""

    rect: QRectF
    level: int
    face_up: bool
    strip: float | None = None
    number: int | None = None
    buried: bool = False


@dataclass
class Layout:
    size: QSizeF
    card_width: float
    cards: dict[Card, Spot] = field(default_factory=dict)
    slots: dict[Pile, QRectF] = field(default_factory=dict)
    numbers: dict[Pile, QRectF] = field(default_factory=dict)
    # What is visible of each card that shows, or else of its pile.
    places: dict[Place, QRectF] = field(default_factory=dict)
    # Where a click counts for the pile.
    targets: dict[Pile, QRectF] = field(default_factory=dict)

    def place_at(self, point: QPointF) -> Place | None:
        """The card under the point, or the top of the pile in whose area it is."""
        pile = next((pile for pile, area in self.targets.items() if area.contains(point)), None)
        if pile is None:
            return None
        rects = {place: rect for place, rect in self.places.items() if place.pile is pile}
        for place, rect in rects.items():
            if rect.top() <= point.y() < rect.bottom():
                return place
        return Place(pile)

    def run_from(self, place: Place) -> QRectF:
        return self.places[place].united(self.places[Place(place.pile)])


def lay_out(
    position: Position, size: QSizeF, arrangement: str = "auto", stock_right: bool = False
) -> Layout:
    by_shape = size.width() >= WIDE_FROM_ASPECT * size.height()
    wide = by_shape if arrangement == "auto" else arrangement == "wide"
    return (_wide if wide else _classic)(position, size, stock_right)


def _wide(position: Position, size: QSizeF, stock_right: bool) -> Layout:
    """Stock and waste down one side, foundations down the other, the full height for columns."""
    across = 9 + 10 * GAP + 2 * SIDE_GAP
    width = max(8, int(min(size.width() / across, size.height() / 3.5)))
    layout = Layout(size, width)
    gap, left = GAP * width, (size.width() - across * width) / 2 + GAP * width
    xs = [left + index * (width + gap) + SIDE_GAP * width * (index > 0) for index in range(9)]
    xs[-1] += SIDE_GAP * width
    talon_x, foundation_x = (xs[-1], xs[0]) if stock_right else (xs[0], xs[-1])
    room = size.height() - 2 * gap

    stock = _rect(talon_x, gap, width, min(HEIGHT * width, room * 0.36))
    _stock(layout, position, stock)
    top = stock.bottom() + 2 * gap
    _waste(layout, position, _rect(talon_x, top, width, gap + room - top), STRIP)
    height = min(HEIGHT * width, (room - 3 * gap) / 4)
    for index, pile in enumerate(FOUNDATIONS):
        rect = _rect(foundation_x, gap + index * (height + gap), width, height)
        _foundation(layout, position, pile, rect)
    for x, pile in zip(xs[1:-1], COLUMNS, strict=True):
        _column(layout, position, pile, _rect(x, gap / 2, width, room + gap / 2), fanned=False)
    return layout


def _classic(position: Position, size: QSizeF, stock_right: bool) -> Layout:
    """Stock, waste and foundations above the columns."""
    across = 7 + 8 * GAP
    width = max(8, int(min(size.width() / across, size.height() / 5)))
    layout = Layout(size, width)
    # Spare width goes into the gaps, up to a point.
    pitch = min(1.3 * width, (size.width() - (1 + 2 * GAP) * width) / 6)
    left, gap = (size.width() - 6 * pitch - width) / 2, GAP * width
    xs = [left + index * pitch for index in range(7)]
    stock_x, waste_x, *homes = [xs[6], xs[5], *xs[:4]] if stock_right else [*xs[:2], *xs[3:]]
    height = HEIGHT * width

    _stock(layout, position, _rect(stock_x, gap, width, height))
    strip = STRIP if position.turn == 1 else CLASSIC_WASTE_STRIP
    _waste(layout, position, _rect(waste_x, gap, width, height), strip)
    for x, pile in zip(homes, FOUNDATIONS, strict=True):
        _foundation(layout, position, pile, _rect(x, gap, width, height))
    top = height + 2.5 * gap
    for x, pile in zip(xs, COLUMNS, strict=True):
        _column(layout, position, pile, _rect(x, top, width, size.height() - gap - top), True)
    return layout


def _rect(x: float, y: float, width: float, height: float) -> QRectF:
    # Whole pixels keep the cards sharp, and let equal cards share one picture.
    return QRectF(round(x), round(y), int(width), max(1, int(height)))


def _claim(layout: Layout, pile: Pile, slot: QRectF, area: QRectF) -> None:
    margin = GAP * layout.card_width / 2 - 0.5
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
    strip = int(min(STRIP * layout.card_width, rect.height() / SHORTEST_CARD))
    for level, card in enumerate(cards, 1):
        layout.cards[card] = Spot(rect, level, True, strip, buried=level < len(cards))


def _waste(layout: Layout, position: Position, area: QRectF, tallest: float) -> None:
    slot = _rect(area.x(), area.y(), area.width(), min(area.height(), HEIGHT * area.width()))
    _claim(layout, Pile.WASTE, slot, area)
    fan = position.showing(Pile.WASTE)
    _fan(layout, Pile.WASTE, fan, area, len(position.waste) - len(fan), tallest)
    for level, card in enumerate(position.waste[: -position.turn], 1):
        layout.cards[card] = layout.cards[fan[0]]._replace(level=level, buried=True)


def _column(layout: Layout, position: Position, pile: Pile, area: QRectF, fanned: bool) -> None:
    width = layout.card_width
    down, up = position.tableau[pile.number - 1]
    layout.numbers[pile] = _rect(area.x(), area.y(), width, max(13, NUMBER * width))
    top = layout.numbers[pile].bottom() + round(GAP * width / 2)
    room = area.bottom() - top
    _claim(layout, pile, _rect(area.x(), top, width, min(HEIGHT * width, room)), area)
    if fanned:
        spare = room - (len(up) + SHORTEST_CARD) * STRIP * width
        band = min(DOWN_FAN * width * len(down), max(spare, 0.04 * width * len(down)), room / 3)
    else:
        band = max(14, DOWN_STRIP * width) if down else 0
    _fan(layout, pile, up, _rect(area.x(), top + band, width, room - band - 1), len(down), STRIP)
    for level, card in enumerate(down, 1):
        y = top + (band * (level - 1) / len(down) if fanned else 0)
        bottom = layout.places[Place(pile)].bottom()
        rect = _rect(area.x(), y, width, min(HEIGHT * width, bottom - round(y)))
        if fanned or level < len(down):
            layout.cards[card] = Spot(rect, level, False, buried=not fanned)
        else:
            layout.cards[card] = Spot(rect, level, False, round(band), level)


def _fan(
    layout: Layout, pile: Pile, cards: Cards, area: QRectF, under: int, tallest: float
) -> None:
    """Face-up cards down the area, each covering all but the strip of the one before."""
    if not cards:
        return
    width = layout.card_width
    strip = max(1, int(min(tallest * width, area.height() / (len(cards) - 1 + SHORTEST_CARD))))
    for index, card in enumerate(cards):
        y = area.y() + index * strip
        rect = _rect(area.x(), y, width, min(HEIGHT * width, area.bottom() - y))
        depth = len(cards) - 1 - index
        layout.cards[card] = Spot(rect, under + index + 1, True, strip)
        layout.places[Place(pile, depth)] = _rect(rect.x(), y, width, strip) if depth else rect
