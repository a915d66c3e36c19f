"""Turns presses, moves and releases into what the player meant, however unsteady the hand."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from ..engine import Pile, Position
from ..engine.position import Place
from ..model.game import GameModel
from ..model.hand import Hand
from ..storage.settings import Settings
from .scene import BoardScene

SLIP_IN_CARD_WIDTHS = 0.18
LEAST_SLIP = 16
# A card that comes back from so many card widths away was not dragged by a slip.
_FAR = 1.5
SLOW_DOUBLE_CLICK_MS = 700
LONG_PRESS_MS = 800
# Whoever ignores repeated clicks for this long may click twice for once, and slowly.
PATIENT_CLICK_MS = 400


def double_click_ms() -> int:
    return max(SLOW_DOUBLE_CLICK_MS, QGuiApplication.styleHints().mouseDoubleClickInterval())


def means_double_clicks(settings: Settings) -> bool:
    """A player who ignores clicks for longer than the system's double click makes none."""
    longest = max(PATIENT_CLICK_MS, QGuiApplication.styleHints().mouseDoubleClickInterval())
    return settings.ignore_click_ms <= longest


class _Gesture(Enum):
    CLICK = auto()
    LONG_PRESS = auto()
    DRAG = auto()
    PAN = auto()


class _Press(NamedTuple):
    point: QPointF
    time: int
    position: Position
    place: Place | None
    # Where the card itself is held, which is elsewhere if the press was on its copy in the margin.
    grip: QPointF | None


class _Click(NamedTuple):
    point: QPointF
    time: int
    pile: Pile
    was_refused: bool


class Pointer(QObject):
    """No card moves until the release. Points are the scene's, and times are in milliseconds."""

    enlarge_wanted = Signal(bool)
    panned = Signal(QPointF)

    def __init__(self, model: GameModel, hand: Hand, scene: BoardScene) -> None:
        super().__init__(scene)
        self._model, self._hand, self._scene = model, hand, scene
        self._press: _Press | None = None
        self._gesture = _Gesture.CLICK
        self._went_far = False
        self._first_of_two: _Click | None = None
        self._holding_still = QTimer(self, singleShot=True)
        self._holding_still.timeout.connect(self._enlarge)

    @property
    def slip(self) -> float:
        """Wider than the system's few pixels, which an unsteady hand misses."""
        return max(LEAST_SLIP, SLIP_IN_CARD_WIDTHS * self._scene.layout.card_width)

    @property
    def is_dragging(self) -> bool:
        return self._gesture is _Gesture.DRAG

    def press(self, point: QPointF, time: int) -> None:
        self.abandon()
        self._went_far = False
        scene, model = self._scene, self._model
        place, grip = scene.place_at(point), scene.on_table(point)
        is_on_card = place and scene.layout.run_from(place).contains(grip)
        self._press = _Press(point, time, model.position, place, grip if is_on_card else None)
        if scene.marks.are_quiet:
            # Whoever sees well holds a card only to think where it should go.
            return
        # With a card in hand, a press on another pile is a slow way of putting it there.
        if place and is_on_card and (model.held or place).pile is place.pile:
            self._holding_still.start(max(LONG_PRESS_MS, 2 * model.settings.ignore_click_ms))

    def move(self, point: QPointF) -> None:
        press, model = self._press, self._model
        if press is None or press.position is not model.position:
            return
        is_still = self._gesture in (_Gesture.CLICK, _Gesture.LONG_PRESS)
        if is_still and not self._is_near(point, press.point):
            self._set_off(press)
        if self._gesture is _Gesture.PAN:
            self.panned.emit(press.point - point)
        elif (
            self.is_dragging
            and press.grip is not None
            and (held := model.held)
            and held == press.place
        ):
            cards = model.position.showing(held.pile)[-1 - held.depth :]
            self._scene.drag(cards, point - press.grip)
            away = QLineF(press.point, point).length()
            self._went_far |= away > _FAR * self._scene.layout.card_width

    def release(self, point: QPointF, time: int) -> None:
        press, gesture, first, model = self._press, self._gesture, self._first_of_two, self._model
        self._press, self._gesture, self._first_of_two = None, _Gesture.CLICK, None
        self._holding_still.stop()
        if gesture is _Gesture.LONG_PRESS:
            self.enlarge_wanted.emit(False)
        if press is None or gesture is _Gesture.PAN:
            return
        place, let_go_on = press.place, self._scene.place_at(point)
        if press.position is not model.position:
            # A key has moved the cards since, so what was pressed may be gone.
            self._scene.end_drag()
        elif place is None:
            if model.held:
                self._hand.put_back()
        elif gesture is _Gesture.DRAG:
            if place == model.held and press.grip is not None:
                self._drop(place, point - press.grip, let_go_on)
            self._scene.end_drag()
        elif place.pile is Pile.STOCK:
            self._hand.press(place)
        elif gesture is _Gesture.LONG_PRESS:
            self._click_slowly(place)
        elif self._is_near(point, press.point) or (let_go_on and let_go_on.pile is place.pile):
            is_elsewhere = model.held is not None and model.held.pile is not place.pile
            is_second = self._is_second(first, press, place)
            if is_second and first and first.was_refused:
                # It would pick up the card that has just refused another.
                return
            self._click(place, press.grip is not None, is_second)
            if press.position is model.position:
                self._first_of_two = _Click(
                    point, time, place.pile, is_elsewhere and not model.held
                )

    def abandon(self) -> None:
        if self._gesture is _Gesture.LONG_PRESS:
            self.enlarge_wanted.emit(False)
        self._press, self._gesture = None, _Gesture.CLICK
        self._holding_still.stop()
        self._scene.end_drag()

    def _is_near(self, one: QPointF, other: QPointF) -> bool:
        return max(abs(one.x() - other.x()), abs(one.y() - other.y())) <= self.slip

    def _is_second(self, first: _Click | None, press: _Press, place: Place) -> bool:
        if first is None or not means_double_clicks(self._model.settings):
            return False
        is_soon = 0 <= press.time - first.time < double_click_ms()
        return is_soon and first.pile is place.pile and self._is_near(press.point, first.point)

    def _click(self, place: Place, is_on_card: bool, is_double: bool) -> None:
        model, hand = self._model, self._hand
        held = model.held
        if held and held.pile is not place.pile:
            if is_on_card:
                hand.drop_or_pick_up(place)
            else:
                hand.drop_on(place.pile)
        elif is_double or (model.settings.one_click and not held and hand.has_best_place(place)):
            hand.play_best(place, must_gain=True)
        elif held == place:
            hand.put_back()
        else:
            hand.pick_up(place)

    def _click_slowly(self, place: Place) -> None:
        """It may have been only a look at the large card, so it plays nothing."""
        if self._model.held == place:
            self._hand.put_back()
        elif place.pile.is_column or place == Place(Pile.WASTE):
            self._hand.pick_up(place)

    def _enlarge(self) -> None:
        press, model = self._press, self._model
        is_current = press and press.position is model.position
        if is_current and press and press.place and model.position.card_at(press.place):
            self._gesture = _Gesture.LONG_PRESS
            model.focus_on(press.place)
            self.enlarge_wanted.emit(True)

    def _set_off(self, press: _Press) -> None:
        """The pointer has left the place where it was pressed."""
        self._holding_still.stop()
        model, place = self._model, press.place
        if place is None or press.grip is None:
            if model.settings.zoom > 100:
                self._gesture = _Gesture.PAN
            return
        # A press on the destination of a picked-up card is a click that slips, not a new drag.
        is_destination = place.pile in self._hand.destinations()
        if model.settings.dragging and model.position.card_at(place) and not is_destination:
            if self._gesture is _Gesture.LONG_PRESS:
                self.enlarge_wanted.emit(False)
            self._gesture = _Gesture.DRAG
            if model.held != place:
                self._hand.pick_up(place)

    def _drop(self, dragged: Place, offset: QPointF, let_go_on: Place | None) -> None:
        layout = self._scene.layout
        card = self._model.position.showing(dragged.pile)[-1 - dragged.depth]
        carried = layout.cards[card].rect.translated(offset)

        def overlap(pile: Pile) -> float:
            shared: QRectF = carried.intersected(layout.targets[pile])
            return shared.width() * shared.height()

        hand = self._hand
        fitting = (pile for pile in hand.destinations() if not hand.takes_more_than_held(pile))
        best = max(fitting, key=overlap, default=None)
        # Let go over its own pile, a card that has only slipped stays picked up, as after a click.
        at_home = let_go_on and let_go_on.pile is dragged.pile
        if best is not None and overlap(best) > (overlap(dragged.pile) if at_home else 0):
            hand.drop_on(best)
        elif self._went_far or not at_home:
            hand.drop_dragged_on(let_go_on.pile if let_go_on else dragged.pile)
