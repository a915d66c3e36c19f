"""The table of commands as Qt actions and menus."""

import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAction, QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from ..access.platforms import menus_take_keys
from ..narration.text import capitalised, tr, without_access_key
from .bounce import tell_windows_below
from .command import Command, Menu
from .dispatcher import Dispatcher
from .keys.keyboard import readings
from .keys.keymap import Keymap, in_menus
from .menu_fit import fit_to_screen

_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "preferences": QAction.MenuRole.PreferencesRole,
    "about": QAction.MenuRole.AboutRole,
}


def _with_submenus(tables: list[Menu]) -> Iterator[Menu]:
    for table in tables:
        yield table
        yield from _with_submenus([entry for entry in table.entries if isinstance(entry, Menu)])


class _Menu(QMenu):
    """A menu that works with a screen reader between it and the keyboard."""

    key_pressed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        # By access key.
        self.unlisted: Mapping[str, QAction] = {}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.key_pressed.emit()
        action = self.unlisted.get(capitalised(event.text()))
        if action and action.isEnabled():
            self._close_all()
            action.trigger()
        # The reader holds Alt up, so after a quick Alt+G it would come here and close the menu.
        elif event.key() != Qt.Key.Key_Alt:
            super().keyPressEvent(event)
            above = self.parentWidget()
            if isinstance(above, _Menu) and self.isHidden():
                above._name_item()

    def _close_all(self) -> None:
        above: QWidget | None = self
        while isinstance(above, QMenu):
            above.close()
            above = above.parentWidget()
        if isinstance(above, QMenuBar):
            # Only Escape makes the bar hand the focus back.
            escape = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier(0))
            QApplication.sendEvent(above, escape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.actionAt(event.position().toPoint()):
            tell_windows_below(self, event)
        super().mouseReleaseEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(0, self, self._name_item)

    def _name_item(self) -> None:
        """Between two menus Qt names the card, and on the way out of a submenu nothing."""
        if self.isVisible() and (action := self.activeAction()):
            event = QAccessibleEvent(self, QAccessible.Event.Focus)
            event.setChild(self.actions().index(action))
            QAccessible.updateAccessibility(event)


class Actions(QObject):
    """Actions only show their keys. Qt's own shortcuts miss them on other keyboard layouts."""

    hovered = Signal(str)
    key_pressed = Signal()

    def __init__(
        self, bar: QMenuBar, keymap: Keymap, dispatcher: Dispatcher, is_by_ear: Callable[[], bool]
    ) -> None:
        super().__init__(bar)
        self.bar, self._keymap, self._dispatcher = bar, keymap, dispatcher
        self._menus: list[_Menu] = []
        self.by_name: dict[str, QAction] = {}
        # By the number of menus, which differs between full and simple controls.
        self._made: dict[int, tuple[list[_Menu], dict[str, QAction]]] = {}
        self._is_by_ear = is_by_ear
        bar.hovered.connect(lambda action: self.hovered.emit(without_access_key(action.text())))
        if menus_take_keys(sys.platform):
            bar.window().installEventFilter(self)

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        """Claims the game's keys, so that they still pass the guards on held and bounced keys."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if self._keymap.command_for(readings(event)) is None:
            return False
        event.accept()
        return True

    def label(self, tables: list[Menu]) -> None:
        all_tables = list(_with_submenus(tables))
        if len(all_tables) != len(self._menus):
            self._show(tables, len(all_tables))
        for menu, table in zip(self._menus, all_tables, strict=True):
            menu.unlisted = {key: self.by_name[name] for key, name in table.unlisted.items()}
            menu.setTitle(table.title)
            menu.setAccessibleName(without_access_key(table.title))
        for name, action in self.by_name.items():
            command, keys = self._keymap.commands[name], self._keymap.keys(name)
            action.setText(f"{command.text}\t{in_menus(keys[0])}" if keys else command.text)

    def way_to(self, name: str) -> str:
        """The menus that lead to a command, and its label. Empty if it is in none."""
        if name not in self.by_name:
            return ""
        way, menu = [self._keymap.commands[name].label], self.by_name[name].parent()
        while isinstance(menu, QMenu):
            way.insert(0, menu.accessibleName())
            menu = menu.parent()
        return " › ".join(way)

    def open_first(self) -> None:
        self.bar.setActiveAction(self._menus[0].menuAction())

    def refresh(self) -> None:
        for name, action in self.by_name.items():
            action.setEnabled(self._dispatcher.is_enabled(name))
            if checked := self._keymap.commands[name].checked:
                action.setChecked(checked())

    def _show(self, tables: list[Menu], count: int) -> None:
        """Each set of menus has its own actions: Orca falls silent on one that has moved."""
        self.bar.clear()
        if count not in self._made:
            self._menus, self.by_name = self._made[count] = [], {}
            for table in tables:
                self._menu(self.bar, table)
        self._menus, self.by_name = self._made[count]
        for menu in self._menus:
            if menu.parent() is self.bar:
                self.bar.addMenu(menu)

    def _mark_submenus(self, menu: QMenu) -> None:
        """Qt tells Orca of no arrow, so a submenu would sound like a command."""
        #: Spoken after the name of a menu item.
        mark = "\t" + tr("submenu") if self._is_by_ear() else ""
        for below in self._menus:
            if below.parent() is menu:
                below.setTitle(below.title().partition("\t")[0] + mark)

    def _menu(self, parent: QWidget, table: Menu) -> QMenu:
        menu = _Menu(parent)
        menu.aboutToShow.connect(partial(self._mark_submenus, menu))
        menu.aboutToShow.connect(partial(fit_to_screen, menu))
        menu.key_pressed.connect(self.key_pressed)
        self._menus.append(menu)
        for entry in table.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Menu):
                menu.addMenu(self._menu(menu, entry))
            elif isinstance(entry, Command):
                menu.addAction(self._action(menu, entry))
        return menu

    def _action(self, menu: QMenu, command: Command) -> QAction:
        action = self.by_name[command.name] = QAction(menu)
        action.setCheckable(command.checked is not None)
        action.setMenuRole(_ROLES.get(command.name, QAction.MenuRole.NoRole))
        action.triggered.connect(partial(self._triggered, command.name))
        return action

    def _triggered(self, name: str, _checked: bool = False) -> None:
        self._dispatcher.run(name)
        # Qt has ticked the item, whatever came of it.
        self.refresh()
