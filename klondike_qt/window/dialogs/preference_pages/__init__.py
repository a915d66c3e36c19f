"""What the Preferences dialog offers, page by page. The few choices that matter most come first."""

from ....narration.language import language_name
from ....narration.text import tr
from ....paths import languages
from .row import Link, Row

_BASICS = ("text_size", "cards_and_table", "language", "deals", "voice", "sounds")


def pages(voices: list[str]) -> dict[str, list[Row | Link]]:
    further: dict[str, list[Row | Link]] = {
        #: A page of the preferences: the appearance.
        tr("Look"): _look(),
        tr("Game", "preferences"): [*_game()],
        #: A page of the preferences: mouse, keys and switches.
        tr("Hands"): [*_hands()],
        #: A page of the preferences: speech and sounds.
        tr("Hearing"): [*_hearing(voices), Link("sound_cues", tr("Choose the sounds…"))],
    }
    rows = {row.name: row for page in further.values() for row in page}
    basics = [*(rows[name] for name in _BASICS), Link("look_chooser", tr("How do you play?"))]
    rest = {title: [row for row in page if row not in basics] for title, page in further.items()}
    return {tr("Basics"): basics} | rest


def _look() -> list[Row | Link]:
    return [
        Row("text_size", tr("Text size, in percent"), step=25),
        Link("cards_and_table", tr("Cards and table…")),
        Row("layout", tr("Layout")),
        #: How a picked-up card, its destinations and a hint are shown.
        Row("marks", tr("Marks on the cards")),
        Row("controls", tr("Toolbar and menus")),
        Row("outlined_red", tr("Outline the red suits")),
        Row("four_colour", tr("Four-colour deck")),
        Row("stock_right", tr("Stock on the right")),
        Row("show_column_numbers", tr("Show the column numbers")),
        Row("show_toolbar", tr("Show the toolbar")),
        Row("animation", tr("Animation")),
    ]


def _game() -> list[Row]:
    spoken = {"": tr("As the system")} | {code: language_name(code) for code in languages()}
    return [
        Row("language", tr("Language"), spoken),
        Row("deals", tr("New games")),
        Row("guard", tr("Warn me when a move loses the game")),
        Row("mention_daily", tr("Mention the daily deal at the start")),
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
        Row("switches", tr("Play with switches")),
        Row("scan_seconds", tr("Seconds for each offer, with one switch")),
        Row("scan_order", tr("Order of the offers")),
    ]


def _hearing(voices: list[str]) -> list[Row]:
    return [
        Row("speech", tr("Speech")),
        Row("read_new_deal", tr("Read out the top cards of a new game")),
        Row("say_fits", tr("Say where a drawn card fits")),
        Row("say_moves", tr("Say the useful moves after each move")),
        Row("braille_style", tr("Braille style, for 40 cells")),
        Row("short_names", tr("Short card names, such as 9H")),
        Row("voice", tr("Built-in voice")),
        Row("voice_name", tr("Voice"), {"": tr("As the system")} | {name: name for name in voices}),
        Row("voice_rate", tr("Voice speed, from −10 to 10")),
        Row("sounds", tr("Sound cues")),
        Row("volume", tr("Volume, in percent"), step=10),
    ]
