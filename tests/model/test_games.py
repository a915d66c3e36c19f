"""Whole games in the real window: stuck, won, replaced, timed and counted."""

import json
from datetime import UTC, date, datetime

import pytest

from klondike_qt import app, launch
from klondike_qt.app.request import Request
from klondike_qt.engine import HouseRules, Pile, Rules, deal, legal_moves, position_from_json
from klondike_qt.engine.catalogue import Level, daily_number, level_of, winnable_numbers
from klondike_qt.model.clock import Clock
from klondike_qt.model.status import GameStatus
from klondike_qt.solver import is_stuck
from klondike_qt.storage.game import Game
from klondike_qt.storage.settings import DealKind, Settings
from tests.player import wait_until
from tests.positions import CASES, case, cases


def test_a_stuck_game_offers_ways_out_and_stays_stuck_until_undone(play):
    position, move = next(
        (position, move)
        for row, position in cases("stuck")
        for move in legal_moves(position)
        if row["status"] == "stuck" and move.source.is_foundation
    )
    player = play(position)
    assert "You are stuck" in player.opening
    assert "New game" in {button.text() for button in player.window.notes.buttons}
    player.move_by_keys(move)
    assert not is_stuck(player.position)
    assert player.model.status is GameStatus.STUCK
    assert player.keys("H").startswith("You are stuck")


def test_auto_finish_and_restart_are_one_step_each(play):
    player = play(case("ready-to-finish"))
    player.keys("2", "F", "A", "U")
    assert player.model.history.now.moves == 1
    assert player.keys("Ctrl+R") == "Restarted. Ctrl+Z takes this back."
    player.keys("U")
    assert player.model.history.now.moves == 1
    assert player.keys("U", "U") == "There is nothing to undo."


@pytest.mark.parametrize("command", ["new", "daily", "turn_3"])
def test_a_replaced_game_comes_back_whole(play, command):
    player = play(case("first-moves"))
    player.keys("D", "D", "U", "4")
    game = player.model.game
    player.window.run(command)
    assert "Ctrl+B brings back the game before." in player.shown
    assert player.position.turn == (3 if command == "turn_3" else 1)
    player.keys("Ctrl+B")
    assert (player.model.history, player.model.focus) == (game.history, game.focus)


@pytest.mark.parametrize("command", ["new", "daily", "turn_3"])
def test_the_mouse_gets_a_button_back_to_a_replaced_game_and_no_sentence(play, command):
    player = play(case("first-moves"))
    player.click(player.point(Pile.STOCK))
    history = player.model.history
    player.window.run(command)
    assert "game before" not in player.shown
    (button,) = player.window.notes.buttons
    button.click()
    assert player.model.history == history


def test_going_back_passes_over_deals_that_were_never_played(play):
    player = play(case("first-moves"))
    player.keys("D", "Ctrl+N", "Ctrl+N", "Ctrl+B", "Ctrl+B")
    assert player.model.game.name == "test"


@pytest.mark.parametrize(
    ("kind", "house"),
    [("easy", "standard"), ("winnable", "standard"), ("medium", "vegas"), ("hard", "relaxed")],
)
def test_new_games_come_from_the_solved_deals_without_repeats(play, kind, house):
    player, numbers = play(deals=kind, house_rules=house), set()
    player.window.dealer.choose_kind(DealKind(kind))
    player.window.run("new")
    for _ in range(12):
        game = player.model.game
        numbers.add(game.number)
        assert (game.rules.house, game.level) == (house, level_of(game.number, 1, house))
        assert f", {game.level.title()} – " in player.window.windowTitle()
        player.window.run("new")
    assert len(numbers) == 12
    assert numbers <= set(winnable_numbers(1, None if kind == "winnable" else Level(kind), house))


def test_an_unfinished_daily_deal_outlasts_casual_games_and_midnight(play):
    player = play(case("first-moves"))
    dealer = player.window.dealer
    dealer.now = lambda: datetime(2026, 3, 1, 23, 59, tzinfo=UTC)
    assert "The next daily deal comes at" in player.keys("Ctrl+D")
    assert player.position == deal(daily_number(date(2026, 3, 1), 1), 1)
    dealer.now = lambda: datetime(2026, 3, 2, 0, 1, tzinfo=UTC)
    player.keys("D", *["Ctrl+N", "D"] * 15)
    player.keys("Ctrl+Shift+D", "Left", "Return")
    assert (player.model.game.day, len(player.position.waste)) == (date(2026, 3, 1), 1)


def test_a_won_daily_deal_says_once_when_the_next_comes(play):
    player = play(case("first-moves"))
    today = player.window.dealer.now().date()
    player.window.dealer.start(Game.starting_at(case("ready-to-finish"), number=5, day=today))
    player.keys("A", "Esc", "Ctrl+N", "Ctrl+D")
    assert player.model.messages[-1].text.count("The next daily deal comes at") == 1


def test_a_game_counts_once_and_as_lost_until_it_is_won(play):
    player = play(case("first-moves"))
    player.window.dealer.start(Game.starting_at(case("ready-to-finish"), number=5))

    def tally():
        records = player.model.saved_games.records.tally(1)
        return records.played, records.won

    assert tally() == (0, 0)
    player.keys("1", "F", "U", "1", "F", "Ctrl+R", "Ctrl+N")
    assert tally() == (1, 0)
    player.keys("Ctrl+B", "A", "U", "Ctrl+Y", "Ctrl+R", "A")
    assert tally() == (1, 1)
    player.keys("Ctrl+Shift+R", "Tab", "Space")
    assert "cannot be undone" in player.dialog.body.itemAt(0).widget().text()
    player.keys("Return")
    assert tally() == (1, 1)
    player.keys("Space", "Tab", "Return")
    assert tally() == (0, 0)


def test_the_clock_runs_from_the_first_move_while_the_window_is_active(play):
    player, now = play(case("first-moves")), [0]
    player.model.clock = Clock(lambda: now[0])
    for key in ("2", "D", "F1", "Esc"):
        player.keys(key)
        now[0] += 10
    assert player.model.game.seconds == 20


def test_files_are_exported_and_opened_and_a_bad_one_changes_nothing(play, tmp_path):
    player = play(case("first-moves"))
    dealer, path = player.window.dealer, tmp_path / "mine.json"
    dealer.export(path)
    assert position_from_json(json.loads(path.read_bytes())) == case("first-moves")
    path.write_text(path.read_text().replace("8S", "7H"))
    dealer.open_file(path)
    assert player.shown == (
        "“mine.json” could not be opened. "
        "Line 1: Column 2: 7H appears twice. First place: Column 1."
    )
    assert (player.position, player.model.saved_games.recent) == (case("first-moves"), ())
    dealer.open_file(CASES / "longest-column.json")
    assert player.position == case("longest-column")


def test_markup_in_an_id_stays_text(play, tmp_path):
    player, path = play(case("first-moves")), tmp_path / "odd.json"
    name = "<b>{x}</b> %n &amp;"
    path.write_text((CASES / "first-moves.json").read_text().replace("first-moves", name))
    player.window.dealer.open_file(path)
    label = player.window.message_bar.label
    assert name in label.text()
    assert name in player.window.windowTitle()
    assert label.textFormat().name == "PlainText"


def stopwatch_of(player):
    now = [0.0]
    player.window.dealer.stopwatch = lambda: now[0]
    return now


@pytest.mark.parametrize(("seconds", "kept"), [(1.9, 1), (2, 2)])
def test_a_deal_that_was_only_glanced_at_is_not_kept(play, seconds, kept):
    player = play(case("first-moves"))
    now = stopwatch_of(player)
    player.keys("D", "Ctrl+N")
    now[0] += seconds
    player.keys("Ctrl+N")
    assert len(player.model.saved_games.recent) == kept


@pytest.mark.parametrize("seconds", [0, 60])
def test_untouched_deals_push_out_no_played_game(play, seconds):
    player = play(case("first-moves"))
    now = stopwatch_of(player)
    for day in range(1, 10):
        player.window.dealer.daily(date(2026, 3, day))
        player.window.run("draw")
    player.window.dealer.numbered(7)
    player.window.run("draw")
    for _ in range(3):
        player.window.run("new")
        now[0] += seconds
    assert sum(game.is_played for game in player.model.saved_games.recent) == 10


@pytest.mark.parametrize("seconds", [0.1, 5])
def test_back_to_my_game_passes_over_a_second_new_deal(play, seconds):
    player = play(case("first-moves"))
    dealer, now = player.window.dealer, stopwatch_of(player)
    player.keys("D")
    history = player.model.history
    assert not dealer.offers_way_back
    for _ in range(2):
        player.window.run("new")
        now[0] += seconds
        assert dealer.offers_way_back
    player.window.run("back_to_my_game")
    assert (player.model.history, dealer.offers_way_back) == (history, False)


def test_the_way_back_is_not_offered_after_a_move_or_a_win(play):
    player = play(case("ready-to-finish"))
    player.keys("1", "F", "Ctrl+N", "D")
    assert not player.window.dealer.offers_way_back
    player.keys("Ctrl+B", "A", "Ctrl+N")
    assert not player.window.dealer.offers_way_back


def test_a_recent_game_is_found_after_the_list_has_changed(play):
    player = play(case("first-moves"))
    dealer = player.window.dealer
    player.keys("D", "Ctrl+N", "D")
    (wanted,) = player.model.saved_games.recent
    dealer.numbered(7)
    dealer.resume(wanted)
    assert player.model.game.name == "test"
    dealer.resume(Game.dealt(8, 1))
    assert (player.model.game.name, player.shown) == ("test", "That game is no longer kept.")


def test_house_rules_go_into_new_games_titles_and_exports_but_not_the_daily_deal(play, tmp_path):
    player, path = play(case("first-moves"), house_rules="vegas"), tmp_path / "mine.json"
    player.window.dealer.numbered(7, 3)
    assert player.window.windowTitle() == "Deal 7, Turn 3, Vegas – Klondike Qt"
    player.keys(*["D"] * 9)
    player.window.dealer.export(path)
    player.keys("Ctrl+D")
    assert player.model.rules.is_standard
    player.keys("Ctrl+N")
    assert player.model.rules == Rules(HouseRules.VEGAS, 2)
    player.window.dealer.open_file(path)
    assert player.model.rules == Rules(HouseRules.VEGAS, 1)


def test_a_request_comes_through_a_second_start_whole():
    choices = (Game.dealt(7, 1), Game.dealt(7, 3))
    sent = Request(None, 3, 7, date(2026, 3, 1), HouseRules.RELAXED, "two", choices, "token")
    taken = Request.decode(sent.encode())
    assert taken._replace(choices=()) == sent._replace(choices=())
    assert [game.position for game in taken.choices] == [deal(7, 1), deal(7, 3)]
    settings = taken.applied_to(Settings())
    assert (settings.house_rules, settings.switches) == (HouseRules.RELAXED, "two")
    assert Request().applied_to(settings) == settings


@pytest.mark.parametrize(
    ("arguments", "title", "next_rules"),
    [
        (["--deal", "7", "--rules", "Vegas"], "Deal 7, Turn 1, Vegas –", "vegas"),
        (["--rules", "relaxed", "--turn", "3"], "Turn 3, Relaxed, ", "relaxed"),
        ([str(CASES / "first-moves.json"), "--rules", "relaxed"], "Turn 1, Relaxed –", "relaxed"),
        ([str(CASES / "formats/pysolfc.txt"), "--turn", "3"], "txt”, Turn 3 –", "standard"),
        ([str(CASES / "formats/pysolfc.txt")], "txt”, Turn 3 –", "standard"),
    ],
)
@pytest.mark.parametrize("is_second_start", [False, True])
def test_the_command_line_chooses_rules_and_mode(
    play, monkeypatch, arguments, title, next_rules, is_second_start
):
    taken = []
    monkeypatch.setattr("klondike_qt.launch.system_problem", lambda: None)
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr("klondike_qt.app.run", lambda request, _language: taken.append(request))
    launch.main(arguments)
    if is_second_start:
        player = play(case("first-moves"))
        app._take_over(player.window, Request.decode(taken[0].encode()))
    else:
        monkeypatch.setattr("tests.player.Request", lambda _game: taken[0])
        player = play()
    if taken[0].choices:
        wait_until(lambda: player.dialog)
        player.come_back()
        player.keys("Alt+3")
        wait_until(lambda: not player.dialog)
    assert title in player.window.windowTitle()
    player.window.run("new")
    assert player.model.rules.house == next_rules
