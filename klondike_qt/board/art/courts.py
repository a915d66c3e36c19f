"""The twelve double-headed figures of the traditional face."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QImage, QLinearGradient, QPainter, QPainterPath

from klondike_qt.board.art.colours import CourtColours, mixed
from klondike_qt.board.art.drawings import Inks, paint_drawing, plain_inks
from klondike_qt.board.art.shapes import device_pixels, round_pen, saved, shape
from klondike_qt.board.art.themes import Look
from klondike_qt.engine.cards import JACK, KING, QUEEN, Card, Suit

# In the drawings' units.
_WIDTH, _HEIGHT = 200, 280
_ABOVE_SASH = "M-100 0 L100 0 100 126 -100 154 Z"
_HALF_HEIGHT = 156
_HALO = "O0 66 41 41"
_OUTLINE = 0.9

_RANKS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_BROWN, _FAIR, _BLACK, _GREY, _AUBURN = range(5)
# Each figure's hair, how deep its skin is, and whether it is mirrored, to look to the right.
_FIGURES = {
    Card(KING, Suit.SPADES): (_GREY, 0.1, False),
    Card(KING, Suit.HEARTS): (_GREY, 0.0, True),
    Card(KING, Suit.DIAMONDS): (_AUBURN, 0.1, False),
    Card(KING, Suit.CLUBS): (_BLACK, 0.6, True),
    Card(QUEEN, Suit.SPADES): (_BLACK, 0.0, True),
    Card(QUEEN, Suit.HEARTS): (_FAIR, 0.0, False),
    Card(QUEEN, Suit.DIAMONDS): (_BLACK, 0.55, True),
    Card(QUEEN, Suit.CLUBS): (_AUBURN, 0.05, False),
    Card(JACK, Suit.SPADES): (_BROWN, 0.15, False),
    Card(JACK, Suit.HEARTS): (_FAIR, 0.05, True),
    Card(JACK, Suit.DIAMONDS): (_BLACK, 0.25, False),
    Card(JACK, Suit.CLUBS): (_BROWN, 0.3, True),
}


def paint_court(
    painter: QPainter, size: QSizeF, panel: QPainterPath, card: Card, look: Look
) -> None:
    """Fill the `panel` of a card of this size. A short card has room for one head only."""
    court, unit = look.colours.court, size.width() / _WIDTH
    backdrop = look.ink(card) if look.is_reversed(card) else court.backdrops[card.is_red]
    scale = device_pixels(painter, size.width()) / size.width()
    picture = _blank(scale * size.width(), scale * size.height())
    picture.fill(QColor(backdrop))
    shortness = min(1.0, size.height() / (_HEIGHT * unit))
    # The figures shrink with the card, but not so far that their faces are lost.
    zoom = scale * unit * max(shortness, 0.72)
    with QPainter(picture) as figures:
        figures.translate(picture.width() / 2, 0)
        figures.scale(-zoom if _FIGURES[card][2] else zoom, zoom)
        _paint_figures(figures, card, look, zoom)
    brush = QBrush(picture)
    brush.setTransform(brush.transform().scale(1 / scale, 1 / scale))
    painter.fillPath(panel, brush)
    # In two colours a frame would only blur the card's plain ground to grey.
    if not look.colours.single_ink:
        painter.strokePath(panel, round_pen(mixed(court.gold, court.line, 0.25), 1.5 * unit))


def _blank(width: float, height: float) -> QImage:
    image = QImage(ceil(width), ceil(height), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _paint_figures(painter: QPainter, card: Card, look: Look, zoom: float) -> None:
    """One half is drawn, and stamped twice on whole pixels."""
    inks = _inks(look.colours.court, card)
    half = _blank(painter.device().width(), _HALF_HEIGHT * zoom)
    with QPainter(half) as drawer:
        drawer.setRenderHint(QPainter.RenderHint.Antialiasing)
        drawer.setTransform(painter.transform())
        drawer.setClipPath(shape(_ABOVE_SASH))
        if not look.is_reversed(card):
            drawer.fillPath(shape(_HALO), QColor(look.colours.face.paper))
        paint_drawing(drawer, "courts", f"{_RANKS[card.rank]}-of-{card.suit.name.lower()}", inks)
    with saved(painter):
        painter.resetTransform()
        painter.drawImage(0, 0, half)
        both_ways = Qt.Orientation.Horizontal | Qt.Orientation.Vertical
        painter.drawImage(0, round(_HEIGHT * zoom) - half.height(), half.flipped(both_ways))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_drawing(painter, "courts", "sash", inks)


@lru_cache(maxsize=12)
def _inks(court: CourtColours, card: Card) -> Inks:
    hair, depth, _is_mirrored = _FIGURES[card]
    robe, lining = court.robes[card.suit]
    skin = mixed(*court.skins, depth)
    colours = {
        "ink": court.line,
        "skin": skin,
        "soft": mixed(skin, court.line, 0.7),
        "blush": mixed(skin, court.lips, 0.17),
        "lips": court.lips,
        "hair": court.hair[hair],
        "linen": court.linen,
        "dark": mixed(robe, court.line, 0.55),
        "leaf": court.robes[Suit.CLUBS][1],
        "shade": "#30200810",
        "light": "#58ffffff",
    }
    steel = mixed(court.linen, court.robes[Suit.SPADES][0], 0.22)
    lustrous = {"robe": robe, "lining": lining, "gold": court.gold, "steel": steel}
    inks = plain_inks(colours, court.line, _OUTLINE)
    lit = {name: _lit(colour) for name, colour in lustrous.items()}
    return inks._replace(brushes={**inks.brushes, **lit})


def _lit(colour: str) -> QBrush:
    """Light from the upper left of whatever it fills."""
    light = QLinearGradient(QPointF(0.3, 0), QPointF(0.7, 1))
    light.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, QColor(colour).lighter(118))
    light.setColorAt(1, QColor(colour).darker(116))
    return QBrush(light)
