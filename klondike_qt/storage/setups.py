"""The ways to play. A setup is only a set of values: nothing stores or asks which one is on."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from .looks import Arrangement, CardBack, Face, MarkStyle, ThemeName
from .settings import Controls, ScanOrder, Settings, Switches


class Setup(StrEnum):
    CLASSIC = auto()
    LARGE = auto()
    GIANT = auto()
    DARK = auto()
    BLACK_ON_WHITE = auto()
    YELLOW_ON_BLACK = auto()
    SPEECH = auto()
    BRAILLE = auto()
    SWITCH = auto()


_BY_EYE: dict[str, Any] = {"theme": ThemeName.CLASSIC, "controls": Controls.SIMPLE}
# With so long a time, a double click on the stock draws once.
_LARGE = _BY_EYE | {"ignore_click_ms": 400, "text_size": 125}
_GIANT = _LARGE | {"face": Face.GIANT, "text_size": 150}
_VALUES: dict[Setup, dict[str, Any]] = {
    Setup.CLASSIC: _BY_EYE
    | {
        "face": Face.TRADITIONAL,
        "layout": Arrangement.CLASSIC,
        "outlined_red": False,
        "card_back": CardBack.RED,
        "marks": MarkStyle.QUIET,
        "show_column_numbers": False,
    },
    Setup.LARGE: _LARGE,
    Setup.GIANT: _GIANT,
    Setup.DARK: _GIANT | {"theme": ThemeName.DARK},
    Setup.BLACK_ON_WHITE: _GIANT | {"theme": ThemeName.BLACK_ON_WHITE, "text_size": 200},
    Setup.YELLOW_ON_BLACK: _GIANT | {"theme": ThemeName.YELLOW_ON_BLACK, "text_size": 200},
    # The voice keeps silent beside a screen reader.
    Setup.SPEECH: {"voice": True, "sounds": True, "say_fits": True},
    Setup.BRAILLE: {"braille_style": True},
    Setup.SWITCH: _BY_EYE | {"switches": Switches.ONE, "scan_order": ScanOrder.BOARD},
}
# What one setup sets, every other sets back. So are the settings that would spoil its picture.
_SET_BY_ALL = {name for values in _VALUES.values() for name in values} | {
    *("table_colour", "card_colour", "red_colour", "black_colour"),
    *("table", "four_colour", "show_toolbar"),
}
# A player who has only a switch could not turn it on again.
_NEVER_SET_BACK = {"switches", "scan_order"}


def with_setup(settings: Settings, setup: Setup) -> Settings:
    """Nothing of an earlier setup stays, except switches, and the text never gets smaller."""
    values = {name: getattr(Settings(), name) for name in _SET_BY_ALL - _NEVER_SET_BACK}
    values |= _VALUES[setup]
    values["text_size"] = max(values["text_size"], settings.text_size)
    return replace(settings, **values)
