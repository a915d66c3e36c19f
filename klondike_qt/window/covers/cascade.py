"""The cards leap from the foundations, kings first, and bounce away over their own trails.

The trails stay, so no part of the table swings between light and dark.
"""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from ...board.layout import HEIGHT, Spot
from ...board.view import BoardView
from ...engine import Card
from ...engine.position import FOUNDATIONS, Place
from ...storage.looks import Animation

DURATION_MS = {Animation.FAST: 4000, Animation.NORMAL: 6000, Animation.SLOW: 10_000}
# Long enough to take the second half of a double click, which would hit a button of the panel.
_FADE_MS = 550
# Time passes in steps, and each step leaves one print of every card that is in the air.
STEPS = 400
_STEPS_BETWEEN_CARDS = 6
_STEPS_TO_CROSS = (58, 92)
# In heights of the view, and steps.
_GRAVITY = 0.0017
_BOUNCE = 0.8
_CARD_WIDTHS_TO_THE_HEIGHT = 3.4


@dataclass
class _Leap:
    card: Card
    spot: Spot
    first_step: int
    at: QPointF
    speed: QPointF


class Cascade(QWidget):
    ended = Signal()

    def __init__(self, view: BoardView, animation: Animation) -> None:
        super().__init__(view.parentWidget())
        self.setGeometry(view.geometry())
        self._pictures = view.board_scene.pictures
        self._canvas = view.grab()
        self._leaps = _leaps(view)
        self._step = 0
        self._time = self._animation(0, STEPS, DURATION_MS[animation])
        self._time.valueChanged.connect(self.advance_to)
        self._time.finished.connect(self.ended)
        self._opacity = self._animation(1.0, 0.0, _FADE_MS)
        self._opacity.valueChanged.connect(lambda _value: self.update())
        self._opacity.finished.connect(self.stop)
        self.is_running = True
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.show()
        self._time.start()

    def fade(self) -> None:
        if self.is_running:
            self.is_running = False
            self._time.stop()
            self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
            self._opacity.start()

    def stop(self) -> None:
        self.is_running = False
        self._time.stop()
        self._opacity.stop()
        self.hide()
        self._canvas = QPixmap()

    def advance_to(self, last_step: int) -> None:
        with QPainter(self._canvas) as painter:
            for step in range(self._step, last_step):
                for leap in self._leaps:
                    if leap.first_step <= step:
                        self._print(painter, leap)
                self._leaps = [each for each in self._leaps if self._is_in_sight(each)]
        self._step = max(self._step, last_step)

    def _print(self, painter: QPainter, leap: _Leap) -> None:
        picture = self._pictures.card(leap.card, leap.spot)
        corner = leap.at + self._pictures.card_offset(leap.spot)
        painter.drawPixmap(corner.toPoint(), picture)
        self.update(QRectF(corner, picture.deviceIndependentSize()).toRect().adjusted(-1, -1, 1, 1))
        leap.speed += QPointF(0, _GRAVITY * self.height())
        leap.at += leap.speed
        floor = self.height() - leap.spot.rect.height()
        if leap.at.y() > floor:
            leap.at.setY(floor)
            leap.speed.setY(-_BOUNCE * leap.speed.y())

    def _is_in_sight(self, leap: _Leap) -> bool:
        return -leap.spot.rect.width() < leap.at.x() < self.width()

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
    scene, room = view.board_scene, view.size()
    width = int(min(scene.layout.card_width, room.height() / _CARD_WIDTHS_TO_THE_HEIGHT))
    leaps = []
    for turn, pile in enumerate(FOUNDATIONS):
        cards = scene.position.foundations[turn]
        spot = scene.layout.cards[cards[-1]]
        strip = spot.strip and spot.strip * width / spot.rect.width()
        spot = spot._replace(rect=QRectF(0, 0, width, round(HEIGHT * width)), strip=strip)
        # When zoomed in, a foundation may be out of sight.
        start = view.rect_of(Place(pile)).topLeft()
        x = min(max(start.x(), 0), room.width() - width)
        y = min(max(start.y(), 0), room.height() - spot.rect.height())
        for order, card in enumerate(reversed(cards)):
            share = (order * 4 + turn) * 0.381966 % 1
            steps = _STEPS_TO_CROSS[0] + share * (_STEPS_TO_CROSS[1] - _STEPS_TO_CROSS[0])
            across = room.width() - x if x < room.width() / 2 else -x - width
            # From low down, a card must jump to make an arc at all.
            rise = (2 * _GRAVITY * room.height() * y * (1 - order / len(cards))) ** 0.5
            first_step = (order * len(FOUNDATIONS) + turn) * _STEPS_BETWEEN_CARDS
            speed = QPointF(across / steps, -rise)
            leaps.append(_Leap(card, spot, first_step, QPointF(x, y), speed))
    return sorted(leaps, key=lambda leap: leap.first_step)
