"""Type and buttons in the table's own colours."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
)
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from ...board.art import Look
from ...board.art.colours import clearest_on, mixed
from ...board.art.shapes import inset, rounded
from ..toolbar import LEAST_TARGET
from ..words.label import paint_words
from ..words.pages import height_of


def usual_pixels() -> int:
    """The size of the player's text."""
    return QFontInfo(QApplication.font()).pixelSize()


def type_of(pixels: float, bold: bool = False) -> QFont:
    font = QFont(QApplication.font())
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    # Hinted letters would not keep their widths when they are scaled.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def dress(widget: QWidget, look: Look) -> None:
    """Its buttons, and the focus ring round them, take their colours from its palette."""
    table, palette, roles = look.colours.table, widget.palette(), QPalette.ColorRole
    # A deeper shade lets gold reach full contrast on every cloth.
    ground = mixed(table.key, "#000000", 0.3) if table.texture else table.key
    ink = clearest_on(ground, table.key_number)
    accent = clearest_on(ground, table.laurel, ink)
    for role, colour in (
        (roles.Window, ground),
        (roles.WindowText, ink),
        (roles.Accent, accent),
    ):
        palette.setColor(role, QColor(colour))
    widget.setPalette(palette)


def paint_plaque(
    painter: QPainter, room: QRectF, unit: float, ground: QColor, edge: QColor
) -> None:
    """A plate with a double line round it, whose outer one is three units wide."""
    outer, faint = inset(room, 2 * unit), QColor(edge)
    faint.setAlphaF(0.5)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(rounded(outer, 22 * unit), ground)
    painter.strokePath(rounded(outer, 22 * unit), QPen(edge, 3 * unit))
    painter.strokePath(rounded(inset(outer, 7 * unit), 15 * unit), QPen(faint, unit))


def button_size(label: str, font: QFont) -> QSize:
    metrics = QFontMetrics(font)
    width = metrics.horizontalAdvance(label) + 1.5 * metrics.height()
    return QSize(round(width), max(LEAST_TARGET, round(1.9 * metrics.height())))


class TableButton(QPushButton):
    def __init__(self, parent: QWidget, run: Callable[[], object], is_main: bool = False) -> None:
        super().__init__(parent)
        self.is_main = is_main
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # A click leaves the focus where it is.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: run())

    def set_label(self, text: str, is_main: bool = False) -> None:
        self.is_main = is_main
        self.setText(text.replace("&", "&&"))
        self.update()

    @property
    def keeps_words_whole(self) -> bool:
        """Whether its lines break only between words."""
        room = QRect(0, 0, self.width() - 2 * self._margin, 0)
        needed = self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, self._label)
        return needed.width() <= room.width()

    @property
    def _label(self) -> str:
        return self.text().replace("&&", "&")

    @property
    def _margin(self) -> int:
        return self.fontMetrics().height() // 3

    def sizeHint(self) -> QSize:
        return button_size(self._label, self.font())

    def heightForWidth(self, width: int) -> int:
        words = height_of(self._label, self.font(), width - 2 * self._margin)
        return max(LEAST_TARGET, words + 2 * self._margin)

    def paintEvent(self, _event: QPaintEvent) -> None:
        palette, line = self.palette(), max(2.0, self.height() / 24)
        accent, ground = palette.accent().color(), palette.window().color()
        is_filled = self.is_main != self.isDown()
        if self.underMouse():
            accent, line = palette.windowText().color(), 1.6 * line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(accent, line))
            painter.setBrush(accent if is_filled else ground)
            shape = QRectF(self.contentsRect()).adjusted(line, line, -line, -line)
            painter.drawRoundedRect(shape, self.height() / 5, self.height() / 5)
            painter.setPen(ground if is_filled else palette.windowText().color())
            paint_words(painter, self, self._label, self._margin, centred=True)
