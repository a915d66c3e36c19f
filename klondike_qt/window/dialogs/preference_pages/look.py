"""The preferences for what is seen."""

from ....narration.looks import face_names, theme_names
from ....narration.text import tr
from .row import Row


def look_rows() -> list[Row]:
    backs = {
        "theme": tr("As the theme"),
        "blue": tr("Blue", "colour"),
        "red": tr("Red", "colour"),
        "green": tr("Green", "colour"),
        "purple": tr("Purple", "colour"),
    }
    tables = {
        "theme": tr("As the theme"),
        "green": tr("Green", "colour"),
        "blue": tr("Blue", "colour"),
        "red": tr("Red", "colour"),
        "slate": tr("Dark grey", "colour"),
        "wood": tr("Wood"),
    }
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
        Row("theme", tr("Theme"), theme_names()),
        Row("face", tr("Card faces"), face_names()),
        Row("layout", tr("Layout"), layouts),
        Row("card_back", tr("Card backs"), backs),
        Row("table", tr("Table", "the felt"), tables),
        Row("outlined_red", tr("Outline the red suits")),
        Row("four_colour", tr("Four-colour deck")),
        Row("stock_right", tr("Stock on the right")),
        Row("show_column_numbers", tr("Show the column numbers")),
        Row("show_toolbar", tr("Show the toolbar")),
        Row("animation", tr("Animation"), speeds),
    ]
