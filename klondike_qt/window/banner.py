"""Offers what to do next, beside the board and never over it: won, stuck, finish, tutorial."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QPushButton, QScrollArea

from ..model.activity import Offer
from ..model.game import GameModel
from ..model.offers import current_offer
from ..narration.text import tr
from .message_bar import plain_label
from .toolbar import LEAST_TARGET


class Banner(QFrame):
    focus_orphaned = Signal()

    def __init__(self, model: GameModel, run: Callable[[str], None]) -> None:
        super().__init__(frameShape=QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)
        self._model, self._run = model, run
        self._offers: list[str] = []
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.label = plain_label()
        self.buttons = [QPushButton() for _ in range(3)]
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(10, 4, 10, 4)
        # In a small window with large text, the words scroll and leave room for the cards.
        self._words = QScrollArea(widgetResizable=True)
        self._words.setFrameShape(QFrame.Shape.NoFrame)
        self._words.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._words.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._words.setWidget(self.label)
        self.label.setAutoFillBackground(False)
        self._box.addWidget(self._words, 1)
        row = QHBoxLayout()
        self._box.addLayout(row)
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setMinimumSize(LEAST_TARGET, LEAST_TARGET)
            button.clicked.connect(partial(self._choose, index))
            row.addWidget(button)
        self.hide()

    def refresh(self) -> None:
        text, offers, _about = current_offer(self._model) or Offer("", {})
        if list(offers) != self._offers and any(button.hasFocus() for button in self.buttons):
            self.focus_orphaned.emit()
        self._offers = list(offers)
        self.label.setText(text)
        self.setAccessibleName(tr("What next"))
        labels = list(offers.values())
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(labels))
            if index < len(labels):
                button.setText(labels[index])
        if text:
            self._fit()
        self.setVisible(bool(text))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.label.text():
            self._fit()

    def _fit(self) -> None:
        taken = sum(button.sizeHint().width() for button in self.buttons[: len(self._offers)])
        directions = QBoxLayout.Direction
        whole, most = self.window().width() - 24, self.window().height() // 3
        beside = whole - taken - 8 * len(self._offers)
        narrow = taken > self.window().width() / 2 or self.label.heightForWidth(beside) > most
        self._box.setDirection(directions.TopToBottom if narrow else directions.LeftToRight)
        self._words.setFixedHeight(
            min(self.label.heightForWidth(whole if narrow else beside), most)
        )

    def _choose(self, index: int, _checked: bool = False) -> None:
        self._run(self._offers[index])
