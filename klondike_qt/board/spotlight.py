"""The bold picture of a move: a thick arrow leads from card to place, and all else may be dim."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QRegion
from PySide6.QtWidgets import QGraphicsScene

from ..engine import Pile
from . import arrow, mark_styles
from .art.colours import luminance
from .art.shapes import CORNER, inset, round_pen
from .indices import index_region, strip_region
from .items import ARROW, TRAY, VEIL, MarkItem
from .layout import Layout
from .pictures import Pictures

_VEIL_OPACITY = 0.62
_PALE_TABLE = 0.4
_CASING = 0.03
# The arrow's unit is at most this share of the view's shorter side.
_LARGEST_UNIT = 0.3


class Spotlight:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._veil = scene.addPath(QPainterPath(), QPen(Qt.PenStyle.NoPen))
        self._veil.setZValue(VEIL)
        self.arrow = MarkItem(scene, ARROW)
        self.tray = MarkItem(scene, TRAY)
        self.tray.hide()
        self._shown: tuple[object, ...] = ()
        self._sight = QRectF()
        self._course: list[QPointF] = []
        self._strips = QRegion()

    def hide(self) -> None:
        if self._shown:
            self._shown, self._sight = (), QRectF()
            self._veil.hide()
            self.tray.hide()
            self.arrow.setPixmap(QPixmap())

    def show(
        self,
        ends: tuple[QRectF, QRectF],
        dims: bool,
        layout: Layout,
        pictures: Pictures,
        sight: QRectF,
    ) -> None:
        table = QRectF(QPointF(), layout.size)
        unit = min(layout.card_width, _LARGEST_UNIT * min(sight.width(), sight.height()))
        if self._shown != (shown := (ends, dims, layout, pictures)):
            self.hide()
            self._shown, self._strips = shown, strip_region(layout, pictures)
            self._course = arrow.course(*ends, table, self._strips, unit)
            if dims:
                self._dim(ends, table, layout.card_width, pictures)
            elif not arrow.shows_well(self._course, self._strips, unit):
                self._surround(ends[1], layout, pictures)
        if self._sight != sight:
            self._sight = sight
            whole = sight.contains(table)
            self._draw(
                self._course if whole else arrow.part_in(sight, self._course, unit), unit, pictures
            )

    def _dim(
        self, lit: tuple[QRectF, QRectF], table: QRectF, width: float, pictures: Pictures
    ) -> None:
        veil = QPainterPath()
        veil.addRect(table)
        for rect in lit:
            veil.addRoundedRect(rect, CORNER * width, CORNER * width)
        is_pale = luminance(pictures.look.colours.table.cloth) > _PALE_TABLE
        tone = QColor("white" if is_pale else "black")
        tone.setAlphaF(_VEIL_OPACITY)
        self._veil.setPath(veil)
        self._veil.setBrush(tone)
        self._veil.show()

    def _surround(self, target: QRectF, layout: Layout, pictures: Pictures) -> None:
        """On a lit table with no arrow, dashes alone would be lost in a blur."""
        place = layout.place_at(target.center())
        if place and place.pile in (Pile.STOCK, Pile.WASTE):
            # A draw is told by its first pile. The other would pass for a card to play.
            return
        for area, _, render, details in mark_styles.bold("offered", target, layout, pictures):
            self.tray.draw(area.topLeft(), render, area.size(), *details)
            self.tray.spare(index_region(layout, pictures, area))
            self.tray.show()

    def _draw(self, points: list[QPointF], unit: float, pictures: Pictures) -> None:
        if not arrow.shows_well(points, self._strips, unit):
            self.arrow.setPixmap(QPixmap())
            return
        (shaft, head), colours = arrow.outline(points, unit), pictures.look.colours.marks
        bounds = shaft.boundingRect().united(head.boundingRect())
        area = inset(bounds, -arrow.SHAFT * unit).toRect()
        picture = QPixmap(area.size() * pictures.pixel_ratio)
        picture.setDevicePixelRatio(pictures.pixel_ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-area.topLeft())
            for colour, grown in ((colours.casing, 2 * _CASING), (colours.hint, 0)):
                painter.setPen(round_pen(colour, (arrow.SHAFT + grown) * unit))
                painter.drawPolyline(shaft)
                painter.setPen(round_pen(colour, (_CASING + grown) * unit))
                painter.setBrush(QColor(colour))
                painter.drawPolygon(head)
        self.arrow.put(picture, area.topLeft().toPointF())
        # Where it cannot go round a rank or a suit, it passes behind.
        self.arrow.spare(self._strips)
