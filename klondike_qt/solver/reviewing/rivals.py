"""What could have been played in place of a move, chosen without a look at any unseen card."""

from collections.abc import Iterable, Iterator, Sequence

from ...engine import DRAW, Card, Pile, Position, Rules
from ...engine.events import Played, replay
from ..core.bits import ALL
from ..core.puzzle import TALON, UP, Puzzle
from ..core.routes import fewest_plays
from ..core.transcript import Transcript
from ..hint.lookahead import Goal, goals
from ..hint.plans import hint_plan
from ..hint.prospects import Prospects
from .reshuffles import unknown_cards

Line = tuple[Played, ...]

# How far back the hint's plan may have begun.
_LONGEST_PLAN = 60


def makes_progress(event: Played) -> bool:
    source, target = event.move
    if event.move == DRAW or source.is_foundation:
        return False
    return source is Pile.WASTE or target.is_foundation or bool(event.turned_up)


def rivals(position: Position, rules: Rules, unknown: Sequence[Card]) -> Iterator[Line]:
    """The hint's play, and then the others that its search rates best. Some may be empty.

    Each goes as far as a turn-up if it can. A play that stopped sooner would put the decision off,
    and the solver, which sees the cards, would then make it with hindsight.
    """
    yield fair_part(_hinted(position, rules, unknown), unknown)
    known = position._replace(stock=()) if set(unknown) & set(position.stock) else position
    known_rules = rules if known is position else rules._replace(recycles_left=0)
    puzzle = Puzzle(known, peek=False, rules=known_rules)
    for goal in _varied(goals(puzzle, Prospects(puzzle))):
        if plays := fewest_plays(puzzle, goal.path[1:] or goal.path):
            transcript = Transcript(known, known_rules)
            transcript.extend(plays)
            yield fair_part(replay(position, transcript.moves, rules), unknown)


def fair_part(events: Iterable[Played], unknown: Sequence[Card]) -> Line:
    """The moves until an unknown card shows, without the last ones if they make no progress.

    With no card unknown, they end at the first play from the waste.
    """
    line: list[Played] = []
    for event in events:
        line.append(event)
        shows_a_card = event.turned_up or set(unknown).intersection(event.after.waste)
        if shows_a_card or (not unknown and event.move.source is Pile.WASTE):
            break
    while line and not makes_progress(line[-1]):
        line.pop()
    return tuple(line)


def was_hinted(events: Sequence[Played]) -> bool:
    """Whether the hint gives the last of these moves, afresh or in a plan that was followed."""
    played: list[object] = []
    for index in reversed(range(len(events))[-_LONGEST_PLAN:]):
        event = events[index]
        if played and event.turned_up:
            return False
        played.insert(0, _essence(event))
        unknown = unknown_cards(event.before, event.rules, events[:index])
        plan = _plan(event.before, event.rules, unknown)
        if list(map(_essence, plan[: len(played)])) == played:
            return True
    return False


def begins_with(line: Line, event: Played) -> bool:
    return _essence(line[0]) == _essence(event)


def _essence(event: Played) -> object:
    """What a move does, whichever of two parents, empty columns or empty foundations it takes."""
    if event.move == DRAW:
        return DRAW
    target = event.move.target
    return event.cards, target.is_column, event.before.top(target) is None


def _plan(position: Position, rules: Rules, unknown: Sequence[Card]) -> Line:
    seen = set(position.stock).difference(unknown)
    return replay(position, hint_plan(position, rules, seen), rules)


def _hinted(position: Position, rules: Rules, unknown: Sequence[Card]) -> Iterator[Played]:
    while plan := _plan(position, rules, unknown):
        yield from plan
        position, rules = plan[-1].after, plan[-1].rules_after


def _varied(best_first: list[Goal]) -> list[Goal]:
    """Of the goals that turn up the same column and begin with the same talon card, the best."""
    first_of_kind: dict[tuple[int, int], Goal] = {}
    for goal in best_first:
        talons = (state[TALON] for state in goal.path)
        first_taken = next((talon for talon in talons if talon != goal.path[0][TALON]), -1)
        first_of_kind.setdefault((goal.path[-1][UP] & ~ALL, first_taken), goal)
    return list(first_of_kind.values())
