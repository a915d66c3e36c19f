"""Beside the calendar: the chosen day's state in words, the streaks, and the months."""

from datetime import date

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout

from ....board import art
from ....board.art.shapes import inset
from ....narration import days
from ....narration.text import long_date, mode_name, number
from ....storage.results import GameEnd
from ...mirroring import mirrored
from .felt import LEFT, MARGIN, Painted, Spot, scaled, write
from .medals import paint_medal

_CAPTION_SHARE = 0.45


def _columns(room: QRectF) -> list[QRectF]:
    """For a caption, and for each mode."""
    caption = _CAPTION_SHARE * room.width()
    width = (room.width() - caption) / 2
    starts = ((0.0, caption), (caption, width), (caption + width, width))
    return [QRectF(room.x() + x, room.y(), each, room.height()) for x, each in starts]


class State(Painted):
    """Also the key to the shapes. A reader has this from the day's own name."""

    outcome: GameEnd | None = None
    text = ""

    def paint(self, painter: QPainter) -> None:
        room, colours = self.rect().toRectF().adjusted(MARGIN + 4, 0, -MARGIN, 0), self.colours
        side = min(room.height(), 44)
        medal = QRectF(room.x(), room.center().y() - side / 2, side, side)
        paint_medal(
            painter, mirrored(self, medal), self.outcome, colours.key_number, colours.laurel
        )
        words = room.adjusted(side + 10, 0, 0, 0)
        write(painter, mirrored(self, words), self.text, colours.key_number, self.font(), LEFT)


class Title(Painted):
    text = ""

    def paint(self, painter: QPainter) -> None:
        room = self.rect().toRectF().adjusted(MARGIN + 4, 0, -MARGIN, 0)
        write(painter, room, self.text, self.colours.key_number, scaled(self.font(), 1), LEFT)


class Headings(Painted):
    turns: tuple[int, ...] = ()

    def paint(self, painter: QPainter) -> None:
        room = self.rect().toRectF().adjusted(MARGIN + 8, 0, -MARGIN - 8, 0)
        for column, turn in zip(_columns(room)[1:], self.turns, strict=True):
            write(
                painter,
                mirrored(self, column.adjusted(3, 0, -3, 0)),
                mode_name(turn),
                self.colours.key_number,
                self.font(),
            )


class Standing(Spot):
    caption = ""
    values: tuple[int, ...] = ()

    def paint(self, painter: QPainter) -> None:
        self.paint_plate(painter, self.room)
        caption, *columns = (
            mirrored(self, each) for each in _columns(self.room.adjusted(8, 0, -8, 0))
        )
        write(painter, caption, self.caption, self.colours.key_number, self.font(), LEFT)
        font = scaled(self.font(), 0.5 * self.room.height() / self.line)
        for column, value in zip(columns, self.values, strict=True):
            write(painter, inset(column, 6), number(value), self.colours.laurel, font)
        self.paint_focus(painter)


class Standings(Painted):
    def __init__(
        self, look: art.Look, dailies: days.Dailies, today: date, in_braille: bool
    ) -> None:
        super().__init__(look)
        self._in_braille = in_braille
        self._dailies, self._today, self._turns = dailies, today, tuple(sorted(dailies))
        self.title = Title(look, self)
        self.states = {turn: State(look, self) for turn in self._turns}
        headings = Headings(look, self)
        headings.turns = self._turns
        self.rows = [Standing(look, self) for _ in days.standings(dailies, today, today)]
        self.rows[0].become_tab_stop()
        self.setMinimumWidth(8 * self.line)
        column = QVBoxLayout(self)
        column.setSpacing(0)
        column.setContentsMargins(2, MARGIN, 2, MARGIN)
        for widget in (self.title, *self.states.values()):
            column.addWidget(widget, 4)
        column.addWidget(headings, 2)
        for row in self.rows:
            column.addWidget(row, 5)

    def show_day(self, day: date) -> None:
        self.title.text = long_date(day)
        for turn, state in self.states.items():
            state.outcome = self._dailies[turn].outcome_of(day)
            state.text = days.state_line(turn, state.outcome)
        standings = days.standings(self._dailies, day, self._today)
        for row, (caption, values, sentences) in zip(self.rows, standings, strict=True):
            row.caption, row.values = caption, tuple(values[turn] for turn in self._turns)
            row.spoken = (
                days.standing_in_braille(caption, values) if self._in_braille else sentences
            )
        self.update()
