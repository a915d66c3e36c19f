"""What the scan offers. Every list has a way back, and nothing in one opens a dialog."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..engine import DRAW, Move, legal_moves, play, refusal
from ..engine.events import Played
from ..narration import hints, options, proposals, switches
from ..narration.text import capitalised, tr
from ..solver.hint.options import Gain, table_options
from ..storage.settings import Switches, range_of
from .game import GameModel
from .mode import CARDS_MOVE, Mode
from .offers import current_offer
from .status import GameStatus


class Choice(NamedTuple):
    """`take` acts, and may give the list to go on with. `moves` are what it plays, if known."""

    text: str
    take: Callable[[], "list[Choice] | None"]
    moves: tuple[Move, ...] = ()


class ScanChoices:
    def __init__(
        self, model: GameModel, run: Callable[[str], None], opens_dialog: Callable[[str], bool]
    ) -> None:
        self._model, self._run, self._opens_dialog = model, run, opens_dialog

    def first(self, plan: tuple[Played, ...], plan_wins: bool) -> list[Choice]:
        """What the game offers by itself, the plan's move, the other useful ones, and the rest."""
        model, offer = self._model, current_offer(self._model)
        buttons = {
            name: text
            for name, text in (offer.buttons if offer else {}).items()
            if not self._opens_dialog(name)
        }
        in_play = model.status in (GameStatus.PLAYING, GameStatus.CAN_FINISH)
        moves = self._moves(plan) if in_play and model.mode in CARDS_MOVE else []
        others = {"undo": tr("Undo", "toolbar")} if model.history.can_undo else {}
        advice = (
            {"winning_move": tr("Winning move")} if plan_wins else {"hint": tr("Hint", "toolbar")}
        )
        others |= advice if moves else {}
        offered = [self._command(name, text) for name, text in buttons.items()]
        rest = [self._command(name, text) for name, text in others.items() if name not in buttons]
        # While there is a game to play on with, its moves come before the way back to another.
        leading = moves + offered if model.status is GameStatus.PLAYING else offered + moves
        return [*leading, *rest * (model.mode is not Mode.REVIEW), Choice(tr("More"), self._more)]

    def _moves(self, plan: tuple[Played, ...]) -> list[Choice]:
        model = self._model
        position, rules, seen = model.position, model.rules, model.game.seen
        useful = {
            option.event.move: options.option_text(option, model.speech)
            for option in table_options(position, rules, seen)
            if option.gain < Gain.NOTHING
        }
        choices = [self._move(move, text) for move, text in useful.items()]
        if refusal(position, DRAW, rules) is None:
            choices.append(
                self._move(DRAW, proposals.move_text(position, DRAW, rules, model.speech))
            )
            choices.append(self._command("draw_until", tr("Draw until one fits."), DRAW))
        if not plan:
            return choices
        best = self._hinted(plan, useful)
        return [best, *(each for each in choices if each.text != best.text)]

    def _hinted(self, plan: tuple[Played, ...], useful: dict[Move, str]) -> Choice:
        model, first, draws = self._model, plan[0], hints.leading_draws(plan)
        if len(draws) > 1 and (model.rules.draws_are_free or not any(e.recycled for e in draws)):
            card = draws[-1].after.waste[-1]
            text = switches.draws(
                len(draws), card if card in model.game.seen else None, model.speech
            )
            return Choice(text, partial(model.draw, len(draws)), (DRAW,) * len(draws))
        text = useful.get(first.move) or proposals.move_onto_text(first, model.speech)
        return self._move(first.move, text)

    def _more(self) -> list[Choice]:
        model = self._model
        has_moves = model.mode in CARDS_MOVE and model.status is not GameStatus.WON
        can_redo = model.history.can_redo and model.mode is not Mode.REVIEW
        is_timed = model.settings.switches is Switches.ONE
        choices = (
            (has_moves, Choice(tr("Every possible move"), self._every_move)),
            (can_redo, self._command("redo", tr("Redo", "toolbar"))),
            (has_moves, self._command("say_board", tr("Read the board"))),
            (has_moves and model.is_playing, Choice(tr("Ask the solver"), self._solver_help)),
            (True, self._command("new", tr("New game"))),
            (True, self._command("daily", tr("Daily deal"))),
            (model.saved_games.recent, self._command("back", tr("Back to the game before"))),
            (model.is_playing, self._command("review", tr("Review this game"))),
            (is_timed, Choice(tr("Change the pace"), self._paces)),
            (True, Choice(tr("Stop playing with switches"), self._ask_to_stop)),
            (True, self._back()),
        )
        return [choice for applies, choice in choices if applies]

    def _every_move(self) -> list[Choice]:
        model = self._model
        position, rules = model.position, model.rules
        events = (
            Played(position, move, play(position, move, rules), rules)
            for move in legal_moves(position, rules)
        )
        moves = [self._move(e.move, proposals.move_onto_text(e, model.speech)) for e in events]
        return [*moves, self._back()]

    def _solver_help(self) -> list[Choice]:
        return [
            self._command("winning_move", tr("Winning move")),
            self._command("rewind", tr("Go back to where I could still win")),
            self._back(),
        ]

    def _paces(self) -> list[Choice]:
        now = self._model.settings.scan_seconds
        near = (seconds for seconds in (now + 1, now - 1) if seconds in range_of("scan_seconds"))
        paces = [Choice(switches.pace(s, s > now), partial(self._set_pace, s)) for s in near]
        return [Choice(switches.same_pace(now), lambda: None), *paces]

    def _set_pace(self, seconds: int) -> list[Choice]:
        self._model.set_settings(replace(self._model.settings, scan_seconds=seconds))
        return self._paces()

    def _ask_to_stop(self) -> list[Choice]:
        """A switch alone cannot turn this on again, so a slip must not turn it off."""
        model = self._model
        stop = Choice(
            tr("Yes, stop. Starting again takes a keyboard or a mouse."),
            lambda: model.set_settings(replace(model.settings, switches=Switches.OFF)),
        )
        return [Choice(tr("Really stop? No, go on with switches."), lambda: None), stop]

    def _back(self) -> Choice:
        return Choice(tr("Back to the board."), lambda: None)

    def _move(self, move: Move, text: str) -> Choice:
        return Choice(capitalised(text), partial(self._model.play, move), (move,))

    def _command(self, name: str, text: str, *moves: Move) -> Choice:
        return Choice(text, partial(self._run, name), moves)
