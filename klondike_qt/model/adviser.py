"""Hints and the solver's help. A plan is kept while the player follows it, so none circles."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from ..engine import Move, Pile, Position, Rules
from ..engine.events import Played, replay
from ..engine.history import History, Step
from ..narration import hints
from ..narration.message import Message, answer, notice
from ..narration.text import tr
from ..solver import Solution, Verdict
from .game import GameModel
from .mode import Mode
from .searches import Searches
from .selection import Hint, Selection
from .status import GameStatus
from .update import Cause, Update

if TYPE_CHECKING:
    from ..solver.requests import Answer, CoachGame, SearchRequest
    from ..solver.reviewing.findings import Coaching, Review

_MENTION_SEARCH_AFTER_MS = 600
_MENTION_PROGRESS_EVERY_MS = 5000
Plans = dict[tuple[Position, Rules], tuple[Played, ...]]
Action = Callable[[], object]


@dataclass
class _Question:
    """An answer acts only in the selection in which it was asked for, and under no dialog."""

    selection: Selection
    gives_a_move: bool = False
    # Enter came before the move did. Keys that followed it wait too, and so keep their order.
    typed_ahead: list[Action] = field(default_factory=list)


def _plans(position: Position, rules: Rules, moves: tuple[Move, ...]) -> Plans:
    """What is left of the moves, for each position along them."""
    events = replay(position, moves, rules)
    return {(event.before, event.rules): events[index:] for index, event in enumerate(events)}


class Adviser(QObject):
    def __init__(self, model: GameModel, is_in_dialog: Callable[[], bool]) -> None:
        super().__init__(model)
        self._model, self._is_in_dialog = model, is_in_dialog
        self._fair: Plans = {}
        self._winning: Plans = {}
        # The start of the game that has gone back to be won.
        self._led_game: Step | None = None
        self._reviewed: tuple[CoachGame, Coaching] | None = None
        self._pending: _Question | None = None
        self._share_done = 0.0
        self._slow = QTimer(self, singleShot=True)
        self._slow.timeout.connect(self._mention_search)
        self.searches = Searches(self)
        self.searches.busy_changed.connect(self._follow_search)
        self.searches.progressed.connect(self._note_progress)
        self.searches.died.connect(self._report_death)

    def hint(self) -> None:
        from ..solver.requests import FindHint

        model = self._model
        if model.status in (GameStatus.WON, GameStatus.STUCK):
            model.say(answer(model.status_text()))
        elif isinstance(given := model.activity.hint(), Message):
            model.say(given)
        elif given:
            self._show(_plans(*self._here, tuple(given)), is_late=False)
        elif self._is_led:
            self._led_game = model.history.steps[0]
            self.winning_move()
        elif self._here in self._fair:
            self.searches.cancel()
            self._show(self._fair, is_late=False)
        else:
            self._ask(FindHint(*self._here, model.game.seen), self._take_hint, gives_a_move=True)

    def with_plan(self, then: Callable[[tuple[Played, ...]], None]) -> None:
        """Gives a plan, which may be empty, and neither shows nor tells it.

        It is the hint's, unless the player has asked the solver and is still on its line.
        """
        from ..solver.requests import FindHint

        def take(moves: tuple[Move, ...], _is_late: bool) -> None:
            self._fair = _plans(*self._here, moves)
            then(self._fair.get(self._here, ()))

        model = self._model
        if self.knows_the_win:
            then(self._winning[self._here])
        elif (
            self._here in self._fair
            or not model.is_playing
            or model.status is not GameStatus.PLAYING
        ):
            then(self._fair.get(self._here, ()) if model.status is GameStatus.PLAYING else ())
        else:
            self._ask(FindHint(*self._here, model.game.seen), take)
            self._slow.stop()

    @property
    def knows_the_win(self) -> bool:
        model = self._model
        is_helped = model.game.helped and model.status is GameStatus.PLAYING
        return is_helped and self._here in self._winning

    def go_back(self, moves: int, found: "Review", message: Message) -> None:
        """To the position after so many moves, from where Hint then leads to a win if it can.

        The fair hint might well give the losing move again.
        """
        history = self._model.history
        self._led_game = history.steps[0]
        if found.line and moves <= (found.winnable_until or 0):
            self._keep_line(history, moves, found)
        self._model.jump(history.after_moves(moves), message)

    def _keep_line(self, history: History, moves: int, found: "Review") -> None:
        step = history.after_moves(moves).now
        replayed = (event.move for event in history.events()[moves : found.winnable_until])
        self._winning = _plans(step.position, step.rules, (*replayed, *found.line))

    @property
    def _is_led(self) -> bool:
        """Also where the line's move was made and safe cards went up by themselves after it."""
        history = self._model.history
        if not self._model.is_playing:
            return False
        if history.steps[0] is not self._led_game:
            # The game was left just after going back, and its line must be found again.
            has_gone_back = history.now.back_to is not None and not history.now.is_restart
            return has_gone_back and self._model.game.helped
        own = history.now.played[:1]
        followed = any(self._winning.get((e.before, e.rules), ())[:1] == own for e in own)
        return followed or self._here in self._winning

    def winning_move(self) -> None:
        self._solve(self._show_winning_move, gives_a_move=True)

    def can_win(self) -> None:
        self._solve(lambda verdict, _is_late: self._say_verdict(verdict))

    def rewind(self) -> None:
        from ..solver.requests import ReviewGame

        if self._say_if_won():
            return
        request = ReviewGame.of(self._model.history)
        # A review's line is kept, since it begins with the better play that was shown.
        if self._reviewed and self._reviewed[0].game == request:
            self.searches.cancel()
            self._rewind(self._reviewed[1].found, is_late=False)
        else:
            self._ask(request, self._rewind)

    def once_advised(self, enter: Action) -> None:
        """The key that plays a hint may come before the hint does, and must not be lost."""
        question = self._pending
        if question and question.gives_a_move and question.selection is self._model.selection:
            question.typed_ahead[:] = [enter]
        else:
            enter()

    def in_turn(self, action: Action) -> None:
        """Runs it now, unless an Enter before it still waits for a hint, which is never long."""
        if self._pending and self._pending.typed_ahead and not self.searches.is_slow:
            self._pending.typed_ahead.append(action)
        else:
            action()

    def cancel(self) -> bool:
        if self._pending is None:
            return False
        self.searches.cancel()
        self._model.say(Message.of(tr("Search cancelled.")))
        return True

    def present(self, update: Update) -> None:
        # An answer that came during a pause would speak of cards.
        if update.cards_moved or update.mode is Mode.PAUSED:
            self.searches.cancel()
        # Where looking costs a pass, a plan rests on the cards seen in its own game.
        if update.cause is Cause.OTHER_GAME:
            self._fair = {}

    @property
    def _here(self) -> tuple[Position, Rules]:
        return self._model.position, self._model.rules

    def _ask(
        self,
        request: "SearchRequest[Answer]",
        then: "Callable[[Answer, bool], None]",
        gives_a_move: bool = False,
    ) -> None:
        question = _Question(self._model.selection, gives_a_move)
        self.searches.ask(request, partial(self._answered, question, then))
        self._pending = question if self.searches.is_busy else None

    def _answered(
        self, question: _Question, then: "Callable[[Answer, bool], None]", found: "Answer"
    ) -> None:
        is_late = question.selection is not self._model.selection or self._is_in_dialog()
        then(found, is_late)
        if self._model.selection.armed_move and not is_late:
            for action in question.typed_ahead:
                # What was typed after the key for a dialog was meant for that dialog.
                if not self._is_in_dialog():
                    self.in_turn(action)

    def _take_hint(self, plan: tuple[Move, ...], is_late: bool) -> None:
        self._fair = _plans(*self._here, plan)
        self._show(self._fair, is_late)

    def _show(self, plans: Plans, is_late: bool) -> None:
        """A late hint is told and marked, and leaves the hand and Enter as they are."""
        model = self._model
        plan, winning = plans.get(self._here), plans is self._winning
        if plan is None:
            model.say(answer(tr("No move leads forward from here.")))
            return
        if not winning:
            model.note_hint()
        message = hints.hint(plan, model.game.seen, model.speech, winning)
        draws = hints.leading_draws(plan)
        sought = draws[-1].after.top(Pile.WASTE) if draws else None
        selection = replace(model.selection, hint=Hint(plan[0].move, not is_late), sought=sought)
        if not is_late:
            put_back = tr("The picked-up card went back.") if model.held else ""
            message = message.plus(put_back, hints.how_to_play(model.speech))
            selection = selection.empty_handed()
        model.select(selection, message)

    def _show_winning_move(self, verdict: Verdict, is_late: bool) -> None:
        if verdict is Verdict.WINNABLE:
            self._show(self._winning, is_late)
        else:
            self._say_verdict(verdict)

    def _say_verdict(self, verdict: Verdict) -> None:
        self._model.say(hints.verdict(verdict, self._model.speech))

    def _solve(self, then: Callable[[Verdict, bool], None], gives_a_move: bool = False) -> None:
        from ..solver.requests import Solve

        here = self._here
        if here in self._winning:
            self.searches.cancel()
            self._model.note_solver_help()
            then(Verdict.WINNABLE, False)
        elif not self._say_if_won():
            self._ask(
                Solve(*here),
                lambda found, is_late: then(self._keep(*here, found), is_late),
                gives_a_move,
            )

    def _keep(self, position: Position, rules: Rules, found: Solution) -> Verdict:
        if found.verdict is not Verdict.UNKNOWN:
            self._model.note_solver_help()
        if found.verdict is Verdict.WINNABLE:
            self._winning = _plans(position, rules, found.moves)
        return found.verdict

    def review(self, history: History, then: "Callable[[Coaching, bool], None]") -> None:
        from ..solver.requests import CoachGame, ReviewGame

        def keep(coaching: "Coaching", is_late: bool) -> None:
            self._reviewed = request, coaching
            then(coaching, is_late)

        request = CoachGame(ReviewGame.of(history))
        if self._reviewed and self._reviewed[0] == request:
            self.searches.cancel()
            then(self._reviewed[1], False)
        else:
            self._ask(request, keep)

    def _rewind(self, found: "Review", is_late: bool) -> None:
        from ..narration.review import losing_move

        model, history = self._model, self._model.history
        if found.winnable_until is not None or found.lost_from is not None:
            model.note_solver_help()
        if found.winnable_until is None:
            model.say(hints.nowhere_to_go_back(found.lost_from == 0, model.speech))
            return
        step, events = history.steps[history.step_within(found.winnable_until)], history.events()
        moves, mistake = history.now.moves - step.moves, losing_move(events, found, model.speech)
        if not moves:
            self._keep_line(history, step.moves, found)
            self._say_verdict(Verdict.WINNABLE)
        elif is_late:
            model.say(hints.could_go_back(moves, mistake, model.speech))
        else:
            self.go_back(step.moves, found, hints.gone_back(moves, mistake, model.speech))

    def _say_if_won(self) -> bool:
        won = self._model.status is GameStatus.WON
        if won:
            self._model.say(answer(self._model.status_text()))
        return won

    def _follow_search(self, busy: bool) -> None:
        if busy:
            self._share_done = 0
            self._slow.start(_MENTION_SEARCH_AFTER_MS)
        else:
            self._slow.stop()
            self._pending = None

    def _note_progress(self, share: float) -> None:
        self._share_done = share

    def _mention_search(self) -> None:
        self._model.say(hints.searching(self._share_done, self._model.speech))
        if self._share_done:
            self._slow.start(_MENTION_PROGRESS_EVERY_MS)

    def _report_death(self) -> None:
        self._model.say(notice(tr("The search stopped unexpectedly. You can play on.")))
