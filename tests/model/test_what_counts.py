"""What the records make of play in the real window."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog

from klondike_qt.engine import HouseRules, parse_move
from klondike_qt.engine.catalogue import Level
from klondike_qt.model.mode import Mode
from klondike_qt.model.status import GameStatus
from klondike_qt.solver import autoplay
from klondike_qt.storage.game import Game
from klondike_qt.storage.records import Records
from klondike_qt.storage.settings import DealKind
from tests.positions import arranged, case
from tests.storage.values import SAMPLES, records_of, result
from tests.switches import SwitchPlayer

EASY_DEAL = 75443


def dealt(play, **settings):
    player = play(**settings)
    player.window.dealer.numbered(EASY_DEAL, 1)
    return player


def win(player):
    player.model.send_up(autoplay(player.position))
    assert player.model.mode is Mode.WON


def test_a_hint_counts_once_and_its_win_sets_no_best(play):
    player = dealt(play)
    player.ask("H")
    player.ask("H")
    player.keys("Return")
    player.ask("H")
    win(player)
    tally = player.model.saved_games.tally(1)
    assert (tally.won, tally.results[0].hints, tally.best_seconds) == (1, 2, None)
    assert "With 2 hint" in player.model.status_text()


def test_asking_what_is_on_the_board_is_no_help(play):
    player = dealt(play)
    player.keys("M", "1", "G", "K", "I")
    win(player)
    assert player.model.saved_games.tally(1).results[0].is_first_try_win


@pytest.mark.parametrize(("order", "hints"), [("guided", 1), ("board", 0)])
def test_a_guided_scan_gives_hints(play, order, hints):
    player = dealt(play, switches="one", scan_order=order)
    SwitchPlayer(player).texts()
    assert player.model.game.hints == hints


def test_the_review_of_a_game_that_can_go_on_says_once_that_it_is_help(play):
    player = dealt(play)
    player.keys("D")
    assert "This deal counts as helped from now on." in player.ask("Shift+R")
    player.keys("Shift+R")
    assert player.model.game.helped
    assert "helped" not in player.ask("Shift+R")
    assert player.model.mode is Mode.REVIEW


def test_the_solver_in_the_review_of_a_win_helps_with_the_replay(play):
    player = dealt(play)
    win(player)
    player.ask("Shift+R")
    assert player.model.mode is Mode.REVIEW
    player.ask("Shift+H")
    player.keys("Shift+R")
    assert player.model.game.outcome == "won"
    player.window.dealer.numbered(EASY_DEAL, 1)
    assert player.model.game.helped


def test_the_copied_result_tells_of_help_after_a_restart(play):
    player = dealt(play)
    win(player)
    player.model.restart()
    player.ask("Shift+H")
    win(player)
    player.window.run("copy")
    assert "won with help" in player.model.messages[-1].text


def test_the_lesson_that_a_review_names_is_stored_with_its_game(play):
    player = play()
    start = arranged("AD 2H 5S / 4H", "5C", waste="4D")
    player.window.dealer.start(Game.starting_at(start, number=5))
    player.model.play(parse_move("w-t2"))
    player.ask("Shift+R")
    player.keys("Shift+R", "Ctrl+N")
    assert [each.lesson for each in player.saver.load_games().records] == ["column_card_first"]


def test_a_position_that_is_copied_and_pasted_goes_on(play):
    player = play(case("first-moves"))
    player.keys("D", "D", "Ctrl+C", "Ctrl+V")
    saved = player.model.saved_games
    assert (saved.game.history.now.moves, saved.recent, saved.records.count) == (2, (), 0)


def test_a_stuck_vegas_game_ends_on_its_score_and_the_total(play):
    player = play()
    model = player.model
    model.amend(replace(model.saved_games, records=Records(vegas_total=100)))
    player.window.dealer.numbered(1, 1, HouseRules.VEGAS)
    player.keys("D")
    assert "Score: -52. Vegas total: 48." in player.keys("I")
    for move in autoplay(model.position, model.rules):
        model.play(move)
    while model.status is not GameStatus.STUCK and model.position.stock:
        model.draw(1)
    ending = f"Score: {model.history.score}. Vegas total: {100 + model.history.score}."
    assert ending in model.messages[-1].text
    assert ending in player.window.notes.text
    assert player.keys("I").count(ending) == 1


def test_an_export_gets_its_suffix_and_replaces_nothing_unasked(play, tmp_path):
    player = play(case("first-moves"))

    def export(name):
        player.come_back()
        player.keys("Ctrl+E")
        player.dialog.setDirectory(str(tmp_path))
        player.type(name)
        player.dialog.accept()

    export("kept.txt")
    export("game-29.12")
    assert {each.name for each in tmp_path.glob("*.*")} == {"kept.txt", "game-29.12.json"}
    (tmp_path / "game-29.12.json").write_text("mine")
    export("game-29.12")
    assert isinstance(player.dialog, QFileDialog)
    assert player.dialog.selectedFiles()[0].endswith("game-29.12.json")
    assert (tmp_path / "game-29.12.json").read_text() == "mine"


def levels_of_new_games(player, count=25):
    levels = set()
    for _ in range(count):
        player.window.dealer.new_game()
        levels.add(player.model.game.level)
    return levels


def test_a_new_players_games_are_easy_until_three_are_won(play):
    player = play()
    model = player.model
    assert model.game.level is Level.EASY
    model.amend(replace(model.saved_games, records=records_of(map(result, "wlhl"))))
    player.leave()
    player = play(folder=player.folder)
    assert levels_of_new_games(player) == {Level.EASY}
    player.window.dealer.numbered(EASY_DEAL, 1)
    win(player)
    player.window.dealer.new_game()
    assert "the levels are mixed from now on" in player.model.messages[-1].text
    player.window.dealer.new_game()
    assert "mixed" not in player.model.messages[-1].text
    assert len(levels_of_new_games(player)) > 1


def test_a_new_player_who_chooses_any_level_gets_it(play):
    player = play()
    dealer = player.window.dealer
    dealer.choose_kind(DealKind.EASY)
    assert (dealer.kind, player.model.settings.deals) == (DealKind.EASY, DealKind.WINNABLE)
    dealer.choose_kind(DealKind.WINNABLE)
    assert len(levels_of_new_games(player)) > 1


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_players_of_earlier_releases_keep_mixed_levels(play, tmp_path, release):
    (tmp_path / "games.json").write_bytes((SAMPLES / f"played-{release}.json").read_bytes())
    player = play(folder=tmp_path)
    player.window.dealer.reset_records()
    assert player.window.dealer.kind is DealKind.WINNABLE
