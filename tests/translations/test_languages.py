import json
import os
import re
import subprocess
import sys
from datetime import date

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialogButtonBox

from klondike_qt.access.reader import Reader
from klondike_qt.engine import Pile, parse_card
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.position import Place
from klondike_qt.narration import refusals
from klondike_qt.narration.grammar import grammar
from klondike_qt.narration.language import install_language
from klondike_qt.narration.names import CardName, SpeechOptions, pile_name, short_name
from klondike_qt.narration.text import duration, long_date, number, tr
from klondike_qt.narration.typed_cards import cards_called
from klondike_qt.paths import find_language
from klondike_qt.window.keys.keymap import native
from tests.positions import arranged, case
from tests.translations.catalogue import CODES, FOREIGN, ROOT


def plain(text):
    return " ".join(text.split())


def test_a_code_finds_the_nearest_language():
    codes = ("de_AT", "pt", "pt-PT", "fr_CA.UTF-8", "es_419", "xx")
    assert list(map(find_language, codes)) == ["de", "pt_BR", "pt_BR", "fr", "es", None]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("de", ["Talon", "Abbrechen", "Strg+Z", "Montag, 5. Januar 2026", "1.234.567"]),
        ("de_AT", ["Talon", "Abbrechen", "Strg+Z", "Montag, 5. Jänner 2026", "1 234 567"]),
        ("es", ["Mazo", "Cancelar", "Ctrl+Z", "lunes, 5 de enero de 2026", "1.234.567"]),
        ("fr", ["Pioche", "Annuler", "Ctrl+Z", "lundi 5 janvier 2026", "1 234 567"]),
        ("pt", ["Monte", "Cancelar", "Ctrl+Z", "segunda-feira, 5 de janeiro de 2026", "1.234.567"]),
    ],
)
def test_qts_buttons_key_names_dates_and_numbers_follow(code, expected):
    install_language(code)
    box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    cancel = box.buttons()[0].text().replace("&", "")
    # macOS has a Command key instead.
    key = expected[2] if sys.platform == "darwin" else native("Ctrl+Z")
    found = [pile_name(Pile.STOCK), cancel, key, long_date(date(2026, 1, 5)), number(1_234_567)]
    assert list(map(plain, found)) == expected


@pytest.mark.parametrize("code", CODES)
def test_keys_are_named_in_words(code):
    install_language(code)
    keys = ["Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown", "Shift+Home"]
    names = list(map(native, keys))
    assert len(set(names)) == len(keys)
    assert [name for name in names if not re.fullmatch(r"[\w +]+", name)] == []


def test_the_systems_language_is_used_unless_one_is_chosen(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("de_AT"))
    install_language("")
    assert (pile_name(Pile.STOCK), QLocale().name()) == ("Talon", "de_AT")
    install_language("fr")
    assert (pile_name(Pile.STOCK), QLocale().name()) == ("Pioche", "fr_FR")


def test_choosing_a_language_in_the_preferences_shows_at_once(play):
    player = play(case("first-moves"))
    window = player.window
    player.keys("3", "Ctrl+,")
    choice = player.dialog.controls["language"]
    choice.setCurrentIndex(choice.findText("Deutsch"))
    assert player.dialog.windowTitle() == "Einstellungen"
    assert (player.dialog.tabs.tabText(1), player.dialog.leave.text()) == ("Aussehen", "Schließen")
    assert window.menuBar().actions()[0].text() == "&Spiel"
    assert window.toolbar.buttons["hint"].text() == "Tipp"
    assert window.windowTitle().startswith("Stellung „test“, Ziehe 1")
    assert window.appearance.look.letters == "ABDK"
    player.keys("Esc")
    assert player.focus == "Spalte 3, Karo Ass, 2 verdeckt"


def test_cards_show_the_languages_rank_letters(play):
    def picture(code, card):
        player = play(arranged(card), language=code)
        player.keys("7")
        player.settle()
        return player.view.viewport().grab(player.view.rect_of(Place(Pile.COLUMN_1))).toImage()

    # B in German, V in French, and J in Spanish as in English.
    english, spanish, german, french = (picture(code, "JS") for code in ("en", "es", "de", "fr"))
    assert english == spanish
    assert english != german != french != english


@pytest.mark.parametrize(("code", "locale"), [("de", "de_DE"), ("pt_BR", "pt_BR")])
def test_the_built_in_voice_is_asked_for_the_language(play, monkeypatch, code, locale):
    monkeypatch.setattr(Reader, "is_running", False)
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_US"))
    player, requests = play(case("first-moves"), language=code), []
    monkeypatch.setattr(player.window.voice.child, "send", requests.append)
    player.keys("V")
    assert [(each["tuning"][0], each["text"]) for each in requests] == [(locale, tr("Voice on."))]
    assert player.shown != "Voice on."


SENTENCES = {
    "de": [
        "Spalte 2, Pik Bube, eine verdeckt",
        "Spalte 3, Karo Ass, 2 verdeckt",
        "Karo Ass auf Zielstapel. Kreuz Dame aufgedeckt.",
        "Für den Pik Buben gibt es keinen besseren Platz.",
        "Die Kreuz Dame passt nirgends.",
        "eine Minute 0 Sekunden",
    ],
    "es": [
        "Columna 2, jota de picas, una oculta",
        "Columna 3, as de diamantes, 2 ocultas",
        "As de diamantes a la base. Aparece la reina de tréboles.",
        "No hay mejor lugar para la jota de picas.",
        "La reina de tréboles no encaja en ningún sitio.",
        "un minuto 0 segundos",
    ],
    "fr": [
        "Colonne 2, valet de pique, cartes cachées\xa0: 1",
        "Colonne 3, as de carreau, 2 cachées",
        "As de carreau en fondation. La dame de trèfle apparaît.",
        "Il n’y a pas de meilleure place pour le valet de pique.",
        "La dame de trèfle ne peut aller nulle part.",
        "1 minute 0 seconde",
    ],
    "pt_BR": [
        "Coluna 2, valete de espadas, fechadas: 1",
        "Coluna 3, ás de ouros, fechadas: 2",
        "Ás de ouros para a base. Abriu a dama de paus.",
        "Não há lugar melhor para o valete de espadas.",
        "A dama de paus não tem para onde ir.",
        "1 minuto 0 segundo",
    ],
}


@pytest.mark.parametrize("code", SENTENCES)
def test_sentences_have_their_plurals_articles_and_cases(play, code):
    player = play(arranged("5H", "2C / JS", "3C QC / AD"), language=code)
    said = [player.keys("2"), player.keys("3")]
    for keys in (["F"], ["2", "Return"]):
        player.keys(*keys)
        said.append(player.shown)
    player.keys("3", "G")
    said.append(player.model.messages[-1].lines[0])
    assert [*said, duration(60)] == SENTENCES[code]


@pytest.mark.parametrize(
    ("code", "short"), [("de", "DK"), ("es", "QD"), ("fr", "DK"), ("pt_BR", "QO")]
)
def test_short_names_use_the_languages_letters_and_no_article(code, short):
    install_language(code)
    message = refusals.covered(
        Place(Pile.WASTE, 1), parse_card("QD"), SpeechOptions(short_names=True)
    )
    assert message.text == tr("Another card covers {card}.").replace("{card:object}", short)


@pytest.mark.parametrize("code", CODES)
def test_every_card_is_found_by_its_short_name_and_in_each_form(code):
    install_language(code)
    for card in DECK:
        for name in (short_name(card), *(format(CardName(card), each) for each in grammar().forms)):
            assert cards_called(name) == [card], name


def test_the_keys_are_the_same_in_every_language(play):
    def keys(code):
        keymap = play(case("first-moves"), language=code).window.keymap
        return {name: keymap.keys(name) for name in keymap.commands}

    english = keys("en")
    assert english["draw"] == ["D"]
    for code in FOREIGN:
        assert keys(code) == english


def test_the_console_tool_prints_the_same_in_every_language():
    def output(code):
        command = [sys.executable, "-m", "klondike_qt.cli", "hint", "tests/cases/first-moves.json"]
        environment = os.environ | dict.fromkeys(("LANGUAGE", "LANG", "LC_ALL"), f"{code}.UTF-8")
        return subprocess.check_output(command, cwd=ROOT, env=environment, timeout=60)

    english = output("en_US")
    assert json.loads(english)["status"] == "playing"
    assert {output(code) for code in ("de_DE", "es_ES", "fr_FR", "pt_BR")} == {english}
