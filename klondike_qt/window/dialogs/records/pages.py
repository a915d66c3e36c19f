"""The pages of the Records dialog, each of which shows one mode under one set of rules."""

from datetime import date
from typing import NamedTuple

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from ....engine import HouseRules
from ....engine.position import TURNS
from ....narration import records
from ....storage import trends
from ....storage.saved_games import SavedGames
from ....storage.tally import Tally
from ...message_bar import plain_label
from ..base import Dialog
from .figures import Figures
from .plots import BarPlot, Plot, Point
from .table import TablePanel


class Subject(NamedTuple):
    saved_games: SavedGames
    turn: int
    rules: HouseRules
    today: date

    def tally(self) -> Tally:
        return self.saved_games.tally(self.turn, self.rules)


class Page(QWidget):
    # Where a player begins.
    start: QWidget

    @property
    def stops(self) -> list[QWidget]:
        """For Tab, in order."""
        return [self.start]

    def __init__(self) -> None:
        super().__init__()
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)

    def fill(self, subject: Subject) -> str:
        """Returns the gist of it."""
        raise NotImplementedError


class FiguresPage(Page):
    def __init__(self, dialog: Dialog, _name: str) -> None:
        super().__init__()
        self.figures = Figures(dialog.services.appearance.look)
        self.grid.addWidget(self.figures)
        self.start = self.figures.ring

    def fill(self, subject: Subject) -> str:
        tally = subject.tally()
        gist = records.overview(tally, subject.turn, subject.rules)
        rest = records.figures(*subject)
        self.figures.show_figures(records.win_rate(tally), tally.percent_won, gist, rest)
        return gist


class LevelsPage(Page):
    def __init__(self, dialog: Dialog, name: str) -> None:
        super().__init__()
        self.panel = TablePanel(dialog.services.appearance.look, name, dialog.services.voice.say)
        self.grid.addWidget(self.panel)
        self.start = self.panel.view

    def fill(self, subject: Subject) -> str:
        table = records.by_level(subject.saved_games, subject.rules)
        totals = range(0, len(table.rows), len(table.rows) // len(TURNS))
        self.panel.show_table(table, totals[TURNS.index(subject.turn)], totals)
        return records.overview(subject.tally(), subject.turn, subject.rules)


class PlotPage(Page):
    """A sentence, a plot, and the plot's table."""

    plot_type: type[Plot]

    def __init__(self, dialog: Dialog, name: str) -> None:
        super().__init__()
        look = dialog.services.appearance.look
        self.summary, self.plot = plain_label(), self.plot_type(look)
        self.panel = TablePanel(look, name, dialog.services.voice.say)
        self.start = self.panel.view
        self.summary.setBuddy(self.start)
        self.top = QHBoxLayout()
        self.top.addWidget(self.summary, 1)
        self.grid.addLayout(self.top, 0, 0, 1, 2)
        self.grid.addWidget(self.plot, 1, 0)
        self.grid.addWidget(self.panel, 1, 1)
        self.grid.setRowStretch(1, 1)
        self.grid.setColumnStretch(0, 7)
        self.panel.row_reached.connect(self.plot.mark)
        self.plot.chosen.connect(self._choose)

    def show_plot(
        self, summary: str, table: records.RecordsTable, places: list[tuple[int, int]], row: int
    ) -> str:
        """A table's first two columns are the points' labels and values."""
        rows = zip(places, table.rows, strict=True)
        self.plot.show_points([Point(*at, each[0].shown, each[1].shown) for at, each in rows])
        self.plot.unit = table.headings[0]
        self.summary.setText(summary)
        self.panel.show_table(table, row)
        self.grid.setColumnStretch(1, 2 * len(table.headings) - 1)
        return summary

    def _choose(self, row: int) -> None:
        self.panel.view.setFocus()
        self.panel.choose(row)


class TimesPage(PlotPage):
    plot_type = BarPlot

    def fill(self, subject: Subject) -> str:
        tally = subject.tally()
        bands = trends.bands([game.seconds or 0 for game in tally.timed_wins])
        places = [(band.start, band.wins) for band in bands]
        return self.show_plot(records.times_summary(tally), records.times_table(bands), places, 0)
