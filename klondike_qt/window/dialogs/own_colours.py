"""The player's own colours for the table, the cards and the suits. Each shows at once."""

from dataclasses import replace
from functools import partial
from math import floor
from typing import Any

from PySide6.QtCore import QLocale, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QWidget,
)

from ...board import art
from ...board.art.colours import LEAST_CONTRAST, contrast
from ...board.sample import paint_sample
from ...narration.looks import colour_names
from ...narration.text import joined, sentence, tr
from ..appearance import Appearance
from ..message_bar import plain_label
from ..services import Services
from ..toolbar import LEAST_TARGET
from .base import Dialog

_ROOM = (90, 24)


def _labels() -> dict[str, str]:
    return {
        "table_colour": tr("Table", "the felt"),
        "card_colour": tr("Cards", "their colour"),
        "red_colour": tr("Red suits"),
        "black_colour": tr("Black suits"),
    }


def _in_use(look: art.Look) -> dict[str, str]:
    face = look.colours.face
    return dict(
        zip(_labels(), (look.colours.table.cloth, face.paper, face.red, face.black), strict=True)
    )


def verdict(look: art.Look) -> str:
    """Names each colour that is below 7:1 against the cards."""
    colours = _in_use(look)
    sentences = {
        "red_colour": tr("Red suits have a contrast of only {ratio} to 1."),
        "black_colour": tr("Black suits have a contrast of only {ratio} to 1."),
    }
    # Some themes have a table of the cards' own colour, and an edge that sets them apart.
    if look.own.understood().table:
        sentences["table_colour"] = tr("Cards on the table have a contrast of only {ratio} to 1.")
    weak = [
        # Rounded down, or 6.97 would be called "only 7".
        sentence.format(ratio=QLocale().toString(floor(10 * ratio) / 10, "f", 1))
        for setting, sentence in sentences.items()
        if (ratio := contrast(colours[setting], colours["card_colour"])) < LEAST_CONTRAST
    ]
    if not weak:
        return tr("The contrast is good.")
    return joined((tr("Warning: a contrast below 7 to 1 is hard to see."), *weak))


class _Sample(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        appearance.changed.connect(self.update)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_sample(painter, QRectF(self.rect()), self._appearance.look)


class OwnColours(Dialog):
    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(services, tr("My own colours"), parent)
        self.choices: dict[str, QComboBox] = {}
        self.note = plain_label()
        self.body.addLayout(top := QHBoxLayout(), 1)
        top.addWidget(self._form())
        top.addWidget(_Sample(services.appearance), 1)
        self.body.addWidget(self.note)
        self.add_button(tr("Use the &theme’s colours"), self._reset)
        self._fill()
        self._told = self.note.text()
        self.present(self.choices["table_colour"], *_ROOM)

    def _form(self) -> QScrollArea:
        page = QWidget()
        form = QFormLayout(page)
        form.setSpacing(12)
        for setting, text in _labels().items():
            choice = self.choices[setting] = self.new_choice()
            choice.setMinimumHeight(LEAST_TARGET)
            choice.setIconSize(QSize(1, 1) * self.fontMetrics().height())
            choice.addItem(tr("As the theme"), "")
            for colour, name in colour_names().items():
                choice.addItem(self._swatch(colour), name, colour)
            choice.currentIndexChanged.connect(partial(self._choose, setting))
            choice.textActivated.connect(self._tell_verdict)
            label = plain_label(text, wrap=False)
            label.setBuddy(choice)
            form.addRow(label, choice)
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(page)
        area.setMinimumWidth(page.sizeHint().width() + area.verticalScrollBar().sizeHint().width())
        return area

    def _swatch(self, colour: str) -> QIcon:
        side = self.fontMetrics().height()
        pixmap = QPixmap(side, side)
        pixmap.fill(self.palette().text().color())
        with QPainter(pixmap) as painter:
            painter.fillRect(pixmap.rect().adjusted(1, 1, -1, -1), QColor(colour))
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)
        return icon

    def _fill(self) -> None:
        look = self.services.appearance.look
        for choice, colour in zip(self.choices.values(), look.own.understood(), strict=True):
            if choice.findData(colour) < 0:
                choice.addItem(self._swatch(colour), colour, colour)
            with QSignalBlocker(choice):
                choice.setCurrentIndex(choice.findData(colour))
        self.note.setText(verdict(look))

    def _choose(self, setting: str, _index: int) -> None:
        self._set({setting: self.choices[setting].currentData()})

    def _tell_verdict(self, name: str) -> None:
        if self.note.text() != self._told:
            self._told = self.note.text()
            # With the colour's name, which this would otherwise cut off.
            self.tell(joined([sentence(name), self._told]))

    def _reset(self) -> None:
        self._set(dict.fromkeys(self.choices, ""))
        self._told = self.note.text()
        self.tell(tr("The theme’s colours are back."))

    def _set(self, colours: dict[str, Any]) -> None:
        model = self.services.model
        model.set_settings(replace(model.settings, **colours))
        self._fill()


def show(services: Services, parent: QWidget | None = None) -> Dialog:
    return OwnColours(services, parent)
