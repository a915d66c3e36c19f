"""How long the window itself is busy with the solver's help in a game of 20,000 moves."""

from klondike_qt.engine import deal
from klondike_qt.engine.history import History
from klondike_qt.storage.game import Game
from tests.benchmarks.measuring import in_a_window, milliseconds

MOVES = 20_000


def longest_pauses(open_game):
    from PySide6.QtWidgets import QApplication

    player, rows = open_game(deal(7, 1)), []
    for command, name in (("rewind", "Shift+U"), ("review", "The review")):
        start = deal(7 + len(rows), 1)
        player.window.dealer.start(Game(History.replayed(start, ["d"] * MOVES, MOVES), name="long"))
        player.settle()
        pauses = [milliseconds(lambda: player.window.run(command))]  # noqa: B023
        while player.window.adviser.searches.is_busy:
            pauses.append(milliseconds(QApplication.processEvents))
        figure = f"{max(pauses):.0f} ms"
        rows.append((f"{name} after {MOVES:,} moves, longest pause", figure, "", True))
    return rows


def measure():
    return in_a_window(longest_pauses)
