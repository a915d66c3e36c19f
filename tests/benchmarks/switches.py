"""Presses, and offers that pass, in games won with one switch."""

from functools import partial
from statistics import mean

from klondike_qt.model.status import GameStatus
from tests.benchmarks.measuring import in_a_window
from tests.switches import SwitchPlayer, easy_deal, with_a_mind_of_their_own

GAMES = 5


def trusting(player):
    """Takes the first offer every time."""
    while player.model.status is GameStatus.PLAYING:
        player.press()


def tally(open_game):
    rows = []
    drawing_until = partial(with_a_mind_of_their_own, draws_until=True)
    for name, order, play in (
        ("guided, taking the best", "guided", trusting),
        ("guided, on the solver's line", "guided", with_a_mind_of_their_own),
        ("left to right, on the solver's line", "board", with_a_mind_of_their_own),
        ("guided, also with Draw until one fits", "guided", drawing_until),
        ("left to right, also with Draw until one fits", "board", drawing_until),
    ):
        players = []
        for turn in (1, 3):
            for index in range(GAMES):
                game = open_game(easy_deal(turn, index), switches="one", scan_order=order)
                player = SwitchPlayer(game)
                play(player)
                player.finish()
                assert player.model.status is GameStatus.WON
                players.append((player.presses, player.passed, player.model.history.index))
                player.player.leave()
        presses, passed, moves = map(mean, zip(*players, strict=True))
        figure = f"{presses / moves:.2f} ({presses:.0f} a game)"
        rows.append((f"Presses per move, {name}", figure, "1", presses == moves))
        figure = f"{passed / moves:.2f} ({passed:.0f} a game)"
        rows.append((f"Offers passed per move, {name}", figure, "under 2", passed < 2 * moves))
    return rows


def measure():
    return in_a_window(tally)
