"""All that the window's review tells: what happened, and what the player could have known."""

from collections.abc import Sequence

from ...engine import Move, Position, Rules
from ...engine.events import replay
from ..core.solution import Verdict
from ..exact.solving import solve
from .findings import Coaching
from .judge import Progress, judge
from .reviewer import review

_SHARE_FOR_THE_REVIEW = 0.5
_SECONDS_FOR_THE_BETTER_PLAY = 2


def coach(
    start: Position, moves: Sequence[Move], seconds: float, rules: Rules, progress: Progress
) -> Coaching:
    """Where the better play wins the real deal too, the review's line begins with it."""
    first = _SHARE_FOR_THE_REVIEW
    found = review(start, moves, seconds, rules, lambda share: progress(first * share))
    events = replay(start, moves, rules)
    judged = judge(events, found, lambda share: progress(first + (1 - first) * share))
    instead = judged.instead
    if not (found.losing_move and instead) or found.line[: len(instead)] == instead:
        return Coaching(found, judged)
    mistake = events[found.losing_move - 1]
    last = replay(mistake.before, instead, mistake.rules)[-1]
    verdict, rest = solve(last.after, _SECONDS_FOR_THE_BETTER_PLAY, last.rules_after)
    if verdict is Verdict.WINNABLE:
        found = found._replace(line=(*instead, *rest))
    return Coaching(found, judged, instead_loses_too=verdict is Verdict.UNWINNABLE)
