"""The page "Getting better": first-try wins over time, and the lessons that come up most."""

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QAccessible, QPainter
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from ....board import art
from ....engine.catalogue import Level
from ....narration import records
from ....narration.games import level_name
from ....narration.text import joined, sentence, tr
from ....solver.reviewing.lessons import Lesson
from ....storage import trends
from ...message_bar import plain_label
from ...toolbar import LEAST_TARGET
from ..base import Dialog
from .felt import LEFT, MARGIN, Painted, scaled, write
from .figures import Plate
from .pages import PlotPage, Subject
from .plots import RatePlot

_LESSONS_SHOWN = 3
_LEVELS = (None, *Level)


class _LessonPlate(Plate):
    def paint(self, painter: QPainter) -> None:
        self.paint_plate(painter, self.room)
        room, font = self.room.adjusted(8, 0, -4, 0), scaled(self.font(), 1.4)
        count = QRectF(room.x(), room.y(), 1.6 * self.line, room.height())
        write(painter, count, self.figure.value.shown, self.colours.laurel, font)
        name = room.adjusted(count.width() + 8, 0, 0, 0)
        write(painter, name, self.figure.caption, self.colours.key_number, self.font(), LEFT)
        self.paint_focus(painter)


class _Lessons(Painted):
    role = QAccessible.Role.Grouping

    def __init__(self, look: art.Look) -> None:
        super().__init__(look)
        self.plates = [_LessonPlate(look, self) for _ in range(_LESSONS_SHOWN)]
        row = QHBoxLayout(self)
        row.setSpacing(0)
        row.setContentsMargins(2, 2, 2, 2)
        for plate in self.plates:
            row.addWidget(plate)
        self.setFixedHeight(2 * self.line + 2 * MARGIN + 6)

    def show_lessons(self, counted: list[tuple[Lesson, int]]) -> None:
        for index, plate in enumerate(self.plates):
            plate.is_open = index < len(counted)
            if plate.is_open:
                plate.show_figure(records.lesson_figure(*counted[index]))
            plate.setVisible(plate.is_open)
        first = self.plates[0]
        # Orca does not name a group on entering it.
        first.spoken = joined([sentence(self.accessibleName()), first.spoken]) if counted else ""
        first.become_tab_stop()
        self.setVisible(bool(counted))


class GettingBetterPage(PlotPage):
    plot_type = RatePlot

    def __init__(self, dialog: Dialog, name: str) -> None:
        super().__init__(dialog, name)
        self.level = dialog.new_choice()
        self.level.addItems([level_name(each) if each else tr("All levels") for each in _LEVELS])
        self.level.setMinimumHeight(LEAST_TARGET)
        self.level.currentIndexChanged.connect(self._plot_wins)
        # After the level's own name, which the dialog has said by then.
        self.level.textActivated.connect(lambda: dialog.tell(self.summary.text()))
        label = plain_label(tr("Level"), wrap=False)
        label.setBuddy(self.level)
        self.top.addWidget(label)
        self.top.addWidget(self.level)
        self.heading, self.lessons = plain_label(), _Lessons(dialog.services.appearance.look)
        self.lessons.setAccessibleName(tr("Your most frequent lessons"))
        self.practise = QPushButton()
        self.practise.setMinimumHeight(LEAST_TARGET)
        self.practise.clicked.connect(lambda: dialog.then(self._start_practice))
        self._practice = dialog.services.practice
        self._first_lesson: Lesson | None = None
        above_lessons = QHBoxLayout()
        above_lessons.addWidget(self.heading, 1)
        above_lessons.addWidget(self.practise)
        self.grid.addLayout(above_lessons, 2, 0, 1, 2)
        self.grid.addWidget(self.lessons, 3, 0, 1, 2)

    @property
    def stops(self) -> list[QWidget]:
        return [self.start, self.level, *self.lessons.plates, self.practise]

    def fill(self, subject: Subject) -> str:
        self._subject = subject
        # With the game in play, whose review may only just have named its lesson.
        games = subject.saved_games.records.tally(subject.turn, subject.rules).results
        counted = trends.frequent_lessons(games)
        self.lessons.show_lessons(counted)
        none_yet = tr("The lessons that your reviews name will be counted here.")
        self.heading.setText(self.lessons.accessibleName() if counted else none_yet)
        self._first_lesson = counted[0][0] if counted else None
        #: A button: puzzles for the first lesson in the list.
        self.practise.setText(tr("Practise the first") if counted else tr("Practise with puzzles"))
        return self._plot_wins()

    def _start_practice(self) -> None:
        self._practice.start(self._first_lesson)

    def _plot_wins(self) -> str:
        saved_games, turn, rules, _today = self._subject
        tally = saved_games.tally(turn, rules, _LEVELS[self.level.currentIndex()])
        periods = trends.periods(tally.games, QLocale().firstDayOfWeek().value - 1)
        places = [(period.start.toordinal(), period.percent_won) for period in periods]
        summary = records.first_tries_summary(periods, tally)
        return self.show_plot(summary, records.first_tries_table(periods), places, len(places) - 1)
