"""Offers choices in turn to a player with one switch, or steps through them for one with two."""

from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from ..engine import Move
from ..engine.events import Played, replay
from ..narration import switches
from ..narration.message import Kind, Message, notice
from ..storage.settings import Settings, Switches
from .adviser import Adviser
from .choice import Choice
from .game import GameModel, InputDevice
from .mode import Mode
from .scan_choices import ScanChoices
from .selection import Hint, Selection
from .update import Update

ROUNDS = 3
# A slow hand lands this long after the offer that it meant has gone.
LATE_PRESS_SECONDS = 0.4


class Scanner(QObject):
    # The choices, the offer or its time.
    changed = Signal()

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
        self.is_told = self.is_resting = self.is_blocked = False
        self._steps = 0
        self._is_offering = self._press_waits = False
        self._stepped_at = -LATE_PRESS_SECONDS
        self._words_until = self._beat_until = 0.0
        # These two hold until the cards move.
        self._advised: Move | None = None
        self._message_buttons: dict[str, str] = {}
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.tick)
        self._starting = QTimer(self, singleShot=True, interval=0)
        self._starting.timeout.connect(self._start)
        adviser.searches.busy_changed.connect(self._follow_search)
        model.settings_changed.connect(self._follow_settings)
        if model.messages:
            # A reader is found only later, so at a start the words get their time in any case.
            opening = (
                model.messages if model.input_device is InputDevice.NONE else [model.messages[-1]]
            )
            self.allow_for(notice(*(each.text for each in opening)))
        self.restart()

    @property
    def index(self) -> int:
        return self._steps % len(self.choices) if self.choices else 0

    @property
    def offered(self) -> Choice | None:
        return self.choices[self.index] if self.choices else None

    @property
    def _is_known(self) -> bool:
        """Before it is told, a press takes only the guide's offer, and only if it goes by eye."""
        is_seen = bool(self.offered and self.offered.moves) or self.now() >= self._words_until
        is_guides = self._source.is_guided and is_seen
        return self.is_told or (is_guides and not self._is_listened_to())

    def set_blocked(self, is_blocked: bool) -> None:
        """While a dialog or a menu is open, or the cards of a win are flying."""
        if is_blocked != self.is_blocked:
            self.is_blocked = is_blocked
            self._wait_a_beat()
            self.restart()

    def restart(self) -> None:
        """Once whatever is under way has been presented."""
        self._rest(False)
        self._starting.start()

    def stop(self) -> None:
        """For good. The hint that it waits for would find nobody to take it."""
        self.is_blocked = True
        self._adviser.searches.cancel()
        self._rest(False)

    def _rest(self, is_resting: bool) -> None:
        self.is_resting = is_resting
        self._model.set_scan_resting(is_resting)
        self._pause()

    def _pause(self) -> None:
        self.choices = []
        self.timer.stop()
        self._starting.stop()
        self.changed.emit()

    def press(self) -> None:
        if self.is_resting:
            self._words_until = 0
            self.restart()
        elif self._adviser.searches.is_slow:
            self._adviser.cancel()
        elif not self.choices:
            self._press_waits = self._source.is_guided
        elif not self._is_known:
            self.step()
        else:
            is_late = self.now() - self._stepped_at < LATE_PRESS_SECONDS
            self._take(self.choices[(self._steps - is_late) % len(self.choices)])

    def step(self) -> None:
        """An offer that has not been told yet is told first."""
        if self.choices:
            self._steps += self.is_told
            self._offer()

    def tick(self) -> None:
        if not self.is_told:
            self.step()
        elif self._steps + 1 == ROUNDS * len(self.choices):
            self._rest(True)
            self._model.select(Selection(self._model.focus), notice(switches.resting()))
        else:
            self._stepped_at = self.now()
            self.step()

    def _take(self, choice: Choice) -> None:
        self.restart()
        self._words_until = self._beat_until = 0
        self._select(None, None)
        if further := choice.take():
            self._starting.stop()
            self._scan(further)

    def _start(self) -> None:
        if self.is_blocked or self._model.mode is Mode.PAUSED or self._adviser.searches.is_busy:
            self._press_waits &= self._adviser.searches.is_busy
        elif self._source.is_guided or self._advised:
            self._adviser.with_plan(self._scan_first)
        else:
            self._scan_first(())

    def _scan_first(self, plan: tuple[Played, ...]) -> None:
        model = self._model
        self._starting.stop()
        if plan and self._source.is_guided:
            model.note_hint()
        # A lesson gives its own hint, for which there is no plan.
        if self._advised and not (plan and plan[0].move == self._advised):
            plan = replay(model.position, [self._advised], model.rules)
        self._scan(self._source.first(plan, self._adviser.knows_the_win, self._message_buttons))
        if self._press_waits:
            self._press_waits = False
            self.press()

    def _scan(self, choices: list[Choice]) -> None:
        """The first offer comes only after what is being said, and after the beat of a move."""
        self.choices, self._steps, self._stepped_at = choices, 0, -LATE_PRESS_SECONDS
        self.is_told = False
        if (wait := max(self._words_until, self._beat_until) - self.now()) > 0:
            self.timer.start(round(wait * 1000))
            self.changed.emit()
        else:
            self._offer()

    def _offer(self) -> None:
        choice, settings = self.choices[self.index], self._model.settings
        message = Message.of(choice.text, kind=Kind.OFFER)
        self.is_told = True
        self._select(Hint(choice.moves[0]) if choice.moves else None, message)
        if settings.switches is Switches.ONE:
            self.timer.start(settings.scan_seconds * 1000 + self._ms_to_take_in(message))
        else:
            self.timer.stop()
        self.changed.emit()

    def _select(self, hint: Hint | None, message: Message | None) -> None:
        selection = replace(self._model.selection, held=None, hint=hint, sought=None)
        if message or selection != self._model.selection:
            self._is_offering = True
            self._model.select(selection, message)
            self._is_offering = False

    def _ms_to_take_in(self, message: Message) -> int:
        """A move or an offer is seen at a glance. Anything else must be read, if not heard."""
        is_seen = message.kind in (Kind.NEWS, Kind.OFFER) and not self._is_listened_to()
        return 0 if is_seen else switches.ms_to_say(message.text)

    def allow_for(self, message: Message) -> None:
        """The next offer waits until these words have been taken in."""
        self._words_until = self.now() + self._ms_to_take_in(message) / 1000

    def _wait_a_beat(self) -> None:
        """Time to look at the table. With two switches the player takes that time anyway."""
        settings = self._model.settings
        if settings.switches is Switches.ONE:
            self._beat_until = self.now() + settings.scan_seconds

    def present(self, update: Update) -> None:
        is_progress = self._adviser.searches.is_busy and not update.cards_moved
        if self._is_offering or is_progress:
            return
        if update.cards_moved:
            self._advised, self._message_buttons = None, {}
        if message := update.message:
            self.allow_for(message)
            self._message_buttons |= message.buttons
            if message.kind is Kind.HINT and update.selection.hint:
                self._advised = update.selection.hint.move
        if update.cards_moved:
            self._wait_a_beat()
        if update.cards_moved or (message and not self.is_resting):
            self.restart()

    def _follow_settings(self, before: Settings) -> None:
        if self._model.settings.scan_order is not before.scan_order:
            self.restart()

    def _follow_search(self, is_busy: bool) -> None:
        """An offer would change the selection, and the answer would then count as late."""
        if is_busy:
            self._pause()
        else:
            self.restart()
