"""The last message, with the mode, moves and time. Its height never depends on the message."""

from bisect import bisect_left
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QLabel,
    QProgressBar,
    QToolButton,
    QWidget,
)

from ..model.game import GameModel
from ..model.update import Update
from ..narration import status
from ..narration.message import Message
from ..narration.text import clock_face, tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QTextEdit

_LINES = 2
_MARGIN = 10
_GAP = 12
_PROGRESS_WIDTH = 90


def plain_label(text: str = "", wrap: bool = True) -> QLabel:
    """A player's text stays text, whatever markup it holds."""
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)


class MessageBar(QWidget):
    def __init__(self, model: GameModel, board: QWidget, rest_of: Callable[[Message], str]) -> None:
        """`rest_of` gives the part of a message that is not on the felt."""
        super().__init__()
        self._model, self._board, self._rest_of = model, board, rest_of
        self.text = self._printed = ""
        self._wants_whole = False
        self.label = plain_label()
        self.counters = plain_label(wrap=False)
        self.more = QToolButton()
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.more.clicked.connect(lambda: self.show_whole(not self.is_showing_whole))
        self.progress = QProgressBar(maximum=0, textVisible=False)
        # A long message opens over the board, so that the cards keep their size.
        self.whole: QTextEdit | None = None
        for widget in (self.label, self.more, self.progress, self.counters):
            widget.setParent(self)
        self.progress.hide()
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self.count)

    @property
    def is_showing_whole(self) -> bool:
        return self.whole is not None and not self.whole.isHidden()

    def restyle(self) -> None:
        self.setAccessibleName(tr("Message bar"))
        self.progress.setAccessibleName(tr("Searching"))
        self.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + 4)
        self.count()
        self.show_whole(self._wants_whole)

    def count(self) -> None:
        model, settings = self._model, self._model.settings
        total = model.saved_games.vegas_total if model.rules.plays_for_stakes else 0
        parts = status.counters(model.game, settings, total)
        if model.is_unsaved:
            parts.insert(1, tr("Not saved"))
        if settings.show_clock:
            parts.append(clock_face(int(model.clock.seconds)))
        text = "  ·  ".join(parts)
        if self.fontMetrics().horizontalAdvance(text) > self.width() / 3:
            half = (len(parts) + 1) // 2
            text = "\n".join(" · ".join(line) for line in (parts[:half], parts[half:]) if line)
        if text != self.counters.text():
            self.counters.setText(text)
            if self.counters.sizeHint().width() != self.counters.width():
                self._arrange()
        if settings.show_clock and model.clock.is_running:
            self._tick.start(1005 - int(model.clock.seconds % 1 * 1000))

    def show_search(self, is_running: bool) -> None:
        self.progress.setMaximum(0)
        self.progress.setVisible(is_running)
        self._arrange()

    def show_progress(self, share: float) -> None:
        self.progress.setMaximum(100)
        self.progress.setValue(round(100 * share))

    def show_whole(self, wanted: bool) -> None:
        """Show the message in the bar, and if wanted and it does not fit there, over the board."""
        self._wants_whole = wanted
        if self._arrange() and wanted:
            self._open_whole()
        elif self.whole:
            self.whole.hide()

    def _arrange(self) -> bool:
        """Whether the message overflows. A layout would go over the whole window for each text."""
        right = self._put(self.counters, self.width() - _MARGIN, self.counters.sizeHint().width())
        if not self.progress.isHidden():
            right = self._put(self.progress, right, _PROGRESS_WIDTH)
        overflows = not self._fits(self._printed, right - _MARGIN)
        self.more.setText(tr("Less") if self._wants_whole and overflows else tr("More"))
        self.more.setVisible(overflows or self.more.hasFocus())
        if not self.more.isHidden():
            right = self._put(self.more, right, self.more.sizeHint().width())
        self._put(self.label, right, right - _MARGIN)
        if not overflows:
            self.label.setText(self._printed)
        else:
            self.label.setText("" if self._wants_whole else self._shortened(right - _MARGIN))
        self.label.setAccessibleName(self.text)
        return overflows

    def _put(self, widget: QWidget, right: int, width: int) -> int:
        """Gives the right edge for the next one."""
        margin = self.height() // 4 if widget is self.progress else 0
        widget.setGeometry(right - width, margin, max(0, width), self.height() - 2 * margin)
        return right - width - _GAP

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.count()
        self.show_whole(self._wants_whole)

    def present(self, update: Update) -> None:
        if update.message:
            self.text, self._printed = update.message.printed, self._rest_of(update.message)
        if update.message or self._wants_whole:
            self.show_whole(update.message is not None and update.message.is_shown_whole)

    def _fits(self, text: str, width: int) -> bool:
        metrics = self.fontMetrics()
        needed = metrics.boundingRect(QRect(0, 0, max(1, width), 0), Qt.TextFlag.TextWordWrap, text)
        return needed.height() <= _LINES * metrics.lineSpacing() + 2 and needed.width() <= width

    def _shortened(self, width: int) -> str:
        words = self._printed.split()
        fitting = bisect_left(
            range(1, len(words)),
            True,
            key=lambda n: not self._fits(" ".join(words[:n]) + "…", width),
        )
        return " ".join(words[:fitting]) + "…"

    def _open_whole(self) -> None:
        if self.whole is None:
            from PySide6.QtWidgets import QTextEdit

            self.whole = QTextEdit(self.parentWidget(), readOnly=True)
            self.whole.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        whole, area = self.whole, self._board.geometry()
        whole.setAccessibleName(tr("Whole message"))
        whole.setPlainText(self._printed)
        # Only once it is shown at its width does it know how its lines break.
        whole.setGeometry(area)
        whole.show()
        height = min(area.height(), int(whole.document().size().height()) + 12)
        whole.setGeometry(area.x(), self.y() - height, area.width(), height)
        whole.raise_()
