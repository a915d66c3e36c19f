"""The player's questions. Each is answered without moving the focus."""

from dataclasses import replace

from ..engine import Card, Pile
from ..engine.stock import within_reach
from ..narration import games, proposals, questions, status, stock
from ..narration.message import answer
from ..narration.text import tr
from .game import GameModel
from .status import GameStatus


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
        model.say(questions.pile(model.game, which, model.speech))

    def board(self) -> None:
        self._model.say(questions.board(self._model.game, self._model.speech))

    def foundations(self) -> None:
        self._model.say(questions.foundations(self._model.position, self._model.speech))

    def moves(self) -> None:
        from ..narration import options

        model = self._model
        if model.status in (GameStatus.STUCK, GameStatus.WON):
            model.say(answer(model.status_text(), *options.pointless(model.game, model.speech)))
        else:
            model.say(options.every_move(model.game, model.speech).plus(model.status_text()))

    def destinations(self) -> None:
        model = self._model
        model.say(questions.destinations(model.game, model.held or model.focus, model.speech))

    def stock(self) -> None:
        self._model.say(stock.seen_so_far(self._model.game, self._model.speech))

    def find(self, cards: list[Card]) -> None:
        model, seen = self._model, self._model.game.seen
        message = questions.found(model.game, cards, model.speech)
        coming = within_reach(model.position, model.rules)[bool(model.position.waste) :]
        sought = next((card for card in coming if card in cards and card in seen), None)
        if sought:
            message = message.plus(stock.how_to_draw_to(sought, model.speech))
        model.select(replace(model.selection, sought=sought), message)

    def status(self) -> None:
        model = self._model
        summary = status.summary(model.game, model.held, model.settings.show_score, model.speech)
        if model.status is GameStatus.WON:
            summary = answer(f"{games.title(model.game)}.")
        if hint := model.selection.hint:
            move = proposals.move_text(model.position, hint.move, model.rules, model.speech)
            summary = summary.plus(tr("Hint: {move}").format(move=move))
        unsaved = tr("The game is not saved.") if model.is_unsaved else ""
        model.say(summary.plus(model.status_text(), unsaved))
