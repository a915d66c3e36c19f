"""Translation, and numbers, times and lists as the locale writes them."""

from collections.abc import Iterable
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from ..engine import HouseRules


def tr(text: str, meaning: str = "", count: int = -1) -> str:
    return QCoreApplication.translate("", text, meaning, count)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def number(value: int) -> str:
    return QLocale().toString(value)


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def clock_face(seconds: int) -> str:
    hours, minutes, seconds = seconds // 3600, seconds // 60 % 60, seconds % 60
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def duration(seconds: int) -> str:
    """In words, since voices read "6:12" as a time of day."""
    minutes, seconds = divmod(seconds, 60)
    rest = tr("%n second(s)", "", seconds)
    return " ".join([tr("%Ln minute(s)", "", minutes), rest]) if minutes else rest


def mode_name(turn: int) -> str:
    #: The mode in which one card is drawn at a time, or three.
    return tr("Turn {turn}").format(turn=turn)


def rules_name(house: HouseRules) -> str:
    return {
        HouseRules.STANDARD: tr("Standard", "rules"),
        HouseRules.VEGAS: tr("Vegas"),
        HouseRules.RELAXED: tr("Relaxed"),
    }[house]
