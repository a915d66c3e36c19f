"""Large tabs. A QTabBar takes Orca's attention as it is filled, and the dialog goes unnamed."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QAccessible, QFocusEvent, QFontMetrics, QPainter
from PySide6.QtWidgets import QHBoxLayout

from ....board import art
from ....narration.text import tr
from ...toolbar import LEAST_TARGET
from .felt import MARGIN, Painted, Spot, scaled, write


class Tab(Spot):
    role = QAccessible.Role.PageTab
    reached = Signal()

    @property
    def is_selected(self) -> bool:
        return self.is_tab_stop

    def sizeHint(self) -> QSize:
        width = QFontMetrics(scaled(self.font(), 1)).horizontalAdvance(self.spoken) + 2 * self.line
        return QSize(width, max(LEAST_TARGET, self.line + 2 * MARGIN + 8))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.reached.emit()

    def paint(self, painter: QPainter) -> None:
        self.paint_plate(painter, self.room, is_lit=self.is_selected)
        ink = self.colours.key if self.is_selected else self.colours.key_number
        write(painter, self.room, self.spoken, ink, scaled(self.font(), 1, self.is_selected))
        self.paint_focus(painter)


class Tabs(Painted):
    role = QAccessible.Role.PageTabList
    changed = Signal()

    def __init__(self, look: art.Look, names: Iterable[str]) -> None:
        super().__init__(look)
        self.all: list[Tab] = []
        self.index = 0
        self.setAccessibleName(tr("Pages"))
        row = QHBoxLayout(self)
        row.setSpacing(0)
        row.setContentsMargins(4, 2, 4, 2)
        for index, name in enumerate(names):
            tab = Tab(look, self)
            tab.spoken = name
            tab.reached.connect(partial(self.choose, index))
            tab.press = partial(self.choose, index)
            row.addWidget(tab)
            self.all.append(tab)
        self.current.become_tab_stop()

    @property
    def current(self) -> Tab:
        return self.all[self.index]

    def choose(self, index: int) -> None:
        if (index := index % len(self.all)) != self.index:
            had_focus, self.index = self.current.hasFocus(), index
            self.current.become_tab_stop()
            if had_focus:
                self.current.setFocus()
            self.changed.emit()
