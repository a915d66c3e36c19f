"""What lies over the table: the cascade and the panel of a win, and the cloth of a pause.

None of it is modal, and a win moves no focus, so the keys work and a reader is not cut short.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...board.view import BoardView
from ...model.mode import Mode
from ...model.update import Cause, Update
from ...storage.looks import Animation
from ..services import Services

if TYPE_CHECKING:
    from .cascade import Cascade
    from .pause import PauseCover
    from .win_panel import WinPanel


class Covers(QObject):
    covering_changed = Signal(bool)
    focus_orphaned = Signal()
    celebration_ended = Signal()

    def __init__(self, services: Services, view: BoardView) -> None:
        super().__init__(view)
        self._services, self._model, self._view = services, services.model, view
        self.is_showing = False
        self._awaits_landing = False
        self.cascade: Cascade | None = None
        self.panel: WinPanel | None = None
        self.pause: PauseCover | None = None
        view.fitted.connect(self.refresh)
        self._model.settings_changed.connect(self.refresh)
        view.board_scene.cards.landed.connect(self._cascade_if_awaited)

    @property
    def controls(self) -> list[QWidget]:
        """The win's stops for Tab."""
        return self.panel.controls if self.panel and self.shows_win else []

    def present(self, update: Update) -> None:
        if update.cards_moved:
            self._stop_celebrating()
            is_animated = self._model.settings.animation is not Animation.NONE
            if self.shows_win:
                self._awaits_landing = is_animated and update.cause in (Cause.MOVE, Cause.REDO)
        if update.cards_moved or update.mode is Mode.PAUSED or self.is_showing:
            self.refresh()

    def refresh(self) -> None:
        is_paused, is_won = self._model.mode is Mode.PAUSED, self.shows_win
        if not is_won:
            self._stop_celebrating()
        self._view.board_scene.set_emblem_shown(not is_won)
        self._show_pause(is_paused)
        self._show_panel(is_won and not self.is_celebrating)
        if self.is_showing != (is_paused or is_won):
            self.is_showing = not self.is_showing
            self.covering_changed.emit(self.is_showing)

    def fit_pause(self) -> None:
        """The board is hidden under it, and so does not tell of a new size."""
        if self.pause and not self.pause.isHidden():
            self.pause.present()

    def skip(self) -> None:
        """Straight on to the panel."""
        self._awaits_landing = False
        if self.cascade:
            self.cascade.fade()
        self.refresh()
        self.celebration_ended.emit()

    @property
    def shows_win(self) -> bool:
        return self._model.mode is Mode.WON

    @property
    def is_celebrating(self) -> bool:
        return self._awaits_landing or (self.cascade is not None and self.cascade.is_running)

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
