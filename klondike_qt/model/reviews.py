"""Opens and leaves reviews."""

from functools import partial
from typing import TYPE_CHECKING

from ..narration import games, hints
from ..storage.game import Game
from .adviser import Adviser
from .dealer import Dealer
from .game import GameModel
from .mode import Mode
from .update import Update

if TYPE_CHECKING:
    from ..solver.reviewing.findings import Coaching
    from .review import GameReview


class Reviews:
    # The one on the board, for as long as the mode is REVIEW.
    current: "GameReview"

    def __init__(self, model: GameModel, adviser: Adviser, dealer: Dealer) -> None:
        self._model, self._adviser, self._dealer = model, adviser, dealer
        # The game whose review came too late to open by itself.
        self._ready: Game | None = None

    def toggle(self) -> None:
        if self._ready is None and self._model.mode is Mode.REVIEW:
            self._model.end_activity()
        else:
            self.open(self._ready or self._model.saved_games.game)

    def open(self, game: Game) -> None:
        """The game in play, or a recent one."""
        self._adviser.review(game.history, partial(self._begin, game))

    def present(self, update: Update) -> None:
        if update.cards_moved:
            self._ready = None

    def _begin(self, game: Game, coaching: "Coaching", is_late: bool) -> None:
        from .review import GameReview

        model = self._model
        if is_late:
            self._ready = game
            model.say(hints.review_is_ready(games.title(game), model.speech))
            return
        if not game.position.is_won:
            model.amend(model.saved_games.with_help(game))
        if coaching.judged.lesson:
            model.note_lesson(game, coaching.judged.lesson)
        self.current = GameReview(model, self._adviser, self._dealer, game, coaching)
        self.current.begin()
