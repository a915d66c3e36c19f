"""The names of the looks that a player can choose."""

from ..storage.looks import CardBack, Face, Table, ThemeName
from .text import tr


def theme_names() -> dict[str, str]:
    return {
        ThemeName.SYSTEM: tr("As the system"),
        ThemeName.CLASSIC: tr("Classic", "theme"),
        ThemeName.DARK: tr("Dark cards"),
        ThemeName.BLACK_ON_WHITE: tr("Black on white"),
        ThemeName.YELLOW_ON_BLACK: tr("Yellow on black"),
    }


def face_names() -> dict[str, str]:
    return {
        Face.LARGE: tr("Large print"),
        Face.GIANT: tr("Giant print"),
        #: A kind of card face.
        Face.TRADITIONAL: tr("Traditional"),
    }


def back_names() -> dict[str, str]:
    return {
        CardBack.THEME: tr("As the theme"),
        CardBack.BLUE: tr("Blue compass"),
        CardBack.RED: tr("Red vines"),
        CardBack.GREEN: tr("Green fans"),
        CardBack.PURPLE: tr("Purple sky"),
    }


def table_names() -> dict[str, str]:
    return {
        Table.THEME: tr("As the theme"),
        Table.GREEN: tr("Green", "colour"),
        Table.BLUE: tr("Blue", "colour"),
        Table.RED: tr("Red", "colour"),
        Table.SLATE: tr("Dark grey", "colour"),
        #: A surface for the table.
        Table.WOOD: tr("Wood"),
    }


def colour_names() -> dict[str, str]:
    """From light to dark, so that a neighbour in the list has much the same contrast."""
    return {
        "#ffffff": tr("White", "colour"),
        "#fff4d6": tr("Cream", "colour"),
        "#ffe81a": tr("Yellow", "colour"),
        "#a6f0a6": tr("Light green", "colour"),
        "#a8dcff": tr("Light blue", "colour"),
        "#d0d0d0": tr("Light grey", "colour"),
        "#ffb3c6": tr("Pink", "colour"),
        "#ffa033": tr("Orange", "colour"),
        "#e00000": tr("Red", "colour"),
        "#0033dd": tr("Blue", "colour"),
        "#94001a": tr("Dark red", "colour"),
        "#0f5138": tr("Dark green", "colour"),
        "#5c361c": tr("Brown", "colour"),
        "#55208a": tr("Purple", "colour"),
        "#333333": tr("Dark grey", "colour"),
        "#0a1f5c": tr("Dark blue", "colour"),
        "#000000": tr("Black", "colour"),
    }
