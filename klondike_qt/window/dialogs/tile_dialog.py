"""A dialog of named rows of tiles, whose pictures take what height the words leave."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QScrollArea, QWidget

from ..message_bar import plain_label
from ..toolbar import LEAST_TARGET
from ..words.pages import widest_word
from .base import Dialog
from .tiles import GAP, MARGIN, TileRow

# A title bar and a panel take their share of the screen.
_FRAME = QSize(16, 64)
_SMALLEST_PICTURE = 0.9  # In lines of text.


class TileDialog(Dialog):
    @property
    def screen_room(self) -> QSize:
        return self.screen().availableSize() - _FRAME

    def resize_for(self, characters: int, lines: int) -> None:
        """Before it opens, which is when Qt centres it."""
        super().resize_for(characters, lines)
        self.resize(self.usual_size)

    def lay_out(
        self,
        fields: Sequence[QWidget],
        widest: float,
        largest_picture: float,
        least_picture: float = 0,
    ) -> None:
        """A field's accessible name is its label. Sizes are in lines of text.

        The page scrolls rather than make a picture less than the least.
        """
        line, screen = self.fontMetrics().height(), self.screen_room
        rows = [field for field in fields if isinstance(field, TileRow)]
        page, label_width = self._page(fields)
        area = self.area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.body.addWidget(area, 1)
        margins = self.body.contentsMargins()
        width = min(round(widest * line), screen.width())
        inner = width - margins.left() - margins.right()
        bar = area.verticalScrollBar().sizeHint().width()
        for row in rows:
            row.fill(inner - bar - label_width - GAP - 2 * MARGIN)
        area.setWidget(page)
        around = margins.top() + margins.bottom() + self.body.spacing()
        around += max(LEAST_TARGET, self.buttons.sizeHint().height())
        height = page.heightForWidth(inner) + around + GAP
        lines = sum(row.lines for row in rows)
        picture = min(round(largest_picture * line), (screen.height() - height) // lines)
        picture = max(picture, round(least_picture * line))
        if picture >= _SMALLEST_PICTURE * line:
            for row in rows:
                row.show_pictures(picture)
            height += lines * picture
        self.usual_size = QSize(width, height).boundedTo(screen)

    def _page(self, fields: Sequence[QWidget]) -> tuple[QWidget, int]:
        """With the width of its labels."""
        page, metrics = QWidget(), self.fontMetrics()
        grid = QGridLayout(page)
        grid.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        grid.setSpacing(GAP)
        grid.setColumnStretch(1, 1)
        labels: list[QLabel] = []
        for index, field in enumerate(fields):
            grid.addWidget(field, index, 1)
            if name := field.accessibleName():
                labels.append(label := plain_label(name))
                label.setBuddy(field)
                grid.addWidget(label, index, 0)
        words = [widest_word(label.text(), self.font()) for label in labels]
        width = max(4 * metrics.height(), *words) + GAP
        for label in labels:
            label.setFixedWidth(width)
        return page, width
