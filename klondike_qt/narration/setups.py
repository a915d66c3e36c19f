"""The setups' names, and whom each is for."""

from ..storage.looks import Face, ThemeName
from ..storage.settings import Switches
from ..storage.setups import Setup
from .looks import face_names, theme_names
from .message import Message
from .text import tr


def name(setup: Setup) -> str:
    faces, themes = face_names(), theme_names()
    return {
        Setup.CLASSIC: tr("Classic", "setup"),
        Setup.LARGE: faces[Face.LARGE],
        Setup.GIANT: faces[Face.GIANT],
        Setup.DARK: themes[ThemeName.DARK],
        Setup.BLACK_ON_WHITE: themes[ThemeName.BLACK_ON_WHITE],
        Setup.YELLOW_ON_BLACK: themes[ThemeName.YELLOW_ON_BLACK],
        #: A way to play: with a screen reader or the built-in voice.
        Setup.SPEECH: tr("By ear"),
        Setup.BRAILLE: tr("Braille"),
        Setup.SWITCH: tr("One switch"),
    }[setup]


def meaning(setup: Setup) -> str:
    """What its picture shows, for those who do not see it."""
    return {
        Setup.CLASSIC: tr("Traditional cards on a green table."),
        Setup.LARGE: tr("Large ranks and suits, and bold marks."),
        Setup.GIANT: tr("The largest ranks and suits, and larger text."),
        Setup.DARK: tr("Giant print on dark cards."),
        Setup.BLACK_ON_WHITE: tr("Giant print in two colours, and the largest text."),
        Setup.YELLOW_ON_BLACK: tr("Giant print in two colours, and the largest text."),
        Setup.SPEECH: tr("Speech and sounds, with or without a screen reader."),
        Setup.BRAILLE: tr("Short lines, for a display of 40 cells."),
        Setup.SWITCH: tr("Moves are offered in turn, and a press takes one."),
    }[setup]


def taken(setup: Setup, switches: Switches) -> Message:
    #: {look} is the name of a setup, such as “Large print”.
    text = tr("{look}. You can change this in the View menu.")
    if switches is not Switches.OFF:
        #: {look} is the name of a setup. The switches are those that a player presses.
        text = tr("{look}. Switches stay on until they are turned off in the Preferences.")
    return Message.of(text.format(look=name(setup)))
