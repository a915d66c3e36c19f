"""The last message, with the mode, moves and time. Its height never depends on the message."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from enum import Enum, auto

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QProgressBar,
    QStyle,
    QStyleOptionProgressBar,
    QToolButton,
    QWidget,
)

from ..access.grouping import Grouping
from ..board.art import Look, frame_palette
from ..board.art.colours import contrast
from ..model.game import GameModel
from ..narration import status
from ..narration.text import clock_face, tr
from .covers.parts import button_size, dress, type_of, usual_pixels
from .toolbar import LEAST_TARGET
from .words.buttons import Buttons
from .words.label import Words
from .words.pages import height_of

_LINES = 2
_MARGIN = 10
_GAP = 12
_CLEARANCE = 4
_PROGRESS_WIDTH = 90
# Shares of its height.
_LARGEST_TYPE, _BUTTON_TYPE = 0.72, 0.42


class Tone(Enum):
    PLAIN = auto()
    # These two fill the bar with the largest type that fits, on a ground of their own.
    LOUD = auto()
    REFUSAL = auto()


def plain_label(text: str = "", wrap: bool = True) -> QLabel:
    """A player's text stays text, whatever markup it holds."""
    return QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)


class _Progress(QProgressBar):
    """Only painted. Qt would tell a screen reader of each new value."""

    percent = 0

    def initStyleOption(self, option: QStyleOptionProgressBar) -> None:
        super().initStyleOption(option)
        option.progress = self.percent


class MessageBar(Grouping):
    more_asked = Signal()

    def __init__(self, model: GameModel, run: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(parent, autoFillBackground=True)
        self._model = model
        # The whole of the last message, and the part of it that is shown nowhere else.
        self.text = self._printed = ""
        self._tone, self._offers_less = Tone.PLAIN, False
        self._dressed_for: tuple[object, ...] = ()
        self.label = Words(self)
        self.counters = plain_label(wrap=False)
        self.buttons = Buttons(self, run)
        self.more = QToolButton()
        self.more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.more.clicked.connect(self.more_asked)
        self.progress = _Progress(maximum=0, textVisible=False)
        for widget in (self.more, self.progress, self.counters):
            widget.setParent(self)
        self.progress.hide()
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self.count)

    @staticmethod
    def usual_height() -> int:
        # Measured on a text, since the font that has a language's script may have taller lines.
        line = QFontMetrics(QApplication.font()).size(0, tr("Message bar")).height()
        return max(_LINES * line + 4, LEAST_TARGET)

    def restyle(self) -> None:
        self.setAccessibleName(tr("Message bar"))
        #: The name of the solver's progress bar.
        self.progress.setAccessibleName(tr("Searching"))
        self._dressed_for = ()
        self.count()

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
        self.progress.percent = round(100 * share)
        self.progress.update()

    def holds(self, text: str, labels: Iterable[str]) -> bool:
        """Whether it can show all of this with those buttons, if the counters make way."""
        return self._fits(text, QApplication.font(), self._room_beside(labels))

    def say(self, printed: str, tone: Tone, look: Look, offers_less: bool) -> None:
        """`offers_less` if the message is open beside the board, and can be put away."""
        self._printed, self._offers_less = printed, offers_less
        self._tone = tone if printed else Tone.PLAIN
        if (self._tone, look) != self._dressed_for:
            self._dressed_for = (self._tone, look)
            self._dress(look)
        for button in self.buttons.shown:
            dress(button, look)
        self._arrange()

    def _dress(self, look: Look) -> None:
        self.setPalette(frame_palette(look))
        if self._tone is Tone.LOUD:
            dress(self, look)
        elif self._tone is Tone.REFUSAL:
            colours, palette = look.colours, self.palette()
            ink, ground = sorted(
                (colours.marks.held, colours.marks.casing),
                key=lambda each: contrast(each, colours.table.cloth),
            )
            palette.setColor(QPalette.ColorRole.Window, QColor(ground))
            palette.setColor(QPalette.ColorRole.WindowText, QColor(ink))
            self.setPalette(palette)
        self.more.setPalette(frame_palette(look))

    def _button_type(self) -> QFont:
        return type_of(max(usual_pixels(), _BUTTON_TYPE * self.height()), bold=True)

    def _room_beside(self, labels: Iterable[str]) -> int:
        widths = [button_size(label, self._button_type()).width() for label in labels]
        widths += [_PROGRESS_WIDTH] * (not self.progress.isHidden())
        return self.width() - 2 * _MARGIN - sum(width + _GAP for width in widths)

    def _arrange(self) -> None:
        """By hand, since a layout would go over the whole window for each text."""
        usual, text = QApplication.font(), self._printed
        for button in self.buttons.shown:
            button.setFont(self._button_type())
            # Its plate stands clear of the bar's edges, and the whole height takes a click.
            button.setContentsMargins(0, _CLEARANCE, 0, _CLEARANCE)
        room = self._room_beside(button.text() for button in self.buttons.shown)
        counters = self.counters.sizeHint().width()
        is_plain = self._tone is Tone.PLAIN
        self.counters.setVisible(is_plain and self._fits(text, usual, room - counters - _GAP))
        overflows = not self._fits(text, usual, room)
        #: A button that puts a long message away.
        self.more.setText(tr("Less") if self._offers_less else tr("More"))
        self.more.setVisible(overflows or self._offers_less or self.more.hasFocus())
        right = self.width() - _MARGIN
        for widget in (self.counters, self.progress, *reversed(self.buttons.shown), self.more):
            width = _PROGRESS_WIDTH if widget is self.progress else widget.sizeHint().width()
            left = self._put(widget, right, max(width, LEAST_TARGET * (widget is self.more)))
            right = right if widget.isHidden() else left
        self._put(self.label, right, width := right - _MARGIN)
        self.label.setFont(usual if is_plain else self._largest_type(width))
        self.label.setText(text if self._fits(text, usual, width) else self._shortened(width))
        self.label.setAccessibleName(self.text)

    def _put(self, widget: QWidget, right: int, width: int) -> int:
        """Gives the right edge for the next one."""
        margin = self.height() // 4 if widget is self.progress else 0
        rect = QRect(right - width, margin, max(0, width), self.height() - 2 * margin)
        widget.setGeometry(QStyle.visualRect(self.layoutDirection(), self.rect(), rect))
        return right - width - _GAP

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.count()
        self._arrange()

    def _fits(self, text: str, font: QFont, width: int) -> bool:
        return width > 0 and height_of(text, font, width) <= self.height() - 4

    def _largest_type(self, width: int) -> QFont:
        sizes = range(int(_LARGEST_TYPE * self.height()), usual_pixels() - 1, -1)
        fonts = (type_of(pixels, bold=True) for pixels in sizes)
        fitting = (font for font in fonts if self._fits(self._printed, font, width))
        return next(fitting, QApplication.font())

    def _shortened(self, width: int) -> str:
        def cut(length: int) -> str:
            return self._printed[:length].rstrip() + "…"

        font, lengths = QApplication.font(), range(1, len(self._printed))
        return cut(bisect_left(lengths, True, key=lambda n: not self._fits(cut(n), font, width)))
