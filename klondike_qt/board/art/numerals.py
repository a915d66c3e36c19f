"""The ranks of the traditional face: our own, with serifs, as a broad nib would write them."""

from functools import cache, reduce

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QTransform

from klondike_qt.board.art import glyphs
from klondike_qt.board.art.shapes import fitted, shape

_NIB_WIDTH, _NIB_HEIGHT = 18, 9
_SPACING = 5
_STEM = "M20 4 L20 96"

# For each character: what the nib writes, its hairlines, and its round ends. They are 100 tall.
_GLYPHS = {
    "0": ("M30 4 C47 4 52 26 52 50 C52 74 47 96 30 96 C13 96 8 74 8 50 C8 26 13 4 30 4 Z", "", ""),
    "1": ("M20 1 L20 96", "M2 95.5 L38 95.5 M2 19 Q13 16 17 3", ""),
    "2": (
        "M14 26 C14 10 25 4 37 4 C51 4 60 13 60 27 C60 54 12 62 11 100 M8 88 L66 88",
        "M4 95.5 L69 95.5 M66 100 L66 72",
        "O17 28 11 11",
    ),
    "3": (
        "M15 20 C17 9 26 4 36 4 C49 4 57 12 57 24 C57 38 46 46 26 46 "
        "M30 46 C50 46 62 55 62 70 C62 87 50 96 35 96 C22 96 12 89 11 78",
        "",
        "O18 22 10 10 O14 76 11 11",
    ),
    "4": ("M52 0 L52 96", "M50 3 L5 68 76 68 M32 95.5 L74 95.5", ""),
    "5": (
        "M16 50 C22 42 29 39 37 39 C52 39 62 50 62 67 C62 86 50 96 35 96 C22 96 12 89 11 78",
        "M19 0 L13 52 M17 4.5 L64 4.5 M17 12 L50 12 Q58 11 61 3",
        "O14 76 11 11",
    ),
    "6": (
        "M58 19 C56 9 48 4 39 4 C19 4 10 26 10 54 C10 82 20 96 37 96 C53 96 62 84 62 68 "
        "C62 51 53 41 39 41 C25 41 13 52 12 68",
        "",
        "O56 21 10 10",
    ),
    "7": ("M64 7 C48 34 32 58 31 100", "M4.5 0 L4.5 30 M4 4.5 L70 4.5 M4 13 L62 13", ""),
    "8": ("O36 25.5 22 21.5 O36 71.5 26 24.5", "", ""),
    "9": (
        "M14 81 C16 91 24 96 33 96 C53 96 62 74 62 46 C62 18 52 4 35 4 C19 4 10 16 10 32 "
        "C10 49 19 59 33 59 C47 59 59 48 60 32",
        "",
        "O16 79 10 10",
    ),
    "A": ("M46 2 L77 96", "M43 2 L13 96 M24 66 L66 66 M0 95.5 L31 95.5 M55 95.5 L96 95.5", ""),
    "B": (
        f"{_STEM} M0 4.5 L42 4.5 C72 4.5 72 47 40 47 L20 47 M40 47 C80 47 80 95.5 44 95.5 L0 95.5",
        "",
        "",
    ),
    "D": (f"{_STEM} M0 4.5 L38 4.5 C90 4.5 90 95.5 38 95.5 L0 95.5", "", ""),
    "F": (
        _STEM,
        "M0 4.5 L76 4.5 M71.5 0 L71.5 30 M20 50 L54 50 M54 35 L54 65 M0 95.5 L44 95.5",
        "",
    ),
    "H": (
        f"{_STEM} M74 4 L74 96",
        "M20 48 L74 48 M0 4.5 L40 4.5 M54 4.5 L94 4.5 M0 95.5 L40 95.5 M54 95.5 L94 95.5",
        "",
    ),
    "J": (
        "M50 4 L50 68 C50 88 42 96 29 96 C18 96 10 89 10 78",
        "M26 4.5 L71 4.5",
        "O13 76 11 11",
    ),
    "K": (
        f"{_STEM} M42 42 L76 96",
        "M0 4.5 L41 4.5 M0 95.5 L41 95.5 M54 4.5 L90 4.5 M54 95.5 L95 95.5 M75 5 L24 60",
        "",
    ),
    "P": (f"{_STEM} M0 4.5 L42 4.5 C78 4.5 78 56 40 56 L20 56", "M0 95.5 L44 95.5", ""),
    "Q": ("O44 46 34 42 M30 72 C52 56 52 102 76 98 Q85 97 88 88", "", ""),
    "R": (
        f"{_STEM} M0 4.5 L42 4.5 C76 4.5 76 51 40 51 L20 51 M42 51 L72 96",
        "M0 95.5 L41 95.5 M64 95.5 L90 95.5",
        "",
    ),
    "T": ("M44 4 L44 96", "M0 4.5 L88 4.5 M4.5 0 L4.5 32 M83.5 0 L83.5 32 M21 95.5 L67 95.5", ""),
    "V": ("M19 4 L48 98", "M51 98 L81 4 M0 4.5 L41 4.5 M63 4.5 L96 4.5", ""),
    "W": (
        "M16 4 L35 99 M60 16 L80 99",
        "M38 99 L57 16 M83 99 L103 4 M0 4.5 L36 4.5 M86 4.5 L118 4.5",
        "",
    ),
    "Д": (
        "M69 4 L69 78",
        "M16 4.5 L90 4.5 M35 4 C35 40 30 62 16 78 M0 78 L92 78 M4.5 78 L4.5 100 M87.5 78 L87.5 100",
        "",
    ),
}


@cache
def numeral(text: str) -> tuple[QPainterPath, ...]:
    """The parts of `text`, from x = 0. They overlap, so each is filled by itself."""
    characters = text.translate(glyphs.LOOKALIKES)
    if not all(character in _GLYPHS for character in characters):
        return (glyphs.full_height(glyphs.bold_words(text, has_serifs=True)),)
    parts: list[QPainterPath] = []
    x = 0.0
    for character in characters:
        broad, fine, ends = _GLYPHS[character]
        glyph = (_written(broad, _NIB_WIDTH), _written(fine, _NIB_HEIGHT), shape(ends))
        parts += [part.translated(x, 0) for part in glyph if not part.isEmpty()]
        x = max(part.boundingRect().right() for part in parts) + _SPACING
    return tuple(parts)


def paint_numeral(painter: QPainter, room: QRectF, text: str, colour: str) -> None:
    parts = numeral(text)
    with fitted(painter, reduce(QRectF.united, (part.boundingRect() for part in parts)), room):
        for part in parts:
            painter.fillPath(part, QColor(colour))


def _written(notation: str, width: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(_NIB_HEIGHT)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setCurveThreshold(0.02)
    widen = QTransform.fromScale(width / _NIB_HEIGHT, 1)
    return widen.map(stroker.createStroke(widen.inverted()[0].map(shape(notation))))
