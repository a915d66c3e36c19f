"""Starts the switches and the guard when they are chosen. Neither loads for anybody else."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ..model.selection import Selection
from ..model.update import Update
from ..narration.message import notice
from ..storage.settings import Settings, Switches
from .after_win import AfterWin
from .services import Services
from .stage import Stage

if TYPE_CHECKING:
    from ..model.guard import Guard
    from .switches import SwitchInput


class Aids(QObject):
    def __init__(self, services: Services, stage: Stage, after_win: AfterWin) -> None:
        super().__init__(services.window)
        self._services, self._stage, self._after_win = services, stage, after_win
        self._switches: SwitchInput | None = None
        self._guard: Guard | None = None

    def start(self, stored: Settings) -> None:
        """`stored` are the settings before the command line had its say."""
        self._services.model.settings_changed.connect(self._follow)
        self._follow(stored)

    def present(self, update: Update) -> None:
        if self._switches:
            self._switches.present(update)
        if self._guard:
            self._guard.present(update)

    def _follow(self, before: Settings) -> None:
        model = self._services.model
        is_on = model.settings.switches is not Switches.OFF
        if self._switches and not is_on:
            from ..narration.switches import mode_changed

            self._switches.stop()
            self._switches = None
            model.select(Selection(model.focus), notice(mode_changed(Switches.OFF)))
        if is_on and not self._switches:
            from .switches import SwitchInput

            self._switches = SwitchInput(self._services, self._stage, self._after_win)
        if self._switches and model.settings.switches is not before.switches:
            self._switches.instruct()
        if model.settings.guard and not self._guard:
            from ..model.guard import Guard

            self._guard = Guard(model, self)
