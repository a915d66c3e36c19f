"""Turns presses, moves and releases into what the player meant, however unsteady the hand."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QGuiApplication

from ..engine import Pile, Position
from ..engine.position import Place
from ..model.game import GameModel
from ..model.hand import Hand
from .scene import BoardScene

SLIP_IN_CARD_WIDTHS = 0.18
LEAST_SLIP = 16


class _Press(NamedTuple):
    point: QPointF
    time: int
    position: Position
    is_double: bool


class _Click(NamedTuple):
    point: QPointF
    time: int
    place: Place
    moved_cards: bool


class Pointer:
    """Nothing happens until the release. Points are the scene's, and times are in milliseconds."""

    def __init__(self, model: GameModel, hand: Hand, scene: BoardScene) -> None:
        self._model, self._hand, self._scene = model, hand, scene
        self._press: _Press | None = None
        self._dragged: Place | None = None
        self._last: _Click | None = None

    def press(self, point: QPointF, time: int, is_double: bool) -> None:
        self.abandon()
        self._press = _Press(point, time, self._model.position, is_double)

    def move(self, point: QPointF) -> None:
        press, model = self._press, self._model
        if press is None or press.position is not model.position:
            return
        if self._dragged is None and not self._is_near(point, press.point):
            self._begin_drag(press)
        if self._dragged and self._dragged == model.held:
            cards = model.position.showing(self._dragged.pile)[-1 - self._dragged.depth :]
            self._scene.drag(cards, point - press.point)

    def release(self, point: QPointF, time: int) -> None:
        press, dragged, before = self._press, self._dragged, self._model.position
        self._press = self._dragged = None
        layout = self._scene.layout
        if press is None or (place := layout.place_at(press.point)) is None:
            if press and self._model.held:
                self._hand.put_back()
            return
        let_go_on = layout.place_at(point)
        if dragged:
            if dragged == self._model.held:
                self._drop(dragged, point - press.point, let_go_on)
            self._scene.end_drag()
        elif self._is_near(point, press.point) or (let_go_on and let_go_on.pile is place.pile):
            if self._is_bounce(press, place):
                return
            self._click(press, place)
        self._last = _Click(point, time, place, self._model.position is not before)

    def abandon(self) -> None:
        self._press = self._dragged = None
        self._scene.end_drag()

    def _is_near(self, one: QPointF, other: QPointF) -> bool:
        slip = max(LEAST_SLIP, SLIP_IN_CARD_WIDTHS * self._scene.layout.card_width)
        return max(abs(one.x() - other.x()), abs(one.y() - other.y())) <= slip

    def _is_double(self, press: _Press, place: Place) -> bool:
        last, interval = self._last, QGuiApplication.styleHints().mouseDoubleClickInterval()
        # Wider than the system's few pixels, which an unsteady hand misses.
        again = last and last.place.pile is place.pile and self._is_near(press.point, last.point)
        return press.is_double or bool(last and again and 0 <= press.time - last.time < interval)

    def _is_bounce(self, press: _Press, place: Place) -> bool:
        last, ignore_ms = self._last, self._model.settings.ignore_click_ms
        if last is None or not self._is_near(press.point, last.point):
            return False
        is_soon = 0 <= press.time - last.time < ignore_ms
        if last.moved_cards:
            return is_soon or (place.pile is not Pile.STOCK and self._is_double(press, place))
        # A time longer than a double click's says that double clicks are not meant.
        return is_soon and ignore_ms > QGuiApplication.styleHints().mouseDoubleClickInterval()

    def _click(self, press: _Press, place: Place) -> None:
        model, hand = self._model, self._hand
        held = model.held
        if place.pile is Pile.STOCK:
            hand.press(place)
        elif held and held.pile is not place.pile:
            hand.drop_on(place.pile)
        elif self._is_double(press, place) or (
            model.settings.one_click and not held and hand.has_best_place(place)
        ):
            hand.play_best(place)
        elif held == place:
            hand.put_back()
        else:
            hand.pick_up(place)

    def _begin_drag(self, press: _Press) -> None:
        model, layout = self._model, self._scene.layout
        place = layout.place_at(press.point)
        if not (model.settings.dragging and place and model.position.card_at(place)):
            return
        # A press on the destination of a picked-up card is a click that slips, not a new drag.
        is_destination = place.pile in self._hand.destinations()
        if layout.run_from(place).contains(press.point) and not is_destination:
            self._dragged = place
            if model.held != place:
                self._hand.pick_up(place)

    def _drop(self, dragged: Place, offset: QPointF, let_go_on: Place | None) -> None:
        layout = self._scene.layout
        card = self._model.position.showing(dragged.pile)[-1 - dragged.depth]
        carried = layout.cards[card].rect.translated(offset)

        def overlap(pile: Pile) -> float:
            shared: QRectF = carried.intersected(layout.targets[pile])
            return shared.width() * shared.height()

        best = max(self._hand.destinations(), key=overlap, default=None)
        # Let go over its own pile, the card stays picked up, as after a click.
        at_home = let_go_on and let_go_on.pile is dragged.pile
        if best is not None and overlap(best) > (overlap(dragged.pile) if at_home else 0):
            self._hand.drop_on(best)
        elif not at_home:
            self._hand.drop_on(let_go_on.pile if let_go_on else dragged.pile)
