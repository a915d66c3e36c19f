"""The cards leap from the foundations, and bounce away over their own trails.

The trails stay and the suits go one after another, so that no part of the table swings quickly
between light and dark. In the two-colour themes, red and black cards by turns would flash.
"""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from ...board.layout import HEIGHT, STRIP, Spot
from ...board.view import BoardView
from ...engine import Card
from ...engine.position import FOUNDATIONS, Place
from ...storage.looks import Animation

DURATION_MS = {Animation.FAST: 5800, Animation.NORMAL: 7000, Animation.SLOW: 10_000}
# Long enough to take the second half of a double click, which would hit a button of the panel.
_FADE_MS = 550
# Time passes in steps, and each step leaves one print of every card that is in the air.
STEPS = 400
_STEPS_BETWEEN_CARDS = 5
_MOST_PRINTS_A_FRAME = 2
_STEPS_TO_CROSS = (105, 135)
# In heights of the view, and steps. Small cards leave no wide band of light or dark.
_GRAVITY = 0.0009
_CARD_WIDTH = 0.125
_BOUNCE = 0.82
_SHRINKING = 0.88
_DEGREES_A_STEP = 1.6


@dataclass
class _Leap:
    card: Card
    spot: Spot
    first_step: int
    centre: QPointF
    speed: QPointF
    spin: float
    # How many times larger than in flight the card still is.
    scale: float
    angle: float = 0
    picture: QPixmap | None = None


class Cascade(QWidget):
    ended = Signal()

    def __init__(self, view: BoardView, animation: Animation) -> None:
        super().__init__(view.parentWidget())
        self.setGeometry(view.geometry())
        self._pictures = view.board_scene.pictures
        self._canvas = view.grab()
        self._leaps = _leaps(view)
        self._step = 0
        self.time = self._animation(0, STEPS, DURATION_MS[animation])
        self.time.valueChanged.connect(self.advance_to)
        self.time.finished.connect(self.ended)
        self._opacity = self._animation(1.0, 0.0, _FADE_MS)
        self._opacity.valueChanged.connect(lambda _value: self.update())
        self._opacity.finished.connect(self.stop)
        self.is_running = True
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.show()
        self.time.start()

    def fade(self) -> None:
        if self.is_running:
            self.is_running = False
            self.time.stop()
            self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
            self._opacity.start()

    def stop(self) -> None:
        self.is_running = False
        self.time.stop()
        self._opacity.stop()
        self.hide()
        self._canvas, self._leaps = QPixmap(), []

    def advance_to(self, last_step: int) -> None:
        with QPainter(self._canvas) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            for step in range(self._step, last_step):
                for leap in self._leaps:
                    if leap.first_step > step:
                        break
                    # A slow computer leaves fewer prints, and stays ready for a key.
                    if step >= last_step - _MOST_PRINTS_A_FRAME:
                        self._print(painter, leap)
                    self._move(leap)
                self._leaps = [each for each in self._leaps if self._is_in_sight(each)]
        self._step = max(self._step, last_step)

    def _print(self, painter: QPainter, leap: _Leap) -> None:
        leap.picture = picture = leap.picture or self._pictures.card(leap.card, leap.spot)
        place = QTransform().translate(leap.centre.x(), leap.centre.y())
        painter.setTransform(place.rotate(leap.angle).scale(leap.scale, leap.scale))
        corner = self._pictures.card_offset(leap.spot) - leap.spot.rect.center()
        painter.drawPixmap(corner, picture)
        self.update(place.mapRect(QRectF(corner, picture.deviceIndependentSize())).toAlignedRect())

    def _move(self, leap: _Leap) -> None:
        leap.speed += QPointF(0, _GRAVITY * self.height())
        leap.centre += leap.speed
        leap.angle += leap.spin
        leap.scale = 1 + (leap.scale - 1) * _SHRINKING
        if leap.centre.y() > self.height() - leap.spot.rect.height() / 2 and leap.speed.y() > 0:
            leap.speed.setY(-_BOUNCE * leap.speed.y())

    def _is_in_sight(self, leap: _Leap) -> bool:
        reach = leap.spot.rect.height()
        return -reach < leap.centre.x() < self.width() + reach

    def _animation(self, start: float, end: float, ms: int) -> QVariantAnimation:
        animation = QVariantAnimation(self)
        animation.setStartValue(start)
        animation.setEndValue(end)
        animation.setDuration(ms)
        return animation

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.is_running else self._opacity.currentValue())
            painter.drawPixmap(0, 0, self._canvas)


def _leaps(view: BoardView) -> list[_Leap]:
    scene, room = view.board_scene, QRectF(view.rect())
    width = round(_CARD_WIDTH * room.height())
    spot = Spot(QRectF(0, 0, width, round(HEIGHT * width)), 0, True, STRIP * width)
    gravity, (quickest, slowest) = _GRAVITY * room.height(), _STEPS_TO_CROSS
    leaps = []
    for turn, (pile, cards) in enumerate(zip(FOUNDATIONS, scene.position.foundations, strict=True)):
        place = QRectF(view.rect_of(Place(pile)))
        # When zoomed in, a foundation may be out of sight.
        x = min(max(place.center().x(), 0), room.width())
        y = min(max(place.center().y(), 0), room.height() - width)
        scale = min(place.width() / width, place.height() / spot.rect.height(), 2)
        across = room.width() - x + width if x < room.center().x() else -x - width
        for order, card in enumerate(reversed(cards)):
            # Each card flies a little lower and slower than the last, so its trail lies within.
            share = order / len(cards)
            rise = (2 * gravity * max(0, y - width) * (1 - share)) ** 0.5
            speed = QPointF(across / (quickest + share * (slowest - quickest)), -rise)
            first_step = (turn * len(cards) + order) * _STEPS_BETWEEN_CARDS
            spin = math.copysign(_DEGREES_A_STEP, across)
            leaps.append(_Leap(card, spot, first_step, QPointF(x, y), speed, spin, scale))
    return sorted(leaps, key=lambda leap: leap.first_step)
