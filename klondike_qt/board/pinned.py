"""What stays in sight when zoomed in: the columns' numbers, the waste's card and an overview."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsScene

from ..engine import Card, Pile, Position
from ..engine.position import Place
from ..narration.names import pile_name
from .art.colours import clearest_on
from .art.shapes import inset
from .items import PINNED, PictureItem
from .layout import DOWN_STRIP, STRIP, Layout, Spot
from .pictures import Pictures

# Shares of the view.
_OVERVIEW = 0.17
_WIDEST_CARD = 0.23
_TALLEST_CARD = 0.31
# A card cut down to its rank and suit, in card widths.
_CARD_HEIGHT = 0.6
# How far a number steps aside for the count of face-down cards, in card widths.
_ASIDE = 0.36
# A rank cannot be read once so much of its card is above the view, in card widths.
_RANK_LOST = 0.12
_BORDER = 6
_DIMMED = 0.35


class Pinned:
    """They lie in the view's bottom corners, and the table scrolls far enough to clear them."""

    def __init__(self, scene: QGraphicsScene, numbers: dict[Pile, PictureItem]) -> None:
        self._numbers = numbers
        self._overview = PictureItem(scene, PINNED + 1)
        self._frame = scene.addRect(QRectF())
        self._mat = scene.addRect(QRectF())
        self._card = PictureItem(scene, PINNED + 2)
        self._frame.setZValue(PINNED + 2)
        self._mat.setZValue(PINNED + 1)
        self._drawn: tuple[object, ...] = ()
        self.overview = self.waste = QRectF()

    def hide(self) -> None:
        self.overview = self.waste = QRectF()
        for item in (self._overview, self._frame, self._mat, self._card):
            item.hide()

    def show(
        self,
        visible: QRectF,
        position: Position,
        layout: Layout,
        pictures: Pictures,
        lit: list[QRectF],
        held: Place | None,
    ) -> None:
        for pile, rect in layout.numbers.items():
            y = min(max(rect.y(), visible.top()), visible.bottom() - rect.height())
            number, corner = self._numbers[pile], QPointF(rect.x(), y)
            top, is_counted = layout.slots[pile].top(), position.tableau[pile.number - 1].down
            first_card = top + (DOWN_STRIP * rect.width() if is_counted else 0)
            if y >= first_card + _RANK_LOST * rect.width():
                # A bare number would pass for the rank that has gone out of sight.
                number.draw(corner, pictures.column_name, rect.size(), pile_name(pile))
            else:
                aside = QPointF(
                    _ASIDE * rect.width() if is_counted and rect.y() < y < first_card else 0, 0
                )
                number.draw(corner - aside, pictures.column_number, rect.size(), pile.number)
            number.setZValue(PINNED)
        waste_is_left = layout.slots[Pile.WASTE].center().x() < layout.size.width() / 2
        room = inset(visible, 2 * _BORDER)
        # It takes no card, and would hide a column that does.
        is_in_the_way = held is not None and held.pile is not Pile.WASTE
        card = None if is_in_the_way else position.top(Pile.WASTE)
        self._show_waste(room, waste_is_left, card, layout, pictures)
        size = layout.size * (_OVERVIEW * visible.width() / layout.size.width())
        self.overview = _in_corner(room, size, not waste_is_left)
        if self._drawn != (drawn := (position, layout.size, size, pictures, lit)):
            self._drawn = drawn
            self._overview.setPixmap(_overview(size, layout, pictures, lit))
        self._overview.setPos(self.overview.topLeft() - QPointF(_BORDER, _BORDER))
        self._overview.show()
        shown = visible.intersected(QRectF(QPointF(), layout.size))
        self._frame.setRect(self._to_overview(layout).mapRect(shown))
        self._frame.setPen(QPen(QColor(pictures.look.colours.marks.focus), 4))
        self._frame.show()

    def dim_waste(self, is_dimmed: bool) -> None:
        """It lies over a hint's veil, where it would pass for the card to move."""
        self._card.setOpacity(_DIMMED if is_dimmed else 1)

    def pointed_at(self, point: QPointF, layout: Layout) -> QPointF:
        """The point of the table that this point of the overview stands for."""
        return self._to_overview(layout).inverted()[0].map(point)

    def _to_overview(self, layout: Layout) -> QTransform:
        scale = self.overview.width() / layout.size.width()
        return QTransform(scale, 0, 0, scale, self.overview.x(), self.overview.y())

    def _show_waste(
        self, room: QRectF, is_left: bool, card: Card | None, layout: Layout, pictures: Pictures
    ) -> None:
        rect = layout.places[Place(Pile.WASTE)]
        index = QRectF(rect.topLeft(), QSizeF(rect.width(), STRIP * rect.width()))
        is_wanted = card is not None and not inset(room, -3 * _BORDER).contains(index)
        self._mat.setVisible(is_wanted)
        self._card.setVisible(is_wanted)
        self.waste = QRectF()
        if card and is_wanted:
            most = min(_WIDEST_CARD * room.width(), _TALLEST_CARD * room.height() / _CARD_HEIGHT)
            width = int(min(rect.width(), most))
            self.waste = _in_corner(room, QSizeF(width, int(_CARD_HEIGHT * width)), is_left)
            spot = Spot(self.waste, 0, True, int(STRIP * width))
            self._card.put(
                pictures.card(card, spot), self.waste.topLeft() + pictures.card_offset(spot)
            )
            table = pictures.look.colours.table
            self._mat.setRect(inset(self.waste, -_BORDER - 2))
            self._mat.setBrush(QColor(table.cloth))
            self._mat.setPen(QPen(QColor(clearest_on(table.cloth, table.key_number)), 3))


def _in_corner(room: QRectF, size: QSizeF, is_left: bool) -> QRectF:
    x = room.left() if is_left else room.right() - size.width()
    return QRectF(QPointF(round(x), round(room.bottom() - size.height())), size)


def _overview(size: QSizeF, layout: Layout, pictures: Pictures, lit: list[QRectF]) -> QPixmap:
    colours, whole = pictures.look.colours, size + QSizeF(2 * _BORDER, 2 * _BORDER)
    ink = QColor(clearest_on(colours.table.cloth, colours.face.paper, colours.face.edge))
    picture = QPixmap((whole * pictures.pixel_ratio).toSize())
    picture.setDevicePixelRatio(pictures.pixel_ratio)
    picture.fill(ink)
    with QPainter(picture) as painter:
        painter.fillRect(inset(QRectF(QPointF(), whole), 2), QColor(colours.table.cloth))
        painter.translate(_BORDER, _BORDER)
        painter.scale(size.width() / layout.size.width(), size.width() / layout.size.width())
        painter.setPen(QPen(QColor(colours.table.sign), 0))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for slot in layout.slots.values():
            painter.drawRect(
                slot.intersected(QRectF(slot.topLeft(), QSizeF(slot.width(), slot.width())))
            )
        painter.setPen(QPen(QColor(colours.table.cloth), 0))
        for spot in sorted(layout.cards.values(), key=lambda spot: spot.level):
            if not spot.buried:
                painter.setBrush(ink if spot.face_up else QColor(colours.back.pattern))
                painter.drawRect(spot.rect)
        for rect in lit:
            painter.fillRect(rect, QColor(colours.marks.hint))
    return picture
