"""Warns when a move has lost the game. Its silence is help too, so every such game counts so."""

from PySide6.QtCore import QCoreApplication, QObject

from ..engine import Position, Rules
from ..engine.events import replay
from ..narration import review
from ..solver.requests import ReviewGame
from ..solver.reviewing.findings import Outcome, Review
from .game import GameModel
from .mode import Mode
from .searches import Searches
from .status import GameStatus
from .update import Cause, Update


class Guard(QObject):
    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        # A process of its own, so that a hint neither waits for it nor ends it.
        self.searches = Searches(self)
        self._winnable: set[tuple[Position, Rules]] = set()
        self._has_warned = False
        # What was found during a pause, in which no card may be named.
        self._held_back: Review | None = None
        application = QCoreApplication.instance()
        assert application
        application.aboutToQuit.connect(self.searches.close)

    def present(self, update: Update) -> None:
        if update.cards_moved:
            self._held_back = None
            self._judge(update)
        elif self._held_back and update.mode is not Mode.PAUSED:
            found, self._held_back = self._held_back, None
            self._take(found)

    def _judge(self, update: Update) -> None:
        model = self._model
        self.searches.cancel()
        if update.cause is Cause.OTHER_GAME:
            self._winnable = set()
        # Whoever has gone back may lose the game anew.
        self._has_warned &= bool(update.events)
        if not (update.events and model.settings.guard and model.is_playing):
            return
        if not model.game.helped:
            model.note_solver_help()
        is_known = self._has_warned or (model.position, model.rules) in self._winnable
        if not is_known and model.status in (GameStatus.PLAYING, GameStatus.STUCK):
            self.searches.ask(ReviewGame.of(model.history), self._take)

    def _take(self, found: Review) -> None:
        model = self._model
        if model.mode is Mode.PAUSED:
            self._held_back = found
        elif found.outcome is Outcome.STILL_WINNABLE:
            line = replay(model.position, found.line, model.rules)
            self._winnable |= {(event.before, event.rules) for event in line}
        elif found.lost_from is not None:
            self._has_warned = True
            model.say(review.warning(model.history.events(), found, model.speech))
