"""The solver's answers, with every line checked."""

from itertools import pairwise
from unittest.mock import patch

from klondike_qt.engine import DRAW, STANDARD_RULES
from klondike_qt.engine.events import replay
from klondike_qt.solver import Verdict
from klondike_qt.solver.exact import lines
from klondike_qt.solver.exact.solving import solve_while


def solved(position, states=50_000, rules=STANDARD_RULES, shortening=60):
    """A budget in states gives the same answer on a slow computer."""
    with patch.object(lines, "_SHORTENING_STATES", shortening):
        solution = solve_while(position, lambda held: held < states, rules)
    if solution.verdict is Verdict.WINNABLE:
        check_line(position, solution.moves, rules)
    else:
        assert solution.moves == ()
    return {Verdict.WINNABLE: True, Verdict.UNWINNABLE: False}.get(solution.verdict)


def check_line(position, moves, rules):
    events = replay(position, moves, rules)
    assert events[-1].after.is_won
    # A move taken back and an idle pass through the stock both repeat a position.
    assert len({(event.before, event.rules) for event in events}) == len(events)
    for first, second in pairwise(events):
        if first.move != DRAW and first.cards == second.cards and not first.turned_up:
            assert second.move.target != first.move.source
