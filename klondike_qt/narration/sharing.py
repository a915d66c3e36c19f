"""One line that names a deal and gives none of its cards away, and how to read it back."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QTranslator

from .. import paths
from ..engine import HouseRules
from ..engine.deals import parse_day, parse_deal_number
from ..engine.position import TURNS
from ..storage.game import Game
from .text import clock_face, listed, tr

# A line is looked for only this far into a text.
_SEARCHED_LETTERS = 2000
# What a mail program puts before each line that it quotes.
_QUOTE_MARKS = re.compile(r"^[>|\s]*[>|]", re.MULTILINE)
_FIELDS = {"number": r"#?\d[\d,.'’ ]{0,15}?", "date": r"\d{4}-\d\d?-\d\d?"}


class NamedDeal(NamedTuple):
    """By its number, or by its day."""

    which: int | date
    turn: int
    house: HouseRules


class _Wording(NamedTuple):
    numbered: str
    daily: str
    title: str
    mode: str
    rules: dict[HouseRules, str]


def _wording(tr: Callable[[str], str] = tr) -> _Wording:
    """Writing and reading share these texts, so no translation can part them."""
    return _Wording(
        #: Follows "Klondike Qt, " in a copied line.
        tr("deal {number}, {mode}"),
        #: Follows "Klondike Qt, " in a copied line. The date is written as 2026-03-01.
        tr("daily deal of {date}, {mode}"),
        tr("Deal {number}, {mode}"),
        tr("Turn {turn}"),
        #: A set of rules, with a score in points.
        {HouseRules.VEGAS: tr("Vegas"), HouseRules.RELAXED: tr("Relaxed")},
    )


def line(game: Game) -> str:
    """A position that has no number is named by its mode and rules alone."""
    words = _wording()
    name = mode = words.mode.format(turn=game.turn)
    if game.day:
        name = words.daily.format(date=game.day.isoformat(), mode=mode)
    elif game.number:
        name = words.numbered.format(number=game.number, mode=mode)
    name = listed(filter(None, ("Klondike Qt", name, words.rules.get(game.rules.house))))
    if not game.position.is_won:
        return name
    moves = game.history.now.moves
    if game.helped:
        text = tr("{deal}: won with help in %Ln move(s), {time}", "", moves)
    elif game.hints:
        #: {hints} is such as "3 hints".
        text = tr("{deal}: won with {hints} in %Ln move(s), {time}", "", moves)
    else:
        text = tr("{deal}: won in %Ln move(s), {time}", "", moves)
    hints = tr("%Ln hint(s)", "", game.hints)
    return text.format(deal=name, hints=hints, time=clock_face(game.seconds))


def deal_in(text: str) -> NamedDeal | None:
    """The first deal that the text names, in any of the game's languages."""
    text, wordings = _plain(text[:_SEARCHED_LETTERS]), list(_wordings())
    # All languages at once: one that has the same words for a deal may have others for its rules.
    rules = {_plain(name): house for each in wordings for house, name in each.rules.items()}
    found = [
        (match, turn)
        for words in wordings
        for template in (words.daily, words.numbered, words.title)
        for turn in TURNS
        if (match := re.search(_pattern(template, words.mode.format(turn=turn)), text))
    ]
    for match, turn in sorted(found, key=lambda each: each[0].start()):
        parse = parse_day if match.lastgroup == "date" else parse_deal_number
        if which := parse(match[1]):
            rest = text[match.end() :].lstrip(", ")
            names = sorted(filter(rest.startswith, rules), key=len)
            return NamedDeal(which, turn, rules[names[-1]] if names else HouseRules.STANDARD)
    return None


def _wordings() -> Iterator[_Wording]:
    for code in paths.languages():
        translator = QTranslator()
        translator.load(f"klondike_{code}", str(paths.TRANSLATIONS))
        yield _wording(_translating_with(translator))


def _translating_with(translator: QTranslator) -> Callable[[str], str]:
    return lambda text: translator.translate("", text) or text


def _pattern(template: str, mode: str) -> str:
    pattern = re.escape(_plain(template.replace("{mode}", mode))).replace(r",\ ", ",? ?")
    for name, value in _FIELDS.items():
        pattern = pattern.replace(re.escape(f"{{{name}}}"), f"(?P<{name}>{value})")
    return rf"(?<!\w){pattern}(?!\w)"


def _plain(text: str) -> str:
    """Mail and chat programs break and quote lines, swap signs, and add invisible marks."""
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    unquoted = _QUOTE_MARKS.sub("", unicodedata.normalize("NFKC", visible))
    # Arabic and Japanese have commas of their own.
    signs = {ord(each): "," for each in unquoted if unicodedata.name(each, "").endswith(" COMMA")}
    return " ".join(unquoted.translate(signs).replace("’", "'").casefold().split())
