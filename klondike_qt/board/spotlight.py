"""The bold picture of a move: all else is dimmed, and a thick arrow leads from card to place."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from .art.colours import luminance
from .art.shapes import CORNER, centred, inset
from .items import ARROW, VEIL, PictureItem
from .layout import Layout
from .pictures import Pictures

_VEIL_OPACITY = 0.62
_PALE_TABLE = 0.4
# All in card widths.
_SHAFT = 0.2
_HEAD_LENGTH = 0.42
_HEAD_WIDTH = 0.58
_CASING = 0.03
_REACH_INTO_CARD = 0.16
_LEAST_STRAIGHT_GAP = 0.9
_STEPS = 60


class Spotlight:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._veil = scene.addPath(QPainterPath(), QPen(Qt.PenStyle.NoPen))
        self._veil.setZValue(VEIL)
        self._arrow = PictureItem(scene, ARROW)
        self._shown: tuple[object, ...] = ()
        self.rects: list[QRectF] = []

    def hide(self) -> None:
        if self._shown:
            self._shown, self.rects = (), []
            self._veil.hide()
            self._arrow.setPixmap(QPixmap())

    def show(self, ends: tuple[QRectF, QRectF] | None, layout: Layout, pictures: Pictures) -> None:
        """Without a move's two ends, the whole table is dimmed."""
        if self._shown == (shown := (ends, layout.size, pictures)):
            return
        self.hide()
        self._shown, width, colours = shown, layout.card_width, pictures.look.colours
        table = QRectF(QPointF(), layout.size)
        veil = QPainterPath()
        veil.addRect(self._veil.scene().sceneRect())
        for lit in ends or ():
            veil.addRoundedRect(lit, CORNER * width, CORNER * width)
        tone = QColor("white" if luminance(colours.table.cloth) > _PALE_TABLE else "black")
        tone.setAlphaF(_VEIL_OPACITY)
        self._veil.setPath(veil)
        self._veil.setBrush(tone)
        self._veil.show()
        if ends:
            points = course(*ends, table, width)
            self._draw_arrow(points, width, pictures)
            reach = _HEAD_WIDTH * width / 2
            self.rects = [*ends, *(centred(each, reach, reach) for each in points[:: _STEPS // 6])]

    def _draw_arrow(self, points: list[QPointF], width: float, pictures: Pictures) -> None:
        (shaft, head), colours = _arrow(points, width), pictures.look.colours
        area = inset(shaft.boundingRect().united(head.boundingRect()), -_SHAFT * width).toRect()
        picture = QPixmap(area.size() * pictures.pixel_ratio)
        picture.setDevicePixelRatio(pictures.pixel_ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-area.topLeft())
            for colour, grown in ((colours.marks.casing, 2 * _CASING), (colours.marks.hint, 0)):
                painter.setPen(_pen(colour, (_SHAFT + grown) * width))
                painter.drawPolyline(shaft)
                painter.setPen(_pen(colour, (_CASING + grown) * width))
                painter.setBrush(QColor(colour))
                painter.drawPolygon(head)
        self._arrow.put(picture, area.topLeft().toPointF())


def _pen(colour: str, width: float) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def course(source: QRectF, target: QRectF, table: QRectF, width: float) -> list[QPointF]:
    """Points from just inside one card to just inside the other, so that both can be read."""
    start, end = source.center(), target.center()
    apart = max(source.left() - target.right(), target.left() - source.right())
    above = max(source.top() - target.bottom(), target.top() - source.bottom())
    if max(apart, above) >= _LEAST_STRAIGHT_GAP * width:
        sag = QPointF(
            0, min(0.12 * QLineF(start, end).length(), table.bottom() - max(start.y(), end.y()))
        )
        first, second = start + (end - start) / 3 + sag, end - (end - start) / 3 + sag
    else:
        # Between neighbours there is no room for an arrow, so it loops out and back.
        both, out = source.united(target), 1.15 * width
        if apart < 0:
            x = both.right() + out if both.center().x() < table.center().x() else both.left() - out
            first, second = QPointF(x, start.y()), QPointF(x, end.y())
        else:
            y = (
                both.bottom() + out
                if both.bottom() + width / 2 < table.bottom()
                else both.top() - out
            )
            y = min(max(y, table.top()), table.bottom())
            first, second = QPointF(start.x(), y), QPointF(end.x(), y)
    curve = QPainterPath(start)
    curve.cubicTo(first, second, end)
    points = [curve.pointAtPercent(step / _STEPS) for step in range(_STEPS + 1)]
    cores = [inset(rect, _REACH_INTO_CARD * width) for rect in (source, target)]
    outside = [point for point in points if not any(core.contains(point) for core in cores)]
    is_long_enough = len(outside) > 1 and QLineF(outside[0], outside[-1]).length() > width / 2
    return outside if is_long_enough else points


def _arrow(points: list[QPointF], width: float) -> tuple[QPolygonF, QPolygonF]:
    tip, shaft = points[-1], points[:-1]
    while len(shaft) > 2 and QLineF(shaft[-1], tip).length() < _HEAD_LENGTH * width:
        shaft.pop()
    wing = QLineF(shaft[-1], tip).normalVector()
    wing.setLength(_HEAD_WIDTH * width / 2)
    return QPolygonF(shaft), QPolygonF([tip, wing.p2(), wing.pointAt(-1)])
