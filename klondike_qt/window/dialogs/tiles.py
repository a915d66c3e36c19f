"""Large buttons with a picture over their words."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QPushButton, QRadioButton, QSizePolicy

from ...board.art.shapes import fitted, inset
from ..toolbar import LEAST_TARGET

# Paints within PICTURE, in this ink where it has no colours of its own.
Picture = Callable[[QPainter, QColor], None]
PICTURE = QRectF(-90, -50, 180, 100)
_PADDING = 8
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_WORDS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Face:
    """What a tile shows. Its size is settled before it is laid out, from the room on the screen."""

    def __init__(self, button: QAbstractButton, picture: Picture) -> None:
        self._button, self._picture = button, picture
        self.words_height = self.picture_height = 0
        button.setAttribute(Qt.WidgetAttribute.WA_Hover)
        button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def least_width(self) -> int:
        metrics = QFontMetrics(self._font)
        return max(map(metrics.horizontalAdvance, self._button.text().split())) + 2 * _PADDING + 4

    @property
    def size(self) -> QSize:
        height = self.words_height + self.picture_height + 2 * _PADDING
        return QSize(self.least_width, max(LEAST_TARGET, height))

    def words_height_at(self, width: int) -> int:
        room = QRect(0, 0, width - 2 * _PADDING, 0)
        return QFontMetrics(self._font).boundingRect(room, _WORDS, self._button.text()).height()

    @property
    def _font(self) -> QFont:
        font = self._button.font()
        font.setBold(True)
        return font

    def paint(self) -> None:
        button, palette = self._button, self._button.palette()
        is_lit = button.isChecked() or button.isDown()
        ink = (palette.highlightedText() if is_lit else palette.text()).color()
        edge = palette.highlight() if is_lit or button.underMouse() else palette.mid()
        line = 4 if button.underMouse() else 1.5
        inner = button.rect() - QMargins(_PADDING, _PADDING, _PADDING, _PADDING)
        with QPainter(button) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge, line))
            painter.setBrush(palette.highlight() if is_lit else palette.base())
            painter.drawRoundedRect(inset(QRectF(button.rect()), line / 2), 9, 9)
            if button.hasFocus():
                # The dialog's ring alone would merge with a lit tile.
                painter.setPen(QPen(ink, 3))
                painter.drawRoundedRect(inset(QRectF(button.rect()), 4.5), 6, 6)
            if self.picture_height:
                room = QRectF(inner.x(), inner.y(), inner.width(), self.picture_height - 4)
                with fitted(painter, PICTURE, room):
                    self._picture(painter, ink)
            painter.setFont(self._font)
            painter.setPen(ink)
            painter.drawText(inner.adjusted(0, self.picture_height, 0, 0), _WORDS, button.text())


class ChoiceTile(QRadioButton):
    def __init__(self, text: str, picture: Picture) -> None:
        super().__init__(text)
        self.face = Face(self, picture)

    def sizeHint(self) -> QSize:
        return self.face.size

    def minimumSizeHint(self) -> QSize:
        return self.face.size

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt looks only in the arrow's own direction, which a listener cannot know."""
        if (step := _STEPS.get(Qt.Key(event.key()))) is None:
            super().keyPressEvent(event)
            return
        tiles = self.group().buttons()
        following = tiles[(tiles.index(self) + step) % len(tiles)]
        following.setChecked(True)
        following.setFocus(Qt.FocusReason.TabFocusReason)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, _event: QPaintEvent) -> None:
        self.face.paint()


class ActionTile(QPushButton):
    def __init__(self, text: str, picture: Picture) -> None:
        super().__init__(text)
        self.face = Face(self, picture)

    def sizeHint(self) -> QSize:
        return self.face.size

    def minimumSizeHint(self) -> QSize:
        return self.face.size

    def paintEvent(self, _event: QPaintEvent) -> None:
        self.face.paint()
