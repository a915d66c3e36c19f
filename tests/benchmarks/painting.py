"""How quickly the real window answers at 3840×2160."""

import time
from functools import partial

from PySide6.QtCore import QEvent, QEventLoop, QPointF, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Pile, deal
from klondike_qt.solver import solve
from tests.benchmarks.measuring import in_a_window, milliseconds, under
from tests.player import keys_for
from tests.positions import case, cases

IDLE_SECONDS = 20


def paint():
    # The scene asks for its repaint in one pass, and gets it in the next.
    for _ in range(3):
        QApplication.processEvents()


def until_painted(action):
    taken = milliseconds(lambda: (action(), paint()))
    QGuiApplication.sync()
    return taken


def frames(player):
    """The time of each pass of the event loop that moved a card."""
    cards, times = player.view.board_scene.cards, []
    while cards.are_moving:
        before = cards._animation.currentTime()
        taken = milliseconds(paint)
        if cards._animation.currentTime() != before:
            times.append(taken)
        time.sleep(0.016)
    return times


def make_at_leisure(player, keys, moving, move):
    for key in keys_for(player.position, player.model.focus, move):
        keys.append(until_painted(partial(player.keys, key)))
    moving.extend(frames(player))
    QTest.qWait(100)


def whole_game(open_game):
    player, keys, moving = open_game(deal(7, 1), animation="normal"), [], []
    player.follow(solve(player.position).moves, partial(make_at_leisure, player, keys, moving))
    finishing, dealing = [], []
    for key, times in (("A", finishing), *[("Ctrl+N", dealing)] * 5):
        player.keys(key)
        times += frames(player)
    player.leave()
    return [
        under("4K: key to repaint over a game", keys, 16),
        under("4K: frame of a move", moving, 16),
        under("4K: frame of auto-finish", finishing, 16),
        under("4K: frame of a new deal", dealing, 16),
    ]


def other_games(open_game):
    """Deals that took no part in the tuning."""
    keys = []
    for number, turn in ((4711, 1), (2026, 3), (31415, 3)):
        player = open_game(deal(number, turn), animation="normal")
        player.follow(solve(player.position, 10).moves, partial(make_at_leisure, player, keys, []))
        player.leave()
    return [under("4K: key to repaint over three other games", keys, 16)]


def quiet_marks(open_game):
    look = {"face": "traditional", "layout": "classic", "marks": "quiet"}
    player, keys = open_game(deal(4711, 1), animation="normal", **look), []
    player.follow(solve(player.position, 10).moves, partial(make_at_leisure, player, keys, []))
    player.leave()
    return [under("4K: key to repaint with traditional cards and quiet marks", keys, 16)]


def without_a_pause(open_game):
    """Each key follows the last one's repaint, so cards are in flight and nothing is ready."""
    player, keys = open_game(deal(7, 1), animation="normal"), []

    def make(move):
        for key in keys_for(player.position, player.model.focus, move):
            keys.append(until_painted(lambda key=key: player.keys(key)))

    player.follow(solve(player.position).moves, make)
    player.leave()
    what, figure, *_ = under("4K: key to repaint with no pause between keys", keys, 16)
    return [(what, figure, "", True)]


def drag_and_resize(open_game):
    player = open_game(case("longest-column"))
    start, move = player.point(Pile.COLUMN_7, 12), QEvent.Type.MouseMove
    player.mouse(QEvent.Type.MouseButtonPress, start)
    points = [start - QPointF(12 * step, -step) for step in range(200)]
    drag = [until_painted(lambda point=point: player.mouse(move, point)) for point in points]
    player.mouse(QEvent.Type.MouseButtonRelease, start)
    player.window.showNormal()
    steps = []
    for step in range(60):
        size = (3800 - 10 * step, 2100 - 5 * step)
        steps.append(until_painted(lambda size=size: player.window.resize(*size)))
    player.leave()
    return [
        under("4K: frame of dragging 13 cards", drag, 16),
        under("4K: step of a live resize", steps, 50),
    ]


def during_a_search(open_game):
    lost = (
        position for row, position in cases("deals") if row["turn"] == 3 and not row["winnable"]
    )
    player = open_game(next(each for each in lost if solve(each, 1).verdict == "unknown"))
    times = []
    while len(times) < 200:
        if not player.window.adviser.searches.is_busy:
            player.keys("Shift+I")
        times.append(until_painted(lambda: player.keys(str(len(times) % 7 + 1))))
    player.leave()
    return [under("4K: key to repaint during a search", times, 16)]


def idle(open_game):
    rows = []
    for state, show_clock in (("running", True), ("hidden", False)):
        player, loop = open_game(deal(7, 1), show_clock=show_clock), QEventLoop()
        player.keys("D")
        for seconds in (3, IDLE_SECONDS):
            began = time.process_time()
            QTimer.singleShot(seconds * 1000, loop.quit)
            loop.exec()
        share = (time.process_time() - began) / IDLE_SECONDS
        rows.append(
            (f"CPU when idle, clock {state}", f"{share:.2%}", "only the clock's", share < 0.005)
        )
        player.leave()
    return rows


def measure():
    parts = (
        whole_game,
        other_games,
        quiet_marks,
        without_a_pause,
        drag_and_resize,
        during_a_search,
        idle,
    )
    return [row for part in parts for row in in_a_window(part, "3840x2160")]
