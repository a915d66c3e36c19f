"""Vector art for the board. Each function paints at the origin, inside the size it is given."""

from klondike_qt.board.art.backs import paint_back, paint_blank_back, paint_count
from klondike_qt.board.art.choices import OwnColours
from klondike_qt.board.art.cloth import table_brush
from klondike_qt.board.art.colours import Theme
from klondike_qt.board.art.faces import paint_face
from klondike_qt.board.art.marks import paint_mark
from klondike_qt.board.art.palette import frame_palette, window_palette
from klondike_qt.board.art.shadow import paint_shadow, shadow_reach
from klondike_qt.board.art.table import paint_column_name, paint_column_number, paint_slot
from klondike_qt.board.art.themes import THEMES, Look
from klondike_qt.board.art.victory import paint_victory

__all__ = [
    "THEMES",
    "Look",
    "OwnColours",
    "Theme",
    "frame_palette",
    "paint_back",
    "paint_blank_back",
    "paint_column_name",
    "paint_column_number",
    "paint_count",
    "paint_face",
    "paint_mark",
    "paint_shadow",
    "paint_slot",
    "paint_victory",
    "shadow_reach",
    "table_brush",
    "window_palette",
]
