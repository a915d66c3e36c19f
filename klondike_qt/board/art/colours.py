"""What a theme consists of, and the arithmetic of colours."""

from typing import NamedTuple

from PySide6.QtGui import QColor

LEAST_CONTRAST = 7
SLOT_SHADE = 0.25
_LEAST_DIFFERENCE = 64

# Clubs, diamonds, hearts and spades, for pale cards and for dark ones.
DEEP_INKS = ("#0b3a94", "#803800", "#a1001c", "#14161c")
PALE_INKS = ("#8fd3ff", "#ffc966", "#ffa0a0", "#f1f4fa")


class FaceColours(NamedTuple):
    paper: str
    edge: str
    red_band: str  # Behind the index of a red card in large print.
    black: str
    red: str
    four_inks: tuple[str, str, str, str]  # Clubs, diamonds, hearts, spades.


class CourtColours(NamedTuple):
    line: str
    gold: str
    skins: tuple[str, str]  # The palest and the deepest.
    linen: str
    hair: tuple[str, ...]  # Brown, fair, black, grey and auburn.
    lips: str
    # Each suit's cloth and lining: no red on a black card, nor blue on a red one.
    robes: tuple[tuple[str, str], ...]
    backdrops: tuple[str, str]  # Behind a black figure, and behind a red one.


class BackColours(NamedTuple):
    ground: str
    pattern: str
    ornament: str
    border: str
    numeral: str
    design: str = "rosette"


class TableColours(NamedTuple):
    cloth: str
    slot: str
    sign: str
    key: str
    key_number: str
    laurel: str
    # "felt", "wood" or a drawing of cloths.txt. Cards cast shadows on all but a flat colour.
    texture: str = ""


class MarkColours(NamedTuple):
    """Every mark is cased in a second tone, so one of the two stands out on any ground."""

    casing: str
    focus: str
    held: str
    hint: str
    destination: str


class WindowColours(NamedTuple):
    window: str
    field: str
    button: str
    text: str
    quiet_text: str
    border: str
    highlight: str
    highlighted_text: str
    link: str


class Theme(NamedTuple):
    face: FaceColours
    court: CourtColours
    back: BackColours
    table: TableColours
    marks: MarkColours
    window: WindowColours

    @property
    def single_ink(self) -> bool:
        """Whether red and black are too alike to be told by their colour."""
        red, black = QColor(self.face.red), QColor(self.face.black)
        parts = (QColor.red, QColor.green, QColor.blue)
        return all(abs(part(red) - part(black)) < _LEAST_DIFFERENCE for part in parts)


def luminance(colour: str) -> float:
    shade = QColor(colour)
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (shade.redF(), shade.greenF(), shade.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    """The ratio that WCAG 2.2 defines, from 1 to 21."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def clearest_on(ground: str, *colours: str) -> str:
    """The first colour that reaches 7:1, or else the best, with black and white as last resorts."""
    return max(
        (*colours, "#000000", "#ffffff"),
        key=lambda colour: min(contrast(colour, ground), LEAST_CONTRAST),
    )


def mixed(one: str, other: str, share: float) -> str:
    """`one`, with a share of `other`."""
    start, end = QColor(one), QColor(other)
    parts = (QColor.red, QColor.green, QColor.blue)
    red, green, blue = (round(part(start) + (part(end) - part(start)) * share) for part in parts)
    return QColor(red, green, blue).name()
