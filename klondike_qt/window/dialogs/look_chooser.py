"""Asks "How do you play?" with a large picture of each setup. One press takes one."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from ...board import art
from ...board.sample import paint_sample
from ...model.game import GameModel
from ...narration import games, setups
from ...narration.message import Message
from ...narration.text import tr
from ...storage.settings import Settings, Switches
from ...storage.setups import Setup, with_setup
from ..appearance import look_of
from ..icons import icon
from ..keys.keyboard import readings
from ..message_bar import plain_label
from ..mirroring import key_in_reading_order
from ..services import Services
from .base import Dialog

_ACROSS = 3
_SHARE_OF_SCREEN = 0.94
_NAME_SHARE = 1 / 23  # Of the page's height.
_QUESTION_SHARE = 1 / 17  # Of the screen's height.
_ROW_SHARES = (5, 5, 3)
_RING = 8
# These are not chosen for their cards, so their pictures are icons.
_SIGNS = {Setup.SPEECH: "speech", Setup.BRAILLE: "braille", Setup.SWITCH: "switch"}
# Somebody who cannot see the question at a first start will press one of these keys.
_WAYS_TO_BEGIN = ("voice", "help", "tutorial")
_STEPS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -_ACROSS,
    Qt.Key.Key_Down: _ACROSS,
}


def _nearest(now: Settings, reader_runs: bool) -> Setup:
    """Where the focus starts, so that a hasty Enter changes little."""
    if now.switches is not Switches.OFF:
        return Setup.SWITCH
    if now.braille_style:
        return Setup.BRAILLE
    if reader_runs or with_setup(now, Setup.SPEECH) == now:
        return Setup.SPEECH

    def likeness(setup: Setup) -> tuple[bool, bool]:
        taken = with_setup(now, setup)
        return taken.theme == look_of(now).theme, taken.face is now.face

    return max((setup for setup in Setup if setup not in _SIGNS), key=likeness)


def _is_offered_by_welcome(model: GameModel) -> bool:
    """The welcome stays until the cards move."""
    offers = (dict(message.buttons) for message in reversed(model.messages) if message.buttons)
    return "look_chooser" in next(offers, {}) and model.is_playing and not model.game.is_played


class _Picture(QPushButton):
    """The setup's own cards, and its name in its own colours."""

    def __init__(self, setup: Setup, now: Settings, row: "list[_Picture]") -> None:
        super().__init__(setups.name(setup))
        self.setAccessibleDescription(setups.meaning(setup))
        self.setup, self._row = setup, row
        self._look = look_of(now if setup in _SIGNS else with_setup(now, setup))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def sizeHint(self) -> QSize:
        return QSize(120, 90)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(key_in_reading_order(self, event))):
            # Down goes on into the next column, or a listener would hear only a third of them.
            order = self._row
            if abs(step) == _ACROSS:
                order = [each for first in range(_ACROSS) for each in order[first::_ACROSS]]
                step //= _ACROSS
            order[(order.index(self) + step) % len(order)].setFocus()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        inside = self.rect().adjusted(_RING, _RING, -_RING, -_RING)
        font, palette = self._fitting_font(inside.width() - 8), art.window_palette(self._look.theme)
        words = QRect(inside)
        words.setTop(inside.bottom() - round(1.25 * QFontMetrics(font).height()))
        with QPainter(self) as painter:
            painter.fillRect(inside, palette.window())
            picture = inside.adjusted(0, 0, 0, -words.height())
            if sign := _SIGNS.get(self.setup):
                picture.adjust(0, _RING, 0, 0)
                pixels = round(max(1, picture.height()) * self.devicePixelRatioF())
                icon(sign, palette.windowText().color(), pixels).paint(painter, picture)
            else:
                paint_sample(painter, QRectF(picture), self._look)
            painter.setFont(font)
            painter.setPen(palette.windowText().color())
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.text())
            line = _RING if self.hasFocus() or self.underMouse() else 2
            pen = QPen(self.palette().windowText(), line, j=Qt.PenJoinStyle.MiterJoin)
            painter.setPen(pen)
            painter.drawRect(QRectF(inside).adjusted(-line / 2, -line / 2, line / 2, line / 2))

    def _fitting_font(self, width: int) -> QFont:
        """Large whatever the text size, since the player has yet to say what they can read."""
        font = self.font()
        share_of_page = round(_NAME_SHARE * self.window().height())
        font.setPixelSize(max(QFontMetrics(font).ascent(), share_of_page))
        share = width / QFontMetrics(font).horizontalAdvance(self.text())
        font.setPixelSize(max(1, int(font.pixelSize() * min(1.0, share))))
        return font


class LookChooser(Dialog):
    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(services, tr("How do you play?"), parent)
        room = self.screen().availableSize() * _SHARE_OF_SCREEN
        question, font = plain_label(self.windowTitle()), self.font()
        font.setPixelSize(round(_QUESTION_SHARE * room.height()))
        font.setBold(True)
        question.setFont(font)
        question.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addWidget(question)
        self.body.addLayout(grid := QGridLayout(), 1)
        self.pictures: list[_Picture] = []
        now = services.model.settings
        for index, setup in enumerate(Setup):
            picture = _Picture(setup, now, self.pictures)
            picture.clicked.connect(partial(self._take, setup))
            grid.addWidget(picture, *divmod(index, _ACROSS))
            self.pictures.append(picture)
        for row, share in enumerate(_ROW_SHARES):
            grid.setRowStretch(row, share)
        nearest = self.pictures[list(Setup).index(_nearest(now, services.reader.is_running))]
        self._hides_welcome = _is_offered_by_welcome(services.model)
        if self._hides_welcome:
            self.rejected.connect(lambda: services.model.say(self._welcome()))
        self.present(nearest, leave=tr("Keep it as it is"))
        font.setPixelSize(round(0.6 * font.pixelSize()))
        self.leave.setFont(font)
        self.buttons.setCenterButtons(True)
        self.resize(room)
        self.move(self.screen().availableGeometry().center() - self.rect().center())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = self.services.keymap.command_for(readings(event))
        if command and command.name in _WAYS_TO_BEGIN and self.parent() is self.services.window:
            self.then(partial(self.services.run, command.name))
        else:
            super().keyPressEvent(event)

    def _take(self, setup: Setup, _checked: bool = False) -> None:
        model = self.services.model
        self.accept()
        before = model.settings
        model.set_settings(with_setup(before, setup))
        if model.settings.switches not in (Switches.OFF, before.switches):
            # The scan is telling how it works.
            return
        taken = setups.taken(setup, model.settings.switches)
        if self._hides_welcome:
            welcome = self._welcome()
            taken = replace(welcome, lines=(*taken.lines, *welcome.lines))
        model.say(taken)

    def _welcome(self) -> Message:
        return games.welcome(self.services.model.speech, offers_setups=False)


def show(services: Services, parent: QWidget | None = None) -> Dialog:
    return LookChooser(services, parent)
