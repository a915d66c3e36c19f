"""Measures the ranks, and what survives a blur, on a picture of the window."""

import math
from dataclasses import replace
from itertools import dropwhile, takewhile
from operator import mul

from PySide6.QtCore import QPoint, QRect, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from klondike_qt.board.art import Look, paint_face, paint_slot
from klondike_qt.board.layout import lay_out
from klondike_qt.engine import Column, Pile, parse_card
from klondike_qt.engine.cards import DECK, Card, Suit
from klondike_qt.engine.position import Place
from klondike_qt.storage.looks import Face, ThemeName
from tests.positions import case

# The least height of a rank's ink in a usual column and in the longest, by screen.
SIZE_TARGETS = {(1920, 1080): (70, 48), (1366, 768): (48, 31)}
GIANT_TARGET = 140
# The least share of a card that differs through the blur: from its twin in the other colour, and
# from the empty place. Half of a covered card is its rank, which both twins have.
BLUR_TARGETS = (0.25, 0.5)
_GREY = QImage.Format.Format_Grayscale8
# For speed the blur runs at a quarter of the size. Scaling down and up adds a variance of about 4.
_SHRINK = 4
_VARIANCE = (8**2 - 4) / _SHRINK**2
_BELL = [math.exp(-(x**2) / (2 * _VARIANCE)) for x in range(-6, 7)]
TWO_COLOUR_THEMES = (ThemeName.BLACK_ON_WHITE, ThemeName.YELLOW_ON_BLACK)
_VISIBLE_STEP = 0.15 * 255
_OTHER_COLOUR = dict(zip(Suit, (Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES, Suit.HEARTS), strict=True))


def screenshot(player):
    window = player.window
    return window.screen().grabWindow(window.winId()).toImage()


def rect_in_window(player, place):
    return player.view.rect_of(place).translated(player.view.mapTo(player.window, QPoint()))


def rank_heights(player):
    """The shortest rank on a covered card in columns 1 and 7 of the longest-column case."""
    image = screenshot(player)

    def height(place):
        rect = rect_in_window(player, place)
        # Clear of the card's own edge and its rounded corner.
        xs = range(rect.left() + rect.width() // 12, rect.center().x())
        rows = [
            y
            for y in range(rect.top() + 3, rect.bottom())
            if any(image.pixelColor(x, y).green() < 128 for x in xs)
        ]
        return rows[-1] - rows[0] + 1

    return [
        min(height(Place(pile, depth)) for depth in range(1, len(player.position.face_up(pile))))
        for pile in (Pile.COLUMN_1, Pile.COLUMN_7)
    ]


def giant_rank_heights(player):
    """The shortest rank on any other uncovered card of that case, and the one in column 7."""
    image = screenshot(player)

    def height(pile):
        rect = rect_in_window(player, Place(pile))
        # The suit is below the rank on a tall card, and beside it on a short one.
        share = 0.9 if rect.height() > 1.3 * rect.width() else 0.55
        xs = range(rect.left() + rect.width() // 12, rect.left() + int(share * rect.width()))
        inked = (
            any(image.pixelColor(x, y).green() < 128 for x in xs)
            for y in range(rect.top() + 3, rect.bottom() - 2)
        )
        return sum(takewhile(bool, dropwhile(lambda row: not row, inked)))

    others = (pile for pile in Pile if player.position.top(pile) and pile is not Pile.COLUMN_7)
    return [min(map(height, others)), height(Pile.COLUMN_7)]


def _blurred_and_turned(rows):
    """Blurs along the rows, and gives the columns."""
    reach, size = len(_BELL) // 2, len(_BELL)
    weights = [weight / sum(_BELL) for weight in _BELL]
    padded = ([row[0]] * reach + list(row) + [row[-1]] * reach for row in rows)
    lines = (
        [sum(map(mul, weights, row[x : x + size])) for x in range(len(row) - size + 1)]
        for row in padded
    )
    return list(zip(*lines, strict=True))


def _rows(image):
    grey = image.convertToFormat(_GREY)
    return [bytes(grey.constScanLine(y))[: grey.width()] for y in range(grey.height())]


def blurred(image):
    """The brightness of each pixel after a Gaussian blur with a sigma of 8 pixels, row by row."""
    smoothly = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    small = image.convertToFormat(_GREY).scaled(image.size() / _SHRINK, *smoothly)
    rows = _blurred_and_turned(_blurred_and_turned(_rows(small)))
    values = bytes(round(value) for row in rows for value in row)
    small = QImage(values, small.width(), small.height(), small.width(), _GREY)
    return _rows(small.scaled(image.size(), *smoothly))


def _differing_share(one, other, rect):
    xs, ys = range(rect.left(), rect.right()), range(rect.top(), rect.bottom())
    differing = sum(abs(one[y][x] - other[y][x]) >= _VISIBLE_STEP for y in ys for x in xs)
    return differing / (len(xs) * len(ys))


def _recoloured(value):
    """A position, or any part of one, with red and black exchanged."""
    if isinstance(value, Card):
        return value._replace(suit=_OTHER_COLOUR[value.suit])
    if not isinstance(value, tuple):
        return value
    parts = map(_recoloured, value)
    return value._make(parts) if hasattr(value, "_make") else tuple(parts)


def _with_no_empty_place(position):
    king, *aces = map(parse_card, ("KD", "AH", "AS"))
    tableau = list(position.tableau)
    tableau[1] = Column((), (king,))
    tableau[6] = Column(tableau[6].down[1:], tableau[6].up[:-1])
    return position._replace(
        tableau=tuple(tableau),
        stock=tuple(card for card in position.stock if card != king),
        foundations=(*position.foundations[:2], *((ace,) for ace in aces)),
    )


def blur_contrasts(open_game, themes, faces=tuple(Face)):
    """For each theme, the worst card of any face: against the other colour, and the empty place."""
    start = case("longest-column")
    full = _with_no_empty_place(start)
    looks = [(theme, face) for theme in themes for face in faces]
    pictures, rects = {look: [] for look in looks}, {}
    for position in (start, _recoloured(start), full, _recoloured(full)):
        player = open_game(position)
        for theme, face in looks:
            player.model.set_settings(replace(player.model.settings, theme=theme, face=face))
            player.settle()
            pictures[theme, face].append(blurred(screenshot(player)))
            places = (
                each for each in player.view.board_scene.layout.places if each.pile != Pile.STOCK
            )
            rects.setdefault(face, {place: rect_in_window(player, place) for place in places})
        player.leave()
    worst = {theme: [1, 1] for theme in themes}
    for (theme, face), (first, twin, *filled) in pictures.items():
        for place, rect in rects[face].items():
            is_empty = start.card_at(place) is None
            for other in filled if is_empty else [twin]:
                share = _differing_share(first, other, rect)
                worst[theme][is_empty] = min(worst[theme][is_empty], share)
    return worst


def _blurred_alone(look, rect, paint, *what):
    image = QImage(rect.right() + rect.x(), rect.bottom() + rect.y(), QImage.Format.Format_RGB32)
    image.fill(QColor(look.colours.table.cloth))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.topLeft())
        paint(painter, QSizeF(rect.size()), *what)
    return blurred(image)


def least_contrast_with_an_empty_place(theme, face, deck=DECK):
    """Of each card, painted alone, in a column and on a foundation of a laptop's board."""
    position, look, shares = case("longest-column"), Look(theme, face), []
    layout = lay_out(position, QSizeF(1366, 625), face=face)
    for pile, kind in ((Pile.COLUMN_1, "king"), (Pile.FOUNDATION_1, "ace")):
        rect = QRect(QPoint(16, 16), layout.slots[pile].size().toSize())
        strip = layout.cards[position.top(pile)].strip
        empty = _blurred_alone(look, rect, paint_slot, look, kind)
        for card in deck:
            filled = _blurred_alone(look, rect, paint_face, card, look, strip)
            shares.append(_differing_share(empty, filled, rect))
    return min(shares)
