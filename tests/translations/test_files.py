import ast
import shutil

import pytest
from PySide6.QtCore import QLocale, QTranslator

from klondike_qt.narration.grammar import read_grammar
from klondike_qt.narration.text import without_access_key
from tests.translations.catalogue import (
    CODES,
    FOLDER,
    FOREIGN,
    ROOT,
    Entry,
    entries,
    forms_serving_one_count,
    generator,
)
from tests.translations.faults import faults

# A text that cites a menu, button, setting or spoken phrase: how it starts, and what it cites.
CITATIONS = [
    ("In Turn 3 you draw", "&Game", ""),
    ("Choose one from the Ask", "&Ask", ""),
    ("Some shuffles cannot", "Any shuffle", ""),
    ("A card is named with", "fits here", ""),
    ("Click Undo", "Undo", "toolbar"),
    ("Click Hint", "Hint", "toolbar"),
]


def text_of(code, source, meaning=""):
    return next(e.texts[0] for e in entries(code) if (e.source, e.meaning) == (source, meaning))


def compiled(code, folder):
    """What a compiled file says for each text. Its bytes depend on Qt's version."""
    translator = QTranslator()
    assert translator.load(str(folder / f"klondike_{code}.qm"))
    return [
        translator.translate(entry.context, entry.source, entry.meaning, count)
        for entry in entries(code, folder)
        for count in (0, 1, 2, 5, 11, 100)
    ]


@pytest.fixture(scope="module")
def regenerated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translations")
    for path in FOLDER.glob("*.ts"):
        shutil.copy(path, folder)
    generator.update(folder, CODES)
    return folder


def test_each_language_has_its_source_and_its_compiled_file():
    assert FOREIGN
    assert sorted(path.stem for path in FOLDER.glob("*.qm")) == [f"klondike_{c}" for c in CODES]


@pytest.mark.parametrize("code", CODES)
def test_the_files_are_up_to_date(code, regenerated):
    advice = "run python packaging/generate/translations.py"
    assert set(entries(code)) == set(entries(code, regenerated)), advice
    assert compiled(code, FOLDER) == compiled(code, regenerated), advice


def test_the_generator_finds_every_text(regenerated):
    """It does not look into f-strings, for one."""
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "klondike_qt").rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    texts = {ast.literal_eval(call.args[0]) for call in calls if ast.unparse(call.func) == "tr"}
    assert texts - {entry.source for entry in entries(FOREIGN[0], regenerated)} == set()


@pytest.mark.parametrize("code", CODES)
def test_every_text_is_translated(code, regenerated):
    found = entries(code, regenerated)
    assert [e.source for e in found if e.state != "finished" or not all(e.texts)] == []


@pytest.mark.parametrize("code", FOREIGN)
def test_every_text_says_who_translated_it(code, regenerated):
    assert [entry.source for entry in entries(code, regenerated) if not entry.note] == []


@pytest.mark.parametrize("code", CODES)
def test_placeholders_forms_counts_and_access_keys_are_right(code, tmp_path):
    forms = read_grammar(FOLDER / f"klondike_{code}.toml").forms
    spelt = forms_serving_one_count(code, tmp_path)
    found = (entry for entry in entries(code) if entry.state == "finished")
    assert [(e.texts, fault) for e in found for fault in faults(e, forms, spelt)] == []


@pytest.mark.parametrize(
    ("source", "text", "fault"),
    [
        ("Drew {card}.", "{card:genitive}", "declares no form"),
        ("Drew {card}.", "{cards}", "placeholders must be"),
        ("Step {number}.", "{number:object}", "takes no form"),
        ("%n card(s)", "a card", "must have the counts"),
        ("&Game", "Game", "access key"),
    ],
)
def test_a_fault_is_found(source, text, fault):
    (found,) = faults(Entry("", source, "", (text,), "finished", ""), {"object"}, set())
    assert fault in found


@pytest.mark.parametrize("code", CODES)
def test_the_grammar_is_complete(code):
    grammar = read_grammar(FOLDER / f"klondike_{code}.toml")
    assert QLocale(grammar.locale).name().startswith(code)
    assert QLocale(grammar.locale).zeroDigit() == "0"
    assert len(set(grammar.rank_letters)) == len(set(grammar.suit_letters)) == 4
    assert (len(grammar.find.ranks), len(grammar.find.suits)) == (13, 4)
    for form in grammar.forms.values():
        assert [len(set(each)) for each in (form.cards, form.suits, form.numbers)] == [13, 4, 7]


def test_the_desktop_entry_is_up_to_date():
    assert generator.DESKTOP_ENTRY.read_text(encoding="utf-8") == generator.desktop_entry(FOLDER)


@pytest.mark.parametrize("code", FOREIGN)
def test_the_help_calls_things_by_their_names(code):
    for start, cited, meaning in CITATIONS:
        (text,) = (entry.texts[0] for entry in entries(code) if entry.source.startswith(start))
        assert without_access_key(text_of(code, cited, meaning)).casefold() in text.casefold()
