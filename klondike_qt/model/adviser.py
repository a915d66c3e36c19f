"""Hints and the solver's help. A plan is kept while the player follows it, so none circles."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from ..engine import Move, Position, parse_move
from ..engine.events import replay
from ..narration import hints
from ..narration.message import Message, answer
from ..narration.text import tr
from ..solver import Verdict
from .game import GameModel, Update
from .searches import Answer, Searches
from .status import GameStatus

_MENTION_SEARCH_AFTER_MS = 600
Plans = dict[Position, tuple[Move, ...]]


def _plans(position: Position, found: Answer) -> Plans:
    """What is left of the found moves, for each position along them."""
    moves = tuple(map(parse_move, found["moves"]))
    return {event.before: moves[index:] for index, event in enumerate(replay(position, moves))}


class Adviser(QObject):
    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._fair: Plans = {}
        self._winning: Plans = {}
        self._awaits_winning_move = False
        self._play_when_found: Callable[[], None] | None = None
        self._slow = QTimer(self, singleShot=True, interval=_MENTION_SEARCH_AFTER_MS)
        self._slow.timeout.connect(lambda: model.say(hints.searching(model.speech)))
        self.searches = Searches(self)
        self.searches.busy_changed.connect(self._time_search)
        self.searches.died.connect(self._report_death)
        model.updated.connect(self._drop_outdated_search)

    def hint(self) -> None:
        model = self._model
        if model.status in (GameStatus.WON, GameStatus.STUCK):
            model.say(answer(model.status_text()))
        elif model.position in self._fair:
            self._show(self._fair, winning=False)
        else:
            self.searches.ask("hint", [model.position], self._take_hint)

    def wait_for_hint(self) -> None:
        if self.searches.job == "hint":
            self.searches.wait()

    def once_advised(self, play: Callable[[], None]) -> None:
        """The key that plays a hint may come before the hint does, and must not be lost."""
        self.wait_for_hint()
        if self._awaits_winning_move:
            self._play_when_found = play
        else:
            play()

    def winning_move(self) -> None:
        self._play_when_found = None
        self._solve(self._show_winning_move)
        self._awaits_winning_move = self.searches.job is not None

    def can_win(self) -> None:
        self._solve(lambda verdict: self._model.say(hints.verdict(verdict, self._model.speech)))

    def rewind(self) -> None:
        history = self._model.history
        line = list(history.line())
        positions = [history.steps[index].position for index in line]
        if not self._say_if_won():
            self.searches.ask("solve", positions, lambda found: self._rewind(line, found))

    def cancel(self) -> bool:
        if self.searches.job is None:
            return False
        self.searches.cancel()
        self._model.say(Message.of(tr("Search cancelled.")))
        return True

    def _take_hint(self, found: Answer) -> None:
        self._fair = _plans(self._model.position, found)
        self._show(self._fair, winning=False)

    def _show(self, plans: Plans, winning: bool) -> None:
        model = self._model
        plan = plans[model.position]
        message = hints.hint(model.position, plan, model.game.seen, model.speech, winning)
        model.show_hint(plan[0], message)

    def _show_winning_move(self, verdict: Verdict) -> None:
        play, self._play_when_found = self._play_when_found, None
        if verdict is Verdict.WINNABLE:
            self._show(self._winning, winning=True)
            if play:
                play()
        else:
            self._model.say(hints.verdict(verdict, self._model.speech))

    def _solve(self, then: Callable[[Verdict], None]) -> None:
        position = self._model.position
        if position in self._winning:
            self._model.note_solver_help()
            then(Verdict.WINNABLE)
        elif not self._say_if_won():
            self.searches.ask("solve", [position], lambda found: then(self._keep(position, found)))

    def _keep(self, position: Position, found: Answer) -> Verdict:
        verdict = Verdict(found["verdict"])
        if verdict is not Verdict.UNKNOWN:
            self._model.note_solver_help()
        if verdict is Verdict.WINNABLE:
            self._winning = _plans(position, found)
        return verdict

    def _rewind(self, line: list[int], found: Answer) -> None:
        model = self._model
        index = line[found.get("index", 0)]
        step = model.history.steps[index]
        verdict = self._keep(step.position, found)
        if verdict is not Verdict.WINNABLE:
            model.say(hints.nowhere_to_go_back(verdict, model.speech))
        elif index == line[0]:
            model.say(hints.verdict(verdict, model.speech))
        else:
            moves = model.history.now.moves - step.moves
            model.go_back_to(index, hints.gone_back(moves, model.speech))

    def _say_if_won(self) -> bool:
        won = self._model.status is GameStatus.WON
        if won:
            self._model.say(answer(self._model.status_text()))
        return won

    def _drop_outdated_search(self, update: Update) -> None:
        if update.cards_moved:
            self.searches.cancel()

    def _time_search(self, busy: bool) -> None:
        if busy:
            self._slow.start()
        else:
            self._slow.stop()
            self._awaits_winning_move = False

    def _report_death(self) -> None:
        self._model.say(answer(tr("The search stopped unexpectedly. You can play on.")))
