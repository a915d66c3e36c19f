"""Asks which look the player sees best: large pictures, of which one click takes one."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from ...board import art
from ...board.sample import paint_sample
from ...narration import games
from ...narration.looks import face_names, theme_names
from ...narration.message import Message
from ...narration.text import tr
from ...storage.looks import Arrangement, CardBack, Face, Table, ThemeName
from ...storage.settings import Settings
from ..appearance import font_of, look_of
from ..keys.keyboard import readings
from ..message_bar import plain_label
from ..services import Services
from .base import Dialog

_ACROSS = 3
_SHARE_OF_SCREEN = 0.94
_QUESTION_SHARE = 1 / 17  # Of the screen's height.
_RING = 8
# Somebody who cannot see the question at a first start will press one of these keys.
_WAYS_TO_BEGIN = ("voice", "help", "tutorial")
_STEPS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -_ACROSS,
    Qt.Key.Key_Down: _ACROSS,
}


def looks(now: Settings) -> dict[str, Settings]:
    """Each sets all that its picture shows, so that the player gets what they saw."""
    large = replace(
        now,
        theme=ThemeName.CLASSIC,
        face=Face.LARGE,
        text_size=100,
        layout=Arrangement.AUTO,
        outlined_red=True,
        four_colour=False,
        card_back=CardBack.THEME,
        table=Table.THEME,
        table_colour="",
        card_colour="",
        red_colour="",
        black_colour="",
    )
    traditional = replace(
        large,
        face=Face.TRADITIONAL,
        layout=Arrangement.CLASSIC,
        outlined_red=False,
        card_back=CardBack.RED,
        table=Table.GREEN,
    )
    giant = replace(large, face=Face.GIANT, text_size=150)
    boldest = (
        replace(giant, theme=ThemeName.DARK),
        replace(giant, theme=ThemeName.BLACK_ON_WHITE, text_size=200),
        replace(giant, theme=ThemeName.YELLOW_ON_BLACK, text_size=200),
    )
    by_face = {face_names()[each.face]: each for each in (traditional, large, giant)}
    return by_face | {theme_names()[each.theme]: each for each in boldest}


class _Picture(QPushButton):
    """The look's own cards, and its name in its own colours and size of text."""

    def __init__(self, name: str, settings: Settings, row: "list[_Picture]") -> None:
        super().__init__(name)
        self._look, self._font, self._row = look_of(settings), font_of(settings), row
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def sizeHint(self) -> QSize:
        return QSize(120, 90)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._row[(self._row.index(self) + step) % len(self._row)].setFocus()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        inside = self.rect().adjusted(_RING, _RING, -_RING, -_RING)
        font, palette = self._fitting_font(inside.width() - 8), art.window_palette(self._look.theme)
        words = QRect(inside)
        words.setTop(inside.bottom() - round(1.25 * QFontMetrics(font).height()))
        with QPainter(self) as painter:
            paint_sample(painter, QRectF(inside.adjusted(0, 0, 0, -words.height())), self._look)
            painter.fillRect(words, palette.window())
            painter.setFont(font)
            painter.setPen(palette.windowText().color())
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.text())
            line = _RING if self.hasFocus() or self.underMouse() else 2
            pen = QPen(self.palette().windowText(), line, j=Qt.PenJoinStyle.MiterJoin)
            painter.setPen(pen)
            painter.drawRect(QRectF(inside).adjusted(-line / 2, -line / 2, line / 2, line / 2))

    def _fitting_font(self, width: int) -> QFont:
        font = QFont(self._font)
        share = width / QFontMetrics(font).horizontalAdvance(self.text())
        font.setPointSizeF(max(1.0, font.pointSizeF() * min(1.0, share)))
        return font


class LookChooser(Dialog):
    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(services, tr("Which can you see best?"), parent)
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
        offered = looks(now)
        for index, (name, settings) in enumerate(offered.items()):
            picture = _Picture(name, settings, self.pictures)
            picture.clicked.connect(partial(self._take, name))
            grid.addWidget(picture, *divmod(index, _ACROSS))
            self.pictures.append(picture)
        # The nearest to what is on the table now, so that a hasty Enter changes little.
        shown = services.appearance.look
        likeness = [(each.theme == shown.theme, each.face is now.face) for each in offered.values()]
        self.present(self.pictures[likeness.index(max(likeness))], leave=tr("Keep it as it is"))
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

    def _take(self, name: str, _checked: bool = False) -> None:
        model = self.services.model
        self.accept()
        model.set_settings(looks(model.settings)[name])
        taken = Message.of(tr("{look}. You can change this in the View menu.").format(look=name))
        welcome = games.welcome(model.speech, offers_setups=True)
        if model.messages and model.messages[-1].buttons == welcome.buttons:
            # The chooser hid it.
            taken = replace(welcome, lines=(*taken.lines, *welcome.lines))
        model.say(taken)


def show(services: Services, parent: QWidget | None = None) -> Dialog:
    return LookChooser(services, parent)
