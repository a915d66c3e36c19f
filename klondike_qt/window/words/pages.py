"""Breaks a text into lines, and into pages of whole sentences."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QTextBoundaryFinder
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout, QTextOption

_Boundary = QTextBoundaryFinder.BoundaryType
# A sentence that is longer than a page breaks between words, and a file's name anywhere.
_FROM_COARSE_TO_FINE = (_Boundary.Sentence, _Boundary.Line, _Boundary.Grapheme)
_LINE_SEPARATOR = "\N{LINE SEPARATOR}"


def set_lines(text: str, font: QFont, width: int, option: QTextOption | None = None) -> QTextLayout:
    """The same lines serve to measure a text and to paint it."""
    layout, option = QTextLayout(text.replace("\n", _LINE_SEPARATOR), font), option or QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, line.lineNumber() * QFontMetrics(font).height()))
    layout.endLayout()
    return layout


def height_of(text: str, font: QFont, width: int) -> int:
    return set_lines(text, font, width).lineCount() * QFontMetrics(font).height()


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
    # Qt counts in UTF-16.
    finder, units, start = QTextBoundaryFinder(ways[0], text), text.encode("utf-16-le"), 0
    while (end := finder.toNextBoundary()) > 0:
        yield from _pieces(units[2 * start : 2 * end].decode("utf-16-le"), fits, ways[1:])
        start = end
