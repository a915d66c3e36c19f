"""The solver's figures. For a few: python -m tests.benchmarks.solver [--cpu] TABLE ..."""

import argparse
import contextlib
import io
import subprocess
import sys
import time
from statistics import mean
from unittest.mock import patch

import psutil
from tqdm import tqdm

from klondike_qt.engine import STANDARD_RULES, HouseRules, Rules, deal, parse_move, read_positions
from klondike_qt.engine.events import replay
from klondike_qt.engine.position import TURNS
from klondike_qt.solver import Verdict, autoplay, is_stuck, review, solve
from klondike_qt.solver.exact import lines
from tests.positions import CASES, cases

Row = tuple[str, str, str, bool]

# Nothing was tuned on the deals from this number on. Keep it so.
_FIRST_FRESH = 900_000_001
# Too hard for the solver, so that the search grows until it meets its own limit.
_HARD_SEARCH = """
from klondike_qt.engine import deal
from klondike_qt.solver import solve
print(solve(deal(6_000_124, 3), seconds=3600).verdict)
"""


def _timed(function, *arguments):
    start = time.perf_counter()
    result = function(*arguments)
    return result, time.perf_counter() - start


def _fresh(turn, count):
    return [deal(_FIRST_FRESH + index, turn) for index in range(count)]


def _share(what, hits, least=None, aim=None) -> Row:
    percent = 100 * mean(hits)
    target = f"at least {least}%" + (f" (aim {aim}%)" if aim else "") if least else ""
    return what, f"{percent:.1f}% of {len(hits):,}", target, percent >= (least or 0)


def _none(what, count) -> Row:
    return what, str(count), "0", not count


def _verdicts(positions, seconds, rules=STANDARD_RULES):
    """Each verdict with its time. A line is written and checked, but no shorter one is sought."""
    with patch.object(lines, "_SHORTENING_STATES", 0):
        for position in tqdm(positions, leave=False, disable=None):
            (verdict, moves), spent = _timed(solve, position, seconds, rules)
            if moves:
                assert replay(position, moves, rules)[-1].after.is_won
            yield verdict, spent


def _decided(answers, seconds):
    return [verdict is not Verdict.UNKNOWN and spent <= seconds for verdict, spent in answers]


def fresh():
    for turn, least, aim in ((1, 99.5, 99.8), (3, 98, 99)):
        hits = _decided(_verdicts(_fresh(turn, 1_000), 1), 1)
        yield _share(f"Fresh deals decided in 1 s, Turn {turn}", hits, least, aim)


def known():
    rows = cases("midgame") + cases("deals")
    answers = list(_verdicts([position for _, position in rows], 1))
    yield _share(
        "Games in progress decided in 1 s", _decided(answers[: len(cases("midgame"))], 1), 98, 100
    )
    opposite = {True: Verdict.UNWINNABLE, False: Verdict.WINNABLE}
    pairs = zip(rows, answers, strict=True)
    wrong = sum(verdict is opposite[row["winnable"]] for (row, _), (verdict, _) in pairs)
    yield _none(f"Wrong verdicts on {len(rows):,} known positions", wrong)


def house_rules():
    for house in (HouseRules.VEGAS, HouseRules.RELAXED):
        for turn in TURNS:
            answers = list(_verdicts(_fresh(turn, 50), 10, Rules.at_deal(house, turn)))
            what = f"{house.title()} deals decided in %d s, Turn {turn}"
            yield _share(what % 1, _decided(answers, 1))
            yield _share(what % 10, _decided(answers, 10), 90)


def lengths():
    ratios, with_recycles, times = [], [], []
    for text in (CASES / "shortest-known.txt").read_bytes().splitlines():
        if not text.startswith(b"#"):
            turn, shortest, digits = text.split()
            [(_, position)] = read_positions(io.BufferedReader(io.BytesIO(digits)), int(turn))
            (_, moves), spent = _timed(solve, position)
            events = replay(position, moves)
            assert events[-1].after.is_won
            ratios.append(sum(not event.recycled for event in events) / int(shortest))
            with_recycles.append(len(moves) / int(shortest))
            times.append(spent)
    what, target = "Winning line against the shortest known", "at most 1.15× (aim 1.05×)"
    yield what, f"{mean(ratios):.3f}×", target, mean(ratios) <= 1.15
    yield "The same, counting our recycles too", f"{mean(with_recycles):.3f}×", "", True
    yield (
        "Time for such a line, mean and worst",
        f"{mean(times):.1f} s, {max(times):.1f} s",
        "",
        True,
    )


def reviews():
    in_time, wrong = [], 0
    for row, start in cases("review"):
        found, spent = _timed(review, start, list(map(parse_move, row["moves"])))
        in_time.append(found.proved and spent <= 2)
        wrong += found.proved and found.losing_move != row["losing_move"]
    yield _share("Games reviewed in 2 s", in_time, 95)
    yield _none("Wrong moves named", wrong)
    row, start = cases("review")[0]
    moves = list(map(parse_move, ["d"] * 20_000 + row["moves"]))
    _, spent = _timed(review, start, moves)
    yield "Review of a game of 20,000 moves", f"{spent:.1f} s", "under 2 s", spent < 2


def stuck():
    times = [_timed(is_stuck, position)[1] for _, position in cases("stuck")]
    for house in HouseRules:
        for turn in TURNS:
            rules = Rules.at_deal(house, turn)
            for start in _fresh(turn, 25):
                for event in replay(start, autoplay(start, rules), rules):
                    seen = event.after.stock
                    times.append(_timed(is_stuck, event.after, event.rules_after, seen)[1])
    for what, share, limit in (("99th percentile", 0.99, 16), ("worst case", 1, 100)):
        figure = 1000 * sorted(times)[round(share * (len(times) - 1))]
        yield f"Stuck check, {what}", f"{figure:.1f} ms", f"under {limit} ms", figure < limit


def memory():
    peak = 0
    with psutil.Popen([sys.executable, "-c", _HARD_SEARCH], stdout=subprocess.PIPE) as child:
        while child.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, child.memory_info().rss >> 20)
            time.sleep(0.005)
        filled = child.stdout.read().strip() == b"unknown"
    yield "Peak memory of a hard search", f"{peak} MiB", "under 300 MiB", filled and peak < 300


TABLES = {
    table.__name__: table for table in (fresh, known, house_rules, lengths, reviews, stuck, memory)
}


def measure(names=TABLES):
    for name in names:
        yield from TABLES[name]()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", choices=TABLES)
    parser.add_argument("--cpu", action="store_true", help="time by the CPU, on a busy machine")
    options = parser.parse_args()
    if options.cpu:
        time.monotonic = time.perf_counter = time.process_time
    for what, figure, target, met in measure(options.tables):
        verdict = "" if not target else "yes" if met else "**no**"
        print(f"| {what} | {figure} | {target} | {verdict} |", flush=True)
