"""The 52 card items, and their flights from where they are to where they belong."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsScene

from ..engine import Card
from ..engine.cards import DECK
from .items import CARRIED, IN_THE_AIR, CoverableItem
from .layout import Spot
from .pictures import Guise, Pictures

_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)


class CardItem(CoverableItem):
    def __init__(self, card: Card) -> None:
        super().__init__()
        self.hide()
        self.card = card
        self._shown: tuple[Guise, Pictures] | None = None
        # Where and how it lies, if it is not in the air.
        self.resting: tuple[Spot, Pictures, bool] | None = None

    @property
    def face_up(self) -> bool:
        return self._shown is not None and self._shown[0].face_up

    def dress(self, spot: Spot, pictures: Pictures, visible: bool) -> None:
        """A card that nobody sees holds no picture."""
        self.resting = None
        shown = (pictures.guise(spot), pictures) if visible else None
        if shown != self._shown:
            self._shown = shown
            self.setPixmap(pictures.card(self.card, spot) if visible else QPixmap())
            self.setOffset(pictures.card_offset(spot))
            self.setVisible(visible)
            self.body = QRectF(QPointF(), spot.rect.size())

    def rest(self, spot: Spot, pictures: Pictures, visible: bool) -> None:
        if self.resting == (spot, pictures, visible):
            return
        self.dress(spot, pictures, visible)
        self.resting = (spot, pictures, visible)
        self.setPos(spot.rect.topLeft())
        # Neighbours' shadows overlap, and a tie would be settled by which cards they are.
        self.setZValue(spot.level + self.x() * 1e-6)
        self.resetTransform()


class _Flight(NamedTuple):
    origin: QPointF
    delay: float
    turns: bool


class CardItems:
    """The game never waits for a flight: a new layout just sends the cards on from mid-air."""

    def __init__(self, scene: QGraphicsScene, pictures: Pictures) -> None:
        self.items = {card: CardItem(card) for card in DECK}
        for item in self.items.values():
            scene.addItem(item)
        self._pictures = pictures
        self._spots: dict[Card, Spot] = {}
        self._flights: dict[Card, _Flight] = {}
        # Where those lie that wait unseen for their turn to fly.
        self._waiting: dict[Card, Spot] = {}
        self._carried: Sequence[Card] = ()
        self._flight_ms = 1
        self._animation = QVariantAnimation(scene)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.valueChanged.connect(self._advance)
        self._animation.finished.connect(self._land)
        self.landed = self._animation.finished

    @property
    def are_moving(self) -> bool:
        return bool(self._flights)

    def arrange(
        self,
        spots: dict[Card, Spot],
        pictures: Pictures,
        flight_ms: int = 0,
        in_turn: Sequence[Card] = (),
        dealt_from: QPointF | None = None,
    ) -> None:
        """Cards named `in_turn` leave one after another."""
        self._animation.stop()
        before, self._waiting = self._spots, {}
        self._spots, self._pictures, self._flights, self._carried = spots, pictures, {}, ()
        if not flight_ms:
            self._land()
            return
        # A deal is quick. Otherwise few cards are in the air at once, each to be rendered anew.
        pause = flight_ms * (min(0.5, 3 / len(in_turn)) if dealt_from is not None else 0.5)
        delays = {card: index * pause for index, card in enumerate(in_turn)}
        for card, item in self.items.items():
            spot = spots[card]
            if dealt_from is None and item.resting == (spot, pictures, not spot.buried):
                continue
            if dealt_from is not None:
                # From the stock, so that nobody can follow a known card to a hidden place.
                item.dress(spot, pictures, visible=False)
                item.setPos(dealt_from)
                if not spot.buried:
                    pictures.card(card, spot)  # Rendered now, so that no frame waits for it.
            seen = item.pixmap().width() > 0
            turns = spot.face_up and seen and not item.face_up
            shows = seen or not spot.buried or card in delays
            if shows and (turns or item.pos() != spot.rect.topLeft()):
                item.resting = None
                if not seen and dealt_from is None and delays.get(card):
                    self._waiting[card] = before[card]
                self._flights[card] = _Flight(item.pos(), delays.get(card, 0), turns)
            elif shows:
                # What it shows changes as the others leave, and until then they hide it.
                item.resting = None
                self._flights[card] = _Flight(item.pos(), -flight_ms, turns=False)
            else:
                item.rest(spot, pictures, visible=False)
        self._flight_ms = flight_ms
        self._animation.setDuration(int(flight_ms + max(delays.values(), default=0)))
        self._animation.start()

    def refit(self, spots: dict[Card, Spot], pictures: Pictures) -> None:
        """For a new size or look. Cards in flight fly on."""
        self._spots, self._pictures, self._waiting = spots, pictures, {}
        for card, spot in spots.items():
            if card not in self._flights:
                shown = not spot.buried or (self.are_moving and self.items[card].isVisible())
                self.items[card].rest(spot, pictures, shown)

    def carry(self, cards: Sequence[Card], offset: QPointF) -> None:
        self._carried = cards
        for card in cards:
            self._flights.pop(card, None)
            spot, item = self._spots[card], self.items[card]
            item.dress(spot, self._pictures, visible=True)
            item.resetTransform()
            item.setPos(spot.rect.topLeft() + offset)
            item.setZValue(CARRIED + spot.level)
        # What lay under the card shows while it is away.
        under = self._spots[cards[0]]
        for card, spot in self._spots.items():
            is_next = spot.level == under.level - 1
            if is_next and (spot.side or (spot.buried and spot.rect.contains(under.rect.center()))):
                whole = spot._replace(side=None, covered=spot.covered and not spot.side)
                self.items[card].dress(whole, self._pictures, visible=True)

    def _advance(self) -> None:
        if not (now := self._animation.currentTime()):
            # Nothing has moved yet, so nothing needs painting.
            return
        if self._waiting:
            self._show_waiting(now)
        for card, flight in list(self._flights.items()):
            spot, item = self._spots[card], self.items[card]
            progress = (now - flight.delay) / self._flight_ms
            if progress >= 1:
                item.rest(spot, self._pictures, visible=True)
                del self._flights[card]
                self._hide_under(spot)
            elif progress >= 0:
                share = _EASE.valueForProgress(progress)
                item.dress(spot, self._pictures, visible=True)
                item.setZValue(spot.level + (0 if _stays_in_pile(flight, spot) else IN_THE_AIR))
                item.setPos(flight.origin + (spot.rect.topLeft() - flight.origin) * share)
                opened = 0.3 + 0.7 * share if flight.turns else 1
                item.setTransform(
                    QTransform(opened, 0, 0, 1, (1 - opened) * spot.rect.width() / 2, 0)
                )

    def _show_waiting(self, now: int) -> None:
        """The top one in each place, so that no pile looks empty before it is."""
        self._waiting = {
            card: spot
            for card, spot in self._waiting.items()
            if card in self._flights and now < self._flights[card].delay
        }
        lowest_first = sorted(self._waiting.items(), key=lambda each: each[1].level)
        for card, spot in {each[1].rect.getRect(): each for each in lowest_first}.values():
            self.items[card].dress(spot, self._pictures, visible=True)

    def _hide_under(self, top: Spot) -> None:
        """Or the shadows of a pile's cards would add up to black."""
        for card, spot in self._spots.items():
            is_under = spot.buried and spot.level < top.level and spot.rect == top.rect
            if is_under and card not in self._flights:
                self.items[card].rest(spot, self._pictures, visible=False)

    def _land(self) -> None:
        self._flights = {}
        for card, spot in self._spots.items():
            if card not in self._carried:
                self.items[card].rest(spot, self._pictures, not spot.buried)


def _stays_in_pile(flight: _Flight, spot: Spot) -> bool:
    offset = flight.origin - spot.rect.topLeft()
    return offset.x() == 0 and abs(offset.y()) < spot.rect.width()
