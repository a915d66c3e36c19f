"""Puzzles on the real board. The player's own game waits, and no record changes."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache

from ..engine import DRAW, Move, Position
from ..engine.events import Played
from ..narration import practice as words
from ..narration import questions
from ..narration.message import Cue, Message, Sound, answer, refused
from ..narration.text import joined, tr
from ..solver.practice import goal, puzzles
from ..solver.reviewing.lessons import Lesson
from ..storage.game import Game
from .activity import Activity, Offer
from .game import GameModel
from .mode import Mode
from .update import Cause, Update

COMES_BACK_AFTER = timedelta(days=3)

_way_to_turn_up = lru_cache(maxsize=64)(goal.way_to_turn_up)


class Practice(Activity):
    mode = Mode.PRACTICE
    puzzle: puzzles.PracticePuzzle

    def __init__(self, model: GameModel, today: Callable[[], date] = date.today) -> None:
        self._model, self.today = model, today
        self._lesson: Lesson | None = None
        # Those of this sitting, so that one which is passed over does not come next again.
        self._shown: set[int] = set()
        self._is_noted = self._is_missed = self._comes_back = self._shows_solution = False

    @property
    def is_running(self) -> bool:
        return self._model.activity is self

    def toggle(self) -> None:
        if self.is_running:
            self._model.end_activity()
        else:
            self.start()

    def start(self, lesson: Lesson | None = None) -> None:
        """One lesson, or all by turns."""
        self._lesson, self._shown = lesson, set()
        self.next_puzzle()

    def start_at(self, number: int) -> None:
        self._lesson = puzzles.numbered(number).lesson
        self._shown = set(range(number))
        self._present(number)

    def next_puzzle(self) -> None:
        """A missed one whose day has come, or else the easiest new one in the player's mode."""
        saved_games = self._model.saved_games
        course = puzzles.course(self._lesson, saved_games.game.turn)
        if self._shown.issuperset(course):
            self._shown = set()
        left = (number for number in course if number not in self._shown)
        self._present(min(left, key=lambda n: (not self._is_due(n), n in saved_games.practised)))

    def show_solution(self) -> None:
        """One step for each press, so that speech and a slow reader are never left behind."""
        model = self._model
        self._note(is_missed=True)
        self._shows_solution = True
        if not (way := self._way):
            model.jump(model.history.restart(), Message.of(tr("The solution, from the start.")))
        elif draws := next(count for count, move in enumerate(way) if move != DRAW):
            model.draw(draws)
        else:
            model.play(way[0])

    @property
    def awaits_a_move(self) -> bool:
        return bool(self._way)

    def objection(self, cause: Cause, position: Position) -> Message | None:
        if cause is not Cause.MOVE or self.awaits_a_move:
            return None
        return refused(*self._sentences(), self._how())

    def hint(self) -> list[Move] | Message:
        if not self.awaits_a_move:
            return answer(*self._sentences(), self._how())
        self._note(is_missed=True)
        return list(self._way)

    def comment_on(self, update: Update) -> Update:
        if not update.cards_moved or update.message is None:
            return update
        message = update.message
        if update.cause is Cause.OTHER_GAME:
            message = replace(message, aside=joined([self._tops(), self._how()]))
        elif not self.awaits_a_move:
            self._note(is_missed=not self._is_solved)
            if not self._is_solved:
                message = replace(message, sounds=(*message.sounds, Sound(Cue.STUCK)))
            self._shows_solution = False
            told = self._sentences()
            message = replace(message.plus(*told), outcome=told[0], aside=self._how())
        return update._replace(message=message)

    def offer(self) -> Offer:
        #: In practice: play the puzzle's solution on the board. As short as can be.
        solution = {"solution": tr("Go on") if self._shows_solution else tr("Solution")}
        again, next_one = {"restart": tr("Try again")}, {"next_puzzle": tr("Next puzzle")}
        if self._is_solved:
            buttons = next_one | again
        elif not self.awaits_a_move:
            buttons = again | solution
        elif self._shows_solution:
            buttons = solution
        elif self._model.speech.has_only_switches:
            buttons = {"say_stock": tr("Read the stock")} | solution
        else:
            buttons = {"planner": tr("Stock planner")} | solution
        #: A button that leaves the tutorial, practice or a review.
        return Offer(Message.of(*self._sentences()).text, buttons | {"practice": tr("Leave")})

    @property
    def _is_solved(self) -> bool:
        return any(event.turned_up for event in self._model.history.events())

    @property
    def _way(self) -> tuple[Move, ...]:
        """Empty once the goal is reached or gone."""
        return () if self._is_solved else _way_to_turn_up(self._model.position) or ()

    def _sentences(self) -> list[str]:
        if self._is_solved:
            return words.solved(is_own_work=not self._is_missed)
        if self.awaits_a_move:
            return words.task(self.puzzle, self._comes_back)
        slip, way = self._slip()
        return [words.goal_is_gone(), words.why(slip, way, self._model.speech)]

    def _slip(self) -> tuple[Played, tuple[Move, ...]]:
        """The last move before which a card could still be turned up, and how."""
        events = reversed(self._model.history.events())
        return next((event, way) for event in events if (way := _way_to_turn_up(event.before)))

    def _how(self) -> str:
        if self._is_solved:
            return words.how_to_go_on(self._model.speech)
        how = words.how_to_begin if self.awaits_a_move else words.how_to_try_again
        return how(self._model.speech)

    def _tops(self) -> str:
        model = self._model
        is_wanted = model.settings.read_new_deal
        return questions.tops(model.position, model.speech).text if is_wanted else ""

    def _is_due(self, number: int) -> bool:
        day = self._model.saved_games.practised.get(number)
        return day is not None and day <= self.today()

    def _note(self, is_missed: bool) -> None:
        """The first outcome counts, so a solved puzzle can be explored."""
        if not self._is_noted:
            self._is_noted, self._is_missed = True, is_missed
            saved_games, day = self._model.saved_games, self.today() + COMES_BACK_AFTER
            practised = saved_games.practised | {self.puzzle.number: day if is_missed else None}
            self._model.amend(replace(saved_games, practised=practised))

    def _present(self, number: int) -> None:
        lesson_before = self.puzzle.lesson if self.is_running else None
        self.puzzle, self._comes_back = puzzles.numbered(number), self._is_due(number)
        self._is_noted = self._is_missed = self._shows_solution = False
        self._shown.add(number)
        position = self.puzzle.position
        game = Game.starting_at(position, name=words.title(number))
        game = replace(game, seen=frozenset(position.stock + position.waste))
        *task, principle = words.task(self.puzzle, self._comes_back)
        # The principle stays in sight, but is not read out again for each puzzle of a lesson.
        is_heard = self.puzzle.lesson is lesson_before
        self._model.begin(self, game, Message.of(*task, "" if is_heard else principle))
