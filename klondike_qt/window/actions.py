"""The table of commands as Qt actions and menus."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from .command import Command, Menu
from .keymap import Keymap, native

_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "preferences": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
}


def _with_submenus(tables: list[Menu]) -> Iterator[Menu]:
    for table in tables:
        yield table
        yield from _with_submenus([entry for entry in table.entries if isinstance(entry, Menu)])


def _name_item(menu: QMenu) -> None:
    """Between two menus Qt hands the focus back to the card, and a reader would name that."""
    if menu.isVisible() and (action := menu.activeAction()):
        event = QAccessibleEvent(menu, QAccessible.Event.Focus)
        event.setChild(menu.actions().index(action))
        QAccessible.updateAccessibility(event)


class Actions(QObject):
    """Actions only show their keys. Qt's own shortcuts miss them on other keyboard layouts."""

    hovered = Signal(str)

    def __init__(self, bar: QMenuBar, keymap: Keymap, run: Callable[[str], None]) -> None:
        super().__init__(bar)
        self.bar, self._keymap, self._run = bar, keymap, run
        self._menus: list[QMenu] = []
        self.by_name: dict[str, QAction] = {}
        bar.hovered.connect(lambda action: self.hovered.emit(action.text().replace("&", "")))

    def label(self, tables: list[Menu]) -> None:
        """Menus are made once: Orca falls silent on an item whose menu was made anew."""
        if not self._menus:
            for table in tables:
                self._fill(self.bar.addMenu(table.title), table)
        for menu, table in zip(self._menus, _with_submenus(tables), strict=True):
            menu.setTitle(table.title)
            menu.setAccessibleName(table.title.replace("&", ""))
        for name, action in self.by_name.items():
            text, keys = self._keymap.commands[name].text, self._keymap.keys(name)
            action.setText(f"{text}\t{native(keys[0])}" if keys else text)

    def open_first(self) -> None:
        self.bar.setActiveAction(self._menus[0].menuAction())

    def refresh(self) -> None:
        for name, action in self.by_name.items():
            command = self._keymap.commands[name]
            if command.checked:
                action.setChecked(command.checked())
            if command.enabled:
                action.setEnabled(command.enabled())

    def _fill(self, menu: QMenu, table: Menu) -> None:
        self._menus.append(menu)
        menu.aboutToShow.connect(lambda: QTimer.singleShot(0, menu, lambda: _name_item(menu)))
        for entry in table.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(menu.addMenu(entry.title), entry)
            else:
                menu.addAction(self._action(entry))

    def _action(self, command: Command) -> QAction:
        action = self.by_name[command.name] = QAction(self)
        action.setCheckable(command.checked is not None)
        action.setMenuRole(_ROLES.get(command.name, QAction.MenuRole.NoRole))
        action.triggered.connect(partial(self._triggered, command.name))
        return action

    def _triggered(self, name: str, _checked: bool = False) -> None:
        self._run(name)
