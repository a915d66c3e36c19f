"""What every dialog shares: it fits the screen, scales with the text and can be heard."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QListWidget,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ...narration.message import Message
from ...narration.text import tr, without_access_key
from ..bounce import BounceFilter, tell_windows_below
from ..focus_ring import FocusRing
from ..message_bar import plain_label
from ..services import Services
from ..toolbar import LEAST_TARGET
from ..wrapped_list import wrapped_list
from .introduction import Introduction
from .page import Page

_Role = QDialogButtonBox.ButtonRole


class _Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the page, and never changes a setting in passing."""
        event.ignore()

    def showPopup(self) -> None:
        self.view().viewport().installEventFilter(self)
        super().showPopup()

    def eventFilter(self, _list: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            tell_windows_below(self, event)
        return False


class Dialog(QDialog):
    """Enter presses the button that has the focus, and anywhere else the default one.

    Fill a dialog before `present`: a reader hears of every later change, and drowns in many.
    """

    def __init__(self, services: Services, title: str, parent: QWidget | None = None) -> None:
        services.appearance.enlarge_controls()
        super().__init__(parent or services.window)
        self.services = services
        self._introduction: Introduction | None = None
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.body = QVBoxLayout(self)
        self.buttons = QDialogButtonBox()
        if parent is None:
            self.rejected.connect(services.voice.say_focus)
        self._ring = FocusRing(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._focus_moved)

    def add_button(
        self, text: str, then: Callable[[], object], default: bool = False
    ) -> QPushButton:
        button = self.buttons.addButton(text, _Role.AcceptRole if default else _Role.ActionRole)
        button.setDefault(default)
        button.setMinimumHeight(LEAST_TARGET)
        button.clicked.connect(lambda: then())
        return button

    def add_list(self, name: str, rows: Iterable[str]) -> QListWidget:
        rows_widget = wrapped_list(name)
        rows_widget.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        rows_widget.addItems(list(rows))
        rows_widget.setCurrentRow(0)
        rows_widget.currentTextChanged.connect(self.services.voice.say)
        self.body.addWidget(rows_widget, 1)
        return rows_widget

    def new_choice(self) -> QComboBox:
        choice = _Choice()
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        choice.textActivated.connect(partial(self._say_chosen, choice))
        return choice

    def _say_chosen(self, choice: QComboBox, text: str) -> None:
        # Orca 43 is silent when the arrows change a closed list, and 48 if it can be typed in.
        if choice.isEditable() or not self.services.reader.hears_announcements:
            self.tell(text)
        else:
            self.services.voice.say(text)

    def add_page(self, name: str) -> Page:
        page = Page(name)
        page.paragraph_reached.connect(self.services.voice.say)
        self.body.addWidget(page, 3)
        return page

    def then(self, action: Callable[[], object]) -> None:
        """Close first, so that the news is spoken once the focus is back on its card."""
        self.accept()
        action()

    def tell(self, text: str) -> None:
        self.services.announcer.tell(Message.of(text))
        self.services.voice.say(text)

    def present(
        self, focus: QWidget | None, characters: int = 0, lines: int = 0, leave: str = ""
    ) -> None:
        """Open it, with room for about this much text. The way out has the focus, if none other."""
        self.leave = self.buttons.addButton(leave or tr("Close"), _Role.RejectRole)
        self.leave.setMinimumHeight(LEAST_TARGET)
        self.buttons.rejected.connect(self.reject)
        self.body.addWidget(self.buttons)
        self._pin_default()
        (self._default_button() or self.leave).setDefault(True)
        self.resize_for(characters, lines)
        focus = focus or self.leave
        self._introduction = Introduction(focus, self.services.reader)
        focus.setFocus()
        # Not `open`: on macOS that makes a sheet, which has no title.
        self.setModal(True)
        self.show()
        # Qt would send Tab straight to the default button, past those before it.
        self.buttons.setFocusProxy(None)  # type: ignore[arg-type]
        BounceFilter(self.services.model, self)

    def resize_for(self, characters: int, lines: int) -> None:
        metrics, screen = self.fontMetrics(), self.screen().availableSize() - QSize(16, 64)
        if self.buttons.sizeHint().width() + 30 > screen.width():
            self.buttons.setOrientation(Qt.Orientation.Vertical)
        width = max(characters * metrics.averageCharWidth(), self.minimumSizeHint().width())
        width = min(width, screen.width())
        height = max(lines * metrics.lineSpacing(), self.body.heightForWidth(width))
        self.resize(QSize(width, height).boundedTo(screen))

    def event(self, event: QEvent) -> bool:
        """An access key that is held down must not also answer the question that it brought up."""
        is_asking = event.type() == QEvent.Type.ShortcutOverride
        if is_asking and isinstance(event, QKeyEvent) and event.isAutoRepeat():
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat() and (button := self._button_for_enter()):
            button.click()

    def _button_for_enter(self) -> QAbstractButton | None:
        focused = self.focusWidget()
        if isinstance(focused, QPushButton | QToolButton) and not focused.autoExclusive():
            return focused
        return self._default_button()

    def _own_buttons(self) -> list[QPushButton]:
        return [each for each in self.findChildren(QPushButton) if each.window() is self]

    def _default_button(self) -> QPushButton | None:
        return next((each for each in self._own_buttons() if each.isDefault()), None)

    def _pin_default(self) -> None:
        """Or Qt would make a default of each button that the focus passes through."""
        for button in self._own_buttons():
            button.setAutoDefault(False)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if self._introduction and old is self._introduction.focus:
            self._introduction.withdraw()
        self._pin_default()
        self._ring.follow(new if new and new is not self and new.window() is self else None)


def confirm(parent: Dialog, question: str, yes: str, then: Callable[[], object]) -> None:
    """Asks first; the safe answer has the focus."""
    dialog = Dialog(parent.services, without_access_key(yes), parent)
    dialog.body.addWidget(plain_label(question))
    dialog.add_button(yes, lambda: dialog.then(then))
    dialog.present(None, 50, leave=tr("Cancel"))
