"""Shares the window between the board and the words, so that no word lies over a card."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QResizeEvent
from PySide6.QtWidgets import QApplication, QStyle, QWidget

from ..board.view import BoardView
from ..model.activity import Offer
from ..model.game import GameModel, InputDevice
from ..storage.looks import MarkStyle
from .covers.parts import dress, type_of, usual_pixels
from .message_bar import MessageBar

if TYPE_CHECKING:
    from .words.side import Side

NO_NOTE = Offer("", {})
_BESIDE_FROM_ASPECT = 1.2
# In heights of the type. Short lines are easier to follow with a narrow field of view.
_SIDE_WIDTH, _SIDE_HEIGHT = 17, 12
_LEAST_HEIGHT_TO_SHARE = 22
_LEAST_SHARE, _MOST_SHARE = 0.22, 0.36
# A small window gives more, or no sentence would fit.
_ALWAYS_ALLOWED = 280
_TYPE_IN_USUAL_TYPE = 1.1
# With bold marks: pixels that still count as large, and lines to the window's height.
_LARGE_TYPE, _LARGE_LINES, _QUIET_LINES = 22, 28, 37


class Stage(QWidget):
    """From the top: a header, the board with the side place, and the message bar."""

    arranged = Signal()
    focus_orphaned = Signal()

    def __init__(self, model: GameModel, view: BoardView, run: Callable[[str], None]) -> None:
        super().__init__()
        self._model, self._view, self._run = model, view, run
        view.setParent(self)
        self.bar = MessageBar(model, run, self)
        self.bar.buttons.focus_orphaned.connect(self.focus_orphaned)
        self.side: Side | None = None
        self._header: QWidget | None = None
        self._panels: list[QWidget] = []
        self._on_escape: dict[QWidget, Callable[[], None] | None] = {}
        self._note, self._main = NO_NOTE, ""
        # The second half of a double click must find the cards where the first half did.
        self._lingering = QTimer(self, singleShot=True, interval=QApplication.doubleClickInterval())
        self._lingering.timeout.connect(self._stop_lingering)

    @property
    def panel(self) -> QWidget | None:
        return self._panels[-1] if self._panels else None

    @property
    def is_side_open(self) -> bool:
        return self.side is not None and not self.side.isHidden()

    @property
    def controls(self) -> list[QWidget]:
        """The stops for Tab, in the order in which they are seen."""
        found: list[QWidget] = []
        if self.side:
            inside = [self.panel, *self.panel.findChildren(QWidget)] if self.panel else []
            tab = Qt.FocusPolicy.TabFocus.value
            found += [each for each in inside if each.focusPolicy().value & tab]
            found += [self.side.more, *self.side.buttons.shown]
        return [*found, *self.bar.buttons.shown]

    def show_note(self, note: Offer, main: str = "") -> None:
        """`main` is the command of the button that stands out."""
        if (note, main) != (self._note, self._main):
            if note == NO_NOTE and self._model.input_device is InputDevice.MOUSE:
                self._lingering.start()
            self._note, self._main = note, main
            self.arrange()

    @property
    def panel_has_focus(self) -> bool:
        focused = self.window().focusWidget()
        return bool(self.panel and focused and self.panel.isAncestorOf(focused))

    def focus_the_cards(self) -> None:
        self.focus_orphaned.emit()

    def escape_panel(self) -> bool:
        """Whether the panel in sight is one that Escape closes."""
        if on_escape := self.panel and self._on_escape.get(self.panel):
            on_escape()
        return bool(on_escape)

    def show_panel(self, panel: QWidget, on_escape: Callable[[], None] | None = None) -> None:
        """It takes the place of any other panel, until it is hidden."""
        self._on_escape[panel] = on_escape
        self._panels = [*(each for each in self._panels if each is not panel), panel]
        panel.setParent(self._made_side())
        self.arrange()

    def hide_panel(self, panel: QWidget) -> None:
        if panel in self._panels:
            self._panels.remove(panel)
            del self._on_escape[panel]
            focused = self.window().focusWidget()
            if focused and panel.isAncestorOf(focused):
                self.focus_orphaned.emit()
            panel.hide()
            self.arrange()

    def set_header(self, header: QWidget | None) -> None:
        if self._header:
            self._header.hide()
            self._header.deleteLater()
        self._header = header
        if header:
            header.setParent(self)
            header.show()
        self.arrange()

    def arrange(self) -> None:
        before = self._view.size()
        self._share_out()
        if self._view.size() != before and self._view.isVisible():
            self._view.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_out()

    def _share_out(self) -> None:
        room, font = self.rect(), self._note_type()
        room.setHeight(room.height() - self.bar.usual_height())
        self.bar.setGeometry(0, room.height(), room.width(), self.height() - room.height())
        is_wanted = self._note != NO_NOTE or bool(self._panels)
        is_open = is_wanted or (self.is_side_open and self._lingering.isActive())
        if is_open or self.side:
            side = self._made_side()
            if is_open:
                room = self._place_side(side, room, font.pixelSize())
                dress(side, self._view.look)
            is_crowded = side.height() < _LEAST_HEIGHT_TO_SHARE * usual_pixels()
            # The note is back as soon as Escape closes the panel.
            gives_way = is_crowded and self.panel and self._on_escape[self.panel]
            side.present(NO_NOTE if gives_way else self._note, self._main, self.panel, font)
            for panel in self._panels:
                panel.setVisible(panel is self.panel)
            side.setVisible(is_open)
        if self._header:
            height = self._header.sizeHint().height()
            self._header.setGeometry(room.x(), room.y(), room.width(), height)
            room.setTop(room.y() + height)
        self._view.setGeometry(room)
        self.arranged.emit()

    def _place_side(self, side: QWidget, room: QRect, pixels: int) -> QRect:
        """Gives what is left. Its size depends on the window and the type, never on the words."""
        is_beside = room.width() >= _BESIDE_FROM_ASPECT * room.height()
        whole, wanted = (room.width(), _SIDE_WIDTH) if is_beside else (room.height(), _SIDE_HEIGHT)
        most = max(_MOST_SHARE * whole, min(_ALWAYS_ALLOWED, whole / 2))
        rest = whole - round(min(max(wanted * pixels, _LEAST_SHARE * whole), most))
        board, taken = QRect(room), QRect(room)
        if is_beside:
            board.setWidth(rest)
            taken.setLeft(rest)
        else:
            board.setHeight(rest)
            taken.setTop(rest)
        side.setGeometry(QStyle.visualRect(self.layoutDirection(), room, taken))
        return QStyle.visualRect(self.layoutDirection(), room, board)

    def _note_type(self) -> QFont:
        usual = _TYPE_IN_USUAL_TYPE * usual_pixels()
        if self._model.settings.marks is MarkStyle.QUIET:
            return type_of(max(usual, self.height() / _QUIET_LINES))
        return type_of(max(usual, _LARGE_TYPE, self.height() / _LARGE_LINES), bold=True)

    def _made_side(self) -> "Side":
        if self.side is None:
            from .words.side import Side

            self.side = Side(self, self._run)
            self.side.hide()
            self.side.buttons.focus_orphaned.connect(self.focus_orphaned)
        return self.side

    def _stop_lingering(self) -> None:
        if QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            self._lingering.start()
        else:
            self.arrange()
