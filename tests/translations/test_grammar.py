"""What a language can declare, tried on scraps of translations."""
# ruff: noqa: RUF001

import re
from datetime import date

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QFont, QFontMetrics, QInputMethodQueryEvent, QKeyEvent, QTextOption
from PySide6.QtWidgets import QApplication

from klondike_qt import paths
from klondike_qt.engine import Pile, parse_card
from klondike_qt.engine.position import Place
from klondike_qt.narration import grammar, language
from klondike_qt.narration.message import Message
from klondike_qt.narration.names import SpeechOptions, pile_name, short_name, suit_name
from klondike_qt.narration.text import (
    capitalised,
    long_date,
    number,
    series,
    tr,
    without_access_key,
)
from klondike_qt.narration.typed_cards import cards_called
from klondike_qt.window.covers import result_sheet
from klondike_qt.window.keys.keyboard import readings
from klondike_qt.window.keys.keymap import native
from klondike_qt.window.words.pages import set_lines, widest_word
from tests.positions import case
from tests.translations.catalogue import FOLDER, generator

SEVEN, NINE, QUEEN = map(parse_card, ("7H", "9H", "QS"))
POLISH_FORMS = """
[forms.accusative]
cards = ["", "", "", "", "", "", "siódemkę {suit}", "", "", "", "", "damę {suit}", ""]
suits = ["trefl", "karo", "kier", "pik"]
numbers = ["pierwszą", "drugą", "trzecią", "czwartą", "piątą", "szóstą", "siódmą"]
column = "{number} kolumnę"
[forms.both]
like = "accusative"
conjunction = " i "
"""


@pytest.fixture
def speak(tmp_path, monkeypatch):
    """Installs English under another code, with these fields, forms and texts changed."""
    with monkeypatch.context() as patch:

        def install(code, fields=(), forms="", texts=()):
            own = (FOLDER / "klondike_en.toml").read_text(encoding="utf-8")
            for name, value in {"locale": QLocale(code).name(), **dict(fields)}.items():
                own = re.sub(rf'(?m)^{name} = (".*"|\[[^]]*\])', f"{name} = {value!r}", own)
            (tmp_path / f"klondike_{code}.toml").write_text(own + forms, encoding="utf-8")
            messages = "".join(
                f"<message><source>{source}</source><translation>{text}</translation></message>"
                for source, text in {"Board": "Board", **dict(texts)}.items()
            )
            (tmp_path / f"klondike_{code}.ts").write_text(
                f'<TS version="2.1" language="{code}"><context><name/>{messages}</context></TS>',
                encoding="utf-8",
            )
            generator.release(tmp_path, [code])
            for module in (paths, grammar, language):
                patch.setattr(module, "TRANSLATIONS", tmp_path)
            language.install_language(code)

        yield install


def test_cards_lists_piles_suits_and_numbers_take_a_declared_form(speak):
    speak("pl", forms=POLISH_FORMS, texts={"{card} {n}": "{card:accusative} na {n:accusative}"})
    speech = SpeechOptions()
    assert tr("{card} {n}").format(card=speech.card(SEVEN), n=3) == "siódemkę kier na trzecią"
    assert (
        f"{speech.cards([SEVEN, SEVEN, QUEEN]):both}" == "siódemkę kier, siódemkę kier i damę pik"
    )
    assert f"{speech.cards([QUEEN]):both}" == "damę pik"
    assert f"{series([1, 2]):both}" == "pierwszą i drugą"
    assert f"{pile_name(Pile.COLUMN_3):accusative}" == "trzecią kolumnę"
    assert f"{suit_name(SEVEN.suit):accusative}" == "kier"
    assert f"{SpeechOptions(short_names=True).cards([SEVEN, QUEEN]):both}" == "7H i QS"
    assert cards_called("Siódemkę kier") == cards_called("siodemke kier") == [SEVEN]
    with pytest.raises(KeyError):
        f"{speech.card(SEVEN):genitive}"


def test_turkish_has_two_letters_i(speak):
    speak("tr", {"red": "kırmızı"})
    assert (capitalised("ikili"), capitalised("ıslak")) == ("İkili", "Islak")
    assert cards_called("KIRMIZI 9") == cards_called("kırmızı 9") == [parse_card("9D"), NINE]
    for letter in "Iıİ":
        press = QKeyEvent(QKeyEvent.Type.KeyPress, ord(letter), Qt.KeyboardModifier.NoModifier)
        assert readings(press) == ["I"]


def test_japanese_needs_no_spaces(speak):
    ranks = list(map(str, range(1, 14)))
    fields = {"cards": [f"{{suit}}の{rank}" for rank in ranks], "ranks": ranks, "red": "赤"}
    fields |= {"suits": ["クラブ", "ダイヤ", "ハート", "スペード"], "filling": "の"}
    speak("ja", fields | {"sentence_separator": "", "short_card": "{suit}{rank}"})
    assert Message.of("一。", "二。").text == "一。二。"
    for typed in ("ハートの9", "ハート９", "はーとの9", "9h", short_name(NINE)):
        assert cards_called(typed) == [NINE]
    assert cards_called("赤の9") == [parse_card("9D"), NINE]
    assert without_access_key("ゲーム(&G)") == "ゲーム"
    text, font = "大きな文字", QFont()
    assert widest_word(text, font) < QFontMetrics(font).horizontalAdvance(text) / 2


def test_an_input_method_is_off_on_the_board_and_on_in_find(play):
    def takes_text():
        query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
        QApplication.sendEvent(QApplication.focusObject(), query)
        return bool(query.value(Qt.InputMethodQuery.ImEnabled))

    player = play(case("first-moves"))
    assert not takes_text()
    player.keys("Ctrl+F")
    assert takes_text()
    player.keys("Esc")
    assert not takes_text()


@pytest.mark.parametrize("code", ["ar", "en"])
def test_an_egyptian_system_gets_one_kind_of_digit(speak, monkeypatch, code):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("ar_EG"))
    speak(code, {"locale": "ar_AE"} if code == "ar" else {})
    assert number(-1234) == "-1,234"
    assert tr("%Ln", "", 12) == "12"
    assert "2026" in long_date(date(2026, 1, 5))


def test_arabic_mirrors_the_calendar_and_not_the_board(speak, play):
    speak("ar", {"locale": "ar_AE"})
    player = play(case("first-moves"), language="ar")
    assert player.window.menuBar().isRightToLeft()
    first, last = (player.view.rect_of(Place(pile)) for pile in (Pile.COLUMN_1, Pile.COLUMN_7))
    assert first.x() < last.x()
    player.keys("1", "Right")
    assert player.model.focus.pile is Pile.COLUMN_2
    player.keys("Ctrl+Shift+D")
    month = QApplication.focusWidget().parent()
    month.go_to(date(2026, 1, 7))
    before = month.current.x()
    player.keys("Left")
    assert month.day == date(2026, 1, 8)
    assert month.current.x() < before


@pytest.mark.parametrize(("code", "from_the_right"), [("en", False), ("ar", True)])
def test_the_figures_of_a_win_run_as_the_language_does(play, monkeypatch, code, from_the_right):
    player = play(case("ready-to-finish"), language=code)
    player.window.run("finish")
    player.settle()
    places = {}
    monkeypatch.setattr(
        result_sheet, "_write", lambda _painter, line, text, *_: places.update({text: line.x()})
    )
    player.window.grab()
    assert (places[tr("Time")] > places[tr("Moves")]) == from_the_right


def test_keys_and_numbers_keep_their_order_in_arabic(speak):
    speak("ar", {"locale": "ar_AE"})
    option = QTextOption()
    option.setTextDirection(Qt.LayoutDirection.RightToLeft)
    layout = set_lines("اضغط F1 ، 3 ثم -52", QFont(), 1000, option)

    def x_of(sign):
        return layout.glyphRuns(layout.text().index(sign), 1)[0].positions()[0].x()

    assert x_of("-") < x_of("2") < x_of("3") < x_of("F") < x_of("1")
    assert native("Ctrl++").endswith("+Plus")
