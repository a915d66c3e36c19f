"""The Sounds dialog, in which each cue can be heard and switched."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFrame,
    QGridLayout,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ...engine.position import COLUMNS
from ...narration.message import Cue, Sound
from ...narration.text import tr
from ..message_bar import plain_label
from ..services import Services
from ..toolbar import LEAST_TARGET
from .base import Dialog

_ACE_TO_KING = tuple(Sound(Cue.FOUNDATION, rank=rank) for rank in (1, 2, 3, 13))
_LEFT_TO_RIGHT = tuple(Sound(Cue.TURN_UP, column) for column in COLUMNS[::2])


def cue_names() -> dict[Cue, str]:
    return {
        Cue.FOUNDATION: tr("A card reaches a foundation"),
        Cue.TURN_UP: tr("A card is turned up"),
        Cue.EMPTIED: tr("A column is emptied"),
        Cue.FITS: tr("A drawn card fits"),
        Cue.STUCK: tr("You are stuck", "sound"),
        Cue.PICK_UP: tr("A card is picked up"),
        Cue.PUT_DOWN: tr("A card is put down"),
        Cue.RECYCLE: tr("The stock starts again"),
        Cue.REFUSAL: tr("A move is refused"),
        Cue.EDGE: tr("The edge of the board"),
        Cue.WIN: tr("The game is won", "sound"),
    }


class SoundsDialog(Dialog):
    def __init__(self, services: Services) -> None:
        super().__init__(services, tr("Sounds"), QApplication.activeModalWidget())
        self._model = services.model
        self._page = QWidget()
        self._grid = QGridLayout(self._page)
        self._grid.setColumnStretch(0, 1)
        settings = self._model.settings
        self.master = self._add_row(tr("Sound cues"), settings.sounds, self._switch_all)
        self._add_row(tr("The same in both ears"), settings.mono, self._switch_mono, _LEFT_TO_RIGHT)
        for cue, name in cue_names().items():
            sample = _ACE_TO_KING if cue is Cue.FOUNDATION else (Sound(cue),)
            self._add_row(name, cue not in settings.muted_cues, partial(self._switch, cue), sample)
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(self._page)
        self.note = plain_label()
        self.body.addWidget(area, 1)
        self.body.addWidget(self.note)
        self.present(self.master, 72, 34)

    def _add_row(
        self, name: str, is_on: bool, switch: Callable[[bool], None], sample: tuple[Sound, ...] = ()
    ) -> QCheckBox:
        row = self._grid.rowCount()
        box = QCheckBox(name)
        box.setChecked(is_on)
        box.toggled.connect(lambda: self.services.voice.say_control(box))
        box.toggled.connect(switch)
        self._grid.addWidget(box, row, 0)
        if sample:
            #: A button that plays a sound.
            button = QPushButton(tr("Listen"))
            #: A button that plays a sound cue; {name} is what the cue stands for.
            button.setAccessibleName(tr("Listen: {name}").format(name=name))
            button.setMinimumHeight(max(LEAST_TARGET, button.sizeHint().height()))
            button.clicked.connect(lambda: self._listen(sample))
            self._grid.addWidget(button, row, 1)
        return box

    def _can_play(self) -> bool:
        problem = self.services.sounds.problem()
        self.note.setText(problem)
        if problem:
            self.tell(problem)
        return not problem

    def _listen(self, sample: tuple[Sound, ...]) -> None:
        if self._can_play():
            self.services.sounds.sound(*sample)

    def _switch_all(self, is_on: bool) -> None:
        if is_on and not self._can_play():
            with QSignalBlocker(self.master):
                self.master.setChecked(False)
        else:
            self._model.set_settings(replace(self._model.settings, sounds=is_on))

    def _switch_mono(self, is_on: bool) -> None:
        self._model.set_settings(replace(self._model.settings, mono=is_on))

    def _switch(self, cue: Cue, is_on: bool) -> None:
        settings = self._model.settings
        others = [name for name in settings.muted_cues if name != cue]
        muted = others if is_on else [*others, cue.value]
        self._model.set_settings(replace(settings, muted_cues=muted))


def show(services: Services) -> None:
    SoundsDialog(services)
