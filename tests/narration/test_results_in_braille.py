"""Wins, recent games and days on a display of 40 cells."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from klondike_qt.engine import HouseRules
from klondike_qt.engine.deals import LAST_DEAL
from klondike_qt.narration import braille, days, recent, status, wins
from klondike_qt.narration.message import Line, Message
from klondike_qt.narration.names import SpeechOptions
from klondike_qt.storage.game import Game
from klondike_qt.storage.saved_games import SavedGames
from tests.positions import case
from tests.storage.values import after, records_of, result, won

DAY = date(2026, 9, 30)
GAMES = [
    Game.dealt(LAST_DEAL, 3, rules=HouseRules.RELAXED),
    Game.dealt(LAST_DEAL, 3, rules=HouseRules.VEGAS),
    Game.dealt(7, 1, datetime.now(UTC).date()),
    Game.starting_at(case("first-moves"), name="x" * 60),
]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("how", [{}, {"hints": 120}, {"helped": True}])
def test_a_win_comes_first_and_every_line_fits(english, game, how):
    saved = SavedGames(game).after_move(won(replace(game, **how), seconds=4000))
    lines = braille.lines(Message.of(wins.spoken(saved, True, SpeechOptions())))
    assert lines[0].startswith("Won")
    assert max(map(len, lines)) <= braille.CELLS


def test_the_winning_move_shows_the_win_in_short(play):
    player = play(case("ready-to-finish"), braille_style=True)
    player.keys("A")
    assert braille.lines(player.model.messages[-1])[0].startswith("Won, own: 16 moves")


def test_a_new_game_and_a_stuck_one_come_in_short_lines(play):
    player = play(case("first-moves"), braille_style=True)
    player.window.dealer.numbered(7)
    lines = braille.lines(player.model.messages[-1])
    assert max(map(len, lines)) <= braille.CELLS
    assert lines[-1].endswith(braille.tops(player.position))
    stuck = braille.lines(Message.of(status.stuck(player.model.speech, Line(""))))
    assert stuck == ["Stuck! Shift+U back; Shift+R review >>", "Ctrl+N new game"]


def test_a_recent_game_says_first_how_far_it_got(english):
    games = [GAMES[0], after(GAMES[1]), won(Game.dealt(7, 1, DAY)), GAMES[3]]
    assert list(map(recent.row_in_braille, games)) == [
        f"not begun: T3 Relaxed #{LAST_DEAL}",
        f"0 home: T3 Vegas #{LAST_DEAL}",
        "won: T1 daily 30 Sep 26",
        "not begun: T1 ".ljust(braille.CELLS, "x"),
    ]


def test_the_longest_day_fits(english):
    records = records_of(result("s", day=DAY, turn=turn) for turn in (1, 3))
    dailies = {turn: records.daily(turn) for turn in (1, 3)}
    assert len(days.day_name_in_braille(dailies, DAY, date(2027, 1, 1))) <= braille.CELLS
