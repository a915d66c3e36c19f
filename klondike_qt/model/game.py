"""The one object that owns the game. Every change leaves it as an Update."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal

from ..engine import DRAW, IllegalMoveError, Move, Pile, Position
from ..engine.events import Played, replay
from ..engine.history import History
from ..engine.position import Place
from ..engine.shortcuts import safe_moves
from ..narration import games, moves, places, refusals
from ..narration.message import Cue, Message, refused
from ..narration.names import SpeechOptions
from ..narration.text import tr
from ..storage.game import Game
from ..storage.saved_games import SavedGames
from ..storage.settings import Settings, Verbosity
from .clock import Clock
from .status import GameStatus, status_of

KEPT_MESSAGES = 200


class Update(NamedTuple):
    """With no message, only the focus moved."""

    message: Message | None = None
    cards_moved: bool = False
    events: tuple[Played, ...] = ()


class Coach(Protocol):
    """The tutorial, while it runs: it may stop a move, and adds to what is said."""

    own_games: SavedGames | None

    def objection(self, position: Position) -> Message | None: ...
    def review(self, update: Update) -> Update: ...
    def leave(self) -> None: ...


class GameModel(QObject):
    updated = Signal(object)
    settings_changed = Signal(object)  # carries the settings as they were
    save_wanted = Signal()

    def __init__(self, saved_games: SavedGames, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.clock = Clock()
        self.key_name: Callable[[str], str] = str
        self.coach: Coach | None = None
        self.messages: deque[Message] = deque(maxlen=KEPT_MESSAGES)
        self.held: Place | None = None
        self.hint: Move | None = None
        self.enter_plays_hint = False
        self.focus = saved_games.game.focus
        self.is_unsaved = False
        self._player_is_present = False
        self._take(saved_games)

    @property
    def saved_games(self) -> SavedGames:
        """Everything as of this moment."""
        return replace(self._saved_games, game=self.game)

    @property
    def game(self) -> Game:
        return replace(self._saved_games.game, seconds=int(self.clock.seconds), focus=self.focus)

    @property
    def history(self) -> History:
        return self._saved_games.game.history

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def speech(self) -> SpeechOptions:
        return SpeechOptions(
            self.settings.speech is Verbosity.FULL, self.settings.short_names, self.key_name
        )

    def name_of(self, place: Place) -> str:
        return places.place_name(self.position, place, self.held, self.speech)

    def status_text(self) -> str:
        if self.status is GameStatus.WON:
            result = games.result(self.game, self.settings.show_score)
            return f"{result} {games.new_game_offer(self.speech)}"
        if self.status is GameStatus.STUCK:
            return games.stuck(self.speech)
        return games.finish_offer(self.speech) if self.status is GameStatus.CAN_FINISH else ""

    def set_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        if self.settings != before:
            self.settings_changed.emit(before)

    def set_player_present(self, is_present: bool) -> None:
        """The clock runs only while the player is at the window."""
        self._player_is_present = is_present
        self._run_clock()

    def say(self, message: Message) -> None:
        self._publish(Update(message))

    def focus_on(self, place: Place, message: Message | None = None) -> None:
        self.enter_plays_hint &= place == self.focus
        self.focus = place
        self._publish(Update(message))

    def hold(self, place: Place | None, message: Message) -> None:
        self.held, self.enter_plays_hint = place, False
        self.focus_on(place or self.focus, message)

    def show_hint(self, move: Move | None, message: Message) -> None:
        self.hint, self.enter_plays_hint, self.held = move, move is not None, None
        self.say(message)

    def play(self, move: Move, focus: Pile | None = None) -> None:
        """Without a pile for it, the focus follows the card. A refusal is said."""
        try:
            events = replay(self.position, [move])
        except IllegalMoveError as error:
            self.say(refusals.illegal(self.position, move, error.reason, self.speech))
            return
        if self.settings.auto_safe and not move.source.is_foundation and not self.coach:
            events += replay(events[0].after, safe_moves(events[0].after))
        place = _place_of(events[0], events[-1].after) if focus is None else Place(focus)
        message = moves.played(events, self.game.seen, self.speech, sent_up_from=1)
        self._go_to(self.history.then(events), place, message, events)

    def send_up(self, sequence: Sequence[Move]) -> None:
        events = replay(self.position, sequence)
        message = moves.played(events, self.game.seen, self.speech, sent_up_from=0)
        self._go_to(self.history.then(events), Place(self.focus.pile), message, events)

    def undo(self) -> None:
        if not self.history.can_undo:
            self.say(refused(tr("There is nothing to undo.")))
            return
        step, history = self.history.now, self.history.undo()
        place = _place_of(step.events[0], history.position) if step.events else None
        self._go_to(history, place, moves.undone(step, history.position, self.speech))

    def redo(self) -> None:
        if not self.history.can_redo:
            self.say(refused(tr("There is nothing to redo.")))
            return
        history = self.history.redo()
        events = history.now.events
        place = _place_of(events[0], history.position) if events else None
        self._go_to(history, place, moves.redone(history.now, self.game.seen, self.speech), events)

    def restart(self) -> None:
        if self.history.now.moves:
            self.go_back_to(0, games.restarted(self.speech))
        else:
            self.say(refused(tr("The game is at its start already.")))

    def go_back_to(self, index: int, message: Message) -> None:
        self._go_to(self.history.back_to(index), None, message)

    def note_solver_help(self) -> None:
        self.amend(replace(self._saved_games, game=replace(self.game, helped=True)))

    def save_now(self) -> None:
        self.save_wanted.emit()

    def amend(self, saved_games: SavedGames) -> None:
        """Change what is stored around the game, whose cards stay as they are."""
        self._saved_games = saved_games
        self.save_now()

    def load(self, saved_games: SavedGames, message: Message) -> None:
        """Put another game on the table."""
        self._take(saved_games)
        self._publish(Update(message.plus(self.status_text()), cards_moved=True))
        self.save_now()

    def _take(self, saved_games: SavedGames) -> None:
        self.clock.reset(saved_games.game.seconds)
        self._settle(saved_games, saved_games.game.focus)

    def _settle(self, saved_games: SavedGames, focus: Place) -> None:
        self._saved_games, self.focus = saved_games, focus
        self.held = self.hint = None
        self.enter_plays_hint = False
        self.status = status_of(self.history)
        self._run_clock()

    def _go_to(
        self,
        history: History,
        focus: Place | None,
        message: Message,
        events: tuple[Played, ...] = (),
    ) -> None:
        if self.coach and (objection := self.coach.objection(history.position)):
            self.hold(None, objection)
            return
        game, before = self.game, self.status
        fans = (event.after.showing(Pile.WASTE) for event in events)
        game = replace(game, history=history, seen=game.seen.union(*fans))
        saved_games = (
            self._saved_games.after_move(game) if events else replace(self._saved_games, game=game)
        )
        self._settle(saved_games, focus or Place(self.focus.pile))
        if self.status is not before:
            message = message.plus(self.status_text())
            if before is GameStatus.STUCK and self.status is GameStatus.PLAYING:
                message = message.plus(tr("There is a way forward again."))
        if self.status is GameStatus.WON:
            message = replace(message, cue=Cue.WIN)
        self._publish(Update(message, True, events))
        self.save_now()

    def _run_clock(self) -> None:
        begun = len(self.history.steps) > 1
        self.clock.run(self._player_is_present and begun and self.status is not GameStatus.WON)

    def _publish(self, update: Update) -> None:
        if self.coach:
            update = self.coach.review(update)
        if update.message and (not self.messages or update.message is not self.messages[-1]):
            self.messages.append(update.message)
        self.updated.emit(update)


def _place_of(event: Played, position: Position) -> Place:
    """Where the card that the event moved shows in this position."""
    if event.move != DRAW:
        for pile in Pile:
            cards = position.showing(pile)
            if event.cards[0] in cards:
                return Place(pile, len(cards) - 1 - cards.index(event.cards[0]))
    return Place(Pile.WASTE if event.move == DRAW else event.move.target)
