"""The solver's and the hint's figures."""

import contextlib
import subprocess
import sys
import time
from functools import reduce

import psutil
from tqdm import tqdm

from klondike_qt.engine import play
from klondike_qt.engine.position import TURNS
from klondike_qt.solver import Verdict, hint_plan, is_stuck, solve
from tests.positions import cases

Row = tuple[str, str, str, bool]

# Too hard for the solver, so that the search grows until it meets its own limit.
_HARD_SEARCH = """
from klondike_qt.engine import deal
from klondike_qt.solver import solve
print(solve(deal(186, 3), seconds=3600).verdict)
"""


def _timed(function, *arguments):
    start = time.perf_counter()
    result = function(*arguments)
    return result, 1000 * (time.perf_counter() - start)


def _milliseconds(what, times, share, limit) -> Row:
    figure = sorted(times)[round(share * (len(times) - 1))]
    return what, f"{figure:.1f} ms", f"under {limit} ms", figure < limit


def _share(what, count, total, least, aim, note="") -> Row:
    percent = 100 * count / total
    return what, f"{percent:.1f}%{note}", f"at least {least}% (aim {aim}%)", percent >= least


def _deals(turn):
    return [(row, position) for row, position in cases("deals") if position.turn == turn]


def _hint_rows() -> list[Row]:
    """A hint is timed where a plan ends, and the stuck check after every move."""
    stuck_times, hint_times, joint_times, wins = [], [], [], dict.fromkeys(TURNS, 0)
    for _, position in tqdm(cases("deals"), "Hints", leave=False, disable=None):
        stuck_times.append(_timed(is_stuck, position)[1])
        while True:
            plan, spent = _timed(hint_plan, position)
            hint_times.append(spent)
            joint_times.append(spent + stuck_times[-1])
            if not plan:
                break
            for move in plan:
                position = play(position, move)
                stuck_times.append(_timed(is_stuck, position)[1])
        wins[position.turn] += position.is_won
    worst = [_timed(is_stuck, position)[1] for _, position in cases("stuck")]
    return [
        _milliseconds("Stuck check, 99th percentile", stuck_times, 0.99, 16),
        _milliseconds("Stuck check, worst case", stuck_times + worst, 1, 100),
        _milliseconds("Stuck check and hint, 99th percentile", joint_times, 0.99, 16),
        _milliseconds("Hint, 99th percentile", hint_times, 0.99, 100),
        _share("Won by the hint, Turn 1", wins[1], len(_deals(1)), 64, 72),
        _share("Won by the hint, Turn 3", wins[3], len(_deals(3)), 36, 48),
    ]


def _decided_row(name, known, least, aim) -> Row:
    decided = wrong = 0
    for row, position in tqdm(known, name, leave=False, disable=None):
        (verdict, moves), spent = _timed(solve, position, 1.0)
        if verdict is not Verdict.UNKNOWN:
            decided += spent <= 1000
            wins = reduce(play, moves, position).is_won
            wrong += not wins == (verdict is Verdict.WINNABLE) == row["winnable"]
    what, figure, target, met = _share(
        f"Decided within 1 s, {name}", decided, len(known), least, aim, f", {wrong} wrong"
    )
    return what, figure, f"{target}, none wrong", met and not wrong


def _memory_row() -> Row:
    peak = 0
    with psutil.Popen([sys.executable, "-c", _HARD_SEARCH], stdout=subprocess.PIPE) as child:
        while child.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, child.memory_info().rss >> 20)
            time.sleep(0.005)
        filled = child.stdout.read().strip() == b"unknown"
    return "Peak memory of a hard search", f"{peak} MiB", "under 300 MiB", filled and peak < 300


def measure() -> list[Row]:
    return [
        *_hint_rows(),
        _decided_row("Turn 1", _deals(1), 99, 99.8),
        _decided_row("Turn 3", _deals(3), 94, 98.5),
        _decided_row("games in progress", cases("midgame"), 98, 100),
        _memory_row(),
    ]
