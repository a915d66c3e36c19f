"""The scan's first list: the moves, the buttons that are in sight, and the way to the rest."""

from collections.abc import Callable
from functools import partial

from ..engine import DRAW, Move, Pile, refusal
from ..engine.events import Played, replay
from ..engine.stock import draws_until, waste_moves
from ..narration import hints, options, proposals, switches
from ..narration.message import Message
from ..narration.text import tr
from ..solver.hint.options import Gain, Option
from ..storage.settings import ScanOrder
from .choice import Choice, move_choice
from .dealer import Dealer
from .game import GameModel
from .mode import Mode
from .offers import current_offer
from .scan_more import ScanMore
from .status import GameStatus


class ScanChoices:
    def __init__(
        self,
        model: GameModel,
        dealer: Dealer,
        run: Callable[[str], None],
        suits_a_switch: Callable[[str], bool],
        with_page_turn: Callable[[list[Choice]], list[Choice]],
    ) -> None:
        """A command suits a switch if it applies now and opens no dialog."""
        self._model, self._dealer, self._run, self._suits = model, dealer, run, suits_a_switch
        self._with_page_turn = with_page_turn
        self._more = ScanMore(model, dealer, run, suits_a_switch)

    @property
    def is_guided(self) -> bool:
        """Never in a puzzle, where the move that looks best is the trap."""
        model = self._model
        return model.settings.scan_order is ScanOrder.GUIDED and model.mode is not Mode.PRACTICE

    def first(
        self, plan: tuple[Played, ...], knows_the_win: bool, message_buttons: dict[str, str]
    ) -> list[Choice]:
        """The plan's move leads, if there is one. Otherwise the order is no advice."""
        model, offer = self._model, current_offer(self._model, self._dealer.offers_way_back)
        in_play = model.status in (GameStatus.PLAYING, GameStatus.CAN_FINISH)
        moves = self._moves(plan) if in_play and model.activity.awaits_a_move else []
        buttons = (offer.buttons if offer else {}) | message_buttons
        commands = {name: self._command(name, text) for name, text in buttons.items()}
        commands.pop("undo", None)
        offered = [choice for name, choice in commands.items() if self._suits(name)]
        # While there is a game to play on with, its moves come before the way back to another.
        choices = moves + offered if model.status is GameStatus.PLAYING else offered + moves
        if model.mode is Mode.WON:
            # A press that is left over from the play must not deal.
            choices.insert(0, Choice(tr("Repeat the result"), self._repeat_result))
        if model.history.can_undo and model.mode is not Mode.REVIEW:
            leads = not (self.is_guided or plan or model.status is GameStatus.WON)
            choices.insert(0 if leads else len(choices), self._undo())
        if moves and knows_the_win:
            choices.append(self._command("winning_move", tr("Winning move")))
        elif moves and "hint" not in commands and self._suits("hint"):
            choices.append(self._command("hint", tr("Hint", "toolbar")))
        #: A button or choice that shows the rest.
        return [*self._with_page_turn(choices), Choice(tr("More"), self._more.first)]

    def _moves(self, plan: tuple[Played, ...]) -> list[Choice]:
        model = self._model
        useful = [option for option in model.table_options() if option.gain < Gain.NOTHING]
        if not self.is_guided:
            useful.sort(key=self._from_the_left)
        choices = {
            option.event.move: move_choice(
                model, option.event, options.option_text(option, model.speech)
            )
            for option in useful
        }
        if refusal(model.position, DRAW, model.rules) is None:
            choices[DRAW] = self._draw()
        if not plan:
            return list(choices.values())
        usual = choices.pop(plan[0].move, None)
        if usual is None or plan[0].move == DRAW:
            return [self._planned(plan), *choices.values()]
        return [usual, *choices.values()]

    def _from_the_left(self, option: Option) -> tuple[bool, Move]:
        move = option.event.move
        return move.source is Pile.WASTE and self._model.settings.stock_right, move

    def _draw(self) -> Choice:
        """Cards that fit nowhere are passed over only where they come round again for nothing."""
        model = self._model
        position, rules = model.position, model.rules
        if rules.draws_are_free and model.mode is not Mode.TUTORIAL:
            events = draws_until(position, rules, lambda after: waste_moves(after, rules))
            if events:
                return self._draws(tr("Draw until one fits."), len(events))
        return self._planned(replay(position, [DRAW], rules))

    def _planned(self, plan: tuple[Played, ...]) -> Choice:
        model = self._model
        draws = hints.leading_draws(plan) if plan[-1].move != DRAW else ()
        if len(draws) > 1 and (model.rules.draws_are_free or not any(e.recycled for e in draws)):
            card = draws[-1].after.waste[-1]
            seen = card if card in model.game.seen else None
            return self._draws(switches.draws(len(draws), seen, model.speech), len(draws))
        return move_choice(model, plan[0], proposals.move_onto_text(plan[0], model.speech))

    def _draws(self, text: str, count: int) -> Choice:
        return Choice(text, partial(self._model.draw, count), (DRAW,) * count)

    def _undo(self) -> Choice:
        text, short = switches.undo(self._model.history.now, self._model.speech)
        return self._command("undo", text)._replace(short=short)

    def _repeat_result(self) -> None:
        self._model.say(Message.of(self._model.status_text()))

    def _command(self, name: str, text: str) -> Choice:
        return Choice(text, partial(self._run, name))
