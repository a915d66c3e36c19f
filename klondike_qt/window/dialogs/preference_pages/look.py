"""The preferences for what is seen."""

from ....narration.text import tr
from .row import Link, Row


def look_rows() -> list[Row | Link]:
    layouts = {
        "auto": tr("By the window’s shape"),
        "wide": tr("Wide"),
        "classic": tr("Classic", "layout"),
    }
    speeds = {
        "none": tr("None", "animation"),
        "fast": tr("Fast"),
        "normal": tr("Normal"),
        "slow": tr("Slow"),
    }
    return [
        Row("text_size", tr("Text size, in percent"), step=25),
        Link("cards_and_table", tr("Cards and table…")),
        Row("layout", tr("Layout"), layouts),
        Row("outlined_red", tr("Outline the red suits")),
        Row("four_colour", tr("Four-colour deck")),
        Row("stock_right", tr("Stock on the right")),
        Row("show_column_numbers", tr("Show the column numbers")),
        Row("show_toolbar", tr("Show the toolbar")),
        Row("animation", tr("Animation"), speeds),
    ]
