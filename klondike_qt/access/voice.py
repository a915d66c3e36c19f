"""The built-in voice, for players without a screen reader. Loaded when first switched on."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QSpinBox,
    QTabBar,
    QTextEdit,
    QWidget,
)

from ..model.game import GameModel, Update
from ..narration.message import Message, answer
from ..narration.text import listed, tr
from .reader import Reader

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech


class Voice(QObject):
    # Empty for the platform's own engine.
    engine = ""

    def __init__(self, model: GameModel, reader: Reader) -> None:
        super().__init__(model)
        self._model, self._reader = model, reader
        self.speaker: QTextToSpeech | None = None
        self._tuned: tuple[object, ...] = ()
        self._problem = ""
        model.updated.connect(self._follow)

    @property
    def is_speaking_aloud(self) -> bool:
        if not self._model.settings.voice:
            return False
        self._reader.watch()
        return not (self._reader.is_running or self._problem)

    def problem(self) -> str:
        """Why there is no voice, if there is none. Tries to load it."""
        if self.speaker is None:
            self._problem = self._load()
        return self._problem

    def voice_names(self) -> list[str]:
        speaker = self._tuned_speaker()
        return [voice.name() for voice in speaker.availableVoices()] if speaker else []

    def toggle(self) -> None:
        model = self._model
        self._reader.watch()
        if model.settings.voice:
            model.say(Message.of(tr("Voice off.")))
            model.change_settings(voice=False)
        elif self._reader.is_running:
            model.say(answer(tr("The built-in voice stays off while a screen reader runs.")))
        elif problem := self.problem():
            model.say(answer(problem))
        else:
            model.change_settings(voice=True)
            model.say(Message.of(tr("Voice on.")))

    def say(self, text: str) -> None:
        if text and self.is_speaking_aloud and (speaker := self._tuned_speaker()):
            speaker.say(text)

    def say_control(self, widget: QWidget) -> None:
        """Names a control outside the board, and its value."""
        if self.is_speaking_aloud and (found := QAccessible.queryAccessibleInterface(widget)):
            name = widget.accessibleName() or found.text(QAccessible.Text.Name)
            self.say(listed(filter(None, (name, _value_of(widget)))))

    def _follow(self, update: Update) -> None:
        if self._model.settings.voice:
            model = self._model
            self.say(update.message.text if update.message else model.name_of(model.focus))

    def _load(self) -> str:
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError as error:
            text = tr("The voice is unavailable: a library is missing ({detail}).")
            return text.format(detail=error)
        speaker = QTextToSpeech(self.engine, self)
        if speaker.state() == QTextToSpeech.State.Error:
            speaker.deleteLater()
            return tr(
                "The voice is unavailable: no speech engine answers. "
                "On Linux, install speech-dispatcher."
            )
        self.speaker = speaker
        return ""

    def _tuned_speaker(self) -> "QTextToSpeech | None":
        settings = self._model.settings
        tuning = (QLocale(), settings.voice_name, settings.voice_rate)
        if not self.problem() and (speaker := self.speaker) and tuning != self._tuned:
            self._tuned = tuning
            spoken = speaker.availableLocales()
            alike = [each for each in spoken if each.language() == QLocale().language()]
            if alike:
                speaker.setLocale(QLocale() if QLocale() in alike else alike[0])
            for voice in speaker.availableVoices():
                if voice.name() == settings.voice_name:
                    speaker.setVoice(voice)
            speaker.setRate(settings.voice_rate / 10)
        return self.speaker


def _value_of(widget: QWidget) -> str:
    if isinstance(widget, QAbstractButton) and widget.isCheckable():
        #: The state of a check box.
        return tr("on") if widget.isChecked() else tr("off")
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QAbstractItemView):
        return str(widget.currentIndex().data() or "")
    if isinstance(widget, QTabBar):
        return widget.tabText(widget.currentIndex())
    if isinstance(widget, QTextEdit):
        return widget.toPlainText()
    return widget.text() if isinstance(widget, QSpinBox) else ""
