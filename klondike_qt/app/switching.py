"""Starts and stops playing with switches. None of that loads for a player who has no use for it."""

from PySide6.QtCore import QObject

from ..model.selection import Selection
from ..narration.message import notice
from ..storage.settings import Settings, Switches
from ..window.services import Services


class Switching(QObject):
    def __init__(self, services: Services) -> None:
        super().__init__(services.window)
        self._services = services
        self._input: QObject | None = None
        services.model.settings_changed.connect(self._follow)
        if services.model.settings.switches is not Switches.OFF:
            self._start()

    def _follow(self, before: Settings) -> None:
        model = self._services.model
        if model.settings.switches is before.switches:
            return
        from ..narration.switches import mode_changed

        model.select(Selection(model.focus), notice(mode_changed(model.settings.switches)))
        if model.settings.switches is not Switches.OFF:
            self._start()
        elif self._input:
            self._input.deleteLater()
            self._input = None

    def _start(self) -> None:
        from ..window.switches import SwitchInput

        self._input = self._input or SwitchInput(self._services)
