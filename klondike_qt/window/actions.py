"""The table of commands as Qt actions and menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from .command import Command, Menu
from .keymap import Keymap, native

_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "preferences": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
}


class Actions(QObject):
    """Actions only show their keys. Qt's own shortcuts miss them on other keyboard layouts."""

    hovered = Signal(str)

    def __init__(self, bar: QMenuBar, keymap: Keymap, run: Callable[[str], None]) -> None:
        super().__init__(bar)
        self._bar, self._keymap, self._run = bar, keymap, run
        self.by_name: dict[str, QAction] = {}
        bar.hovered.connect(lambda action: self.hovered.emit(action.text().replace("&", "")))

    def build(self, menus: list[Menu]) -> None:
        self._bar.clear()
        for menu in self._bar.findChildren(QMenu):
            if menu.objectName() == "commands":
                menu.deleteLater()
        for entry in menus:
            self._fill(self._bar.addMenu(entry.title), entry)
        self.refresh()

    def refresh(self) -> None:
        for name, action in self.by_name.items():
            command = self._keymap.commands[name]
            if command.checked:
                action.setChecked(command.checked())
            if command.enabled:
                action.setEnabled(command.enabled())

    def _fill(self, menu: QMenu, table: Menu) -> None:
        menu.setObjectName("commands")
        menu.setAccessibleName(table.title.replace("&", ""))
        for entry in table.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(menu.addMenu(entry.title), entry)
            else:
                menu.addAction(self._action(entry))

    def _action(self, command: Command) -> QAction:
        if command.name not in self.by_name:
            action = self.by_name[command.name] = QAction(self)
            action.setCheckable(command.checked is not None)
            action.setMenuRole(_ROLES.get(command.name, QAction.MenuRole.NoRole))
            action.triggered.connect(partial(self._triggered, command.name))
        action, keys = self.by_name[command.name], self._keymap.keys(command.name)
        action.setText(f"{command.text}\t{native(keys[0])}" if keys else command.text)
        return action

    def _triggered(self, name: str, _checked: bool = False) -> None:
        self._run(name)
