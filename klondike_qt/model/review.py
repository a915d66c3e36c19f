"""A game stepped through on the real board. It changes nothing until the player tries again."""

from dataclasses import replace

from ..engine import Position
from ..narration import review as words
from ..narration.message import Cue, Message, refused
from ..narration.text import tr
from ..solver.reviewing.findings import Review
from ..storage.game import Game
from ..storage.settings import Switches
from .activity import Activity, Offer
from .dealer import Dealer
from .game import GameModel
from .mode import Mode
from .selection import Hint
from .update import Cause, Update


class GameReview(Activity):
    mode = Mode.REVIEW

    def __init__(self, model: GameModel, dealer: Dealer, game: Game, found: Review) -> None:
        self._model, self._dealer, self._game = model, dealer, game
        self.found = found
        self.events = game.history.events()
        # A position goes by the number of moves that lead to it. A win is shown from its start.
        self.key_moment = 0 if game.position.is_won else found.winnable_until or 0
        self._is_going_back = False

    @property
    def index(self) -> int:
        return self._model.history.index

    def begin(self) -> None:
        history = replace(self._game.history.move_by_move(), index=self.key_moment)
        game = replace(self._game, history=history, focus=self._game.focus._replace(depth=0))
        self._model.begin(self, game, Message.of())

    def row(self, index: int) -> str:
        return words.row(self.events, self.found, index, self._model.speech)

    def go(self, index: int) -> None:
        if index < 0:
            self._model.say(Message.of(tr("This is the start of the game."), cue=Cue.EDGE))
        elif index > len(self.events):
            self._model.say(Message.of(tr("This is the game’s last move."), cue=Cue.EDGE))
        else:
            self._is_going_back = index < self.index
            self._model.turn_to(index)

    def step(self, moves: int) -> None:
        self.go(self.index + moves)

    def go_to_key_moment(self) -> None:
        self.go(self.key_moment)

    def try_again(self) -> None:
        model, index = self._model, self.index
        self._dealer.resume(self._game)
        if model.is_playing and model.history.steps[0] is self._game.history.steps[0]:
            model.jump(model.history.after_moves(index), words.trying_again(index))

    def objection(self, cause: Cause, position: Position) -> Message | None:
        return None if cause in (Cause.UNDO, Cause.REDO) else self.refusal()

    def refusal(self) -> Message:
        return refused(words.no_playing(self._model.speech))

    def comment_on(self, update: Update) -> Update:
        if not update.cards_moved:
            return update
        is_opening = update.cause is Cause.OTHER_GAME
        # A step forward is told as it was in play, with the card that it turned up.
        told = update.message if update.events and update.message else Message.of()
        message = told.plus(*self._sentences(names_the_move=not update.events and not is_opening))
        if is_opening:
            message = replace(message, aside=words.how_to_step(self._model.speech))
        if self.found.better and self.index == self.key_moment:
            better = Hint(self.found.better, is_armed=False)
            update = update._replace(selection=replace(update.selection, hint=better))
        return update._replace(message=message)

    def offer(self) -> Offer:
        """A mouse steps with the arrows beside the strip, and a switch with the note's buttons."""
        at_mistake = self.found.losing_move and self.index == self.key_moment
        about = words.places_of(self.events[self.index]) if at_mistake else ()
        steps = [("step_forward", tr("Next move"))] * (self.index < len(self.events))
        steps += [("step_back", tr("Move before"))] * (self.index > 0)
        # The scan starts again at the first, so one more press goes on the same way.
        buttons = dict(reversed(steps) if self._is_going_back else steps)
        if self._model.settings.switches is Switches.OFF:
            buttons.clear()
        #: In a review: play on from the move that is shown. As short as can be.
        buttons |= {"try_again": tr("Try again"), "review": tr("Leave")}
        return Offer(Message.of(*self._sentences(names_the_move=False)).text, buttons, about, True)

    def _verdict(self) -> list[str]:
        return words.verdict(self.events, self.found, self._game.seen, self._model.speech)

    def _sentences(self, names_the_move: bool) -> list[str]:
        index, found = self.index, self.found
        if index == self.key_moment:
            return [*self._verdict(), words.where(index, len(self.events))]
        if names_the_move:
            return [self.row(index)]
        lost_it = tr("That move lost the game.") if index == found.losing_move else ""
        return [words.where(index, len(self.events)), lost_it or words.chances(found, index)]
