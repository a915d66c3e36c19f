"""The faces, theme, back and table, chosen by their pictures. Each shows at once."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from ...board.art.shapes import inset
from ...board.sample import Piles, paint_sample
from ...engine import parse_card
from ...narration import looks
from ...narration.text import tr
from ...storage.looks import CardBack, Table, ThemeName
from ...storage.settings import Settings
from ..appearance import look_of
from ..plates import paint_plate, paint_tick
from ..services import Services
from . import own_colours
from .base import Dialog
from .tile_dialog import TileDialog
from .tiles import Tile, TileChoice

# In lines of text.
_WIDTH, _LARGEST_PICTURE, _LEAST_PICTURE = 56, 6, 3
# A green table would undo most of what these themes are chosen for.
_TWO_COLOURS = (ThemeName.BLACK_ON_WHITE, ThemeName.YELLOW_ON_BLACK)
_PLAIN = {"card_back": CardBack.THEME, "table": Table.THEME}
_PICTURED: dict[str, Piles] = {
    "face": tuple((parse_card(card),) for card in ("AS", "7D", "QH")),
    "theme": ((parse_card("KS"),), (parse_card("7H"),)),
    "card_back": ((None,),),
    "table": (),
}


class CardsAndTable(TileDialog):
    def __init__(self, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(services, tr("Cards and table"), parent)
        self._model = services.model
        # So that passing through a theme of two colours does not lose them.
        self._preferred = {name: getattr(self._model.settings, name) for name in _PLAIN}
        self.choices = {
            "face": self._choice("face", tr("Card faces"), looks.face_names()),
            "theme": self._choice("theme", tr("Theme"), looks.theme_names()),
            "card_back": self._choice("card_back", tr("Card backs"), looks.back_names()),
            "table": self._choice("table", tr("Table", "the felt"), looks.table_names()),
        }
        self.add_button(tr("My own &colours…"), partial(own_colours.show, services, self))
        self.lay_out(list(self.choices.values()), _WIDTH, _LARGEST_PICTURE, _LEAST_PICTURE)
        self._model.settings_changed.connect(self._follow)
        self.present(self.choices["face"].by_value[self._model.settings.face])

    def _choice(self, setting: str, label: str, names: Mapping[str, str]) -> TileChoice[str]:
        tiles = {
            value: Tile(name, partial(self._paint, setting, value)) for value, name in names.items()
        }
        choice = TileChoice(label, tiles, getattr(self._model.settings, setting))
        for value, tile in tiles.items():
            tile.toggled.connect(partial(self._choose, setting, value))
        return choice

    def _with(self, setting: str, value: str) -> Settings:
        changes: dict[str, Any] = {setting: value}
        if setting == "theme":
            changes |= _PLAIN if value in _TWO_COLOURS else self._preferred
        elif setting == "table":
            changes["table_colour"] = ""
        return replace(self._model.settings, **changes)

    def _paint(
        self, setting: str, value: str, painter: QPainter, room: QRectF, ink: QColor
    ) -> None:
        paint_sample(painter, room, look_of(self._with(setting, value)), _PICTURED[setting])
        # A chosen tile can have the colour of the table in its picture.
        if value == getattr(self._model.settings, setting):
            paint_plate(painter, room, QBrush(), QPen(ink, 1.5), corner=5)
            side = 1.2 * self.fontMetrics().height()
            badge = QRectF(room.right() - side + 3, room.bottom() - side + 3, side, side)
            paint_plate(painter, badge, ink, QPen(self.palette().highlight(), 2), corner=side)
            paint_tick(painter, inset(badge, side / 8), self.palette().highlight().color())

    def _choose(self, setting: str, value: str, is_chosen: bool) -> None:
        if is_chosen and value != getattr(self._model.settings, setting):
            if setting in self._preferred:
                self._preferred[setting] = value
            self._model.set_settings(self._with(setting, value))

    def _follow(self, _before: Settings) -> None:
        for setting, choice in self.choices.items():
            choice.choose(getattr(self._model.settings, setting))
            choice.update()


def show(services: Services, parent: QWidget | None = None) -> Dialog:
    return CardsAndTable(services, parent)
