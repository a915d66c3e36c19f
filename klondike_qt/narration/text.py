"""Translation, and sentences, lists, numbers and times as the language writes them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from PySide6.QtCore import QCoreApplication, QDate, QLocale, Qt

from ..engine import HouseRules
from .grammar import grammar

# Qt puts these round signs and between the parts of a date. A braille display would show them.
_DIRECTION_MARKS = dict.fromkeys((0x61C, 0x200E, 0x200F))
_HIRAGANA, _TO_KATAKANA = range(0x3041, 0x3097), 0x60
_ALIKE = {0x131: "i", 0x142: "l"} | {code: chr(code + _TO_KATAKANA) for code in _HIRAGANA}


class Phrase(str):
    """Words that a translation can ask for in one of its forms, as in {cards:genitive}."""

    _in_form: Callable[[str], str]

    def __new__(cls, in_form: Callable[[str], str]) -> "Phrase":
        phrase = super().__new__(cls, in_form(""))
        phrase._in_form = in_form
        return phrase

    def __format__(self, form: str) -> str:
        return self._in_form(form)


def in_form(value: object, form: str) -> str:
    """A pile's number may become a word. Finished text stays as it is."""
    if isinstance(value, int) and 0 < value <= len(words := grammar().form(form).numbers):
        return words[value - 1] if form else str(value)
    is_finished = isinstance(value, int | str) and not isinstance(value, Phrase)
    return str(value) if is_finished else format(value, form)


class _Inflected(str):
    """A translation that asks for forms."""

    def format(self, *_unused: object, **values: object) -> str:
        phrases = {name: Phrase(partial(in_form, value)) for name, value in values.items()}
        return self.format_map(phrases)


def tr(text: str, meaning: str = "", count: int = -1) -> str:
    translated = QCoreApplication.translate("", text, meaning, count)
    return _Inflected(translated) if re.search(r"\{\w+:", translated) else translated


def is_right_to_left() -> bool:
    return QLocale().textDirection() == Qt.LayoutDirection.RightToLeft


def capitalised(text: str) -> str:
    # Only the capital of this letter depends on the language: Turkish keeps its dot.
    first = QLocale(grammar().locale).toUpper("i") if text[:1] == "i" else text[:1].upper()
    return first + text[1:]


def folded(text: str) -> str:
    """For matching typed text: without case, accents, or differences of width, kana and digits."""
    signs = unicodedata.normalize("NFKD", text.casefold()).translate(_ALIKE)
    return "".join(str(unicodedata.decimal(c, c)) for c in signs if not unicodedata.combining(c))


def without_access_key(text: str) -> str:
    """Japanese and Chinese add theirs in brackets: "(&G)"."""
    return re.sub(r" ?\(&\w\)|&", "", text)


def sentence(words: object) -> str:
    return f"{words}{grammar().full_stop}"


def joined(sentences: Iterable[str]) -> str:
    return grammar().sentence_separator.join(filter(None, sentences))


def listed(items: Iterable[object]) -> str:
    return grammar().list_separator.join(map(str, items))


def series(items: Iterable[object]) -> Phrase:
    """A list inside a sentence. Its form goes to each item, and chooses the conjunction."""
    kept = list(items)

    def words(form: str) -> str:
        names = [in_form(item, form) for item in kept]
        return (
            grammar().form(form).conjunction.join(filter(None, [listed(names[:-1]), *names[-1:]]))
        )

    return Phrase(words)


def number(value: int) -> str:
    return unmarked(QLocale().toString(value))


def unmarked(text: str) -> str:
    return text.translate(_DIRECTION_MARKS)


def long_date(day: date) -> str:
    when = QDate(day.year, day.month, day.day)
    return unmarked(QLocale().toString(when, QLocale.FormatType.LongFormat))


def clock_face(seconds: int) -> str:
    hours, minutes, seconds = seconds // 3600, seconds // 60 % 60, seconds % 60
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def duration(seconds: int) -> str:
    """In words, since voices read "6:12" as a time of day."""
    minutes, seconds = divmod(seconds, 60)
    rest = tr("%n second(s)", "", seconds)
    #: A length of time, such as "6 minutes 12 seconds".
    both = tr("%Ln minute(s) {seconds}", "", minutes)
    return both.format(seconds=rest) if minutes else rest


def mode_name(turn: int) -> str:
    #: The mode in which one card is drawn at a time, or three.
    return tr("Turn {turn}").format(turn=turn)


def rules_name(house: HouseRules) -> str:
    return {
        HouseRules.STANDARD: tr("Standard", "rules"),
        HouseRules.VEGAS: tr("Vegas"),
        #: A set of rules: any card may start a column.
        HouseRules.RELAXED: tr("Relaxed"),
    }[house]
