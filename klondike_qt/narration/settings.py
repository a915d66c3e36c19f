"""The names of the choices that the Preferences list."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from ..storage.looks import Animation, Arrangement, MarkStyle
from ..storage.settings import Controls, DealKind, ScanOrder, Switches, Verbosity
from .choices import kind_name
from .switches import order_name
from .text import tr


def choice_names(kind: type[StrEnum]) -> dict[str, str]:
    """One for each of its members, in their order."""
    names: dict[type[StrEnum], Mapping[Any, str]] = {
        DealKind: {each: kind_name(each) for each in DealKind},
        ScanOrder: {each: order_name(each) for each in ScanOrder},
        Arrangement: {
            Arrangement.AUTO: tr("By the window’s shape"),
            #: A layout of the board.
            Arrangement.WIDE: tr("Wide"),
            Arrangement.CLASSIC: tr("Classic", "layout"),
        },
        Animation: {
            Animation.NONE: tr("None", "animation"),
            #: A speed of animation.
            Animation.FAST: tr("Fast"),
            Animation.NORMAL: tr("Normal"),
            Animation.SLOW: tr("Slow"),
        },
        MarkStyle: {MarkStyle.BOLD: tr("Bold", "marks"), MarkStyle.QUIET: tr("Quiet", "marks")},
        Controls: {
            Controls.FULL: tr("Full", "toolbar and menus"),
            Controls.SIMPLE: tr("Simple", "toolbar and menus"),
        },
        Switches: {
            Switches.OFF: tr("None", "switches"),
            Switches.ONE: tr("One switch"),
            Switches.TWO: tr("Two switches"),
        },
        #: How much is spoken.
        Verbosity: {Verbosity.BRIEF: tr("Brief"), Verbosity.FULL: tr("Full")},
    }
    return {each: names[kind][each] for each in kind}
