"""Copying a deal, and pasting one."""

from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtWidgets import QApplication

from klondike_qt import paths
from klondike_qt.engine import HouseRules, deal
from klondike_qt.engine.events import replay
from klondike_qt.engine.finish import finishing_moves
from klondike_qt.engine.history import History
from klondike_qt.narration import games, sharing
from klondike_qt.narration.language import install_language
from klondike_qt.storage.game import Game
from tests.positions import CASES, case

DAY = date(2026, 3, 1)


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.keys("Ctrl+V")
    return player.model.game


def won(game):
    start = case("ready-to-finish")._replace(turn=game.turn)
    history = History.starting_at(start, game.rules)
    return replace(game, history=history.then(replay(start, finishing_moves(start))), seconds=245)


def test_the_line_names_the_deal_and_the_result(play):
    player = play(case("first-moves"))
    player.window.dealer.numbered(4711, 3)
    assert player.keys("D", "Ctrl+C") == "Copied: Klondike Qt, deal 4711, Turn 3."
    assert QApplication.clipboard().text() == "Klondike Qt, deal 4711, Turn 3"
    game = won(player.model.game)
    assert sharing.line(game) == "Klondike Qt, deal 4711, Turn 3: won in 16 moves, 4:05"
    assert "won with help" in sharing.line(replace(game, helped=True))
    assert ": won with 3 hint" in sharing.line(replace(game, hints=3))


@pytest.mark.parametrize("written_in", paths.languages())
def test_a_line_in_any_language_is_read_in_every_other(english, written_in):
    dealt = [Game.dealt(4711, turn, rules=house) for turn in (1, 3) for house in HouseRules]
    dealt += [Game.dealt(999_999_999, 1), Game.dealt(5, 3, DAY)]
    install_language(written_in)
    texts = [(each, sharing.line(each)) for game in dealt for each in (game, won(game))]
    texts += [(game, games.title(game)) for game in dealt if not game.day]
    for read_in in paths.languages():
        install_language(read_in)
        for game, text in texts:
            assert sharing.deal_in(text) == (game.day or game.number, game.turn, game.rules.house)
    install_language("en_US")


@pytest.mark.parametrize(
    ("text", "number", "turn", "house"),
    [
        ("Klondike Qt, deal 4711, Turn 3: won in 112 moves, 4:05", 4711, 3, "standard"),
        ("[12:03] Try this!\n> “Klondike Qt, deal 12,\nTurn\xa03, Vegas”", 12, 3, "vegas"),
        ("> Klondike Qt, deal 7893, Turn 3,\n> Vegas", 7893, 3, "vegas"),
        (">> Klondike Qt, deal\r\n > > 7893, Turn\r\n>>\r\n| 3, Relaxed", 7893, 3, "relaxed"),
        ("deal 1,234, turn 1, relaxed", 1234, 1, "relaxed"),
        ("# Klondike Qt, deal #12 Turn 3", 12, 3, "standard"),
        ("Deal 7, Turn 3, Hard – Klondike Qt", 7, 3, "standard"),
        (" 4711\r\n", 4711, 1, "relaxed"),
        ("#12", 12, 1, "relaxed"),
    ],
)
def test_a_pasted_line_brings_its_rules_and_a_number_takes_the_players(
    play, text, number, turn, house
):
    game = paste(play(case("first-moves"), house_rules="relaxed"), text)
    assert (game.number, game.position, game.rules.house) == (number, deal(number, turn), house)


def test_a_daily_deal_is_pasted_as_that_days(play):
    player = play(case("first-moves"))
    player.window.dealer.daily(DAY, 3)
    player.keys("Ctrl+C")
    text = QApplication.clipboard().text()
    assert text == "Klondike Qt, daily deal of 2026-03-01, Turn 3"
    game = paste(play(case("first-moves")), text)
    assert (game.day, game.position) == (DAY, player.position)


def test_pasting_the_deal_in_play_goes_on_with_it(play):
    player = play(case("first-moves"))
    player.window.dealer.numbered(4711, 3)
    player.keys("D", "Ctrl+C")
    for text in (QApplication.clipboard().text(), "4711"):
        assert paste(player, text).history.index == 1
        assert player.shown.startswith("Back to your game")
    assert paste(player, "Klondike Qt, deal 4711, Turn 1").position == deal(4711, 1)


def test_a_day_to_come_is_not_dealt_and_a_past_one_says_nothing_of_the_next(play):
    player = play(case("first-moves"))
    assert paste(player, "2999-01-01").position == case("first-moves")
    assert "has not come yet" in player.shown
    assert paste(player, "2020-01-01").day == date(2020, 1, 1)
    assert "next daily deal" not in player.model.messages[-1].text


def test_a_game_without_a_number_is_copied_as_its_start(play):
    player = play(case("first-moves"))
    start = Game.dealt(7, 3, rules=HouseRules.VEGAS)
    player.window.dealer.start(replace(start, number=None, name="deal 9, Turn 1"))
    player.keys(*["D"] * 10, "Ctrl+C", "Ctrl+N", "Ctrl+V")
    assert (player.position, player.model.rules) == (start.position, start.rules)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no text to paste"),
        ("0", "“0” is not a whole number from 1"),
        ("1000000000", "is not a whole number from 1"),
        ("Shopping: milk", "names no deal"),
        ("Klondike Qt, deal 12, Turn 2", "names no deal"),
        ("Klondike Qt, deal 12, Turn 13", "names no deal"),
        ("Klondike Qt, deal 0, Turn 1", "names no deal"),
        ("Klondike Qt, daily deal of 2026-02-30, Turn 1", "names no deal"),
        ('{"id": "deal 9, Turn 1", "turn": 1, "tableau": 3}', "could not be read"),
        pytest.param("deal 1 " * 300_000, "position", id="huge"),
    ],
)
def test_a_bad_paste_names_its_cause_and_changes_nothing(play, text, cause):
    player = play(case("first-moves"))
    assert paste(player, text).position == case("first-moves")
    assert cause in player.shown


FOREIGN = sorted(path for path in (CASES / "formats").iterdir() if path.name != "expected.json")


@pytest.mark.parametrize("path", FOREIGN, ids=lambda path: path.name)
def test_another_programs_deal_asks_for_its_mode(play, path):
    player = play(case("first-moves"))
    paste(player, path.read_text())
    player.settle()
    player.come_back()
    assert (player.focus, player.position) == ("Turn 1", case("first-moves"))
    player.keys("Tab", "Return")
    pasted = player.position
    assert (pasted.turn, len(pasted.stock)) == (3, 24)
    player.window.dealer.open_file(path)
    player.settle()
    player.come_back()
    player.keys("Return")
    assert (player.position, player.model.game.name) == (pasted, path.name)


def test_a_switch_is_not_asked_for_the_mode(play):
    player = play(case("first-moves"), switches="two")
    player.window.dealer.open_file(FOREIGN[0])
    player.settle()
    assert (player.dialog, player.model.game.name) == (None, FOREIGN[0].name)
