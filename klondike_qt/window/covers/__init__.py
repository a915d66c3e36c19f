"""What lies over the table: the cascade and the panel of a win, and the cloth of a pause.

None of it is modal, and a win moves no focus, so the keys work and a reader is not cut short.
"""

from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from ...access.stand_ins import StandIn
from ...board.view import BoardView
from ...model.status import GameStatus
from ...model.update import Cause, Update
from ...narration import games
from ...narration.message import Message, refused
from ...narration.status import new_game_offer
from ...narration.text import tr
from ...storage.looks import Animation
from ...storage.settings import Switches
from ..keys.keyboard import is_plain, readings
from ..services import Services

if TYPE_CHECKING:
    from .cascade import Cascade
    from .pause import PauseCover
    from .win_panel import WinPanel

# These tell nothing of the cards, or put other cards on the table.
WHILE_PAUSED = frozenset(
    {"pause", "new", "choose_new", "numbered", "daily", "days", "turn_1", "turn_3", "back"}
    | {"back_to_my_game", "recent", "open", "paste", "records", "preferences", "keys", "quit"}
    | {"menus", "full_screen", "voice", "toolbar", "own_colours", "help", "tutorial", "about"}
)
# A won game has no card left to play, and these would only be refused.
_PLAYING = ("pick_up", "best_place", "to_foundation", "draw", "draw_until")
# The beginnings of the names of the commands that a player hits just to end the cascade.
_IDLE = (
    *(*_PLAYING, "left", "right", "up", "down", "first", "last", "column_", "waste"),
    *("foundation", "cancel", "finish", "hint", "pause", "scroll_"),
)
# A listener presses these for silence, or as the start of a longer key.
_SILENCERS = (Qt.Key.Key_Control, Qt.Key.Key_Shift, Qt.Key.Key_Alt, Qt.Key.Key_Insert)
# In seconds. An Enter that comes sooner is left over from the play, or from ending the cascade.
AFTER_THE_WIN, AFTER_A_KEY = 1.5, 0.6


class Covers(QObject):
    covering_changed = Signal(bool)
    focus_orphaned = Signal()

    def __init__(self, services: Services, view: BoardView) -> None:
        super().__init__(view)
        self._services, self._model, self._view = services, services.model, view
        self.is_showing = False
        self._awaits_landing = False
        self._won_at = self._deaf_until = 0.0
        self.cascade: Cascade | None = None
        self.panel: WinPanel | None = None
        self.pause: PauseCover | None = None
        view.fitted.connect(self.refresh)
        self._model.settings_changed.connect(self.refresh)
        view.board_scene.cards.landed.connect(self._cascade_if_awaited)

    @property
    def controls(self) -> list[QWidget]:
        """The win's stops for Tab."""
        return self.panel.controls if self.panel else []

    def intercepts(self, name: str) -> bool:
        """Whether a pause or a win has answered this command."""
        if not self._model.is_paused:
            return self._win_intercepts(name)
        if name in WHILE_PAUSED or name.startswith(("text_", "theme_")):
            return False
        if name == "cancel":
            self._services.run("pause")
        else:
            self._model.say(games.paused(self._model.speech))
        return True

    def _win_intercepts(self, name: str) -> bool:
        model = self._model
        if name == "pause" and model.status is GameStatus.WON:
            model.say(refused(tr("No clock runs here, so there is nothing to pause.")))
        elif not (self._is_won and name in _PLAYING):
            return False
        elif monotonic() < self._deaf_until:
            self._be_deaf_for(AFTER_A_KEY)
            self._tell_the_win_again()
        elif name == "best_place":
            self._services.run("new")
        else:
            model.say(Message.of(" ".join([tr("You won!"), new_game_offer(model.speech)])))
        return True

    def _tell_the_win_again(self) -> None:
        """Any key silences a screen reader, also one that does nothing here."""
        self._services.announcer.tell(Message.of(self._model.status_text()))

    def _be_deaf_for(self, seconds: float) -> None:
        self._deaf_until = max(self._deaf_until, monotonic() + seconds)

    def present(self, update: Update) -> None:
        if update.cards_moved:
            self._model.set_paused(False)
            self._stop_celebrating()
            is_animated = self._model.settings.animation is not Animation.NONE
            if self._is_won:
                self._won_at = monotonic()
                self._be_deaf_for(AFTER_THE_WIN)
                self._awaits_landing = is_animated and update.cause in (Cause.MOVE, Cause.REDO)
        if update.cards_moved or self._model.is_paused or self.is_showing:
            self.refresh()

    def refresh(self) -> None:
        is_paused, is_won = self._model.is_paused, self._is_won
        if is_paused or not is_won:
            self._stop_celebrating()
        self._view.board_scene.set_emblem_shown(not is_won)
        self._watch_input(is_won)
        self._show_pause(is_paused)
        self._show_panel(is_won and not (is_paused or self._is_celebrating))
        if self.is_showing != (is_paused or is_won):
            self.is_showing = not self.is_showing
            self.covering_changed.emit(self.is_showing)

    def skip(self) -> None:
        """Straight on to the panel."""
        self._awaits_landing = False
        if self.cascade:
            self.cascade.fade()
        self.refresh()

    def eventFilter(self, _handle: QObject, event: QEvent) -> bool:
        """The key that won, still held down, ends nothing; nor does the rest of a double click."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return self._end_cascade(event) if self._is_celebrating else self._tab_to_panel(event)
        if event.type() == QEvent.Type.MouseButtonPress and self._is_celebrating:
            double_click = QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000
            if monotonic() - self._won_at > double_click:
                self.skip()
        return False

    def _end_cascade(self, event: QKeyEvent) -> bool:
        """Whether the key has done all that it should."""
        command = self._services.keymap.command_for(readings(event))
        is_idle = is_plain(event) and (command is None or command.name.startswith(_IDLE))
        if not event.isAutoRepeat():
            self.skip()
            self._be_deaf_for(AFTER_A_KEY)
            if is_idle and event.key() not in _SILENCERS and not self._tab_to_panel(event):
                self._tell_the_win_again()
        return is_idle

    def _tab_to_panel(self, event: QKeyEvent) -> bool:
        """The empty piles behind the panel are no stops."""
        is_tab = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab) and is_plain(event)
        pile, is_in_menu = QApplication.focusWidget(), QApplication.activePopupWidget()
        if is_in_menu or not (is_tab and self.controls and isinstance(pile, StandIn)):
            return False
        is_back = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        self.controls[-1 if is_back else 0].setFocus(Qt.FocusReason.TabFocusReason)
        # Or the pile would tell the win again when Tab comes round to it.
        pile.owner.lent_name.end()
        return True

    @property
    def _is_won(self) -> bool:
        """With a switch the scan offers what comes next, and nothing may lie over that."""
        model = self._model
        is_scanned = model.settings.switches is not Switches.OFF
        return model.status is GameStatus.WON and model.is_playing and not is_scanned

    @property
    def _is_celebrating(self) -> bool:
        return self._awaits_landing or (self.cascade is not None and self.cascade.is_running)

    def _watch_input(self, is_watched: bool) -> None:
        if handle := self._view.window().windowHandle():
            (handle.installEventFilter if is_watched else handle.removeEventFilter)(self)

    def _cascade_if_awaited(self) -> None:
        if self._awaits_landing:
            from .cascade import Cascade

            self._awaits_landing = False
            self.cascade = Cascade(self._view, self._model.settings.animation)
            self.cascade.ended.connect(self.skip)

    def _stop_celebrating(self) -> None:
        self._awaits_landing = False
        if self.cascade:
            self.cascade.stop()
            self.cascade.deleteLater()
            self.cascade = None

    def _show_panel(self, is_wanted: bool) -> None:
        if not is_wanted:
            if self.panel and not self.panel.isHidden():
                # Not hasFocus(): just after a dialog, the window is not active yet.
                if self.panel.window().focusWidget() in self.panel.controls:
                    self.focus_orphaned.emit()
                self.panel.hide()
        elif self.panel:
            self.panel.present()
            if self.cascade:
                self.cascade.raise_()
        elif self._view.is_painted:
            from .win_panel import WinPanel

            self.panel = WinPanel(self._services, self._view)
            self._show_panel(True)

    def _show_pause(self, is_wanted: bool) -> None:
        if is_wanted:
            from .pause import PauseCover

            self.pause = self.pause or PauseCover(self._services, self._view)
            self.pause.present()
        elif self.pause and not self.pause.isHidden():
            self._view.show()
            self.focus_orphaned.emit()
            self.pause.hide()
