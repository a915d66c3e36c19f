"""Large buttons for the commonest commands. They fit, however narrow the window."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QFont, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from ..model.game import GameModel
from ..narration.text import tr
from ..storage.looks import Face
from ..storage.settings import Controls, Settings
from .appearance import look_of
from .bounce import ONCE
from .dispatcher import Dispatcher
from .icons import icon
from .keys.keymap import Keymap
from .menu_fit import SMALLEST_POINT_SIZE

LEAST_TARGET = 44
_ICON = 28
_PADDING = 10
_GAP = 8
# These give way, in this order, when the window is too narrow for all.
_DISPENSABLE = ("pause", "draw_until")
# These join, in this order, where all buttons still have room for their words.
_EXTRAS = ("days", "records", "choose_new")
_LABELLED_FIRST = ("new", "undo", "hint")
_PRESSED_ONCE = (*_EXTRAS, "new", "pause", "review", "magnify", "full_screen")
_Style = Qt.ToolButtonStyle


def _simple_buttons(settings: Settings) -> tuple[str, ...]:
    """Whoever needs large print needs the zoom, which can take the stock out of sight."""
    if settings.face is Face.TRADITIONAL:
        return ("new", "undo", "redo", "hint", "review", "days", "records")
    return ("new", "undo", "redo", "draw", "hint", "zoom_out", "zoom_in")


def _labels(full_screen: bool) -> dict[str, str]:
    """Short, since they stand side by side."""
    return {
        "new": tr("New", "toolbar"),
        "undo": tr("Undo", "toolbar"),
        "redo": tr("Redo", "toolbar"),
        "draw": tr("Draw", "toolbar"),
        "draw_until": tr("Draw to fit", "toolbar"),
        "hint": tr("Hint", "toolbar"),
        "finish": tr("Finish", "toolbar"),
        "pause": tr("Pause", "toolbar"),
        "review": tr("Review"),
        #: Opens the dialog "Choose a new game".
        "choose_new": tr("Choose", "toolbar"),
        "days": tr("Calendar", "toolbar"),
        "records": tr("Records"),
        "zoom_out": tr("Zoom out", "toolbar"),
        "zoom_in": tr("Zoom in", "toolbar"),
        "magnify": tr("Large card", "toolbar"),
        "full_screen": tr("Leave full screen") if full_screen else tr("Full screen", "toolbar"),
        "preferences": tr("Preferences", "toolbar"),
        "help": tr("Help", "toolbar"),
    }


class ToolBar(QToolBar):
    focus_orphaned = Signal()

    def __init__(self, model: GameModel, keymap: Keymap, dispatcher: Dispatcher) -> None:
        super().__init__(movable=False, floatable=False)
        self._model, self._keymap, self._dispatcher = model, keymap, dispatcher
        self._scale = 1.0
        self._full_screen = False
        self.toggleViewAction().setVisible(False)
        self.buttons = {name: QToolButton(autoRaise=True) for name in _labels(False)}
        self._actions: dict[str, QAction] = {}
        for name, button in self.buttons.items():
            if name == "zoom_out":
                self._add_stretch()
            # A click leaves the focus on its card.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(lambda name, _checked=False: dispatcher.run(name), name))
            button.setProperty(ONCE, name in _PRESSED_ONCE)
            self._actions[name] = self.addWidget(button)

    def _add_stretch(self) -> None:
        stretch = QWidget()
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(stretch)

    def restyle(self, scale: float, full_screen: bool) -> None:
        self._scale, self._full_screen = scale, full_screen
        self.setWindowTitle(tr("Toolbar"))
        for overflow in self.findChildren(QToolButton, "qt_toolbar_ext_button"):
            overflow.setAccessibleName(tr("More"))
        pixels = round(_ICON * scale * self.devicePixelRatioF())
        colour = self.palette().buttonText().color()
        is_fine = look_of(self._model.settings).is_ornate
        for name, label in _labels(full_screen).items():
            button, leaves = self.buttons[name], name == "full_screen" and full_screen
            button.setText(label)
            button.setAccessibleName(label)
            button.setToolTip(self._keymap.summary(name))
            button.setIcon(icon("leave_full_screen" if leaves else name, colour, pixels, is_fine))
        self._fit()

    def label_in_sight(self, name: str) -> str:
        """Empty if the command has no button here, or none that shows its word."""
        button = self.buttons.get(name)
        if not (button and self._actions[name].isVisible()) or self.isHidden():
            return ""
        return "" if button.toolButtonStyle() is _Style.ToolButtonIconOnly else button.text()

    def refresh(self) -> None:
        for name, button in self.buttons.items():
            is_enabled = self._dispatcher.is_enabled(name)
            if not is_enabled and self.window().focusWidget() is button:
                self.focus_orphaned.emit()
            button.setEnabled(is_enabled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _label_width(self, name: str) -> int:
        button = self.buttons[name]
        return button.fontMetrics().horizontalAdvance(button.text()) + round(10 * self._scale)

    def _fit(self) -> None:
        settings = self._model.settings
        self._set_font(self.font())
        if settings.controls is Controls.SIMPLE:
            self._fit_simple(_simple_buttons(settings))
        else:
            self._fit_all()

    def _set_font(self, font: QFont) -> None:
        for button in self.buttons.values():
            button.setFont(font)

    def _show_only(self, names: Sequence[str]) -> None:
        for name, action in self._actions.items():
            action.setVisible(name in names)

    def _fit_simple(self, names: Sequence[str]) -> None:
        """Every button keeps its word. The icons go if need be, and only then the words shrink."""
        self._show_only(names)
        edge, room = int(_ICON * self._scale), self.width() - 24 - 2 * len(names)
        side = max(LEAST_TARGET, edge + _PADDING)

        def spare() -> int:
            return room - sum(max(LEAST_TARGET, self._label_width(name)) for name in names)

        has_icons, font = spare() >= side * len(names), self.font()
        while spare() < 0 and font.pointSizeF() > SMALLEST_POINT_SIZE:
            font.setPointSizeF(0.95 * font.pointSizeF())
            self._set_font(font)
        extra = min(spare() // len(names), side + round(_GAP * self._scale))
        self.setIconSize(QSize(edge, edge))
        for name in names:
            button = self.buttons[name]
            button.setToolButtonStyle(
                _Style.ToolButtonTextBesideIcon if has_icons else _Style.ToolButtonTextOnly
            )
            button.setFixedSize(max(LEAST_TARGET, self._label_width(name) + extra), side)

    def _fit_all(self) -> None:
        """Shrink the icons if need be, and label as many buttons as there is room for."""
        names = [name for name in self.buttons if name not in (*_EXTRAS, "review")]
        whole = max(LEAST_TARGET, int(_ICON * self._scale) + _PADDING) + 2
        for name in _EXTRAS:
            if sum(whole + self._label_width(each) for each in (*names, name)) < self.width() - 24:
                names.append(name)
        way_out = self._label_width("full_screen") if self._full_screen else 0
        for spare in _DISPENSABLE:
            if len(names) * (LEAST_TARGET + 2) > self.width() - 24 - way_out:
                names.remove(spare)
        self._show_only(names)
        room = self.width() - 24 - 2 * len(names)
        edge = max(20, min(int(_ICON * self._scale), (room - way_out) // len(names) - _PADDING))
        side = max(LEAST_TARGET, edge + _PADDING)
        room -= side * len(names)
        self.setIconSize(QSize(edge, edge))
        # The way out of full screen is the first to get its words.
        first = (*["full_screen"] * self._full_screen, *_LABELLED_FIRST)
        for name in dict.fromkeys((*first, *names)):
            button = self.buttons[name]
            extra = self._label_width(name)
            room -= extra
            labelled = room >= 0
            button.setToolButtonStyle(
                _Style.ToolButtonTextBesideIcon if labelled else _Style.ToolButtonIconOnly
            )
            button.setFixedSize(side + extra * labelled, side)
