"""The table's surface, as a small tile: a picture of the whole would take 33 MB at 4K."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QTransform

from klondike_qt.board.art.drawings import paint_drawing, plain_inks
from klondike_qt.board.art.themes import Look

_TILE = 128
_WOOD_TILE = 512
_FIBRE_SHADES = (-2, -1, -1, 0, 0, 1, 1, 2)
_WEAVE = "#18000000"
# Each layer of grain: how many random spots along the tile and across it, and how dark.
_GRAIN = ((2, 12, 46), (3, 90, 44), (10, 256, 40))
# How dark the table is, from its far edge to its near one.
_SHADE = ((0.0, 60), (0.025, 14), (0.3, 0), (1.0, 84))


def table_brush(look: Look, height: float = 0) -> QBrush:
    """Given the table's `height`, the light falls off towards its edges."""
    table = look.colours.table
    if not table.texture:
        return QBrush(QColor(table.cloth))
    tile = _tile(table.cloth, table.texture)
    return QBrush(_lit(tile, round(height) + 1) if height else tile)


@lru_cache(maxsize=4)
def _tile(cloth: str, texture: str) -> QImage:
    if texture == "wood":
        return _wood(QColor(cloth))
    tile = _felt(QColor(cloth))
    if texture != "felt":
        with QPainter(tile) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(_TILE / 2, _TILE / 2)
            paint_drawing(painter, "cloths", texture, plain_inks({"shade": _WEAVE}, _WEAVE, 0))
    return tile


def _noise(width: int, height: int, shades: list[int]) -> QImage:
    spots = Random(height).randbytes(width * height)
    image = QImage(spots, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable(shades * (256 // len(shades)))
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _felt(colour: QColor) -> QImage:
    shades = [
        QColor(colour.red() + shade, colour.green() + shade, colour.blue() + shade).rgb()
        for shade in _FIBRE_SHADES
    ]
    return _noise(_TILE, _TILE, shades).convertToFormat(QImage.Format.Format_RGB32)


def _wood(colour: QColor) -> QImage:
    tile = QImage(_WOOD_TILE, _WOOD_TILE, QImage.Format.Format_RGB32)
    tile.fill(colour.lighter(122))
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for along, across, dark in _GRAIN:
            # A stretched brush wraps round, so the tile has no seam.
            shades = [QColor(20, 6, 0, dark * step // 7).rgba() for step in range(8)]
            grain = QBrush(_noise(along, across, shades))
            grain.setTransform(QTransform.fromScale(_WOOD_TILE / along, _WOOD_TILE / across))
            painter.fillRect(tile.rect(), grain)
        for y in range(0, _WOOD_TILE, _WOOD_TILE // 4):
            painter.fillRect(QRectF(0, y, _WOOD_TILE, 1), QColor(0, 0, 0, 70))
    return tile


def _lit(tile: QImage, height: int) -> QImage:
    strip = QImage(tile.width(), height, QImage.Format.Format_RGB32)
    light = QLinearGradient(0, 0, 0, height)
    for share, dark in _SHADE:
        light.setColorAt(share, QColor(0, 0, 0, dark))
    with QPainter(strip) as painter:
        painter.fillRect(strip.rect(), QBrush(tile))
        painter.fillRect(strip.rect(), light)
    return strip
