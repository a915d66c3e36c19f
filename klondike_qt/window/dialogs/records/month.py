"""One month of daily deals, laid out on the table."""

from calendar import monthrange
from datetime import date

from PySide6.QtCore import QLocale, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QColor,
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
)

from ....board import art
from ....board.art.colours import mixed
from ....board.art.shapes import inset
from ....narration.days import Dailies, day_name, day_name_in_braille
from ....storage.settings import Settings
from ...mirroring import key_in_reading_order, mirrored
from .felt import CORNER, LEFT, MARGIN, Painted, Spot, scaled, square_at, write
from .medals import paint_medal

_WEEK, _LONGEST_MONTH, _EDGE = 7, 31, 6
# From a day's corner to its number, which the focus ring must not touch.
_INDENT = 6
# Of a day's number, at a text size of 100%.
_NUMBER_POINTS = 14
_Key = Qt.Key
_DAYS_BY_KEY: dict[int, int] = {
    _Key.Key_Left: -1,
    _Key.Key_Right: 1,
    _Key.Key_Up: -_WEEK,
    _Key.Key_Down: _WEEK,
}
_MONTHS_BY_KEY: dict[int, int] = {_Key.Key_PageUp: -1, _Key.Key_PageDown: 1}


def _shorter_side(room: QRectF) -> float:
    return min(room.width(), room.height())


class Day(Spot):
    def __init__(self, month: "Month") -> None:
        super().__init__(month.look, month)
        self._month, self.day = month, month.today
        self.press = self._play

    def paint(self, painter: QPainter) -> None:
        month, colours, room = self._month, self.colours, self.room.adjusted(-2, -2, 2, 2)
        ink, gold = colours.key_number, colours.laurel
        if self.is_open:
            self.paint_plate(painter, room, is_lit=self.is_tab_stop)
        else:
            ink = mixed(ink, colours.cloth, 0.5)
        if self.day == month.today:
            painter.setPen(QPen(QColor(ink), 4))
            painter.drawRoundedRect(inset(room, 1), CORNER, CORNER)
        if self.is_tab_stop:
            ink = gold = colours.key
        number, mark = self.parts()
        write(painter, number, str(self.day.day), ink, month.number_font, LEFT)
        if outcome := month.shown.outcome_of(self.day):
            paint_medal(painter, mark, outcome, ink, gold)
        self.paint_focus(painter)

    def parts(self) -> tuple[QRectF, QRectF]:
        """The number's room, and the mark's: beside it or below, whichever is larger."""
        room, metrics = inset(self.room, 1), QFontMetricsF(self._month.number_font)
        number = QRectF(room.x() + _INDENT, 0, metrics.horizontalAdvance("30"), metrics.height())
        beside = room.adjusted(number.width() + _INDENT, 0, 0, 0)
        below = room.adjusted(0, metrics.capHeight() + 8, 0, 0)
        mark = max(beside, below, key=_shorter_side)
        number.moveTop(room.top() + _INDENT + (metrics.capHeight() - number.height()) / 2)
        return mirrored(self, number), mirrored(self, square_at(mark.center(), _shorter_side(mark)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._month.go_to(self.day)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        if self.is_open:
            self._play()

    def _play(self) -> None:
        self._month.go_to(self.day)
        self._month.activated.emit()


class Month(Painted):
    """The days from `first` to `today` can be chosen. The marks are those of the first mode."""

    role = QAccessible.Role.Grouping
    moved = Signal()
    activated = Signal()
    today_wanted = Signal()
    # Whether it was the future that stopped the move.
    stopped = Signal(bool)

    def __init__(
        self, look: art.Look, settings: Settings, dailies: Dailies, first: date, today: date
    ) -> None:
        super().__init__(look)
        self.shown = next(iter(dailies.values()))
        points = _NUMBER_POINTS * settings.text_size / 100
        self.number_font = scaled(self.font(), max(1, points / self.font().pointSizeF()))
        self._name_of = day_name_in_braille if settings.braille_style else day_name
        self.dailies, self.first, self.today, self.day = dailies, first, today, today
        *self._days, self._spare = (Day(self) for _ in range(_LONGEST_MONTH + 1))
        self.setMinimumSize(13 * self.line, 9 * self.line)
        self._first_weekday = QLocale().firstDayOfWeek().value - 1
        self._lay_out()
        self._hide_unused()
        self.current.become_tab_stop()

    @property
    def current(self) -> Day:
        return self._days[self.day.day - 1]

    def go_to(self, day: date) -> None:
        if day == self.day:
            return
        focused, self.day = self.window().focusWidget(), day
        if focused is self.current and focused.day != day:
            # The same day of another month: only a focus that moves is spoken.
            self._days[day.day - 1], self._spare = self._spare, self.current
        self._lay_out()
        self.current.become_tab_stop()
        if isinstance(focused, Day):
            self.current.setFocus()
        self._hide_unused()
        self.update()
        self.moved.emit()

    def move_by_days(self, days: int) -> None:
        ordinal = self.day.toordinal() + days
        if self.first.toordinal() <= ordinal <= self.today.toordinal():
            self.go_to(date.fromordinal(ordinal))
        else:
            self.stopped.emit(days > 0)

    def move_by_months(self, months: int) -> bool:
        year, month = divmod(12 * self.day.year + self.day.month - 1 + months, 12)
        if not self.first.timetuple()[:2] <= (year, month + 1) <= self.today.timetuple()[:2]:
            self.stopped.emit(months > 0)
            return False
        day = date(year, month + 1, min(self.day.day, monthrange(year, month + 1)[1]))
        self.go_to(min(max(day, self.first), self.today))
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if days := _DAYS_BY_KEY.get(key_in_reading_order(self, event)):
            self.move_by_days(days)
        elif event.key() in _MONTHS_BY_KEY:
            self.move_by_months(_MONTHS_BY_KEY[event.key()])
        elif event.key() in (_Key.Key_Home, _Key.Key_End):
            self.today_wanted.emit()
        else:
            event.ignore()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._lay_out()

    def paint(self, painter: QPainter) -> None:
        super().paint(painter)
        for column in range(_WEEK):
            weekday = (self._first_weekday + column) % _WEEK + 1
            name = QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
            square = self._square(column, 1)
            room = QRectF(square.x(), _EDGE, square.width(), square.y() - _EDGE)
            write(painter, room, name, self.colours.key_number, self.font())

    def _square(self, index: int, weeks: int) -> QRect:
        top = _EDGE + self.line + MARGIN
        width, height = (self.width() - 2 * _EDGE) // _WEEK, (self.height() - top - _EDGE) // weeks
        row, column = divmod(index, _WEEK)
        column = _WEEK - 1 - column if self.isRightToLeft() else column
        return QRect(
            (self.width() - _WEEK * width) // 2 + column * width, top + row * height, width, height
        )

    def _lay_out(self) -> None:
        weekday, length = monthrange(self.day.year, self.day.month)
        gap = (weekday - self._first_weekday) % _WEEK
        weeks = max(5, -(-(gap + length) // _WEEK))
        for index, square in enumerate(self._days):
            if index < length:
                square.day = self.day.replace(day=index + 1)
                square.is_open = self.first <= square.day <= self.today
                square.spoken = self._name_of(self.dailies, square.day, self.today)
                square.setGeometry(self._square(gap + index, weeks))
                if square.isHidden():
                    square.show()

    def _hide_unused(self) -> None:
        for square in (*self._days[monthrange(self.day.year, self.day.month)[1] :], self._spare):
            square.hide()
