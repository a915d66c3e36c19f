"""What cards do under quiet marks: a held one lifts, and a refused one shakes its head."""

from collections.abc import Sequence
from dataclasses import replace
from math import pi, sin

from PySide6.QtCore import QObject, QPointF, QVariantAnimation
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem

from ..engine.position import Place
from .indices import index_region
from .layout import Layout
from .pictures import Pictures

# In card widths.
_RISE, _ASIDE, _CLEARANCE = 0.07, 0.04, 0.03
_SWINGS = 3


def lifted(layout: Layout, held: Place, pictures: Pictures) -> Layout:
    """The held cards go up and aside, as far as the ranks and suits around them allow."""
    run, width = layout.run_from(held).toRect(), layout.card_width
    cards = layout.stacks[held.pile][-1 - held.depth :]
    others = replace(layout, cards={c: s for c, s in layout.cards.items() if c not in cards})
    taken = index_region(others, pictures, run.adjusted(-int(width), -int(width), 0, 0).toRectF())
    rise, aside = round(_RISE * width), round(_ASIDE * width)
    clear = round(_CLEARANCE * width)
    run.adjust(-clear, -clear, 0, 0)
    while rise and taken.intersects(run.translated(0, -rise)):
        rise -= 1
    while aside and taken.intersects(run.translated(-aside, -rise)):
        aside -= 1
    offset = QPointF(-aside, -rise)
    spots = {card: layout.cards[card] for card in cards}
    places = (Place(held.pile, depth) for depth in range(held.depth + 1))
    return replace(
        layout,
        cards=layout.cards
        | {c: s._replace(rect=s.rect.translated(offset)) for c, s in spots.items()},
        places=layout.places | {each: layout.places[each].translated(offset) for each in places},
    )


class Shake(QVariantAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._items: Sequence[QGraphicsItem] = ()
        self._reach = 0.0
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._swing)

    def begin(self, items: Sequence[QGraphicsItem], reach: float, ms: int) -> None:
        self.end()
        self._items, self._reach = items, reach
        self.setDuration(ms)
        self.start()

    def end(self) -> None:
        self.stop()
        self._swing(1)
        self._items = ()

    def _swing(self, progress: float) -> None:
        across = round(self._reach * (1 - progress**2) * sin(2 * pi * _SWINGS * progress))
        for item in self._items:
            item.setTransform(QTransform.fromTranslate(across, 0))
