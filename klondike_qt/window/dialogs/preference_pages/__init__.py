"""What the Preferences dialog offers, page by page."""

from ....narration.language import language_name
from ....narration.text import tr
from ....paths import languages
from .look import look_rows
from .row import Row


def pages(voices: list[str]) -> dict[str, list[Row]]:
    return {
        tr("Look"): look_rows(),
        tr("Game", "preferences"): _game(),
        tr("Hands"): _hands(),
        tr("Speech and sound"): _hearing(voices),
    }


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
        Row("braille_style", tr("Braille style, for 40 cells")),
        Row("read_new_deal", tr("Read out the top cards of a new game")),
        Row("say_fits", tr("Say where a drawn card fits")),
        Row("say_moves", tr("Say the useful moves after each move")),
        Row("voice", tr("Built-in voice")),
        Row("voice_name", tr("Voice"), {"": tr("As the system")} | {name: name for name in voices}),
        Row("voice_rate", tr("Voice speed, from −10 to 10")),
        Row("sounds", tr("Sound cues")),
        Row("volume", tr("Volume, in percent"), step=10),
    ]
