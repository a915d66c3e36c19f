"""The one object that owns the game and the selection. Every change leaves it as an Update."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ..engine import DRAW, IllegalMoveError, Move, Pile, Position, Rules
from ..engine.events import Played, replay
from ..engine.history import History
from ..engine.position import Place
from ..engine.shortcuts import safe_moves
from ..narration import games, moves, places, questions, refusals, stakes, status, stock
from ..narration.message import Cue, Line, Message, Sound, refused
from ..narration.names import Device, SpeechOptions
from ..narration.text import tr
from ..storage.game import Game
from ..storage.saved_games import SavedGames
from ..storage.settings import Controls, Settings, Switches, Verbosity
from .activity import Activity
from .clock import Clock
from .mode import CARDS_MOVE, Mode
from .selection import Selection
from .status import GameStatus, status_of
from .update import Cause, Update

if TYPE_CHECKING:
    from ..solver.hint.options import Option

KEPT_MESSAGES = 200


class InputDevice(Enum):
    """What the player last used."""

    NONE = auto()
    KEYS = auto()
    MOUSE = auto()


class GameModel(QObject):
    updated = Signal(object)
    settings_changed = Signal(object)  # carries the settings as they were
    save_wanted = Signal()

    def __init__(self, saved_games: SavedGames, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.clock = Clock()
        self.key_name: Callable[[str], str] = str
        self.button_name: Callable[[str], str] = str
        self.reader_runs: Callable[[], bool] = bool
        self.messages: deque[Message] = deque(maxlen=KEPT_MESSAGES)
        self.is_unsaved = False
        self.input_device = InputDevice.NONE
        self._player_is_present = self._scan_rests = False
        self._hinted_at: Position | None = None
        self._unpresented: list[Update] = []
        self._selection = Selection(saved_games.game.focus)
        self._play = self.activity = Activity()
        self.mode = Mode.PLAY
        self._take(self._play, saved_games)

    @property
    def is_playing(self) -> bool:
        """Whether the game on the board is the player's own, which is saved."""
        return self.activity is self._play

    @property
    def saved_games(self) -> SavedGames:
        """The player's own games as of this moment, whatever is on the board."""
        return replace(self._play.games, game=self.game) if self.is_playing else self._play.games

    @property
    def game(self) -> Game:
        """The game on the board."""
        return replace(self.activity.games.game, seconds=int(self.clock.seconds), focus=self.focus)

    @property
    def history(self) -> History:
        return self.activity.games.game.history

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def rules(self) -> Rules:
        return self.history.rules

    @property
    def selection(self) -> Selection:
        return self._selection

    @property
    def focus(self) -> Place:
        return self._selection.focus

    @property
    def held(self) -> Place | None:
        return self._selection.held

    @property
    def speech(self) -> SpeechOptions:
        settings = self.settings
        return SpeechOptions(
            settings.speech is Verbosity.FULL,
            settings.short_names,
            self.key_name,
            settings.say_fits,
            self._device,
            self.button_name,
        )

    @property
    def _device(self) -> Device:
        if self.settings.switches is not Switches.OFF:
            return Device.SWITCH
        if self.input_device is InputDevice.NONE:
            # Until the first key or click. Simple controls are for those who play by eye.
            is_by_eye = self.settings.controls is Controls.SIMPLE and not self.reader_runs()
            return Device.MOUSE if is_by_eye else Device.KEYS
        return Device.MOUSE if self.input_device is InputDevice.MOUSE else Device.KEYS

    def table_options(self) -> "list[Option]":
        from ..solver.hint.options import table_options

        return table_options(self.position, self.rules, self.game.seen, self.mode is Mode.PRACTICE)

    def name_of(self, place: Place) -> str:
        if self.mode is Mode.PAUSED:
            return tr("Paused")
        return places.place_name(self.position, self.rules, place, self.held, self.speech)

    def braille_name_of(self, place: Place) -> str:
        if self.mode is Mode.PAUSED:
            return tr("Paused")
        return places.braille_name(self.position, self.rules, place, self.held)

    def opening(self, message: Message) -> Message:
        """A game's first message, with how it stands and, if it is new, its top cards."""
        passes = stock.passes_left(self.rules) if self.status is GameStatus.PLAYING else ""
        message = message.plus(passes, self.status_text())
        if self.is_playing and self.settings.read_new_deal and len(self.history.steps) == 1:
            tops = questions.tops(self.position, self.speech)
            short = [message.braille] if message.braille else message.lines
            return replace(message, aside=tops.text).in_braille(*short, tops.braille)
        return message

    def status_text(self) -> str:
        if self.status is GameStatus.WON:
            from ..narration import wins

            won = replace(self.activity.games, game=self.game)
            return wins.spoken(won, self.settings.show_score, self.speech)
        if self.status is GameStatus.STUCK:
            return status.stuck(self.speech, self.stakes_text())
        if self.status is GameStatus.CAN_FINISH:
            return status.finish_offer(self.position, self.speech)
        return ""

    def stakes_text(self) -> Line:
        """In Vegas, the score of the game on the board and the running total."""
        return stakes.result(replace(self.activity.games, game=self.game))

    def set_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        if settings != before:
            self.settings_changed.emit(before)

    def set_player_present(self, is_present: bool) -> None:
        """The clock runs only while the player is at the window."""
        self._player_is_present = is_present
        self._run_clock()

    def set_scan_resting(self, is_resting: bool) -> None:
        """A player who has let the switch's offers pass for so long is not playing."""
        self._scan_rests = is_resting
        self._run_clock()

    def toggle_pause(self) -> None:
        """Other cards on the table end a pause too."""
        pauses = self.mode is Mode.PLAY
        self.mode = Mode.PAUSED if pauses else Mode.PLAY
        self._run_clock()
        self.say(games.paused(self.speech) if pauses else games.going_on())

    def say(self, message: Message) -> None:
        self._publish(Update(Cause.MESSAGE, self._selection, message))

    def select(self, selection: Selection, message: Message | None = None) -> None:
        self._publish(Update(Cause.SELECTION, selection, message))

    def focus_on(self, place: Place, message: Message | None = None) -> None:
        self.select(self._selection.focused_on(place), message)

    def play(self, move: Move, focus: Pile | None = None) -> None:
        """Without a pile for it, the focus follows the card. A refusal is said."""
        try:
            events = replay(self.position, [move], self.rules)
        except IllegalMoveError as error:
            self.say(refusals.illegal(self.position, move, error.reason, self.speech))
        else:
            self._make(events, focus)

    def draw(self, count: int) -> None:
        """So many draws, which must be legal, as one step. It says where the last card fits."""
        self._make(replay(self.position, [DRAW] * count, self.rules), Pile.WASTE, says_fits=True)

    def send_up(self, sequence: Sequence[Move]) -> None:
        events = replay(self.position, sequence, self.rules)
        message = moves.played(events, self.game.seen, self.speech, sent_up=True)
        self._go_to(Cause.MOVE, self.history.then(events), None, message, events)

    def undo(self) -> None:
        if not self.history.can_undo:
            self.say(refused(tr("There is nothing to undo.")))
            return
        step, history = self.history.now, self.history.undo()
        place = _place_of(step.played[0], history.position) if step.played else None
        self._go_to(Cause.UNDO, history, place, moves.undone(step, history.position, self.speech))

    def redo(self) -> None:
        if not self.history.can_redo:
            self.say(refused(tr("There is nothing to redo.")))
            return
        history = self.history.redo()
        events = history.now.played
        place = _place_of(events[0], history.position) if events else None
        message = moves.redone(history.now, self.game.seen, self.speech)
        self._go_to(Cause.REDO, history, place, message, events)

    def restart(self) -> None:
        if self.history.now.moves:
            self.jump(self.history.restart(), status.restarted(self.speech))
        else:
            self.say(refused(tr("The game is at its start already.")))

    def jump(self, history: History, message: Message) -> None:
        self._go_to(Cause.JUMP, history, None, message)

    def turn_to(self, index: int) -> None:
        """Undo or redo as far as this step. The activity says where that is."""
        history = replace(self.history, index=index)
        if index == self.history.index + 1:
            events = history.now.events
            message = moves.played(events, self.game.seen, self.speech)
            self._go_to(
                Cause.REDO, history, _place_of(events[0], history.position), message, events
            )
        else:
            cause = Cause.UNDO if index <= self.history.index else Cause.REDO
            self._go_to(cause, history, None, Message.of())

    def note_hint(self) -> None:
        """Asking again before anything has moved is the same hint."""
        if self._shows_own_deal and self.position is not self._hinted_at:
            self._hinted_at = self.position
            self.amend(self.saved_games.with_hint(self.game))

    def note_solver_help(self) -> None:
        if self._shows_own_deal:
            self.amend(self.saved_games.with_help(self.game))

    @property
    def _shows_own_deal(self) -> bool:
        return self.is_playing or self.mode is Mode.REVIEW

    def note_lesson(self, game: Game, lesson: str) -> None:
        """The review of this game has named a lesson."""
        self.amend(self.saved_games.with_lesson(game, lesson))

    def save_now(self) -> None:
        self.save_wanted.emit()

    def amend(self, saved_games: SavedGames) -> None:
        """Change what is stored around the player's game, whose cards stay as they are."""
        self._play.games = saved_games
        self.save_now()

    def load(self, saved_games: SavedGames, message: Message) -> None:
        """Put one of the player's own games on the board, which ends any other activity."""
        self._show(self._play, saved_games, message)

    def begin(self, activity: Activity, game: Game, message: Message) -> None:
        """Lend the board to an activity. The player's own game waits as it stands."""
        self._play.games = self.saved_games
        self._show(activity, SavedGames(game), message)

    def end_activity(self) -> None:
        if not self.is_playing:
            self.load(self._play.games, games.resumed(self._play.games.game))

    def _show(self, activity: Activity, saved_games: SavedGames, message: Message) -> None:
        self._take(activity, saved_games)
        selection = Selection(saved_games.game.focus)
        self._publish(Update(Cause.OTHER_GAME, selection, self.opening(message)))
        self.save_now()

    def _take(self, activity: Activity, saved_games: SavedGames) -> None:
        self.activity = activity
        self.clock.reset(saved_games.game.seconds)
        self._settle(saved_games)

    def _settle(self, saved_games: SavedGames) -> None:
        self.activity.games = saved_games
        # A review or a puzzle tells of no position that it is stuck or won.
        has_no_end = self.activity.mode in (Mode.REVIEW, Mode.PRACTICE)
        self.status = GameStatus.PLAYING if has_no_end else status_of(saved_games.game)
        is_won = self.is_playing and self.status is GameStatus.WON
        self.mode = Mode.WON if is_won else self.activity.mode
        self._run_clock()

    def _make(
        self, events: tuple[Played, ...], focus: Pile | None, says_fits: bool = False
    ) -> None:
        speech = replace(self.speech, says_fits=True) if says_fits else self.speech
        last = events[-1]
        if self.settings.auto_safe and not last.move.source.is_foundation and self.is_playing:
            events += replay(last.after, safe_moves(last.after), last.rules_after)
        place = _place_of(last, events[-1].after) if focus is None else Place(focus)
        message = moves.played(events, self.game.seen, speech)
        self._go_to(Cause.MOVE, self.history.then(events), place, message, events)

    def _go_to(
        self,
        cause: Cause,
        history: History,
        focus: Place | None,
        message: Message,
        events: tuple[Played, ...] = (),
    ) -> None:
        if objection := self.activity.objection(cause, history.position):
            self.select(Selection(self.focus), objection)
            return
        game, before, kept = self.game, self.status, self.activity.games
        fans = (event.after.showing(Pile.WASTE) for event in events)
        game = replace(game, history=history, seen=game.seen.union(*fans))
        self._settle(kept.after_move(game) if events else replace(kept, game=game))
        # Drawing on, one by one, keeps the card that is being drawn to.
        only_drew = events and all(event.move == DRAW for event in events)
        sought = self._selection.sought if only_drew else None
        if sought == self.position.top(Pile.WASTE):
            sought = None
        selection = Selection(focus or Place(self.focus.pile), sought=sought)
        self._publish(Update(cause, selection, self._with_status(message, before), events))
        self.save_now()

    def _with_status(self, message: Message, before: GameStatus) -> Message:
        if self.status is not before:
            message = message.plus(self.status_text())
            if self.status is GameStatus.STUCK:
                message = replace(message, sounds=(*message.sounds, Sound(Cue.STUCK)))
            elif before is GameStatus.STUCK and self.status is GameStatus.PLAYING:
                message = message.plus(tr("There is a way forward again."))
        if self.status is GameStatus.WON:
            won = Message.of(self.status_text())
            return replace(message, sounds=(Sound(Cue.WIN),), braille=won.braille)
        if self.settings.say_moves and self.is_playing and self.status is GameStatus.PLAYING:
            from ..narration import options

            return message.plus(*options.useful(self.table_options(), self.speech))
        return message

    def _run_clock(self) -> None:
        begun = len(self.history.steps) > 1 and self.mode in CARDS_MOVE
        is_present = self._player_is_present and not self._scan_rests
        self.clock.run(is_present and begun and self.status is not GameStatus.WON)

    def _publish(self, update: Update) -> None:
        """The one place where the selection changes."""
        update = self.activity.comment_on(update._replace(mode=self.mode))
        self._selection = update.selection
        if update.message and (not self.messages or update.message is not self.messages[-1]):
            self.messages.append(update.message)
        self._unpresented.append(update)
        # What a view sets off while it presents one update waits until all have presented that.
        if len(self._unpresented) == 1:
            try:
                for each in self._unpresented:
                    self.updated.emit(each)
            finally:
                self._unpresented.clear()


def _place_of(event: Played, position: Position) -> Place:
    """Where the card that the event moved shows in this position."""
    if event.move != DRAW:
        for pile in Pile:
            cards = position.showing(pile)
            if event.cards[0] in cards:
                return Place(pile, len(cards) - 1 - cards.index(event.cards[0]))
    return Place(Pile.WASTE if event.move == DRAW else event.move.target)
