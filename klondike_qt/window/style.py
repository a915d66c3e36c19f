"""Controls that can be seen and hit: flat and outlined, with parts that grow with the text."""

from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QBrush, QFontMetrics, QIcon, QPainter, QPalette, QPen
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QProxyStyle,
    QPushButton,
    QStyle,
    QStyleHintReturn,
    QStyleOption,
    QStyleOptionButton,
    QStyleOptionComplex,
    QStyleOptionMenuItem,
    QStyleOptionTab,
    QStyleOptionToolButton,
    QTabBar,
    QWidget,
)

from ..board.art.shapes import centred, inset
from .icons import icon
from .plates import is_stark, outline, paint_arrow, paint_focus_ring, paint_plate, paint_tick, tint

_Arrow = Qt.ArrowType
_Contents = QStyle.ContentsType
_Control = QStyle.ComplexControl
_Element = QStyle.ControlElement
_Item = QStyleOptionMenuItem.MenuItemType
_Part = QStyle.SubControl
_Picture = QStyle.StandardPixmap
_Metric = QStyle.PixelMetric
_Primitive = QStyle.PrimitiveElement
_Role = QPalette.ColorRole
_State = QStyle.StateFlag
_IN_LINES = {
    _Metric.PM_IndicatorWidth: 1.15,
    _Metric.PM_IndicatorHeight: 1.15,
    _Metric.PM_CheckBoxLabelSpacing: 0.45,
    _Metric.PM_ButtonIconSize: 1.1,
    _Metric.PM_TabBarScrollButtonWidth: 1.4,
}
_FIXED_PIXELS = {
    _Metric.PM_ScrollBarExtent: 30,
    _Metric.PM_ScrollBarSliderMin: 44,
    _Metric.PM_FocusFrameHMargin: 3,
    _Metric.PM_FocusFrameVMargin: 3,
    _Metric.PM_MenuVMargin: 4,
}
# Fusion's own are dark whatever the palette.
_ICONS = {
    _Picture.SP_ArrowBack: "back",
    _Picture.SP_ArrowForward: "forward",
    _Picture.SP_FileDialogToParent: "up",
    _Picture.SP_FileDialogNewFolder: "new_folder",
    _Picture.SP_FileDialogListView: "list",
    _Picture.SP_FileDialogDetailedView: "details",
}
# Pixels more than Fusion gives.
_PADDING = {
    _Contents.CT_PushButton: QSize(12, 0),
    _Contents.CT_ComboBox: QSize(14, 10),
    _Contents.CT_LineEdit: QSize(0, 8),
    _Contents.CT_TabBarTab: QSize(6, 18),
}
# Round a plate, so that the focus ring stands clear of it.
_RING_GAP = 2
_TEXT_INDENT = 8
_ARROW_ROOM = 1.2  # In lines of text.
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
        room, palette = option.rect.toRectF(), option.palette
        match element:
            case _Primitive.PE_PanelButtonCommand:
                _paint_button(painter, option)
            case _Primitive.PE_PanelButtonTool:
                _paint_tool_button(painter, option)
            case _Primitive.PE_IndicatorCheckBox:
                _paint_check_box(painter, option)
            case _Primitive.PE_PanelLineEdit:
                if not (widget and isinstance(widget.parent(), QComboBox)):
                    paint_plate(painter, inset(room, _RING_GAP), palette.base(), outline(palette))
            case _Primitive.PE_Frame:
                paint_plate(painter, room, QBrush(), outline(palette), corner=2)
            case _Primitive.PE_PanelItemViewItem if _State.State_Selected in option.state:
                painter.fillRect(room, palette.highlight())
            case _Primitive.PE_PanelMenu:
                paint_plate(painter, room, palette.base(), outline(palette), corner=0)
            case _Primitive.PE_FrameTabBarBase | _Primitive.PE_FrameMenu:
                pass
            case _Primitive.PE_FrameFocusRect if isinstance(
                widget, QTabBar | QPushButton | QCheckBox
            ) and isinstance(widget.window(), QDialog):
                pass  # A dialog has a bold ring instead.
            case _:
                super().drawPrimitive(element, option, painter, widget)

    def drawComplexControl(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        rect_of = partial(self.subControlRect, control, option, widget=widget)
        palette = option.palette
        if control == _Control.CC_ComboBox:
            room = inset(option.rect.toRectF(), _RING_GAP)
            paint_plate(painter, room, palette.base(), outline(palette, _is_pointed_at(option)))
            centre = rect_of(_Part.SC_ComboBoxArrow).toRectF().center()
            paint_arrow(painter, centre, _line(), palette.buttonText().color(), _Arrow.DownArrow)
        elif control == _Control.CC_ScrollBar:
            painter.fillRect(option.rect, palette.window())
            paint_plate(painter, inset(option.rect.toRectF(), 3), tint(palette, 0.1), None)
            slider = inset(rect_of(_Part.SC_ScrollBarSlider).toRectF(), 6)
            paint_plate(painter, slider, palette.mid(), None)
            ink = palette.windowText().color()
            ends = (_Part.SC_ScrollBarSubLine, _Part.SC_ScrollBarAddLine)
            for end, towards in zip(ends, _scroll_arrows(option), strict=True):
                room = rect_of(end).toRectF()
                paint_arrow(
                    painter, room.center(), 0.7 * min(room.width(), room.height()), ink, towards
                )
        else:
            super().drawComplexControl(control, option, painter, widget)

    def drawControl(
        self,
        element: QStyle.ControlElement,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        palette = QPalette(option.palette)
        match element:
            case _Element.CE_ToolBar | _Element.CE_MenuBarEmptyArea:
                painter.fillRect(option.rect, palette.window())
                if element == _Element.CE_ToolBar and is_stark(palette):
                    foot = option.rect.adjusted(0, option.rect.height() - 1, 0, 0)
                    painter.fillRect(foot, palette.mid())
            case _Element.CE_MenuBarItem if isinstance(option, QStyleOptionMenuItem):
                self._draw_menu_title(option, painter)
            case _Element.CE_MenuItem if isinstance(option, QStyleOptionMenuItem):
                self._draw_menu_item(option, painter, widget)
            case _Element.CE_ToolButtonLabel if isinstance(option, QStyleOptionToolButton):
                super().drawControl(element, _with_centred_label(option), painter, widget)
            case _Element.CE_TabBarTabShape if isinstance(option, QStyleOptionTab):
                _paint_tab(painter, option)
            case _Element.CE_TabBarTabLabel | _Element.CE_PushButtonLabel if _is_lit(option):
                for role in (_Role.ButtonText, _Role.WindowText):
                    option.palette.setBrush(role, palette.highlightedText())
                super().drawControl(element, option, painter, widget)
                option.palette = palette
            case _:
                super().drawControl(element, option, painter, widget)

    def _draw_menu_title(self, option: QStyleOptionMenuItem, painter: QPainter) -> None:
        palette, is_open = option.palette, _State.State_Selected in option.state
        painter.fillRect(option.rect, palette.window())
        if is_open:
            paint_plate(painter, option.rect.toRectF(), palette.highlight(), None, corner=5)
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextShowMnemonic
        role = _Role.HighlightedText if is_open else _Role.WindowText
        self.drawItemText(painter, option.rect, flags, palette, True, option.text, role)

    def _draw_menu_item(
        self, option: QStyleOptionMenuItem, painter: QPainter, widget: QWidget | None
    ) -> None:
        kind, row, palette = option.menuItemType, option.rect.toRectF(), option.palette
        if kind == _Item.Separator:
            rule = centred(row.center().toPoint().toPointF(), row.width() - 2 * _TEXT_INDENT, 1)
            painter.fillRect(
                rule.toRect(), palette.mid() if is_stark(palette) else tint(palette, 0.2)
            )
            return
        if kind == _Item.SubMenu:
            option.menuItemType = _Item.Normal
        super().drawControl(_Element.CE_MenuItem, option, painter, widget)
        if kind == _Item.SubMenu:
            is_chosen = _State.State_Selected in option.state
            ink = palette.highlightedText() if is_chosen else palette.text()
            line = option.fontMetrics.height()
            end = QRect(option.rect.right() - line, option.rect.y(), line, option.rect.height())
            centre = self.visualRect(option.direction, option.rect, end).toRectF().center()
            towards = _Arrow.LeftArrow if _is_mirrored(option) else _Arrow.RightArrow
            paint_arrow(painter, centre, 0.8 * line, ink.color(), towards)

    def subControlRect(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        part: QStyle.SubControl,
        widget: QWidget | None = None,
    ) -> QRect:
        rect = super().subControlRect(control, option, part, widget)  # type: ignore[arg-type]
        if control != _Control.CC_ComboBox:
            return rect
        mirrored = partial(self.visualRect, option.direction, option.rect)
        inward = _wider_arrow() + _TEXT_INDENT // 2
        if part == _Part.SC_ComboBoxArrow:
            return mirrored(mirrored(rect).adjusted(-inward, 0, -_TEXT_INDENT // 2, 0))
        if part == _Part.SC_ComboBoxEditField:
            return mirrored(mirrored(rect).adjusted(_TEXT_INDENT, 0, -inward, 0))
        return rect

    def subElementRect(
        self, element: QStyle.SubElement, option: QStyleOption, widget: QWidget | None = None
    ) -> QRect:
        rect = super().subElementRect(element, option, widget)  # type: ignore[arg-type]
        is_field = element == QStyle.SubElement.SE_LineEditContents
        if is_field and not (widget and isinstance(widget.parent(), QComboBox)):
            rect.adjust(_TEXT_INDENT, 0, -_TEXT_INDENT, 0)
        return rect

    def sizeFromContents(
        self,
        kind: QStyle.ContentsType,
        option: QStyleOption,
        size: QSize,
        widget: QWidget | None = None,
    ) -> QSize:
        usual = super().sizeFromContents(kind, option, size, widget)  # type: ignore[arg-type]
        # Fusion leaves a menu item room for its own small check box and arrow, and elides the text.
        if kind in (_Contents.CT_ComboBox, _Contents.CT_MenuItem):
            usual += QSize(_wider_arrow(), 0)
        if kind == _Contents.CT_MenuItem and widget and _has_room_to_spare(widget):
            usual += QSize(option.fontMetrics.height(), option.fontMetrics.height() // 3)
        return usual + _PADDING.get(kind, QSize(0, 0))

    def styleHint(
        self,
        hint: QStyle.StyleHint,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
        details: QStyleHintReturn | None = None,
    ) -> int:
        # The mask is square, and would cut the corners off the focus ring.
        if hint == QStyle.StyleHint.SH_FocusFrame_Mask:
            return 0
        return super().styleHint(hint, option, widget, details)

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


def _has_room_to_spare(menu: QWidget) -> bool:
    """Or its text would have to shrink to keep it on the screen."""
    return 2 * _line() * len(menu.actions()) < menu.screen().availableSize().height()


def _is_mirrored(option: QStyleOption) -> bool:
    return option.direction == Qt.LayoutDirection.RightToLeft


def _scroll_arrows(option: QStyleOption) -> tuple[Qt.ArrowType, Qt.ArrowType]:
    if _State.State_Horizontal not in option.state:
        return _Arrow.UpArrow, _Arrow.DownArrow
    left, right = _Arrow.LeftArrow, _Arrow.RightArrow
    return (right, left) if _is_mirrored(option) else (left, right)


def _is_pointed_at(option: QStyleOption) -> bool:
    return _State.State_MouseOver in option.state and _State.State_Enabled in option.state


def _is_lit(option: QStyleOption) -> bool:
    """The chosen tab, a button that is down, and the button that Enter presses."""
    if isinstance(option, QStyleOptionTab):
        return _State.State_Selected in option.state
    is_default = isinstance(option, QStyleOptionButton) and (
        QStyleOptionButton.ButtonFeature.DefaultButton in option.features
    )
    is_down = bool(option.state & (_State.State_Sunken | _State.State_On))
    return is_default != is_down and _State.State_Enabled in option.state


def _paint_button(painter: QPainter, option: QStyleOption) -> None:
    palette, room = option.palette, inset(option.rect.toRectF(), _RING_GAP)
    if not _is_lit(option):
        paint_plate(painter, room, palette.base(), outline(palette, _is_pointed_at(option)))
        return
    paint_plate(painter, room, palette.highlight(), None)
    if _is_pointed_at(option):
        paint_plate(painter, inset(room, 2), QBrush(), QPen(palette.highlightedText(), 1.5), 7)


def _paint_tab(painter: QPainter, option: QStyleOptionTab) -> None:
    """It has room for a focus ring of its own, since a dialog's would go round all the tabs."""
    tab = QStyleOptionTab(option)
    tab.rect = option.rect.adjusted(3, 3, -3, -3)
    _paint_button(painter, tab)
    if _State.State_HasFocus in option.state:
        paint_focus_ring(painter, option.rect.toRectF(), option.palette)


def _paint_tool_button(painter: QPainter, option: QStyleOption) -> None:
    """Qt asks for a toolbar button's plate only while it is pointed at or pressed."""
    palette, is_down = option.palette, option.state & (_State.State_Sunken | _State.State_On)
    room = inset(option.rect.toRectF(), 1)
    if is_stark(palette) or _State.State_AutoRaise not in option.state:
        paint_plate(painter, room, palette.button(), outline(palette))
    paint_plate(
        painter, room, tint(palette, 0.24 if is_down else 0.12 * _is_pointed_at(option)), None
    )


def _with_centred_label(option: QStyleOptionToolButton) -> QStyleOptionToolButton:
    """Qt puts an icon with its word against the button's edge."""
    centred_option = QStyleOptionToolButton(option)
    if option.toolButtonStyle == Qt.ToolButtonStyle.ToolButtonTextBesideIcon:
        word = QFontMetrics(option.font).horizontalAdvance(option.text)
        side = max(0, option.rect.width() - option.iconSize.width() - word - _TEXT_INDENT) // 2
        centred_option.rect = option.rect.adjusted(side, 0, -side, 0)
    return centred_option


def _paint_check_box(painter: QPainter, option: QStyleOption) -> None:
    palette, room = option.palette, option.rect.toRectF()
    side = min(room.width(), room.height())
    box = centred(room.center(), side, side)
    if _State.State_On in option.state:
        # The edge sets it apart from a highlighted row of a menu.
        paint_plate(painter, box, palette.highlight(), QPen(palette.base(), 1), side / 5)
        paint_tick(painter, box, palette.highlightedText().color())
    else:
        paint_plate(painter, box, palette.base(), QPen(palette.mid(), 2), side / 5)
