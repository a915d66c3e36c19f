"""A language's own names and punctuation, from its file in translations/."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from ..paths import TRANSLATIONS

PLAIN = "plain"


class Form(NamedTuple):
    """The names in one grammatical form. klondike_en.toml explains each field."""

    cards: list[str]
    suits: list[str]
    numbers: list[str]
    column: str
    foundation: str
    stock: str
    waste: str
    conjunction: str


class TypedWords(NamedTuple):
    """What Find takes beside the names. Each text holds words with spaces between them."""

    ranks: list[str]
    suits: list[str]
    red: str
    black: str
    filling: str


class Grammar(NamedTuple):
    locale: str
    rank_letters: list[str]
    suit_letters: list[str]
    short_card: str
    list_separator: str
    clause_separator: str
    full_stop: str
    sentence_separator: str
    forms: dict[str, Form]
    find: TypedWords
    desktop: dict[str, str]

    def form(self, name: str) -> Form:
        return self.forms[name or PLAIN]


def read_grammar(path: Path) -> Grammar:
    fields: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8"))
    forms = {PLAIN: Form(**fields["forms"].pop(PLAIN))}
    for name, own in fields["forms"].items():
        forms[name] = forms[own.pop("like", PLAIN)]._replace(**own)
    fields.update(forms=forms, find=TypedWords(**fields["find"]))
    return Grammar(**fields)


_current: list[Grammar] = []


def use_grammar(language: str) -> None:
    _current[:] = [read_grammar(TRANSLATIONS / f"klondike_{language}.toml")]


def grammar() -> Grammar:
    if not _current:
        use_grammar("en")
    return _current[0]
