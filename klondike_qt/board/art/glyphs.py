"""Our own digits and rank letters, the same on every system.

They are drawn to survive blur: 6 and 9 have straight open tails, 3 a flat top, 4 an open one,
and Q a long tail through its bowl. Nothing descends, so all of a strip's height is used.
"""

from functools import cache
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPainterPath, QPainterPathStroker, QTransform

from klondike_qt.board.art.shapes import shape

HEIGHT = 100
_STEM = 19
_SPACING = 10
_STEM_AT_LEFT = "M0 0 L20 0 20 100 0 100 Z"

# For each character: the centre line of its curves, then its straight parts as polygons.
_GLYPHS: dict[str, tuple[str, ...]] = {
    "0": (
        "M33 9.5 C50 9.5 56.5 25 56.5 50 C56.5 75 50 90.5 33 90.5 "
        "C16 90.5 9.5 75 9.5 50 C9.5 25 16 9.5 33 9.5 Z",
    ),
    "1": ("", "M19 0 L37 0 37 100 17 100 17 24 0 34 0 14 Z"),
    "2": (
        "M11 32 C12 17 23 9.5 37 9.5 C52 9.5 62 18 62 31 C62 42 55 49 46 57 L9.3 89",
        "M3 81.8 L74 81.8 74 100 3 100 Z",
    ),
    "3": (
        "M23 47 L35 47 C53 47 63 55 63 68 C63 82 52 90.5 36 90.5 C24 90.5 14 86 8 76",
        "M5 0 L69 0 69 16 44 43 23 43 23 37.5 42 18 5 18 Z",
    ),
    "4": ("", "M27 0 L48 0 22 62 82 62 82 80 0 80 0 63 Z", "M49 34 L69 34 69 100 49 100 Z"),
    "5": (
        "M17 50 C23 45 29 43 37 43 C53 43 63 52 63 66 C63 82 52 90.5 36 90.5 C24 90.5 14 86 8 77",
        "M12 0 L67 0 67 18 28.5 18 26 42 23 57.4 6.5 52 Z",
    ),
    "6": ("O37.5 65.5 28 25", "M35 0 L58 0 25 50 5.4 47.7 Z"),
    "7": ("", "M0 0 L73 0 73 16 35 100 13 100 50 18 0 18 Z"),
    "8": ("O37.5 28.5 23 19 O37.5 68.5 28 22",),
    "9": ("O37.5 34.5 28 25", "M40 100 L17 100 50 50 69.6 52.3 Z"),
    "A": ("", "M35 0 L59 0 94 100 72 100 47 23 22 100 0 100 Z", "M22 61 L72 61 72 78 22 78 Z"),
    "B": (
        "M10 9.5 L39 9.5 C54 9.5 62 16 62 28 C62 40 54 48 39 48 L10 48 "
        "M10 48 L42 48 C58 48 67 56 67 69 C67 83 58 90.5 42 90.5 L10 90.5",
        _STEM_AT_LEFT,
    ),
    "D": (
        "M10 9.5 L35 9.5 C61 9.5 75 25 75 50 C75 75 61 90.5 35 90.5 L10 90.5",
        _STEM_AT_LEFT,
    ),
    "F": ("", _STEM_AT_LEFT, "M0 0 L68 0 68 18 0 18 Z", "M0 43 L60 43 60 61 0 61 Z"),
    "H": ("", _STEM_AT_LEFT, "M60 0 L80 0 80 100 60 100 Z", "M0 40 L80 40 80 58 0 58 Z"),
    "J": (
        "M56 1 L56 64 C56 82 47 90.5 33 90.5 C19 90.5 10 82 9.5 67",
        "M22 0 L65.5 0 65.5 18 22 18 Z",
    ),
    "K": ("", _STEM_AT_LEFT, "M57 0 L82 0 44 45 86 100 61 100 30 59 18 72 18 46 Z"),
    "P": ("M10 9.5 L40 9.5 C56 9.5 66 18 66 33 C66 48 56 57 40 57 L10 57", _STEM_AT_LEFT),
    "Q": ("O46 48.5 36.5 39", "M36 54 L59 54 102 100 78 100 Z"),
    "R": (
        "M10 9.5 L40 9.5 C56 9.5 65 17 65 31 C65 45 56 53 40 53 L10 53",
        _STEM_AT_LEFT,
        "M30 56 L52 54 81 100 58 100 Z",
    ),
    "T": ("", "M0 0 L84 0 84 19 52 19 52 100 32 100 32 19 0 19 Z"),
    "V": ("", "M0 0 L22 0 46 76 70 0 92 0 58 100 34 100 Z"),
    "W": ("", "M0 0 L20 0 33 68 49 14 67 14 83 68 96 0 116 0 94 100 74 100 58 46 42 100 22 100 Z"),
    "Д": (
        "",
        "M23 0 L84 0 84 70 64 70 64 18 41 18 Q40 52 30 70 L8 70 Q23 50 23 0 Z",
        "M0 66 L97 66 97 100 79 100 79 84 18 84 18 100 0 100 Z",
    ),
}
# The Cyrillic and Greek capitals that are shaped as Latin ones.
LOOKALIKES = str.maketrans(
    "\u0410\u0412\u041a\u041d\u0420\u0422\u0391\u0392\u039a\u0397\u03a1\u03a4", "ABKHPT" * 2
)


@cache
def lettering(text: str) -> QPainterPath:
    """The outline of `text`, from x = 0 and exactly `HEIGHT` tall."""
    letters = text.translate(LOOKALIKES)
    if not all(letter in _GLYPHS for letter in letters):
        return full_height(bold_words(text))
    line = QPainterPath()
    line.setFillRule(Qt.FillRule.WindingFill)
    x = 0.0
    for letter in letters:
        line.addPath(full_height(_drawn(*_GLYPHS[letter])).translated(x, 0))
        x = line.boundingRect().right() + _SPACING
    return line


def full_height(path: QPainterPath) -> QPainterPath:
    bounds = path.boundingRect()
    scale = HEIGHT / max(1.0, bounds.height())
    return QTransform.fromScale(scale, scale).map(path.translated(-bounds.topLeft()))


def _drawn(curves: str, *polygons: str) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(_STEM)
    stroker.setCapStyle(Qt.PenCapStyle.FlatCap)
    stroker.setCurveThreshold(0.02)
    glyph = stroker.createStroke(shape(curves))
    for polygon in polygons:
        glyph.addPath(_clockwise(shape(polygon)))
    return glyph


def _clockwise(polygon: QPainterPath) -> QPainterPath:
    """Wind as Qt's strokes do, or overlapping parts would cancel out."""
    corners = polygon.toFillPolygon().toList()
    area = sum(a.x() * b.y() - b.x() * a.y() for a, b in pairwise(corners))
    return polygon if area > 0 else polygon.toReversed()


def bold_words(text: str, has_serifs: bool = False) -> QPainterPath:
    """In the system's font, which has the letters that ours lacks."""
    font = QFont("serif") if has_serifs else QFont()
    if has_serifs:
        font.setStyleHint(QFont.StyleHint.Serif)
    font.setBold(True)
    font.setPixelSize(HEIGHT)
    words = QPainterPath()
    words.setFillRule(Qt.FillRule.WindingFill)
    words.addText(0, 0, font, text)
    return words
