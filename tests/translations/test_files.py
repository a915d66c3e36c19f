import ast
import re
import shutil
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator

from tests.translations.catalogue import CODES, FOLDER, FOREIGN, ROOT, entries, update

CARDS = {"card", "onto", "long"}
# Their singular is for 1 alone, so it may be a word. In French it also serves 0.
ONE_AS_A_WORD = {"de", "es"}
# A text that cites a menu, button, setting or spoken phrase: how it starts, and what it cites.
CITATIONS = [
    ("In Turn 3 you draw", "&Game", ""),
    ("Choose one from the Ask", "&Ask", ""),
    ("Some shuffles cannot", "Any shuffle", ""),
    ("A card is named with", "fits here", ""),
    ("Click Undo", "Undo", "toolbar"),
    ("Click Hint", "Hint", "toolbar"),
]


def fields(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def text_of(code, source, meaning=""):
    return next(e.texts[0] for e in entries(code) if (e.source, e.meaning) == (source, meaning))


def compiled(code, folder):
    """What a compiled file says for each text. Its bytes depend on Qt's version."""
    translator = QTranslator()
    assert translator.load(str(folder / f"klondike_{code}.qm"))
    return [
        translator.translate(entry.context, entry.source, entry.meaning, count)
        for entry in entries(code, folder)
        for count in (0, 1, 2, 5)
    ]


@pytest.fixture(scope="module")
def regenerated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translations")
    for path in FOLDER.glob("*.ts"):
        shutil.copy(path, folder)
    update(folder, [])
    return folder


def test_each_language_has_its_source_and_its_compiled_file():
    assert {"de", "en", "es", "fr", "pt_BR"} <= set(CODES)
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
    assert texts - {entry.source for entry in entries("de", regenerated)} == set()


@pytest.mark.parametrize("code", CODES)
def test_every_text_is_translated(code, regenerated):
    found = entries(code, regenerated)
    assert [e.source for e in found if e.state != "finished" or not all(e.texts)] == []


@pytest.mark.parametrize("code", ["de", "es", "fr", "pt_BR"])
def test_every_text_says_who_translated_it(code, regenerated):
    assert [entry.source for entry in entries(code, regenerated) if not entry.note] == []


@pytest.mark.parametrize("code", CODES)
def test_placeholders_match_and_only_card_names_take_a_form(code):
    for entry in entries(code):
        # File errors quote a card as the file writes it.
        cards = set() if entry.context == "File" else CARDS
        for text in entry.texts:
            assert {name for name, _ in fields(text)} == dict(fields(entry.source)).keys(), text
            for name, form in fields(text):
                assert not form or (name in cards and form in ("subject", "object")), text


@pytest.mark.parametrize("code", CODES)
def test_no_count_is_lost(code):
    for entry in entries(code):
        wanted = re.findall("%L?n", entry.source)
        for index, text in enumerate(entry.texts):
            found = re.findall("%L?n", text)
            assert found == wanted or (not found and index == 0 and code in ONE_AS_A_WORD), text


@pytest.mark.parametrize("code", FOREIGN)
def test_access_keys_are_neither_lost_nor_added(code):
    found = entries(code)
    assert [e.texts for e in found if e.texts[0].count("&") != e.source.count("&")] == []


@pytest.mark.parametrize("code", FOREIGN)
def test_ranks_and_suits_have_four_different_letters(code):
    ranks, suits = text_of(code, "AJQK"), text_of(code, "CDHS")
    ranks = ranks.split() if " " in ranks else ranks
    assert len(ranks) == len(set(ranks)) == len(suits) == len(set(suits)) == 4


@pytest.mark.parametrize("code", FOREIGN)
def test_nine_ranks_are_spelt_out(code):
    assert len(set(text_of(code, "two three four five six seven eight nine ten").split())) == 9


@pytest.mark.parametrize("code", FOREIGN)
def test_the_help_calls_things_by_their_names(code):
    for start, cited, meaning in CITATIONS:
        (text,) = (entry.texts[0] for entry in entries(code) if entry.source.startswith(start))
        assert text_of(code, cited, meaning).replace("&", "").casefold() in text.casefold()
