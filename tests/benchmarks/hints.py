"""What following the hint comes to, and how far apart the levels are."""

import time
from collections import Counter
from itertools import groupby
from statistics import mean

from tqdm import tqdm

from klondike_qt.engine import DRAW, HouseRules, Pile, Rules, deal, play
from klondike_qt.engine.catalogue import Level, winnable_numbers
from klondike_qt.engine.events import replay
from klondike_qt.engine.position import COLUMNS, TURNS
from klondike_qt.engine.rules import moves_from
from klondike_qt.solver import autoplay, hint_plan, is_stuck
from klondike_qt.solver.hint.levels import level_if_winnable
from klondike_qt.solver.hint.waiting import why_wait
from tests.benchmarks.measuring import under
from tests.positions import cases

# No fitting, tuning or list has used these shuffles.
FRESH = range(900_000_001, 900_001_001)
FRESH_FOR_HOUSE_RULES = FRESH[:200]
LEAST_WINS = {1: 73, 3: 49}
DEALS_PER_LEVEL = 200


def _shown(items, title):
    return tqdm(items, title, leave=False, disable=None)


def _keys(events):
    """H and Enter for a card, H and Shift+D for a run of draws, and one key to auto-finish."""
    by_hand = [event for event in events if any(down for down, _ in event.before.tableau)]
    runs = groupby(by_hand, lambda event: event.move == DRAW)
    return 1 + 2 * sum(1 if is_draw else len(list(run)) for is_draw, run in runs)


def standard_rows(turn, hint_times, joint_times):
    """A hint is timed where a plan ends. The times are added to the two lists."""
    won, draws, waits = [], 0, 0
    for number in _shown(FRESH, f"Hints, Turn {turn}"):
        position, events = deal(number, turn), []
        while True:
            began = time.perf_counter()
            plan = hint_plan(position)
            planned = time.perf_counter()
            is_stuck(position)
            hint_times.append(1000 * (planned - began))
            joint_times.append(1000 * (time.perf_counter() - began))
            if not plan:
                break
            for index, event in enumerate(replay(position, plan)):
                if event.move == DRAW:
                    # A draw leaves the columns as they are, so one answer serves a whole run.
                    if not index or plan[index - 1] != DRAW:
                        is_waiting = why_wait(event.before, plan[index:]) is not None
                    draws, waits = draws + 1, waits + is_waiting
                events.append(event)
            position = events[-1].after
        if position.is_won:
            won.append(events)

    mode, share, least = f"Turn {turn}", 100 * len(won) / len(FRESH), LEAST_WINS[turn]
    target = f"at least {least}%"
    yield f"Won by the hint, {mode}", f"{share:.1f}%", target, share >= least
    moves = mean(map(len, won))
    drawn = mean(sum(event.move == DRAW for event in events) for events in won)
    figure = f"{moves:.0f}, of which {drawn:.0f} draws"
    target = "at most 175 (aim 150)" if turn == 1 else ""
    yield f"Moves in a won game, {mode}", figure, target, not target or moves <= 175
    if turn == 1:
        keys = mean(map(_keys, won))
        yield f"Keys in a won game, {mode}", f"{keys:.0f}", "at most 240", keys <= 240
    yield f"Draws advised while a turn-up is ready, {mode}", f"{waits / draws:.0%}", "", True


def house_row(house, turn):
    rules, at_home = Rules.at_deal(house, turn), []
    for number in _shown(FRESH_FOR_HOUSE_RULES, f"Hints, {house}, Turn {turn}"):
        position = deal(number, turn)
        events = replay(position, autoplay(position, rules), rules)
        at_home.append((events[-1].after if events else position).foundation_count)
    figure = f"{at_home.count(52) / len(at_home):.1%}, with {mean(at_home):.1f} cards at home"
    return f"Won by the hint, {house.title()}, Turn {turn}", figure, "", True


def _casual_move(position):
    """Unlike the grader: foundations first, then the waste, then any whole run from the left."""
    moves = [move for pile in (Pile.WASTE, *COLUMNS) for move in moves_from(position, pile)]
    for move in sorted(moves, key=lambda move: not move.target.is_foundation):
        if move.target.is_foundation or move.source is Pile.WASTE:
            return move
        left = play(position, move)
        if left.face_down_count(move.source) < position.face_down_count(move.source):
            return move
        if not left.face_up(move.source) and position.face_up(move.target):
            return move
    return DRAW


def _casual_player_wins(position):
    met = set()
    while not position.is_won and position not in met:
        met.add(position)
        move = _casual_move(position)
        if move != DRAW or position.stock or position.waste:
            position = play(position, move)
    return position.is_won


def level_rows(turn):
    known = [start for row, start in cases("deals") if start.turn == turn and row["winnable"]]
    counts = Counter(map(level_if_winnable, _shown(known, "Grading")))
    shares = [counts[level] / len(known) for level in Level]
    figure = "; ".join(f"{share:.0%}" for share in shares)
    what = f"Winnable deals that are Easy; Medium; Hard, Turn {turn}"
    yield what, figure, "each at least 10%", min(shares) >= 0.1

    easy, medium, hard = wins = [
        mean(
            _casual_player_wins(deal(number, turn))
            for number in _shown(winnable_numbers(turn, level)[:DEALS_PER_LEVEL], level)
        )
        for level in Level
    ]
    figure = "; ".join(f"{share:.1%}" for share in wins)
    what = f"A casual player wins Easy; Medium; Hard, Turn {turn}"
    yield what, figure, "falling, Easy 3 times Hard", easy > medium > hard and easy >= 3 * hard


def measure():
    hint_times, joint_times = [], []
    for turn in TURNS:
        yield from standard_rows(turn, hint_times, joint_times)
    yield under("Hint", hint_times, 100, 99)
    yield under("Stuck check and hint", joint_times, 16, 99)
    for house in HouseRules.RELAXED, HouseRules.VEGAS:
        for turn in TURNS:
            yield house_row(house, turn)
    for turn in TURNS:
        yield from level_rows(turn)
