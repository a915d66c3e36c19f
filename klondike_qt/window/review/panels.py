"""The strip above the board and the list of moves beside it, for as long as a review lasts.

They are for eye and mouse. The keys that do the same leave the focus on the cards.
"""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QSizePolicy, QToolButton, QWidget

from ...board.art import frame_palette
from ...model.mode import Mode
from ...model.review import GameReview
from ...model.update import Update
from ...narration.text import tr
from ..mirroring import show_arrow
from ..services import Services
from ..stage import Stage
from ..toolbar import LEAST_TARGET
from ..wrapped_list import wrapped_list
from .strip import Strip

_LINES_FOR_A_LIST = 36
# In a narrow window the buttons give way, so that the strip stays this wide.
_STRIP_IN_BUTTONS = 5


class ReviewPanels:
    def __init__(self, services: Services, stage: Stage) -> None:
        self._services, self._stage, self._model = services, stage, services.model
        self._review: GameReview | None = None
        self._indexes: list[int] = []
        self.strip: Strip | None = None
        self.moves: QListWidget | None = None

    def present(self, update: Update) -> None:
        if not update.cards_moved:
            return
        review = self._services.reviews.current if update.mode is Mode.REVIEW else None
        if review is not self._review:
            self._review = review
            self.restyle()
        elif review:
            self._point_at(review)

    def restyle(self) -> None:
        self._close()
        if self._review:
            self._open(self._review)
            self._point_at(self._review)

    def _open(self, review: GameReview) -> None:
        self._services.appearance.enlarge_controls()
        self.strip = Strip(review.found, len(review.events))
        self.strip.chosen.connect(review.go)
        top = QWidget(autoFillBackground=True)
        top.setPalette(frame_palette(self._services.appearance.look))
        row = QHBoxLayout(top)
        row.setContentsMargins(8, 0, 8, 0)
        ink = top.palette().buttonText().color()
        row.addWidget(self._button("step_back", ink), 1)
        row.addWidget(self.strip, _STRIP_IN_BUTTONS)
        row.addWidget(self._button("step_forward", ink), 1)
        self._stage.set_header(top)
        # Where it would leave the words no room, the list opens on request instead.
        if self._stage.height() >= _LINES_FOR_A_LIST * self._stage.fontMetrics().height():
            self.moves = moves = wrapped_list(tr("Moves of this game"))
            moves.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            moves.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            moves.clicked.connect(lambda row: review.go(self._indexes[row.row()]))
            self._stage.show_panel(moves)

    def _button(self, command: str, ink: QColor) -> QToolButton:
        button, side = QToolButton(), max(LEAST_TARGET, 2 * self._stage.fontMetrics().height())
        show_arrow(button, command == "step_forward", ink)
        button.setMinimumSize(LEAST_TARGET, side)
        button.setMaximumWidth(side * 3 // 2)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setAccessibleName(self._services.keymap.commands[command].label)
        button.setToolTip(self._services.keymap.summary(command))
        button.clicked.connect(lambda: self._services.run(command))
        return button

    def _point_at(self, review: GameReview) -> None:
        if self.strip:
            self.strip.point_at(review.index, not review.is_on_better_line)
        if self.moves is None:
            return
        if review.listed_index not in self._indexes:
            self._indexes = review.listed()
            self.moves.clear()
            self.moves.addItems(list(map(review.row, self._indexes)))
        self.moves.setCurrentRow(self._indexes.index(review.listed_index))
        self.moves.scrollToItem(self.moves.currentItem(), QListWidget.ScrollHint.PositionAtCenter)

    def _close(self) -> None:
        self._stage.set_header(None)
        if self.moves:
            self._stage.hide_panel(self.moves)
            self.moves.deleteLater()
        self._indexes, self.strip, self.moves = [], None, None
