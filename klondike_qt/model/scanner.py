"""Offers choices in turn to a player with one switch, or steps through them for one with two."""

from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from PySide6.QtCore import QObject, QTimer

from ..engine.events import Played
from ..narration import switches
from ..narration.message import Kind, Message, notice
from ..storage.settings import ScanOrder, Switches
from .adviser import Adviser
from .game import GameModel, InputDevice
from .mode import Mode
from .scan_choices import Choice, ScanChoices
from .selection import Hint, Selection
from .update import Update

ROUNDS = 3
# A slow hand lands this long after the offer that it meant has gone.
LATE_PRESS_SECONDS = 0.4
_MS_PER_WORD = 380


class Scanner(QObject):
    def __init__(
        self,
        model: GameModel,
        adviser: Adviser,
        choices: ScanChoices,
        is_listened_to: Callable[[], bool],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._model, self._adviser, self._source = model, adviser, choices
        self._is_listened_to = is_listened_to
        self.now = monotonic
        # Empty while the scan rests, and while it waits for the hint or another search.
        self.choices: list[Choice] = []
        self._steps = 0
        self._is_blocked = False
        self._is_told = self._is_offering = self._is_resting = self._press_waits = False
        self._stepped_at = -LATE_PRESS_SECONDS
        self._quiet_until = 0.0
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.tick)
        self._starting = QTimer(self, singleShot=True, interval=0)
        self._starting.timeout.connect(self._start)
        adviser.searches.busy_changed.connect(self._follow_search)
        if model.messages:
            # A reader is found only later, so at a start the words get their time in any case.
            opening = (
                model.messages if model.input_device is InputDevice.NONE else [model.messages[-1]]
            )
            self._allow_for(notice(*(each.text for each in opening)))
        self.restart()

    @property
    def offered(self) -> Choice | None:
        return self.choices[self._steps % len(self.choices)] if self.choices else None

    @property
    def _is_known(self) -> bool:
        """Before it is told, an offer is known only to the eye, and only if it is a move."""
        is_marked = bool(self.offered and self.offered.moves)
        return self._is_told or (is_marked and not self._is_listened_to())

    def set_blocked(self, is_blocked: bool) -> None:
        """While a dialog is open."""
        self._is_blocked = is_blocked
        self.restart()

    def restart(self) -> None:
        """Once whatever is under way has been presented."""
        self._pause()
        self._is_resting = False
        self._starting.start()

    def stop(self) -> None:
        """For good. The hint that it waits for would find nobody to take it."""
        self._is_blocked = True
        self._adviser.searches.cancel()
        self._pause()

    def _pause(self) -> None:
        self.choices = []
        self.timer.stop()
        self._starting.stop()

    def press(self) -> None:
        if self._is_resting:
            self._quiet_until = 0
            self.restart()
        elif self._adviser.searches.is_slow:
            self._adviser.cancel()
        elif not self.choices:
            self._press_waits = True
        elif not self._is_known:
            self.step()
        else:
            is_late = self.now() - self._stepped_at < LATE_PRESS_SECONDS
            self._take(self.choices[(self._steps - is_late) % len(self.choices)])

    def step(self) -> None:
        """An offer that has not been told yet is told first."""
        if self.choices:
            self._steps += self._is_told
            self._offer(tell=True)

    def tick(self) -> None:
        if not self._is_told:
            self.step()
        elif self._steps + 1 == ROUNDS * len(self.choices):
            self._pause()
            self._is_resting = True
            self._model.select(Selection(self._model.focus), notice(switches.resting()))
        else:
            self._stepped_at = self.now()
            self.step()

    def _take(self, choice: Choice) -> None:
        self.restart()
        self._quiet_until = 0
        self._select(None, None)
        if further := choice.take():
            self._starting.stop()
            self._scan(further)

    def _start(self) -> None:
        is_paused = self._model.mode is Mode.PAUSED
        if not (self._is_blocked or is_paused or self._adviser.searches.is_busy):
            self._adviser.with_plan(self._scan_first)

    def _scan_first(self, plan: tuple[Played, ...]) -> None:
        self._starting.stop()
        if plan and self._model.settings.scan_order is ScanOrder.GUIDED:
            self._model.note_hint()
        self._scan(self._source.first(plan, self._adviser.knows_the_win))
        if self._press_waits:
            self._press_waits = False
            self.press()

    def _scan(self, choices: list[Choice]) -> None:
        """The first offer is marked at once, but is told only after what is being said."""
        self.choices, self._steps, self._stepped_at = choices, 0, -LATE_PRESS_SECONDS
        self._offer(tell=self.now() >= self._quiet_until)

    def _offer(self, tell: bool) -> None:
        choice, settings = self.choices[self._steps % len(self.choices)], self._model.settings
        message = Message.of(choice.text, kind=Kind.OFFER)
        self._is_told = tell
        self._select(Hint(choice.moves[0]) if choice.moves else None, message if tell else None)
        if not tell:
            self.timer.start(max(0, round((self._quiet_until - self.now()) * 1000)))
        elif settings.switches is Switches.ONE:
            self.timer.start(settings.scan_seconds * 1000 + self._ms_to_take_in(message))
        else:
            self.timer.stop()

    def _select(self, hint: Hint | None, message: Message | None) -> None:
        selection = replace(self._model.selection, held=None, hint=hint, sought=None)
        if message or selection != self._model.selection:
            self._is_offering = True
            self._model.select(selection, message)
            self._is_offering = False

    def _ms_to_take_in(self, message: Message) -> int:
        """A move or an offer is seen at a glance. Anything else must be read, if not heard."""
        is_seen = message.kind in (Kind.NEWS, Kind.OFFER) and not self._is_listened_to()
        return 0 if is_seen else _MS_PER_WORD * len(message.text.split())

    def _allow_for(self, message: Message) -> None:
        self._quiet_until = self.now() + self._ms_to_take_in(message) / 1000

    def present(self, update: Update) -> None:
        is_progress = self._adviser.searches.is_busy and not update.cards_moved
        if self._is_offering or is_progress:
            return
        if update.message:
            self._allow_for(update.message)
        if update.cards_moved or (update.message and not self._is_resting):
            self.restart()

    def _follow_search(self, is_busy: bool) -> None:
        """An offer would change the selection, and the answer would then count as late."""
        if is_busy:
            self._pause()
        else:
            self.restart()
