"""What lies over the table: the cascade and the panel of a win, and the cloth of a pause.

None of it is modal, and a win moves no focus, so the keys work and a reader is not cut short.
"""

from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from ...board.view import BoardView
from ...model.status import GameStatus
from ...model.update import Cause, Update
from ...narration import games
from ...storage.looks import Animation
from ...storage.settings import Switches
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


class Covers(QObject):
    covering_changed = Signal(bool)
    focus_orphaned = Signal()

    def __init__(self, services: Services, view: BoardView) -> None:
        super().__init__(view)
        self._services, self._model, self._view = services, services.model, view
        self.is_showing = False
        self._awaits_landing = False
        self._won_at = 0.0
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
        """Whether a pause has answered this command."""
        if (
            not self._model.is_paused
            or name in WHILE_PAUSED
            or name.startswith(("text_", "theme_"))
        ):
            return False
        if name == "cancel":
            self._services.run("pause")
        else:
            self._model.say(games.paused(self._model.speech))
        return True

    def present(self, update: Update) -> None:
        if update.cards_moved:
            self._model.set_paused(False)
            self._stop_celebrating()
            is_animated = self._model.settings.animation is not Animation.NONE
            if self._is_won and is_animated and update.cause in (Cause.MOVE, Cause.REDO):
                self._awaits_landing, self._won_at = True, monotonic()
                self._watch_input(True)
        if update.cards_moved or self._model.is_paused or self.is_showing:
            self.refresh()

    def refresh(self) -> None:
        is_paused, is_won = self._model.is_paused, self._is_won
        if is_paused or not is_won:
            self._stop_celebrating()
        self._view.board_scene.set_emblem_shown(not is_won)
        self._show_pause(is_paused)
        self._show_panel(is_won and not (is_paused or self._awaits_landing or self._is_cascading))
        if self.is_showing != (is_paused or is_won):
            self.is_showing = not self.is_showing
            self.covering_changed.emit(self.is_showing)

    def skip(self) -> None:
        """Straight on to the panel."""
        self._awaits_landing = False
        self._watch_input(False)
        if self.cascade:
            self.cascade.fade()
        self.refresh()

    def eventFilter(self, _handle: QObject, event: QEvent) -> bool:
        """A key goes on to do what it always does.

        The key that won, still held down, ends nothing; nor does the rest of a double click.
        """
        if isinstance(event, QKeyEvent):
            if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
                self.skip()
        elif event.type() == QEvent.Type.MouseButtonPress:
            double_click = QGuiApplication.styleHints().mouseDoubleClickInterval() / 1000
            if monotonic() - self._won_at > double_click:
                self.skip()
        return False

    @property
    def _is_won(self) -> bool:
        """With a switch the scan offers what comes next, and nothing may lie over that."""
        model = self._model
        is_scanned = model.settings.switches is not Switches.OFF
        return model.status is GameStatus.WON and model.is_playing and not is_scanned

    @property
    def _is_cascading(self) -> bool:
        return self.cascade is not None and self.cascade.is_running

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
        if self._awaits_landing or self.cascade:
            self._awaits_landing = False
            self._watch_input(False)
        if self.cascade:
            self.cascade.stop()
            self.cascade.deleteLater()
            self.cascade = None

    def _show_panel(self, is_wanted: bool) -> None:
        if not is_wanted:
            if self.panel and not self.panel.isHidden():
                if any(control.hasFocus() for control in self.panel.controls):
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
