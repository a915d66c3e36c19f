"""The player's questions. Each is answered without moving the focus."""

from dataclasses import replace

from ..engine import Card, Pile
from ..engine.cards import DECK
from ..engine.stock import within_reach
from ..narration import games, proposals, questions, status, stock, whereabouts
from ..narration.message import Line, Message, answer
from ..narration.text import sentence, tr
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
        message = questions.pile(model.game, which, model.speech)
        if which is model.focus.pile:
            self._name_the_card(message)
        else:
            model.say(message)

    def board(self) -> None:
        self._model.say(questions.board(self._model.game, self._model.speech))

    def foundations(self) -> None:
        model = self._model
        tell = self._name_the_card if model.focus.pile.is_foundation else model.say
        tell(questions.foundations(model.position, model.speech))

    def moves(self) -> None:
        from ..narration import options

        model = self._model
        if model.status in (GameStatus.STUCK, GameStatus.WON):
            model.say(answer(model.status_text()))
        else:
            told = options.on_the_table(model.game, model.table_options(), model.speech)
            model.say(told.plus(model.status_text()))

    def destinations(self) -> None:
        model = self._model
        self._name_the_card(
            whereabouts.destinations(model.game, model.held or model.focus, model.speech)
        )

    def stock(self) -> None:
        self._model.say(stock.seen_so_far(self._model.game, self._model.speech))

    def find(self, cards: list[Card]) -> None:
        model, seen = self._model, self._model.game.seen
        message = whereabouts.found(model.game, cards, model.speech)
        coming = within_reach(model.position, model.rules)[bool(model.position.waste) :]
        # Whoever asks for a whole colour is after no card in particular.
        wanted = cards if len(cards) < len(DECK) // 2 else []
        sought = next((card for card in coming if card in wanted and card in seen), None)
        if sought:
            message = message.plus(stock.how_to_draw_to(sought, model.speech))
        model.select(replace(model.selection.disarmed(), sought=sought), message)

    def status(self) -> None:
        model = self._model
        summary = status.summary(model.game, model.held, model.settings.show_score, model.speech)
        if model.status is GameStatus.WON:
            summary = answer(sentence(games.title(model.game)))
        elif model.status is not GameStatus.STUCK:
            summary = summary.plus(model.stakes_text())
        if hint := model.selection.hint:
            move = proposals.move_text(model.position, hint.move, model.rules, model.speech)
            #: Wherever {move} ends a text, it is a whole sentence with its own full stop.
            summary = summary.plus(Line(tr("Hint: {move}").format(move=move)))
        unsaved = tr("The game is not saved.") if model.is_unsaved else ""
        model.say(summary.plus(model.status_text(), unsaved))

    def _name_the_card(self, message: Message) -> None:
        """After that, Enter means the card and no longer the hint."""
        model = self._model
        if model.selection.armed_move:
            model.select(model.selection.disarmed(), message)
        else:
            model.say(message)
