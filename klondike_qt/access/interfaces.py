"""What assistive tools are told about the board and its stand-ins."""

from PySide6.QtCore import QCoreApplication, QObject, QRect, QSize
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QProgressBar

from ..board.view import BoardView
from ..narration.text import tr
from .graphic import Graphic
from .grouping import Grouping
from .notification import Notification
from .stand_ins import StandIn, StandIns


class _CardInterface(QAccessibleWidget):
    def __init__(self, stand_in: StandIn) -> None:
        # Readers add no role word to a list item, and every platform can press one.
        super().__init__(stand_in, QAccessible.Role.ListItem)
        self._stand_in = stand_in

    def text(self, kind: QAccessible.Text) -> str:
        if kind == QAccessible.Text.Name:
            return self._stand_in.owner.name_of(self._stand_in)
        if kind == QAccessible.Text.Description and self._stand_in.hasFocus():
            self._stand_in.owner.lent_name.note_speech()
        return super().text(kind)

    def state(self) -> QAccessible.State:
        state = super().state()
        # Windows makes every list item selectable, and NVDA would add "not selected" to each.
        state.selectable = True
        state.selected = self._stand_in.window().focusWidget() is self._stand_in
        state.checked = self._stand_in.is_ticked
        return state

    def rect(self) -> QRect:
        """News of a click keeps out from under the pointer.

        An Orca that is late over the press takes what has the focus there for known, and is silent.
        """
        rect = super().rect()
        lent = self._stand_in.owner.lent_name
        if lent.borrower is self._stand_in and lent.follows_a_click:
            rect.setSize(QSize(1, 1))
        return rect

    def actionNames(self) -> list[str]:
        return [QAccessibleActionInterface.pressAction(), *super().actionNames()]

    def doAction(self, name: str) -> None:
        if name == QAccessibleActionInterface.pressAction():
            self._stand_in.owner.press(self._stand_in)
        else:
            super().doAction(name)


class _BoardInterface(QAccessibleWidget):
    """Lists only the stand-ins that are shown, so that hit tests and counts are right."""

    def __init__(self, view: BoardView) -> None:
        super().__init__(view, QAccessible.Role.Pane)
        self._view = view

    def _children(self) -> list[StandIn]:
        stand_ins = self._view.findChild(StandIns)
        return getattr(stand_ins, "shown", [])

    def text(self, kind: QAccessible.Text) -> str:
        #: The table with all the cards.
        return tr("Board") if kind == QAccessible.Text.Name else ""

    def childCount(self) -> int:
        return len(self._children())

    def child(self, index: int) -> QAccessibleInterface:
        children = self._children()
        if 0 <= index < len(children):
            return QAccessible.queryAccessibleInterface(children[index])
        return None  # type: ignore[return-value]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        widget = child.object() if child else None
        return next((i for i, each in enumerate(self._children()) if each is widget), -1)


class _NotificationInterface(QAccessibleWidget):
    def __init__(self, notification: Notification) -> None:
        super().__init__(notification, QAccessible.Role.Notification)

    def parent(self) -> QAccessibleInterface:
        """Not its dialog, which Orca would read out first."""
        application = QCoreApplication.instance()
        assert application is not None
        return QAccessible.queryAccessibleInterface(application)


def _interface_for(_class_name: str, widget: QObject) -> QAccessibleInterface | None:
    if isinstance(widget, StandIn):
        return _CardInterface(widget)
    if isinstance(widget, Notification):
        return _NotificationInterface(widget)
    if isinstance(widget, Grouping):
        return QAccessibleWidget(widget, QAccessible.Role.Grouping)
    if isinstance(widget, Graphic | QProgressBar):
        # Of a progress bar, a reader would call out bare percentages, which our messages tell.
        return QAccessibleWidget(widget, QAccessible.Role.Graphic)
    return _BoardInterface(widget) if isinstance(widget, BoardView) else None


def install_interfaces() -> None:
    """Call once, before any widget exists."""
    QAccessible.installFactory(_interface_for)
