"""Controls that can be seen and hit: larger parts and clear outlines."""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QIcon, QPainter, QPen
from PySide6.QtWidgets import (
    QApplication,
    QProxyStyle,
    QStyle,
    QStyleOption,
    QStyleOptionComplex,
    QStyleOptionMenuItem,
    QWidget,
)

from ..board.art.shapes import saved, shape
from .icons import icon

_Control = QStyle.ComplexControl
_Item = QStyleOptionMenuItem.MenuItemType
_Part = QStyle.SubControl
_Picture = QStyle.StandardPixmap
_Metric = QStyle.PixelMetric
_Primitive = QStyle.PrimitiveElement
_IN_LINES = {
    _Metric.PM_IndicatorWidth: 1.15,
    _Metric.PM_IndicatorHeight: 1.15,
    _Metric.PM_ButtonIconSize: 1.1,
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
# Fusion's own are dark whatever the palette.
_ICONS = {
    _Picture.SP_ArrowBack: "back",
    _Picture.SP_ArrowForward: "forward",
    _Picture.SP_FileDialogToParent: "up",
    _Picture.SP_FileDialogNewFolder: "new_folder",
    _Picture.SP_FileDialogListView: "list",
    _Picture.SP_FileDialogDetailedView: "details",
}
_DOWNWARD_ARROW = "M-0.5 -0.3 L0.5 -0.3 0 0.36 Z"
# In lines of text, as is the next.
_ARROW_WIDTH = 0.7
_ARROW_ROOM = 1.2
_FUSION_ARROW_ROOM = 19


class LargeStyle(QProxyStyle):
    """Built on Fusion, the one style that follows the palette on every platform."""

    def __init__(self) -> None:
        super().__init__("Fusion")

    def pixelMetric(
        self, metric: _Metric, option: QStyleOption | None = None, widget: QWidget | None = None
    ) -> int:
        if metric in _IN_LINES:
            return round(_IN_LINES[metric] * _line())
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
        if control == _Control.CC_ComboBox and widget:
            self._draw_choice(option, painter, widget)
            return
        super().drawComplexControl(control, option, painter, widget)
        if widget and control == _Control.CC_ScrollBar:
            self._embolden_scroll_bar(option, painter, widget)

    def _embolden_scroll_bar(
        self, option: QStyleOptionComplex, painter: QPainter, widget: QWidget
    ) -> None:
        rect_of = partial(self.subControlRect, _Control.CC_ScrollBar, option, widget=widget)
        slider = rect_of(_Part.SC_ScrollBarSlider)
        _frame(painter, slider.adjusted(3, 3, -3, -3), option, filled=True)
        angle = -90 if QStyle.StateFlag.State_Horizontal in option.state else 0
        for part, turn in ((_Part.SC_ScrollBarAddLine, 0), (_Part.SC_ScrollBarSubLine, 180)):
            room, colour = rect_of(part).toRectF(), option.palette.buttonText().color()
            _arrow(painter, room.center(), min(room.width(), room.height()), colour, angle + turn)

    def _draw_choice(self, option: QStyleOptionComplex, painter: QPainter, widget: QWidget) -> None:
        option.subControls &= ~_Part.SC_ComboBoxArrow
        super().drawComplexControl(_Control.CC_ComboBox, option, painter, widget)
        room = self.subControlRect(_Control.CC_ComboBox, option, _Part.SC_ComboBoxArrow, widget)
        _arrow(painter, room.toRectF().center(), _line(), option.palette.buttonText().color(), 0)

    def drawControl(
        self,
        element: QStyle.ControlElement,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        if isinstance(option, QStyleOptionMenuItem) and option.menuItemType == _Item.SubMenu:
            self._draw_submenu_item(option, painter, widget)
            return
        super().drawControl(element, option, painter, widget)
        if isinstance(option, QStyleOptionMenuItem) and option.menuItemType == _Item.Separator:
            row = option.rect
            painter.fillRect(row.x(), row.center().y(), row.width(), 1, option.palette.mid())
        elif element == QStyle.ControlElement.CE_TabBarTabShape:
            _mark_tab(painter, option)

    def _draw_submenu_item(
        self, option: QStyleOptionMenuItem, painter: QPainter, widget: QWidget | None
    ) -> None:
        option.menuItemType = _Item.Normal
        super().drawControl(QStyle.ControlElement.CE_MenuItem, option, painter, widget)
        is_chosen = QStyle.StateFlag.State_Selected in option.state
        ink = option.palette.highlightedText() if is_chosen else option.palette.text()
        line, row = option.fontMetrics.height(), option.rect.toRectF()
        _arrow(painter, QPointF(row.right() - line / 2, row.center().y()), line, ink.color(), -90)

    def subControlRect(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        part: QStyle.SubControl,
        widget: QWidget | None = None,
    ) -> QRect:
        rect = super().subControlRect(control, option, part, widget)  # type: ignore[arg-type]
        if control == _Control.CC_ComboBox and part == _Part.SC_ComboBoxArrow:
            rect.adjust(-_wider_arrow(), 0, 0, 0)
        elif control == _Control.CC_ComboBox and part == _Part.SC_ComboBoxEditField:
            rect.adjust(0, 0, -_wider_arrow(), 0)
        return rect

    def sizeFromContents(
        self,
        kind: QStyle.ContentsType,
        option: QStyleOption,
        size: QSize,
        widget: QWidget | None = None,
    ) -> QSize:
        kinds = QStyle.ContentsType
        # Fusion leaves a menu item room for its own small check box and arrow, and elides the text.
        extra = _wider_arrow() if kind in (kinds.CT_ComboBox, kinds.CT_MenuItem) else 0
        usual = super().sizeFromContents(kind, option, size, widget)  # type: ignore[arg-type]
        return usual + QSize(extra, 0)

    def standardIcon(
        self, picture: _Picture, option: QStyleOption | None = None, widget: QWidget | None = None
    ) -> QIcon:
        if picture in _ICONS:
            return icon(_ICONS[picture], QApplication.palette().buttonText().color(), 4 * _line())
        return super().standardIcon(picture, option, widget)


def _line() -> int:
    return QFontMetrics(QApplication.font()).height()


def _wider_arrow() -> int:
    return max(0, round(_ARROW_ROOM * _line()) - _FUSION_ARROW_ROOM)


def _arrow(painter: QPainter, centre: QPointF, line: float, colour: QColor, angle: int) -> None:
    with saved(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(centre)
        painter.rotate(angle)
        painter.scale(_ARROW_WIDTH * line, _ARROW_WIDTH * line)
        painter.fillPath(shape(_DOWNWARD_ARROW), colour)


def _mark_tab(painter: QPainter, option: QStyleOption) -> None:
    _frame(painter, option.rect, option, filled=False)
    if QStyle.StateFlag.State_Selected in option.state:
        bar = option.rect.adjusted(0, option.rect.height() - max(4, _line() // 5), 0, 0)
        painter.fillRect(bar, option.palette.highlight())


def _frame(painter: QPainter, rect: QRect, option: QStyleOption, filled: bool) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(option.palette.mid().color(), 1.5))
    painter.setBrush(option.palette.mid() if filled else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect.toRectF().adjusted(0.75, 0.75, -0.75, -0.75), 2, 2)
    painter.restore()
