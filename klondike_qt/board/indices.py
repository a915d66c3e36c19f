"""Where the ranks and suits of the face-up cards are. No mark is painted there."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QRegion

from ..engine import Card
from ..storage.looks import Face
from .art.faces import GIANT_INDEX_HEIGHT, INDEX_HEIGHT, SHARE_ABOVE_INDEX
from .layout import Layout, Spot
from .pictures import Pictures


def index_region(layout: Layout, pictures: Pictures, within: QRectF) -> QRegion:
    region = QRegion()
    for _, boxes in _showing(layout, pictures, within):
        for box in boxes:
            region += box
    return region


def strip_region(layout: Layout, pictures: Pictures) -> QRegion:
    """Of each card, the whole width from its top to below its rank and suit."""
    region = QRegion()
    for spot, boxes in _showing(layout, pictures, QRectF(QPointF(), layout.size)):
        strip = spot.rect.toRect()
        strip.setBottom(max(strip.top() + int(spot.strip or 0), *(box.bottom() for box in boxes)))
        strip.setWidth(int(spot.side or strip.width()))
        region += strip
    return region


def share_under(mark: QRegion, cover: QRegion) -> float:
    def area(region: QRegion) -> int:
        # PySide's stubs lack QRegion.__iter__.
        return sum(rect.width() * rect.height() for rect in region)  # type: ignore[attr-defined]

    return area(mark & cover) / max(1, area(mark))


def _showing(
    layout: Layout, pictures: Pictures, within: QRectF
) -> Iterator[tuple[Spot, list[QRect]]]:
    for card, spot in layout.cards.items():
        if spot.face_up and not spot.buried and spot.rect.intersects(within):
            yield spot, index_boxes(card, spot, pictures)


def index_boxes(card: Card, spot: Spot, pictures: Pictures) -> list[QRect]:
    """A close box round the rank, and one round the suit."""
    look, guise, width = pictures.look, pictures.guise(spot), spot.rect.width()
    height = spot.rect.height() / width
    strip = min((guise.strip or 0) / width, height)
    is_reversed = look.is_reversed(card)
    if look.face is Face.TRADITIONAL:
        boxes = _traditional(strip, is_fanned=guise.side is not None)
    elif guise.side is not None:
        boxes = [QRectF(0.05, 0.05, guise.side / width - 0.08, strip + 0.45)]
    elif look.face is Face.LARGE:
        boxes = _side_by_side(strip, INDEX_HEIGHT * strip, SHARE_ABOVE_INDEX, 0.43, is_reversed)
    elif guise.covered:
        boxes = _side_by_side(
            strip, GIANT_INDEX_HEIGHT * strip, SHARE_ABOVE_INDEX, 0.5, is_reversed
        )
    elif height < 1.31:
        boxes = _side_by_side(height, min(0.91 * height, 0.8), 0.5, 0.5, is_reversed)
    else:
        rank = QRectF(0.055, 0.055, 0.89, 0.64 * (height - 0.165))
        suit = height - rank.bottom() - 0.11
        boxes = [rank, QRectF((1 - suit) / 2, rank.bottom() + 0.055, suit, suit + 0.03)]
    scaled = (QRectF(box.topLeft() * width, box.size() * width) for box in boxes)
    return [box.translated(spot.rect.topLeft()).toAlignedRect() for box in scaled]


# The rest is in card widths, and follows the faces' art. A test compares it with their ink.


def _traditional(strip: float, is_fanned: bool) -> list[QRectF]:
    tall = min(0.185, 0.76 * strip)
    top = min(0.055, 0.6 * (strip - tall))
    if is_fanned:
        return [QRectF(0.05, top, 0.34, 0.45)]
    return [QRectF(0.05, top, 0.25, tall), QRectF(0.76, top, 0.2, tall)]


def _side_by_side(
    band: float, tall: float, share_above: float, widest: float, is_reversed: bool
) -> list[QRectF]:
    rank = QRectF(0.055, share_above * (band - tall), min(widest, 1.4 * tall), tall)
    side = min(tall, 0.37)
    suit = QRectF(0.945 - side, rank.center().y() - side / 2, side, side)
    if is_reversed:
        # In the middle of a panel that fills the rest of the band.
        suit.moveLeft((1.085 + min(widest, 1.25 * tall) - side) / 2)
        suit.moveTop((band - side) / 2)
    return [rank, suit]
