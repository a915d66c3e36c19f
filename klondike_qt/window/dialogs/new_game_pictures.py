"""The pictures on the tiles of the new game chooser."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from ...board import art
from ...board.art.shapes import centred, fill_fitted, fitted, round_pen, saved, shape
from ...board.art.suits import suit_shape
from ...engine import Card, HouseRules, parse_card
from ...engine.cards import Suit
from ...storage.results import GameEnd
from ...storage.settings import DealKind
from .records.medals import paint_medal
from .tiles import Picture

_BOX = QRectF(-90, -50, 180, 100)
_CARD = QSizeF(64, 90)
_PIPS = {DealKind.EASY: 1, DealKind.MEDIUM: 2, DealKind.HARD: 3}
_TICK = "O0 0 38 38 M-18 1 L-5 15 19 -14"
_CALENDAR = "M-42 -36 L42 -36 42 44 -42 44 Z M-42 -20 L42 -20 M-22 -45 L-22 -34 M22 -45 L22 -34"
_CHIP = "O0 0 42 42 O0 0 26 26"
_CHIP_NOTCH = "M-7 -42 L7 -42 5 -27 -5 -27 Z"


def of_mode(turn: int, look: art.Look) -> Picture:
    return _picture(_fan, look, list(map(parse_card, ("AS", "7H", "QC")))[:turn])


def of_level(kind: DealKind, look: art.Look) -> Picture:
    if kind is DealKind.ANY:
        return _picture(_fan, look, [None] * 3)
    return _picture(_pips, _PIPS[kind]) if kind in _PIPS else _picture(_lines, _TICK)


def of_rules(house: HouseRules, look: art.Look) -> Picture:
    """A chip, or the card that may start a column."""
    by_rules: dict[HouseRules, Picture] = {
        HouseRules.STANDARD: _picture(_fan, look, [parse_card("KS")]),
        HouseRules.VEGAS: _picture(_chip),
        HouseRules.RELAXED: _picture(_fan, look, [parse_card("5C"), parse_card("9D")]),
    }
    return by_rules[house]


def of_day(outcome: GameEnd | None) -> Picture:
    return _picture(_day, outcome)


def _picture(draw: Callable[..., None], *details: object) -> Picture:
    """What `draw` paints within _BOX, fitted to the tile."""

    def paint(painter: QPainter, room: QRectF, ink: QColor) -> None:
        with fitted(painter, _BOX, room):
            draw(*details, painter, ink)

    return paint


def _fan(look: art.Look, cards: Sequence[Card | None], painter: QPainter, _ink: QColor) -> None:
    for index, card in enumerate(cards):
        away = index - (len(cards) - 1) / 2
        with saved(painter):
            painter.translate(44 * away, 3 * abs(away))
            painter.rotate(9 * away)
            painter.translate(-_CARD.width() / 2, -_CARD.height() / 2)
            if card is None:
                art.paint_back(painter, _CARD, look)
            else:
                art.paint_face(painter, _CARD, card, look, 0.45 * _CARD.width())


def _pips(count: int, painter: QPainter, ink: QColor) -> None:
    for index in range(count):
        room = centred(QPointF(58 * (index - (count - 1) / 2), 0), 54, 64)
        fill_fitted(painter, suit_shape(Suit.SPADES), room, ink.name())


def _lines(drawing: str, painter: QPainter, ink: QColor) -> None:
    painter.strokePath(shape(drawing), round_pen(ink, 7))


def _day(outcome: GameEnd | None, painter: QPainter, ink: QColor) -> None:
    _lines(_CALENDAR, painter, ink)
    paint_medal(painter, centred(QPointF(0, 11), 52, 52), outcome, ink.name(), ink.name())


def _chip(painter: QPainter, ink: QColor) -> None:
    painter.strokePath(shape(_CHIP), round_pen(ink, 4))
    fill_fitted(painter, suit_shape(Suit.DIAMONDS), centred(QPointF(), 32, 32), ink.name())
    for _ in range(8):
        painter.fillPath(shape(_CHIP_NOTCH), ink)
        painter.rotate(45)
