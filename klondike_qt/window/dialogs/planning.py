"""The stock planner: a picture of the threes for the eye, and short rows for the ear."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout

from ...model.mode import Mode
from ...narration import planner as words
from ...narration.text import tr
from ..covers.parts import TableButton
from ..services import Services
from .panel import Panel, Row
from .threes import Threes

# In less room the cards would be too small to read, and the rows get it all.
_LEAST_LINES_WITH_PICTURE, _LEAST_LINES_ACROSS = 16, 12


class Planner(Panel):
    """It stays while the game goes on, except for a reader, to whom it would only be in the way."""

    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Stock planner"), tr("Draw to it"))
        self._stops: list[words.Stop] = []
        self.picture = Threes(services.appearance)
        self.picture.chosen.connect(self._choose)
        self.picture.taken.connect(self.take_row)
        self._halves = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._halves.addWidget(self.picture, 2)
        self._halves.addWidget(self.list, 1)
        self.body.addLayout(self._halves, 1)
        self.add_button(tr("More", "planner"), self._tell_more)
        #: It is the arrow that points right in every language.
        self.list.setAccessibleName(tr("Right Arrow says more"))
        self.list.installEventFilter(self)
        self.list.currentRowChanged.connect(self._show_picture)
        self.follow_the_cards()
        self.present()

    def follow_the_cards(self) -> None:
        model = self.services.model
        self._stops = words.fitting_first(words.stops(model.game))
        if not self._stops or model.mode is Mode.WON:
            self.dismiss()
            return
        self.fill([self._row(stop) for stop in self._stops])

    def take_row(self) -> None:
        if self.services.reader.is_running:
            super().take_row()
        else:
            self.services.panels.focus_the_cards()
            self.rows[self.list.currentRow()].take()

    def eventFilter(self, _list: QObject, event: QEvent) -> bool:
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Right:
            self._tell_more()
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        ways, is_wide = QBoxLayout.Direction, self.width() > 2 * self.height()
        self._halves.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
        row = sum(each.sizeHint().width() for each in self.findChildren(TableButton))
        self.buttons.setDirection(ways.LeftToRight if row <= self.width() else ways.TopToBottom)
        line = self.fontMetrics().height()
        least = _LEAST_LINES_WITH_PICTURE * line
        has_room = self.height() > least and self.width() > _LEAST_LINES_ACROSS * line
        self.picture.setVisible(has_room or self.width() > 2 * least)
        super().resizeEvent(event)

    def _row(self, stop: words.Stop) -> Row:
        model = self.services.model
        text = words.row(stop, model.speech)
        if stop.draws:
            return Row(text, partial(model.draw, stop.draws))
        return Row(text, partial(self.services.run, "waste"))

    def _choose(self, stop: words.Stop) -> None:
        """Unseen draws share the row of the first of them."""
        earlier = (each for each in self._stops if each.draws <= stop.draws)
        self.list.setCurrentRow(self._stops.index(max(earlier, key=lambda each: each.draws)))
        self.list.setFocus()

    def _show_picture(self, row: int) -> None:
        if row >= 0:
            self.picture.show_stops(self.services.model.game, self._stops[row])

    def _tell_more(self) -> None:
        model = self.services.model
        model.say(words.more(model.game, self._stops[self.list.currentRow()], model.speech))


def planner(services: Services) -> None:
    if words.stops(services.model.game):
        Planner(services)
    else:
        services.questions.stock()
