"""The place beside or below the board: a note's words, then a panel, then the note's buttons."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyle, QWidget

from ...model.activity import Offer
from ...narration.text import tr
from ..covers.parts import TableButton, type_of
from .buttons import Buttons
from .label import Words
from .pages import height_of, pages_of

_SHRINKING = 0.92
_LEAST_TYPE = 8
_LEAST_LINES = 3
_BUTTON_TYPE = 0.9
_WORDS_SHARE_ABOVE_A_PANEL = 0.55


class Side(QWidget):
    """Buttons lie at its foot, so that they stay under the pointer as the words change."""

    def __init__(self, parent: QWidget, run: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.words = Words(self)
        self.more = TableButton(self, self.turn_page)
        self.buttons = Buttons(self, run)
        self.pages, self._page = [""], 0
        self._text = ""
        self._words_room = QRect()

    def present(self, note: Offer, main: str, panel: QWidget | None, font: QFont) -> None:
        """Type shrinks only where the buttons would leave no room for words."""
        if note.text != self._text:
            self._text, self._page = note.text, 0
        self.buttons.show(note.buttons, main)
        pixels: float = font.pixelSize()
        while not self._arrange(type_of(pixels, font.bold()), panel) and pixels > _LEAST_TYPE:
            pixels *= _SHRINKING
        self._show_page()

    @property
    def is_on_last_page(self) -> bool:
        return self._page == len(self.pages) - 1

    def turn_page(self) -> None:
        self._page = (self._page + 1) % len(self.pages)
        self._show_page()

    def _show_page(self) -> None:
        self._page = min(self._page, len(self.pages) - 1)
        text, room = self.pages[self._page], QRect(self._words_room)
        room.setHeight(height_of(text, self.words.font(), room.width()))
        self.words.setText(text)
        self.words.setGeometry(room)
        self.words.setVisible(bool(text))
        self.more.set_label(self._more_label(self.is_on_last_page))
        if len(self.pages) == 1 and self.window().focusWidget() is self.more:
            self.buttons.focus_orphaned.emit()
        self.more.setVisible(len(self.pages) > 1)

    @staticmethod
    def _more_label(is_last: bool) -> str:
        #: Buttons under a long text that is shown a page at a time.
        return tr("Read again") if is_last else tr("Read on")

    def _arrange(self, font: QFont, panel: QWidget | None) -> bool:
        """Whether all of it fits in this type."""
        gap = max(6, min(font.pixelSize() // 2, self.height() // 40))
        room = self.rect().adjusted(2 * gap, gap * 3 // 2, -2 * gap, -gap)
        self.words.setFont(font)
        for button in (self.more, *self.buttons.shown):
            button.setFont(type_of(_BUTTON_TYPE * font.pixelSize(), font.bold()))
        for row in reversed(self._rows(room.width(), gap)):
            room.setBottom(self._put_row(row, room, gap) - gap)
        if panel:
            needed = height_of(self._text, font, room.width()) if self._text else 0
            above = min(needed, round(_WORDS_SHARE_ABOVE_A_PANEL * room.height()))
            panel.setGeometry(room.adjusted(-gap, above + gap if above else -gap // 2, gap, 0))
            room.setHeight(above)

        def fits(text: str) -> bool:
            return height_of(text, font, room.width()) <= room.height()

        if self._text and not fits(self._text):
            self.more.set_label(max(map(self._more_label, (False, True)), key=len))
            room.setBottom(self._put_row([self.more], room, gap) - gap)
        least = min(
            _LEAST_LINES * QFontMetrics(font).height(), height_of(self._text, font, room.width())
        )
        if self._text and room.height() < least:
            self.pages, self._words_room = [self._text], room
            return False
        self.pages, self._words_room = pages_of(self._text, fits), room
        return room.height() >= 0 and all(each.keeps_words_whole for each in self.buttons.shown)

    def _rows(self, width: int, gap: int) -> list[list[TableButton]]:
        rows: list[list[TableButton]] = []
        left = 0
        for button in self.buttons.shown:
            if button.sizeHint().width() > left:
                rows.append([])
                left = width
            rows[-1].append(button)
            left -= button.sizeHint().width() + gap
        return rows

    def _put_row(self, row: list[TableButton], room: QRect, gap: int) -> int:
        """Along the foot of the room, and as wide. Gives the row's top."""
        spare = room.width() + gap - sum(button.sizeHint().width() + gap for button in row)
        widths = [button.sizeHint().width() + spare // len(row) for button in row]
        height = max(map(TableButton.heightForWidth, row, widths))
        x, top = room.x(), room.bottom() + 1 - height
        for button, width in zip(row, widths, strict=True):
            rect = QRect(x, top, width, height)
            button.setGeometry(QStyle.visualRect(self.layoutDirection(), self.rect(), rect))
            x += width + gap
        return top

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().window())
