"""Applies the theme, the text size, the language and the zoom."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QPalette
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
from ..storage.looks import ThemeName
from ..storage.settings import Settings

ZOOMS = (100, 125, 150, 175, 200, 250, 300, 350, 400)
_LEAST_POINT_SIZE = 11
_RESTYLING = (
    *("theme", "face", "four_colour", "outlined_red", "card_back", "table"),
    *("table_colour", "card_colour", "red_colour", "black_colour"),
    *("text_size", "language", "keys", "controls"),
)


def theme_for(
    scheme: Qt.ColorScheme, high_contrast: bool, window_colour: Callable[[], QColor]
) -> ThemeName:
    dark = scheme == Qt.ColorScheme.Dark
    if not high_contrast:
        return ThemeName.DARK if dark else ThemeName.CLASSIC
    if scheme == Qt.ColorScheme.Unknown:
        # Windows names no scheme while a contrast theme is on.
        dark = window_colour().lightnessF() < 0.5
    return ThemeName.YELLOW_ON_BLACK if dark else ThemeName.BLACK_ON_WHITE


def system_window_colour() -> QColor:
    """Qt shows the system's palette only where ours is lifted."""
    ours = QApplication.palette()
    QApplication.setPalette(QPalette())
    colour = QApplication.palette().color(QPalette.ColorRole.Window)
    QApplication.setPalette(ours)
    return colour


def system_theme() -> ThemeName:
    hints = QGuiApplication.styleHints()
    contrast = hints.accessibility().contrastPreference()
    high_contrast = contrast == Qt.ContrastPreference.HighContrast
    return theme_for(hints.colorScheme(), high_contrast, system_window_colour)


def look_of(settings: Settings) -> art.Look:
    return art.Look(
        system_theme() if settings.theme is ThemeName.SYSTEM else settings.theme,
        settings.face,
        settings.four_colour,
        settings.outlined_red,
        rank_letters(),
        settings.card_back,
        settings.table,
        art.OwnColours(
            settings.table_colour, settings.card_colour, settings.red_colour, settings.black_colour
        ),
    )


def font_of(settings: Settings) -> QFont:
    font = QFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont))
    font.setPointSizeF(max(_LEAST_POINT_SIZE, font.pointSizeF()) * settings.text_size / 100)
    return font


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

    def enlarge_controls(self) -> None:
        """Not needed for the first sight of the cards, and slow to load."""
        from .style import LargeStyle

        if not isinstance(QApplication.style(), LargeStyle):
            QApplication.setStyle(LargeStyle())
            # A new style brings back the system's own small fonts for lists and menus.
            QApplication.setFont(font_of(self._model.settings))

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
        self.look = look_of(self._model.settings)
        font, palette = font_of(self._model.settings), art.window_palette(self.look.theme)
        for owner in (QApplication, QToolTip):
            owner.setFont(font)
            owner.setPalette(palette)
        self.changed.emit()
