"""What every dialog shares: it fits the screen, scales with the text and can be heard."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QListWidget,
    QPushButton,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from ...narration.message import Message
from ...narration.text import tr
from ..bounce import BounceFilter
from ..focus_ring import FocusRing
from ..message_bar import plain_label
from ..services import Services
from ..toolbar import LEAST_TARGET

_Role = QDialogButtonBox.ButtonRole


class _Choice(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the page, and never changes a setting in passing."""
        event.ignore()


class Dialog(QDialog):
    def __init__(self, services: Services, title: str, parent: QWidget | None = None) -> None:
        services.appearance.enlarge_controls()
        super().__init__(parent or services.window)
        self.services = services
        self._paragraph = ""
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
        button.setAutoDefault(True)
        button.setDefault(default)
        button.setMinimumHeight(LEAST_TARGET)
        button.clicked.connect(lambda: then())
        return button

    def add_list(self, name: str, rows: Iterable[str]) -> QListWidget:
        rows_widget = QListWidget()
        rows_widget.setAccessibleName(name)
        rows_widget.setWordWrap(True)
        rows_widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        rows_widget.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        rows_widget.setTextElideMode(Qt.TextElideMode.ElideNone)
        rows_widget.setSpacing(3)
        rows_widget.addItems(list(rows))
        rows_widget.setCurrentRow(0)
        rows_widget.currentTextChanged.connect(self.services.voice.say)
        self.body.addWidget(rows_widget, 1)
        return rows_widget

    def new_choice(self) -> QComboBox:
        choice = _Choice()
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        # Orca 43 is silent when the arrow keys change a closed list; newer readers are not.
        is_silent = not self.services.reader.hears_announcements
        choice.textActivated.connect(self.tell if is_silent else self.services.voice.say)
        return choice

    def add_page(self, name: str) -> QTextEdit:
        """Text with a caret, so that a screen reader can go through it line by line."""
        page = QTextEdit(readOnly=True, tabChangesFocus=True)
        page.setAccessibleName(name)
        flags = Qt.TextInteractionFlag
        page.setTextInteractionFlags(flags.TextSelectableByKeyboard | flags.TextSelectableByMouse)
        page.document().setDocumentMargin(12)
        self.body.addWidget(page, 3)
        page.cursorPositionChanged.connect(lambda: self._read_paragraph(page))
        return page

    def _read_paragraph(self, page: QTextEdit) -> None:
        text = page.textCursor().block().text()
        if page.hasFocus() and text != self._paragraph:
            self._paragraph = text
            self.services.voice.say(text)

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
        self.leave.setDefault(not any(each.isDefault() for each in self.findChildren(QPushButton)))
        self.buttons.rejected.connect(self.reject)
        self.body.addWidget(self.buttons)
        self.resize_for(characters, lines)
        focus = focus or self.leave
        if self.services.reader.hears_announcements:
            # Newer Orcas cut a dialog's own words short to name its focus.
            words = (label.text() for label in self.findChildren(QLabel) if not label.buddy())
            focus.setAccessibleDescription(" ".join(words).strip())
        focus.setFocus()
        self.open()
        BounceFilter(self.services.model, self)

    def resize_for(self, characters: int, lines: int) -> None:
        metrics, screen = self.fontMetrics(), self.screen().availableSize() - QSize(16, 64)
        if self.buttons.sizeHint().width() + 30 > screen.width():
            self.buttons.setOrientation(Qt.Orientation.Vertical)
        width = max(characters * metrics.averageCharWidth(), self.minimumSizeHint().width())
        width = min(width, screen.width())
        height = max(lines * metrics.lineSpacing(), self.body.heightForWidth(width))
        self.resize(QSize(width, height).boundedTo(screen))

    def _focus_moved(self, _old: QWidget | None, new: QWidget | None) -> None:
        self._ring.follow(new if new and new is not self and new.window() is self else None)


def confirm(parent: Dialog, question: str, yes: str, then: Callable[[], object]) -> None:
    """Asks first; the safe answer has the focus."""
    dialog = Dialog(parent.services, yes.replace("&", ""), parent)
    dialog.body.addWidget(plain_label(question))
    dialog.add_button(yes, lambda: dialog.then(then))
    dialog.present(None, 50, leave=tr("Cancel"))
