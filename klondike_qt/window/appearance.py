"""Applies the theme, the text size, the language and the zoom."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication
from PySide6.QtWidgets import (
    QApplication,
    QToolTip,
)

from ..board import art
from ..model.game import GameModel
from ..narration.language import install_language
from ..narration.message import Cue, Message
from ..narration.names import rank_letters
from ..narration.text import tr
from ..storage.looks import Face, ThemeName
from ..storage.settings import Settings

ZOOMS = (100, 125, 150, 175, 200, 250, 300, 350, 400)
_LEAST_POINT_SIZE = 11
_RESTYLING = ("theme", "face", "four_colour", "outlined_red", "text_size", "language", "keys")


def system_theme() -> str:
    hints = QGuiApplication.styleHints()
    dark = hints.colorScheme() == Qt.ColorScheme.Dark
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return "yellow_on_black" if dark else "black_on_white"
    return "dark" if dark else "classic"


class Appearance(QObject):
    changed = Signal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._apply)
        hints.accessibility().contrastPreferenceChanged.connect(self._apply)
        model.settings_changed.connect(self._follow)
        self._apply()

    @property
    def scale(self) -> float:
        return self._model.settings.text_size / 100

    @property
    def look(self) -> art.Look:
        settings = self._model.settings
        return art.Look(
            system_theme() if settings.theme is ThemeName.SYSTEM else settings.theme,
            settings.face is Face.TRADITIONAL,
            settings.four_colour,
            settings.outlined_red,
            rank_letters(),
        )

    def enlarge_controls(self) -> None:
        """Not needed for the first sight of the cards, and slow to load."""
        from .style import LargeStyle

        if not isinstance(QApplication.style(), LargeStyle):
            QApplication.setStyle(LargeStyle())

    def zoom_by(self, steps: int) -> None:
        now = self._model.settings.zoom
        index = min(range(len(ZOOMS)), key=lambda each: abs(ZOOMS[each] - now)) + steps
        self._zoom_to(ZOOMS[min(max(index, 0), len(ZOOMS) - 1)])

    def fit(self) -> None:
        self._zoom_to(ZOOMS[0])

    def _zoom_to(self, percent: int) -> None:
        cue = Cue.EDGE if percent == self._model.settings.zoom else None
        self._model.set_settings(replace(self._model.settings, zoom=percent))
        self._model.say(Message.of(tr("Zoom {percent}%.").format(percent=percent), cue=cue))

    def _follow(self, before: Settings) -> None:
        now = self._model.settings
        if now.language != before.language:
            install_language(now.language)
        if any(getattr(now, name) != getattr(before, name) for name in _RESTYLING):
            self._apply()

    def _apply(self) -> None:
        font = QFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont))
        font.setPointSizeF(max(_LEAST_POINT_SIZE, font.pointSizeF()) * self.scale)
        palette = art.window_palette(self.look.theme)
        for owner in (QApplication, QToolTip):
            owner.setFont(font)
            owner.setPalette(palette)
        self.changed.emit()
