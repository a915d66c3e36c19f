"""The strip above the board and the list of moves beside it, for as long as a review lasts.

They are for eye and mouse. The keys that do the same leave the focus on the cards.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDockWidget,
    QHBoxLayout,
    QListWidget,
    QMainWindow,
    QToolButton,
    QWidget,
)

from ...model.mode import Mode
from ...model.review import GameReview
from ...model.update import Update
from ...narration.text import tr
from ..services import Services
from ..toolbar import LEAST_TARGET
from ..wrapped_list import wrapped_list
from .strip import Strip

_MOST_ROWS = 600
_LIST_WIDTH_IN_LETTERS = 32
_LIST_SHARE_OF_WINDOW = 0.25


def listed_range(review: GameReview) -> range:
    """Of a very long game, the moves around the one that is shown."""
    first = max(0, review.index - _MOST_ROWS // 2)
    return range(first, min(first + _MOST_ROWS, len(review.events) + 1))


class ReviewPanels:
    def __init__(self, services: Services, window: QMainWindow) -> None:
        self._services, self._window, self._model = services, window, services.model
        self._review: GameReview | None = None
        self._docks: list[QDockWidget] = []
        self._indexes = range(0)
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
        top = QWidget()
        row = QHBoxLayout(top)
        row.setContentsMargins(8, 0, 8, 0)
        # These stay where they are from click to click, as buttons on the felt cannot.
        row.addWidget(self._button("step_back", "◀"))
        row.addWidget(self.strip, 1)
        row.addWidget(self._button("step_forward", "▶"))
        # A click that just misses the arrow must not end the review.
        row.addSpacing(self._window.fontMetrics().height())
        #: In a review: play on from the move that is shown. As short as can be.
        row.addWidget(self._button("try_again", tr("Try again"), is_arrow=False))
        row.addWidget(self._button("review", tr("Leave"), is_arrow=False))
        self._dock(top, Qt.DockWidgetArea.TopDockWidgetArea)
        width = _LIST_WIDTH_IN_LETTERS * self._window.fontMetrics().averageCharWidth()
        # Where it would take much from the cards, the list opens on request instead.
        if width <= _LIST_SHARE_OF_WINDOW * self._window.width():
            self.moves = moves = wrapped_list(tr("Moves of this game"))
            moves.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            moves.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            moves.setFixedWidth(width)
            moves.clicked.connect(lambda row: review.go(self._indexes[row.row()]))
            self._dock(moves, Qt.DockWidgetArea.RightDockWidgetArea)

    def _button(self, command: str, text: str, is_arrow: bool = True) -> QToolButton:
        button, side = QToolButton(), max(LEAST_TARGET, 2 * self._window.fontMetrics().height())
        button.setText(text)
        button.setMinimumSize(side * 3 // 2, side)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setAccessibleName(self._services.keymap.commands[command].label if is_arrow else "")
        button.setToolTip(self._services.keymap.summary(command))
        button.clicked.connect(lambda: self._services.run(command))
        return button

    def _point_at(self, review: GameReview) -> None:
        if self.strip:
            self.strip.point_at(review.index)
        if self.moves is None:
            return
        if review.index not in self._indexes:
            self._indexes = listed_range(review)
            self.moves.clear()
            self.moves.addItems(list(map(review.row, self._indexes)))
        self.moves.setCurrentRow(self._indexes.index(review.index))
        self.moves.scrollToItem(self.moves.currentItem(), QListWidget.ScrollHint.PositionAtCenter)

    def _dock(self, widget: QWidget, area: Qt.DockWidgetArea) -> None:
        dock = QDockWidget(
            tr("Review"), features=QDockWidget.DockWidgetFeature.NoDockWidgetFeatures
        )
        dock.setTitleBarWidget(QWidget())
        dock.toggleViewAction().setVisible(False)
        dock.setWidget(widget)
        self._window.addDockWidget(area, dock)
        dock.show()
        self._docks.append(dock)

    def _close(self) -> None:
        for dock in self._docks:
            self._window.removeDockWidget(dock)
            dock.deleteLater()
        self._docks, self._indexes, self.strip, self.moves = [], range(0), None, None
