"""The buttons of a note."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ..covers.parts import TableButton


class Buttons(QObject):
    """A command keeps its button, and so the focus, from one note to the next."""

    focus_orphaned = Signal()

    def __init__(self, holder: QWidget, run: Callable[[str], None]) -> None:
        super().__init__(holder)
        self._holder, self._run = holder, run
        self._pool: dict[str, TableButton] = {}
        self.shown: list[TableButton] = []

    def show(self, labels: dict[str, str], main: str) -> None:
        """`labels` has each button's text by its command, and `main` is one of the commands."""
        for name, button in self._pool.items():
            if name not in labels:
                # Not hasFocus(): just after a dialog, the window is not active yet.
                if button.window().focusWidget() is button:
                    self.focus_orphaned.emit()
                button.hide()
        for name, label in labels.items():
            if name not in self._pool:
                self._pool[name] = TableButton(self._holder, partial(self._run, name))
            self._pool[name].set_label(label, is_main=name == main)
            self._pool[name].show()
        self.shown = [self._pool[name] for name in labels]
