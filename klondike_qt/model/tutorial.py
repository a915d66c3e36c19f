"""A guided game on the real board. The player's own game waits untouched."""

from bisect import bisect_left
from dataclasses import replace

from ..engine import Move, Pile, Position
from ..narration import tutorial
from ..narration.message import Cue, Kind, Message, refused
from ..narration.names import Device
from ..narration.text import joined, tr
from ..storage.game import Game
from .activity import Activity, Offer
from .course import FIRST, SECOND, Goal, Lesson
from .game import GameModel
from .mode import Mode
from .update import Cause, Update


def _same_but_for_foundation_order(one: Position, other: Position) -> bool:
    return one._replace(foundations=()) == other._replace(foundations=())


class Tutorial(Activity):
    mode = Mode.TUTORIAL

    def __init__(self, model: GameModel) -> None:
        self._model = model
        self._lesson = FIRST
        self._last_command = ""
        self.step = 0

    @property
    def is_running(self) -> bool:
        return self._model.activity is self

    @property
    def instruction(self) -> str:
        words = tutorial.first if self._lesson is FIRST else tutorial.second
        text = words(self._model.speech, self._adds_mouse and not self._is_over)[self.step]
        if self._is_over:
            return text
        number = bisect_left(self._stops, self.step) + 1
        return joined([tutorial.step_heading(number, len(self._stops) - 1), text])

    def toggle(self) -> None:
        if self.is_running:
            self._model.end_activity()
        else:
            self._start(FIRST)

    def start_second_lesson(self) -> None:
        self._start(SECOND)

    def note_command(self, name: str) -> None:
        self._last_command = name

    def offer(self) -> Offer:
        #: A button: the step before.
        buttons = {"previous_step": tr("Previous"), "repeat_step": tr("Repeat")}
        # Nearly all of the second lesson is about asking.
        if self._is_over and self._lesson is FIRST and not self._model.speech.has_only_switches:
            buttons = {"previous_step": tr("Previous"), "second_lesson": tr("Next lesson")}
        about = self._lesson.places_of(self.step)
        # During a step the way on is on the table, and no button should draw the hand.
        main = "tutorial" if self._is_over else ""
        return Offer(self.instruction, buttons | {"tutorial": tr("Leave")}, about, main=main)

    def repeat(self, steps_back: int = 0) -> None:
        self._present(self._stops[max(0, bisect_left(self._stops, self.step) - steps_back)])

    def objection(self, cause: Cause, position: Position) -> Message | None:
        if self._is_over or self._lesson.steps[self.step].is_free:
            return None
        moves_cards = isinstance(self._lesson.steps[self.step].goal, Move | Goal)
        wanted = self._lesson.history_before(self.step + 1).position
        if moves_cards and _same_but_for_foundation_order(position, wanted):
            return None
        return refused(tutorial.not_this_move(), self.instruction)

    def hint(self) -> list[Move] | Message | None:
        if self._is_over:
            return None
        goal, _, is_free = self._lesson.steps[self.step]
        if is_free or goal is Kind.HINT:
            return None
        return [goal] if isinstance(goal, Move) else Message.of(self.instruction)

    def comment_on(self, update: Update) -> Update:
        if update.cause is Cause.OTHER_GAME or not self._is_reached(update):
            return update
        self.step = next(stop for stop in self._stops if stop > self.step)
        # The click that reached the column also picked its card up.
        said = None if update.message and update.message.cue is Cue.PICK_UP else update.message
        message = (said or Message.of()).plus(tr("Well done."), self.instruction)
        selection = update.selection.empty_handed()
        # An answer is what the step was for, so it joins the next step in large type.
        kind = Kind.NOTICE if message.kind is Kind.ANSWER else Kind.NEWS
        return update._replace(selection=selection, message=replace(message, kind=kind))

    @property
    def _stops(self) -> list[int]:
        """The steps that are for this player, and then the lesson's end."""
        steps, takes_all = self._lesson.steps, not self._model.speech.has_only_switches
        own = [index for index, step in enumerate(steps) if takes_all or step.suits_a_switch]
        return [*own, len(steps)]

    @property
    def _is_over(self) -> bool:
        return self.step == len(self._lesson.steps)

    @property
    def _adds_mouse(self) -> bool:
        """Somebody who uses the keys and sees the cards may like the mouse better."""
        is_by_ear = self._model.reader_runs() or self._model.settings.voice
        return self._model.speech.device is Device.KEYS and not is_by_ear

    def _is_reached(self, update: Update) -> bool:
        if self._is_over:
            return False
        goal, message = self._lesson.steps[self.step].goal, update.message
        if isinstance(goal, Pile):
            return update.selection.focus.pile is goal
        if isinstance(goal, Kind):
            return message is not None and message.kind is goal
        if isinstance(goal, str):
            return message is not None and self._last_command == goal
        return update.cards_moved

    def _start(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._present(self._stops[0], tutorial.introduction(self._model.speech))

    def _present(self, step: int, preface: str = "") -> None:
        self.step = step
        # The planner tells only of cards that were seen.
        seen = frozenset(self._lesson.opening().stock if self._lesson is SECOND else ())
        game = Game(self._lesson.history_before(step), name=tr("Tutorial"), seen=seen)
        self._model.begin(self, game, Message.of(preface, self.instruction))
