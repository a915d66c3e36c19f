"""The preferences for what is seen."""

from ....narration.text import tr
from .row import Row


def look_rows() -> list[Row]:
    themes = {
        "system": tr("As the system"),
        "classic": tr("Classic", "theme"),
        "dark": tr("Dark cards"),
        "black_on_white": tr("Black on white"),
        "yellow_on_black": tr("Yellow on black"),
    }
    faces = {"large": tr("Large print"), "traditional": tr("Traditional")}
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
        Row("theme", tr("Theme"), themes),
        Row("face", tr("Card faces"), faces),
        Row("outlined_red", tr("Outline the red suits")),
        Row("four_colour", tr("Four-colour deck")),
        Row("layout", tr("Layout"), layouts),
        Row("stock_right", tr("Stock on the right")),
        Row("animation", tr("Animation"), speeds),
    ]
