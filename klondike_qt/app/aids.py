"""Starts the switches and the guard when they are chosen. Neither loads for anybody else."""

from PySide6.QtCore import QObject

from ..model.selection import Selection
from ..narration.message import notice
from ..storage.settings import Settings, Switches
from ..window.services import Services


class Aids(QObject):
    def __init__(self, services: Services, stored: Settings) -> None:
        """`stored` are the settings before the command line had its say."""
        super().__init__(services.window)
        self._services = services
        self._switches: QObject | None = None
        self._guard: QObject | None = None
        services.model.settings_changed.connect(self._follow)
        self._follow(stored)

    def _follow(self, before: Settings) -> None:
        model = self._services.model
        if model.settings.switches is not before.switches:
            from ..narration.switches import mode_changed

            model.select(Selection(model.focus), notice(mode_changed(model.settings.switches)))
        if self._switches and model.settings.switches is Switches.OFF:
            self._switches.deleteLater()
            self._switches = None
        self._start()

    def _start(self) -> None:
        model = self._services.model
        if model.settings.switches is not Switches.OFF and not self._switches:
            from ..window.switches import SwitchInput

            self._switches = SwitchInput(self._services)
        if model.settings.guard and not self._guard:
            from ..model.guard import Guard

            self._guard = Guard(model, self)
