"""Breaks a text into lines, and into pages of whole sentences."""

import re
from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QTextBoundaryFinder
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout, QTextOption

from ...narration.text import is_right_to_left

_Boundary = QTextBoundaryFinder.BoundaryType
# A sentence that is longer than a page breaks between words, and a file's name anywhere.
_FROM_COARSE_TO_FINE = (_Boundary.Sentence, _Boundary.Line, _Boundary.Grapheme)
_LINE_SEPARATOR = "\N{LINE SEPARATOR}"
# A key, a name in Latin letters, a negative number, or a range or fraction.
_LEFT_TO_RIGHT = r"(?a)\d*[A-Za-z]\w*(?:[+. _-]\w*[A-Za-z]\w*|\+\d)*|\B[-\u2212]\d[\d,]*|\d+[-/]\d+"


def set_lines(text: str, font: QFont, width: int, option: QTextOption | None = None) -> QTextLayout:
    """The same lines serve to measure a text and to paint it."""
    if is_right_to_left():
        # Only the painted text has these marks, so they reach no voice or braille display.
        text = re.sub(
            _LEFT_TO_RIGHT, "\N{LEFT-TO-RIGHT ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}", text
        )
    layout, option = QTextLayout(text.replace("\n", _LINE_SEPARATOR), font), option or QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    top, height = 0, QFontMetrics(font).height()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, top))
        # An empty line parts two paragraphs.
        top += height if line.naturalTextWidth() else height // 2
    layout.endLayout()
    return layout


def height_of(text: str, font: QFont, width: int) -> int:
    lines = set_lines(text, font, width)
    return round(lines.lineAt(lines.lineCount() - 1).y()) + QFontMetrics(font).height()


def widest_word(text: str, font: QFont) -> int:
    """The least width for this text, wherever its script lets a line break."""
    return max(
        map(QFontMetrics(font).horizontalAdvance, map(str.strip, _cut(text, _Boundary.Line))),
        default=0,
    )


def pages_of(text: str, fits: Callable[[str], bool]) -> list[str]:
    pages = [""]
    for piece in _pieces(text, fits, _FROM_COARSE_TO_FINE):
        if pages[-1].strip() and not fits((pages[-1] + piece).strip()):
            pages.append("")
        pages[-1] += piece
    return [page.strip() for page in pages]


def _pieces(text: str, fits: Callable[[str], bool], ways: tuple[_Boundary, ...]) -> Iterator[str]:
    if not ways or fits(text.strip()):
        yield text
        return
    for piece in _cut(text, ways[0]):
        yield from _pieces(piece, fits, ways[1:])


def _cut(text: str, at: _Boundary) -> Iterator[str]:
    # Qt counts in UTF-16.
    finder, units, start = QTextBoundaryFinder(at, text), text.encode("utf-16-le"), 0
    while (end := finder.toNextBoundary()) > 0:
        yield units[2 * start : 2 * end].decode("utf-16-le")
        start = end
