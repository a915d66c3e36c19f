"""Luck or mistake: each verdict on a casual player's losses, against a larger sample of its own."""

import time
from collections import Counter
from itertools import islice

import psutil
from tqdm import tqdm

from klondike_qt.engine.events import replay
from klondike_qt.engine.position import TURNS
from klondike_qt.solver import Verdict, review
from klondike_qt.solver.reviewing.findings import Blame
from klondike_qt.solver.reviewing.judge import judge
from klondike_qt.solver.reviewing.reshuffles import reshuffles, unknown_cards, verdict_within
from klondike_qt.solver.reviewing.rivals import begins_with, rivals
from tests.benchmarks.casual import casual_games
from tests.benchmarks.measuring import MIB

# Nothing was tuned on the deals from this number on. Keep it so.
FIRST_FRESH = 910_000_001
GAMES_PER_MODE = 50
RESHUFFLES, STATES = 128, 5_000
# The gap, as a share of the reshuffles, from which a mistake is confirmed, and below which luck is.
CLEAR_GAP = 0.15


def _lost_games(turn):
    """Each game as far as its losing move, its verdict, and the CPU time for review and verdict."""
    for events in casual_games(FIRST_FRESH, turn):
        began = time.process_time()
        found = review(events[0].before, [event.move for event in events])
        if found.losing_move:
            judged = judge(events, found)
            yield events[: found.losing_move], judged, time.process_time() - began


def _is_confirmed(events, judged):
    """A mistake is held against the play that was named, and luck against the hint's best two."""
    move = events[-1]
    unknown = unknown_cards(move.before, move.rules, events[:-1])
    deals = list(islice(reshuffles(move.before, unknown, "benchmark"), RESHUFFLES))

    def verdicts(moves):
        ends = (replay(deal, moves)[-1].after for deal in deals)
        return [verdict_within(end, move.rules, STATES) for end in ends]

    def gap(moves):
        pairs = zip(played, verdicts(moves), strict=True)
        leads = [
            (rival is Verdict.WINNABLE) - (own is Verdict.WINNABLE)
            for own, rival in pairs
            if Verdict.UNKNOWN not in (own, rival)
        ]
        return sum(leads) / len(leads)

    played = verdicts([move.move])
    if judged.blame is Blame.MISTAKE:
        return gap(judged.instead) >= CLEAR_GAP
    lines = rivals(move.before, move.rules, unknown)
    others = dict.fromkeys(line for line in lines if line and not begins_with(line, move))
    return all(gap([event.move for event in line]) < CLEAR_GAP for line in islice(others, 2))


def _rows(turn):
    given, confirmed, times, peak = Counter(), Counter(), [], 0
    taught = 0
    games = islice(_lost_games(turn), GAMES_PER_MODE)
    for events, judged, seconds in tqdm(games, total=GAMES_PER_MODE, leave=False, disable=None):
        peak = max(peak, psutil.Process().memory_info().rss // MIB)
        times.append(seconds)
        given[judged.blame] += 1
        taught += judged.lesson is not None
        if judged.blame is not Blame.UNCLEAR:
            confirmed[judged.blame] += _is_confirmed(events, judged)
    for blame, name in (Blame.MISTAKE, "Mistakes"), (Blame.LUCK, "Cases of bad luck"):
        figure, met = (
            f"{confirmed[blame]} of {given[blame]}",
            confirmed[blame] >= 0.85 * given[blame],
        )
        yield f"{name} confirmed, Turn {turn}", figure, "at least 85%", met
    figure, met = f"{taught} of {given[Blame.MISTAKE]}", taught >= 0.8 * given[Blame.MISTAKE]
    yield f"Mistakes with a lesson, Turn {turn}", figure, "at least 80%", met
    unclear = given[Blame.UNCLEAR]
    figure = f"{unclear} of {len(times)}"
    yield f"Unclear, Turn {turn}", figure, "at most 25%", unclear <= len(times) / 4
    slow = sorted(times)[len(times) * 95 // 100]
    what = f"Review and verdict, 95th percentile, Turn {turn}"
    yield what, f"{slow:.1f} s", "under 3 s", slow < 3
    yield f"Memory after a verdict, Turn {turn}", f"{peak} MiB", "under 300 MiB", peak < 300


def measure():
    for turn in TURNS:
        yield from _rows(turn)
