"""The calendar of daily deals."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton

from ....engine.catalogue import FIRST_DAY
from ....engine.position import TURNS
from ....narration import days
from ....narration.records import month_name
from ....narration.text import mode_name, tr
from ...message_bar import plain_label
from ...mirroring import show_arrow
from ...services import Services
from ...toolbar import LEAST_TARGET
from .felt import CENTRE, FeltDialog, scaled
from .legend import Legend
from .month import Month
from .standings import Standings

_ROOM = (134, 37)
# So many days back can be played, even if the clock stands before the first daily deal.
_LEAST_DAYS = 30


class Calendar(FeltDialog):
    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Daily deals by date"))
        saved_games, look = services.model.saved_games, services.appearance.look
        now, own_turn = services.dealer.now(), saved_games.game.turn
        today = now.date()
        turns = sorted(TURNS, key=lambda turn: turn != own_turn)
        dailies = {turn: saved_games.records.daily(turn) for turn in turns}
        played = (day for daily in dailies.values() for day in daily.by_day)
        first = min(FIRST_DAY, today - timedelta(_LEAST_DAYS - 1), *played)
        settings, self._turn = services.model.settings, own_turn
        self.month = Month(look, settings, dailies, first, today)
        self.standings = Standings(look, dailies, today, settings.braille_style)
        self._next_deal = days.next_deal(now)
        self.note = plain_label()

        self.heading = plain_label(wrap=False)
        self.heading.setFont(scaled(self.font(), 1 + 0.6 / services.appearance.scale**2))
        self.heading.setAlignment(CENTRE)
        self.heading.setBuddy(self.month)
        top = QHBoxLayout()
        top.addWidget(self._arrow(tr("Previous month"), -1))
        top.addWidget(self.heading, 1)
        top.addWidget(self._arrow(tr("Next month"), 1))
        top.addWidget(self._button(tr("&Today"), self._go_to_today))
        grid = QGridLayout()
        self.body.addLayout(grid, 1)
        grid.addLayout(top, 0, 0)
        grid.addWidget(self.month, 1, 0)
        grid.addWidget(self.standings, 0, 1, 2, 1)
        grid.addWidget(Legend(look), 2, 0, 1, 2)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 9)
        grid.setColumnStretch(1, 5)
        self.body.addWidget(self.note)
        for turn in TURNS:
            #: A button that starts the chosen day’s deal in a mode, such as "Turn 1".
            text = tr("Play {mode}").format(mode=mode_name(turn).replace(str(turn), f"&{turn}"))
            # Both in one role, or the platform would put the default one first.
            self.add_button(text, partial(self._play, turn)).setDefault(turn == own_turn)

        self.month.moved.connect(self._follow)
        self.month.today_wanted.connect(self._go_to_today)
        self.month.stopped.connect(self._explain_stop)
        self.month.activated.connect(partial(self._play, own_turn))
        self._follow()
        self.present(self.month.current, *_ROOM)

    def _arrow(self, name: str, months: int) -> QPushButton:
        button = self._button("", partial(self._turn_page, months))
        show_arrow(button, months > 0, self.palette().buttonText().color())
        button.setToolTip(name)
        button.setAccessibleName(name)
        button.setMinimumWidth(2 * button.minimumHeight())
        return button

    def _button(self, text: str, then: Callable[[], None]) -> QPushButton:
        button = QPushButton(text)
        button.setMinimumHeight(max(LEAST_TARGET, button.sizeHint().height()))
        button.clicked.connect(lambda: then())
        return button

    def _follow(self) -> None:
        day = self.month.day
        #: The calendar's heading, such as "March 2026, Turn 1".
        heading = tr("{month}, {mode}").format(month=month_name(day), mode=mode_name(self._turn))
        shown = spoken = heading
        if (day.year, day.month) in self.month.shown.completed_months:
            #: A month of the calendar in which every daily deal of the mode was won.
            shown, spoken = f"★ {shown} ★", tr("{month}, completed").format(month=shown)
        self.heading.setText(shown)
        self.heading.setAccessibleName(spoken)
        self.month.setAccessibleName(spoken)
        self.standings.show_day(self.month.day)
        self.note.setText(self._next_deal)

    def _turn_page(self, months: int) -> None:
        if self.month.move_by_months(months):
            self.tell(self.heading.accessibleName())

    def _go_to_today(self) -> None:
        if self.month.day == self.month.today and self.month.current.hasFocus():
            self.tell(self.month.current.spoken)
        self.month.go_to(self.month.today)
        self.month.current.setFocus()

    def _explain_stop(self, is_future: bool) -> None:
        text = self._next_deal if is_future else tr("There are no earlier daily deals.")
        self.note.setText(text)
        self.tell(text)

    def _play(self, turn: int) -> None:
        self.then(partial(self.services.dealer.daily, self.month.day, turn))
