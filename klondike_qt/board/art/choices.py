"""The backs, tables and own colours that a player can put in place of a theme's."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from klondike_qt.board.art.colours import (
    DEEP_INKS,
    PALE_INKS,
    SLOT_SHADE,
    BackColours,
    FaceColours,
    TableColours,
    Theme,
    clearest_on,
    mixed,
)
from klondike_qt.storage.looks import CardBack, Table

_GOLD, _IVORY, _WHITE = "#eec76a", "#f7f0dc", "#ffffff"
_BACKS = {
    CardBack.BLUE: BackColours("#123f8c", "#6f9be0", "#f2f6ff", _WHITE, _WHITE, "compass"),
    CardBack.RED: BackColours("#961426", "#d9717a", _IVORY, _WHITE, _WHITE, "arabesque"),
    CardBack.GREEN: BackColours("#0b3d2c", "#5fa47c", _GOLD, _IVORY, _WHITE, "fans"),
    CardBack.PURPLE: BackColours("#38195e", "#a383cf", _GOLD, _IVORY, _WHITE, "night"),
}
_CLOTHS = {
    Table.GREEN: ("#0e5c35", "damask"),
    Table.BLUE: ("#174a7c", "rings"),
    Table.RED: ("#701826", "suits"),
    Table.SLATE: ("#3b424c", "felt"),
    Table.WOOD: ("#5c361c", "wood"),
}


class OwnColours(NamedTuple):
    """Each is a colour as Qt reads it. Anything else, such as "", leaves the theme's."""

    table: str = ""
    card: str = ""
    red: str = ""
    black: str = ""

    def understood(self) -> "OwnColours":
        return OwnColours(*(QColor(each).name() if QColor(each).isValid() else "" for each in self))


@lru_cache(maxsize=16)
def with_choices(theme: Theme, back: CardBack, table: Table, own: OwnColours) -> Theme:
    own = own.understood()
    theme = theme._replace(back=_BACKS.get(back, theme.back))
    if own.table:
        theme = theme._replace(table=_table(own.table, ""))
    elif table in _CLOTHS:
        theme = theme._replace(table=_table(*_CLOTHS[table]))
    if own.card or own.red or own.black:
        face = _face(theme.face, own)
        theme = theme._replace(face=face, court=theme.court._replace(backdrops=(face.paper,) * 2))
    return theme


def _table(cloth: str, texture: str) -> TableColours:
    ink = clearest_on(cloth, "#fff8e6")
    slot = mixed(cloth, "#000000", SLOT_SHADE) if texture else mixed(cloth, ink, 0.28)
    return TableColours(
        cloth=cloth,
        slot=slot,
        sign=mixed(cloth, ink, 0.62) if texture else clearest_on(slot),
        key=slot if texture else cloth,
        key_number=ink,
        laurel=_GOLD if texture else clearest_on(cloth, _GOLD),
        texture=texture,
    )


def _face(face: FaceColours, own: OwnColours) -> FaceColours:
    """An ink that the player has not chosen gives way to one that shows on their card."""
    paper = own.card or face.paper
    clubs, diamonds, hearts, spades = (
        clearest_on(paper, *inks) for inks in zip(face.four_inks, DEEP_INKS, PALE_INKS, strict=True)
    )
    black = own.black or clearest_on(paper, face.black, spades)
    return FaceColours(
        paper=paper,
        edge=clearest_on(paper, face.edge, black),
        red_band=paper,
        black=black,
        red=own.red or clearest_on(paper, face.red, hearts),
        four_inks=(clubs, diamonds, own.red or hearts, own.black or spades),
    )
