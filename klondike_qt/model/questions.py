"""The player's questions. Each is answered without moving the focus."""

from ..engine import Card, Pile
from ..narration import questions, status
from ..narration.text import tr
from .game import GameModel
from .status import useful_moves


class Questions:
    def __init__(self, model: GameModel) -> None:
        self._model = model

    def tops(self) -> None:
        self._model.say(questions.tops(self._model.position, self._model.speech))

    def deepest(self) -> None:
        self._model.say(questions.deepest(self._model.position, self._model.speech))

    def pile(self, pile: Pile | None = None) -> None:
        model = self._model
        which = model.focus.pile if pile is None else pile
        model.say(questions.pile(model.position, which, model.speech))

    def board(self) -> None:
        self._model.say(questions.board(self._model.position, self._model.speech))

    def foundations(self) -> None:
        self._model.say(questions.foundations(self._model.position, self._model.speech))

    def moves(self) -> None:
        model = self._model
        moves = questions.useful_moves(model.position, useful_moves(model.position), model.speech)
        model.say(moves.plus(model.status_text()))

    def destinations(self) -> None:
        model = self._model
        model.say(questions.destinations(model.position, model.held or model.focus, model.speech))

    def stock(self) -> None:
        model = self._model
        model.say(questions.stock_seen(model.position, model.game.seen, model.speech))

    def find(self, cards: list[Card]) -> None:
        model = self._model
        model.say(questions.found(model.position, cards, model.game.seen, model.speech))

    def status(self) -> None:
        model = self._model
        summary = status.summary(model.game, model.held, model.settings.show_score, model.speech)
        if hint := model.selection.hint:
            move = questions.move_text(model.position, hint.move, model.speech)
            summary = summary.plus(tr("Hint: {move}").format(move=move))
        unsaved = tr("The game is not saved.") if model.is_unsaved else ""
        model.say(summary.plus(model.status_text(), unsaved))
