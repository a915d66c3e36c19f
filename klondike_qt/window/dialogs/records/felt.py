"""Pieces of the card table for a dialog: the cloth, and painted spots on it that take the focus."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleInterface,
    QColor,
    QFocusEvent,
    QFont,
    QFontMetricsF,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QAccessibleWidget, QApplication, QWidget

from ....board import art
from ...mirroring import key_in_reading_order
from ..base import Dialog

CORNER = 10
# Around each spot, for the focus ring.
MARGIN = 6
# Text on the cloth starts a little larger than a dialog's.
_USUAL_POINT_SIZE, _SMALLEST_POINT_SIZE = 13, 6
_PRESS = QAccessibleActionInterface.pressAction()
_Flag = Qt.AlignmentFlag
CENTRE, LEFT, RIGHT = (
    _Flag.AlignVCenter | side for side in (_Flag.AlignHCenter, _Flag.AlignLeft, _Flag.AlignRight)
)


def scaled(font: QFont, factor: float, bold: bool = True) -> QFont:
    font = QFont(font)
    font.setPointSizeF(max(1, font.pointSizeF() * factor))
    font.setBold(bold)
    return font


def fitting(font: QFont, room: QRectF, text: str) -> QFont:
    while font.pointSizeF() > _SMALLEST_POINT_SIZE:
        needed = QFontMetricsF(font).boundingRect(room, Qt.TextFlag.TextWordWrap, text)
        if needed.width() <= room.width() + 1 and needed.height() <= room.height() + 1:
            break
        font = scaled(font, 0.95, font.bold())
    return font


def write(
    painter: QPainter,
    room: QRectF,
    text: str,
    colour: str,
    font: QFont,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Wrapped between words, and made smaller rather than cut off."""
    flags = align | Qt.TextFlag.TextWordWrap
    # Left and right swap sides with the language, even for a text that is only a number.
    painter.setLayoutDirection(QApplication.layoutDirection())
    painter.setFont(fitting(font, room, text))
    painter.setPen(QColor(colour))
    painter.drawText(room, flags | Qt.TextFlag.TextDontClip, text)


def paint_ring(painter: QPainter, around: QRectF, look: art.Look) -> None:
    marks, table = look.colours.marks, look.colours.table
    bold, fine = ((marks.casing, 10), (marks.focus, 6)), ((table.key, 7), (table.laurel, 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in fine if look.is_ornate else bold:
        painter.setPen(QPen(QColor(colour), width))
        painter.drawRoundedRect(around.adjusted(-1, -1, 1, 1), CORNER + 1, CORNER + 1)


class Painted(QWidget):
    """Paints itself smoothly in the colours of the player's table."""

    role = QAccessible.Role.Client

    def __init__(self, look: art.Look, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.look, self.colours = look, look.colours.table
        font = QApplication.font()
        self.setFont(scaled(font, max(1, _USUAL_POINT_SIZE / font.pointSizeF()), bold=False))

    @property
    def line(self) -> int:
        return self.fontMetrics().lineSpacing()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        """A piece of the cloth."""
        painter.setPen(QPen(self.palette().mid().color(), 1.5))
        painter.setBrush(art.table_brush(self.look, self.height()))
        painter.drawRoundedRect(self.rect().toRectF().adjusted(1, 1, -1, -1), CORNER, CORNER)

    def paint_plate(self, painter: QPainter, room: QRectF, is_lit: bool = False) -> None:
        edge = QColor(self.colours.sign)
        edge.setAlphaF(0.45 if self.colours.texture else 1)
        painter.setPen(QPen(edge, 1.5))
        painter.setBrush(QColor(self.colours.key_number if is_lit else self.colours.key))
        painter.drawRoundedRect(room, CORNER, CORNER)


class Spot(Painted):
    """Of a parent's spots, Tab stops at only one, and the arrows reach the others."""

    # All that it shows. Readers fetch it, since setting many accessible names floods them.
    spoken = ""
    is_open = True
    # As for the cards: readers add no role word to a list item that is selected.
    role = QAccessible.Role.ListItem
    # What a screen reader's press does, if anything.
    press: Callable[[], None] | None = None

    def __init__(self, look: art.Look, parent: QWidget | None = None) -> None:
        super().__init__(look, parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    @property
    def room(self) -> QRectF:
        return self.rect().toRectF().adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)

    @property
    def is_tab_stop(self) -> bool:
        return self.focusPolicy() == Qt.FocusPolicy.StrongFocus

    @property
    def is_selected(self) -> bool:
        return self.hasFocus()

    def become_tab_stop(self) -> None:
        for spot in self._group():
            policy = Qt.FocusPolicy.ClickFocus if spot.is_open else Qt.FocusPolicy.NoFocus
            spot.setFocusPolicy(Qt.FocusPolicy.StrongFocus if spot is self else policy)
            spot.update()

    def paint_focus(self, painter: QPainter) -> None:
        if self.hasFocus():
            paint_ring(painter, self.room, self.look)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.become_tab_stop()
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Every arrow goes through them in reading order, so that a listener misses none."""
        group, key = [spot for spot in self._group() if spot.is_open], Qt.Key
        here = group.index(self)
        targets: dict[int, int] = {key.Key_Home: 0, key.Key_End: len(group) - 1}
        targets |= dict.fromkeys((key.Key_Left, key.Key_Up), max(here - 1, 0))
        targets |= dict.fromkeys((key.Key_Right, key.Key_Down), min(here + 1, len(group) - 1))
        if (pressed := key_in_reading_order(self, event)) in targets:
            group[targets[pressed]].setFocus()
        else:
            event.ignore()

    def _group(self) -> list["Spot"]:
        parent = self.parent()
        return [each for each in parent.children() if isinstance(each, Spot)] if parent else []


class FeltDialog(Dialog):
    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        """What lies on the cloth paints its own ring, which shows there."""
        super()._focus_moved(old, None if new and isinstance(new.parent(), Painted) else new)


def square_at(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


class _SpotInterface(QAccessibleWidget):
    def __init__(self, spot: Spot) -> None:
        super().__init__(spot, spot.role)
        self._spot = spot

    def text(self, kind: QAccessible.Text) -> str:
        return self._spot.spoken if kind == QAccessible.Text.Name else super().text(kind)

    def state(self) -> QAccessible.State:
        state = super().state()
        state.selectable, state.selected = True, self._spot.is_selected
        state.disabled = not self._spot.is_open
        return state

    def actionNames(self) -> list[str]:
        can_press = self._spot.press and self._spot.is_open
        return [_PRESS] * bool(can_press) + super().actionNames()

    def doAction(self, name: str) -> None:
        if name != _PRESS:
            super().doAction(name)
        elif self._spot.press and self._spot.is_open:
            self._spot.press()


def _interface_for(_class_name: str, widget: QObject) -> QAccessibleInterface | None:
    if isinstance(widget, Spot):
        return _SpotInterface(widget)
    return QAccessibleWidget(widget, widget.role) if isinstance(widget, Painted) else None


QAccessible.installFactory(_interface_for)
