"""Runs every command, whichever key, menu, button or switch asked for it."""

from collections.abc import Callable
from functools import partial

from ..model.mode import Mode
from ..narration import games, status
from ..narration.message import Message, refused
from ..narration.text import joined, tr
from .after_win import AfterWin
from .command import Command
from .services import Services


class Dispatcher:
    def __init__(
        self, services: Services, after_win: AfterWin, close_overlay: Callable[[], bool]
    ) -> None:
        """`close_overlay` puts away what lies over the board, and says whether anything did."""
        self._services, self._model = services, services.model
        self._after_win, self._close_overlay = after_win, close_overlay

    def run(self, name: str) -> None:
        if name == "cancel":
            # Escape must not wait behind the search that it is to cancel.
            self._dispatch(name)
        else:
            self._services.adviser.in_turn(partial(self._dispatch, name))

    def is_enabled(self, name: str) -> bool:
        command = self._services.keymap.commands[name]
        return self._model.mode in command.modes and (command.enabled is None or command.enabled())

    def escape(self) -> None:
        """Ends the newest thing that is going on."""
        services, model = self._services, self._model
        if model.mode is Mode.PAUSED:
            model.toggle_pause()
        elif services.adviser.cancel():
            pass
        elif model.held:
            services.hand.put_back()
        elif self._close_overlay():
            pass
        # A review marks its better play unasked, and that takes no Escape of its own.
        elif (hint := model.selection.hint) and (hint.is_armed or model.mode is not Mode.REVIEW):
            services.hand.put_back()
        elif services.window.isFullScreen():
            self._dispatch("full_screen")
        elif model.mode is Mode.REVIEW:
            model.end_activity()
        else:
            services.hand.put_back()

    def _dispatch(self, name: str) -> None:
        command, mode = self._services.keymap.commands[name], self._model.mode
        self._services.tutorial.note_command(name)
        if mode in command.modes:
            command.run()
        elif mode is Mode.WON and command.refusal is None and self._after_win.takes_stray_key():
            pass
        elif mode is Mode.WON and command.once_won:
            self._dispatch(command.once_won)
        else:
            self._model.say(self._refusal(command))

    def _refusal(self, command: Command) -> Message:
        mode, speech = self._model.mode, self._model.speech
        if mode is Mode.PAUSED:
            return games.paused(speech)
        if command.refusal:
            return refused(command.refusal())
        if mode is Mode.WON:
            return Message.of(joined([tr("You won!"), status.new_game_offer(speech)]))
        return self._model.activity.refusal()
