"""Vector art for the board. Each function paints at the origin, inside the size it is given."""

from klondike_qt.board.art.backs import paint_back
from klondike_qt.board.art.faces import paint_face
from klondike_qt.board.art.marks import paint_mark
from klondike_qt.board.art.palette import window_palette
from klondike_qt.board.art.table import paint_column_number, paint_slot, table_brush
from klondike_qt.board.art.themes import THEMES, Look, Theme
from klondike_qt.board.art.victory import paint_victory

__all__ = [
    "THEMES",
    "Look",
    "Theme",
    "paint_back",
    "paint_column_number",
    "paint_face",
    "paint_mark",
    "paint_slot",
    "paint_victory",
    "table_brush",
    "window_palette",
]
