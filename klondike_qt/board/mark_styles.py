"""How each kind of mark looks, bold or quiet: the pictures that it is made of."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap, QRegion

from ..engine import Pile
from ..engine.position import Place
from .art.marks import badge_box
from .art.quiet_marks import HALO_REACH
from .art.shapes import inset
from .indices import index_region, share_under
from .items import FOCUS_RING, HALO, MARKS, TRAY
from .layout import Layout
from .pictures import Pictures

# From the lowest up, each with its bold weight in card widths.
_WEIGHTS = {
    "focus": 0.035,
    "mistake": 0.014,
    "spoken_of": 0.06,
    "refused": 0.06,
    "destination": 0.035,
    "hint": 0.035,
    "held": 0.035,
}
_LEAST_WEIGHT = 3.0
# A badge is left out if ranks and suits would cut away more of it than this.
_MOST_OF_BADGE_HIDDEN = 0.2
_QUIET_WEIGHT, _LEAST_QUIET_WEIGHT = 0.02, 2
_WITH_HALO = ("spoken_of", "destination", "hint", "held")
# In card widths.
_TRAY_SIDE, _TRAY_TOP, _TRAY_FOOT = 0.125, 0.04, 0.65


class Layer(NamedTuple):
    """`render` takes the area's size, and then the details."""

    area: QRectF
    level: float
    render: Callable[..., QPixmap]
    details: tuple[object, ...]

    def picture(self) -> QPixmap:
        return self.render(self.area.size(), *self.details)


Style = Callable[[str, QRectF, Layout, Pictures], Iterator[Layer]]


def bold(kind: str, rect: QRectF, layout: Layout, pictures: Pictures) -> Iterator[Layer]:
    if kind in ("held", "offered") and (place := layout.place_at(rect.center())):
        yield _tray(kind, rect, place, pictures)
    if kind == "offered":
        return
    # A thick ring would crowd the narrow strip of a covered card.
    most = max(_WEIGHTS["focus"] * layout.card_width, rect.height() / 8)
    least = _LEAST_QUIET_WEIGHT if kind == "mistake" else _LEAST_WEIGHT
    weight = max(least, min(_WEIGHTS[kind] * layout.card_width, most))
    margin = ceil(1.5 * weight)
    badge = QRegion(badge_box(rect, kind, pictures.look.face, weight).toRect())
    has_badge = share_under(badge, index_region(layout, pictures, rect)) <= _MOST_OF_BADGE_HIDDEN
    details = (kind, margin, weight, has_badge)
    yield Layer(inset(rect, -margin), _level(kind), pictures.mark, details)


def quiet(kind: str, rect: QRectF, layout: Layout, pictures: Pictures) -> Iterator[Layer]:
    weight = max(_LEAST_QUIET_WEIGHT, round(_QUIET_WEIGHT * layout.card_width))
    margin = 3 * weight
    yield Layer(inset(rect, -margin), _level(kind), pictures.line, (kind, margin, weight))
    if kind in _WITH_HALO:
        yield halo(kind, rect, pictures)


def halo(kind: str, rect: QRectF, pictures: Pictures) -> Layer:
    reach = ceil(HALO_REACH * rect.width())
    return Layer(inset(rect, -reach), HALO, pictures.halo, (kind, reach))


def _level(kind: str) -> float:
    return FOCUS_RING if kind == "focus" else MARKS + list(_WEIGHTS).index(kind)


def _tray(kind: str, cards: QRectF, place: Place, pictures: Pictures) -> Layer:
    width = cards.width()
    side, top = round(_TRAY_SIDE * width), round(_TRAY_TOP * width)
    # Below a column there is only felt. Other piles may have cards close under them.
    foot = round(_TRAY_FOOT * width) if place.pile.is_column else side
    foot += 2 * side * (place.pile is Pile.WASTE)
    area = cards.adjusted(-side, -top, side, foot)
    return Layer(area, TRAY, pictures.tray, (kind, cards.translated(-area.topLeft())))
