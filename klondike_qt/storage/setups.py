"""The ways to play. A setup is only a set of values: nothing stores or asks which one is on."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from .looks import Arrangement, CardBack, Face, MarkStyle, Table, ThemeName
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


# A setting's default is what release 1.1 did. Somebody who has never played starts with these.
NEW_PLAYER = Settings(scan_order=ScanOrder.BOARD)

_LARGE: dict[str, Any] = {"theme": ThemeName.CLASSIC, "controls": Controls.SIMPLE}
_GIANT = _LARGE | {"face": Face.GIANT, "text_size": 150}
_VALUES: dict[Setup, dict[str, Any]] = {
    Setup.CLASSIC: _LARGE
    | {
        "face": Face.TRADITIONAL,
        "layout": Arrangement.CLASSIC,
        "outlined_red": False,
        "card_back": CardBack.RED,
        "table": Table.GREEN,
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
    Setup.SWITCH: _LARGE | {"switches": Switches.ONE},
}
# What one setup sets, every other sets back. So are the settings that would spoil its picture.
_SET_BY_ALL = {name for values in _VALUES.values() for name in values} | {
    *("table_colour", "card_colour", "red_colour", "black_colour"),
    *("four_colour", "show_toolbar", "scan_order"),
}


def with_setup(settings: Settings, setup: Setup) -> Settings:
    """Nothing of an earlier setup stays, except that the text never gets smaller."""
    values = {name: getattr(NEW_PLAYER, name) for name in _SET_BY_ALL} | _VALUES[setup]
    values["text_size"] = max(values["text_size"], settings.text_size)
    return replace(settings, **values)


def nearest_setup(settings: Settings) -> Setup:
    """The one that would change least, for the focus to start on."""

    def changes(setup: Setup) -> int:
        taken = with_setup(settings, setup)
        return sum(getattr(taken, name) != getattr(settings, name) for name in _SET_BY_ALL)

    return min(Setup, key=changes)
