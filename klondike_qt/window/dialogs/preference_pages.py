"""What the Preferences dialog offers, page by page."""

from typing import NamedTuple

from ...narration.language import language_name
from ...narration.text import tr
from ...paths import languages


class Row(NamedTuple):
    """A list if it has choices; else a check box or a number, as the setting's type has it."""

    setting: str
    label: str
    choices: dict[str, str] | None = None
    step: int = 1


def pages(voices: list[str]) -> dict[str, list[Row]]:
    return {
        tr("Look"): _look(),
        tr("Game", "preferences"): _game(),
        tr("Hands"): _hands(),
        tr("Speech and sound"): _hearing(voices),
    }


def _look() -> list[Row]:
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


def _game() -> list[Row]:
    spoken = {"": tr("As the system")} | {code: language_name(code) for code in languages()}
    deals = {"easy": tr("Easy"), "winnable": tr("Winnable"), "any": tr("Any shuffle")}
    return [
        Row("language", tr("Language"), spoken),
        Row("deals", tr("New games"), deals),
        Row("show_clock", tr("Show the clock")),
        Row("show_moves", tr("Show the move count")),
        Row("show_score", tr("Show the score")),
    ]


def _hands() -> list[Row]:
    return [
        Row("one_click", tr("One click plays a card")),
        Row("dragging", tr("Cards can be dragged")),
        Row("auto_safe", tr("Safe cards go up by themselves")),
        Row("ignore_click_ms", tr("Ignore a repeated click for (milliseconds)"), step=50),
        Row("ignore_key_ms", tr("Ignore a repeated key for (milliseconds)"), step=50),
    ]


def _hearing(voices: list[str]) -> list[Row]:
    return [
        Row("speech", tr("Speech"), {"brief": tr("Brief"), "full": tr("Full")}),
        Row("short_names", tr("Short card names, for braille")),
        Row("voice", tr("Built-in voice")),
        Row("voice_name", tr("Voice"), {"": tr("As the system")} | {name: name for name in voices}),
        Row("voice_rate", tr("Voice speed, from −10 to 10")),
        Row("sounds", tr("Sound cues")),
        Row("volume", tr("Volume, in percent"), step=10),
    ]
