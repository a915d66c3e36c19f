"""Controls that can be seen and hit: larger parts and clear outlines."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import (
    QApplication,
    QProxyStyle,
    QStyle,
    QStyleOption,
    QStyleOptionComplex,
    QWidget,
)

_Metric = QStyle.PixelMetric
_Primitive = QStyle.PrimitiveElement
_IN_LINES = {
    _Metric.PM_IndicatorWidth: 1.15,
    _Metric.PM_IndicatorHeight: 1.15,
    _Metric.PM_TabBarScrollButtonWidth: 1.4,
}
_FIXED_PIXELS = {
    _Metric.PM_ScrollBarExtent: 30,
    _Metric.PM_ScrollBarSliderMin: 44,
    _Metric.PM_FocusFrameHMargin: 3,
    _Metric.PM_FocusFrameVMargin: 3,
}
# Fusion shades these from the window's colour, which on black leaves nothing to see.
_OUTLINED = (
    _Primitive.PE_IndicatorCheckBox,
    _Primitive.PE_PanelButtonCommand,
    _Primitive.PE_FrameLineEdit,
    _Primitive.PE_FrameTabWidget,
    _Primitive.PE_Frame,
    _Primitive.PE_PanelMenu,
)


class LargeStyle(QProxyStyle):
    """Built on Fusion, the one style that follows the palette on every platform."""

    def __init__(self) -> None:
        super().__init__("Fusion")

    def pixelMetric(
        self, metric: _Metric, option: QStyleOption | None = None, widget: QWidget | None = None
    ) -> int:
        if metric in _IN_LINES:
            return round(_IN_LINES[metric] * QFontMetrics(QApplication.font()).height())
        return _FIXED_PIXELS.get(metric) or super().pixelMetric(metric, option, widget)

    def drawPrimitive(
        self,
        element: _Primitive,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        super().drawPrimitive(element, option, painter, widget)
        if element in _OUTLINED:
            _frame(painter, option.rect, option, filled=False)

    def drawComplexControl(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        super().drawComplexControl(control, option, painter, widget)
        if widget and control == QStyle.ComplexControl.CC_ScrollBar:
            slider = self.subControlRect(
                control, option, QStyle.SubControl.SC_ScrollBarSlider, widget
            )
            _frame(painter, slider.adjusted(3, 3, -3, -3), option, filled=True)


def _frame(painter: QPainter, rect: QRect, option: QStyleOption, filled: bool) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(option.palette.mid().color(), 1.5))
    painter.setBrush(option.palette.mid() if filled else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.toRectF().adjusted(0.75, 0.75, -0.75, -0.75), 2, 2)
    painter.restore()
