"""Paints the drawings in resources/art/, whose README gives their notation."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from klondike_qt.board.art.shapes import device_pixels, paired, round_pen, saved, shape, symmetric
from klondike_qt.paths import RESOURCES

_MIRRORS = {"whole": symmetric, "pair": paired}
_BEAD_PITCH = 1.25  # In beads.


class Inks(NamedTuple):
    """What a drawing's names of colours stand for, and the pen that outlines its shapes."""

    brushes: Mapping[str, QBrush]
    outline: QPen


@cache
def _drawings(file: str) -> dict[str, list[str]]:
    text = (RESOURCES / "art" / f"{file}.txt").read_text(encoding="utf-8")
    sections = (section.splitlines() for section in text.split("\n= ")[1:])
    return {name: [line for line in lines if line[:1].isalpha()] for name, *lines in sections}


def _path(notation: str) -> QPainterPath:
    first, _, rest = notation.partition(" ")
    return _MIRRORS[first](rest) if first in _MIRRORS else shape(notation)


def _placed(x: float = 0, y: float = 0, size: float = 1, angle: float = 0) -> QTransform:
    return QTransform().translate(x, y).rotate(angle).scale(size, abs(size))


def paint_drawing(painter: QPainter, file: str, name: str, inks: Inks) -> QPainterPath:
    """Gives the last shape that it filled, which a pattern may then cover."""
    origin, last = painter.transform(), QPainterPath()
    for line in _drawings(file)[name]:
        verb, _, rest = line.partition(" ")
        subject, _, details = rest.partition(" ")
        match verb:
            case "fill" | "tint":
                last = _path(details)
                painter.fillPath(last, inks.brushes[subject])
                if verb == "fill":
                    painter.strokePath(last, inks.outline)
            case "line" | "band" | "beads":
                width, _, notation = details.partition(" ")
                _stroke(painter, _path(notation), verb, inks.brushes[subject], float(width), inks)
            case "pattern":
                fill_with_tiles(painter, last, file, subject, float(details), inks)
            case "at":
                painter.setTransform(_placed(*map(float, rest.split())) * origin)
            case "use":
                with saved(painter):
                    painter.setTransform(_placed(*map(float, details.split())), combine=True)
                    last = paint_drawing(painter, file, subject, inks)
            case "around":
                for _step in range(int(details)):
                    paint_drawing(painter, file, subject, inks)
                    painter.rotate(360 / int(details))
            case _:
                raise ValueError(f"Unknown step in the drawing {name}: {line}")
    painter.setTransform(origin)
    return last


def _stroke(
    painter: QPainter, path: QPainterPath, verb: str, brush: QBrush, width: float, inks: Inks
) -> None:
    casing = (inks.outline.brush(), width + 1.6 * inks.outline.widthF())
    for ink, across in [(brush, width)] if verb == "line" else [casing, (brush, width)]:
        pen = QPen(inks.outline)
        pen.setBrush(ink)
        pen.setWidthF(across)
        if verb == "beads":
            # Dashes of next to no length leave only their round ends.
            pen.setDashPattern([0.02 / across, _BEAD_PITCH * width / across])
        painter.strokePath(path, pen)


def fill_with_tiles(
    painter: QPainter, path: QPainterPath, file: str, name: str, side: float, inks: Inks
) -> None:
    """Stamping one tile is many times quicker than drawing each."""
    pixels = device_pixels(painter, side)
    tile = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as stamper:
        stamper.setRenderHint(QPainter.RenderHint.Antialiasing)
        stamper.setTransform(_placed(pixels / 2, pixels / 2, pixels / 20))
        paint_drawing(stamper, file, name, inks)
    brush = QBrush(tile)
    brush.setTransform(_placed(-side / 2, -side / 2, side / pixels))
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.fillPath(path, brush)


def plain_inks(colours: Mapping[str, str], outline: str, width: float) -> Inks:
    brushes = {name: QBrush(QColor(colour)) for name, colour in colours.items()}
    return Inks(brushes, round_pen(outline, width))
