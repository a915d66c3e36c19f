"""Large buttons with a picture over their words, and named rows of them."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QSizePolicy

from ...access.grouping import Grouping
from ...board.art.shapes import inset, saved
from ..plates import CORNER, outline, paint_plate
from ..toolbar import LEAST_TARGET
from ..words.pages import widest_word

# Paints within a room, in this ink where it has no colours of its own.
Picture = Callable[[QPainter, QRectF, QColor], None]
GAP = 8
MARGIN = 4
_PADDING = 8
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}
_WORDS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_Value = TypeVar("_Value")


class Tile(QPushButton):
    """A button, or in a `TileChoice` a radio button.

    It asks for `picture_height`, and the picture takes whatever height the words leave.
    """

    def __init__(self, text: str, picture: Picture) -> None:
        super().__init__(text)
        self._picture = picture
        self.words_height = self.picture_height = 0
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def least_width(self) -> int:
        return widest_word(self.text(), self._font) + 2 * _PADDING + 4

    def words_height_at(self, width: int) -> int:
        room = QRect(0, 0, width - 2 * _PADDING, 0)
        return QFontMetrics(self._font).boundingRect(room, _WORDS, self.text()).height()

    @property
    def _font(self) -> QFont:
        font = self.font()
        font.setBold(True)
        return font

    def sizeHint(self) -> QSize:
        height = self.words_height + self.picture_height + 2 * _PADDING
        return QSize(self.least_width, max(LEAST_TARGET, height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt looks only in the arrow's own direction, which a listener cannot know."""
        if (step := _STEPS.get(Qt.Key(event.key()))) is None or not self.isCheckable():
            super().keyPressEvent(event)
            return
        if self.isRightToLeft() and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step = -step
        tiles = self.group().buttons()
        following = tiles[(tiles.index(self) + step) % len(tiles)]
        following.setChecked(True)
        following.setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, _event: QPaintEvent) -> None:
        palette, whole = self.palette(), QRectF(self.rect())
        is_lit = self.isChecked() or self.isDown()
        ink = (palette.highlightedText() if is_lit else palette.text()).color()
        fill = palette.highlight() if is_lit else palette.base()
        words = inset(whole, _PADDING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_plate(
                painter, whole, fill, None if is_lit else outline(palette, self.underMouse())
            )
            if self.hasFocus():
                # The dialog's ring alone would merge with a lit tile.
                paint_plate(painter, inset(whole, 2), QBrush(), QPen(ink, 2), CORNER - 2)
            if self.picture_height:
                needed = self.words_height or self.words_height_at(self.width())
                with saved(painter):
                    self._picture(painter, words.adjusted(0, 0, 0, -needed - 4), ink)
                words.setTop(words.bottom() - needed)
            painter.setFont(self._font)
            painter.setPen(ink)
            painter.drawText(words, _WORDS, self.text())


class TileRow(Grouping):
    """A reader says its name as the focus comes in."""

    def __init__(self, name: str, tiles: Sequence[Tile]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.tiles, self.lines = tiles, 1
        # Now, so that they come in the order of Tab where the row does.
        for tile in tiles:
            tile.setParent(self)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self._grid.setSpacing(GAP)

    def fill(self, width: int) -> None:
        """As many side by side as their longest word allows."""
        tiles, room = self.tiles, width - 2 * MARGIN + GAP
        most = max(1, room // (max(tile.least_width for tile in tiles) + GAP))
        self.lines = ceil(len(tiles) / most)
        across = ceil(len(tiles) / self.lines)
        height = max(tile.words_height_at(room // across - GAP) for tile in tiles)
        for index, tile in enumerate(tiles):
            tile.words_height = height
            self._grid.addWidget(tile, *divmod(index, across))
            self._grid.setColumnStretch(index % across, 1)

    def show_pictures(self, height: int) -> None:
        for tile in self.tiles:
            tile.picture_height = height
            tile.updateGeometry()


class TileChoice(TileRow, Generic[_Value]):
    """A row of which exactly one is chosen."""

    def __init__(self, name: str, by_value: Mapping[_Value, Tile], chosen: _Value) -> None:
        super().__init__(name, list(by_value.values()))
        self.by_value = by_value
        self.group = QButtonGroup(self)
        for tile in by_value.values():
            tile.setCheckable(True)
            # This is what makes it a radio button to a screen reader.
            tile.setAutoExclusive(True)
            self.group.addButton(tile)
        self.choose(chosen)

    def choose(self, chosen: _Value) -> None:
        policy = Qt.FocusPolicy
        for value, tile in self.by_value.items():
            # Tab stops at the chosen one alone. Qt keeps that so as the focus moves the choice.
            tile.setFocusPolicy(policy.StrongFocus if value == chosen else policy.ClickFocus)
        self.by_value[chosen].setChecked(True)

    @property
    def value(self) -> _Value:
        return next(value for value, tile in self.by_value.items() if tile.isChecked())
