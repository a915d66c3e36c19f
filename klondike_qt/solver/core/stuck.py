"""Whether any way forward is left. No face-down column card is looked at."""

from collections.abc import Iterable, Iterator

from ...engine import STANDARD_RULES, Card, Move, Position, Rules
from .bits import mask
from .puzzle import HOME, TO_COLUMN, TO_EMPTY_COLUMN, TO_HOME, Play, Puzzle, State, open_plays
from .transcript import Transcript


def way_forward(
    position: Position, rules: Rules = STANDARD_RULES, seen: Iterable[Card] | None = None
) -> tuple[Move, ...] | None:
    """Moves that end by turning up a card, playing the waste or adding to the foundations.

    None if the game is stuck or won. Where recycles are counted, only the stock cards in `seen`
    are used, and the last resort is to draw as far as the next unseen one.
    """
    if position.is_won:
        return None
    unseen = unseen_cards(position, rules, seen)
    plays = _plays_forward(Puzzle(position, peek=False, rules=rules), unseen)
    if plays is None and not unseen:
        return None
    transcript = Transcript(position, rules)
    transcript.extend(plays or ())
    while plays is None and not unseen & mask(transcript.position.waste):
        transcript.draw()
    return tuple(transcript.moves)


def is_stuck(
    position: Position, rules: Rules = STANDARD_RULES, seen: Iterable[Card] | None = None
) -> bool:
    """Whether the game is not won and has no way forward. An unseen stock card is one."""
    if position.is_won or unseen_cards(position, rules, seen):
        return False
    return _plays_forward(Puzzle(position, peek=False, rules=rules), 0) is None


def unseen_cards(position: Position, rules: Rules, seen: Iterable[Card] | None) -> int:
    """The stock cards that a player cannot know. By default, all before the first recycle."""
    if rules.draws_are_free or (seen is None and rules.has_recycled(position.turn)):
        return 0
    return mask(position.stock) & ~mask(set(seen or ()))


def _plays_forward(puzzle: Puzzle, unseen: int) -> tuple[Play, ...] | None:
    reach = puzzle.start_reach & ~unseen
    fresh = puzzle.covering | reach
    count = puzzle.start[HOME].bit_count()
    for state, plays in rearrangements(puzzle):
        rising, placed = open_plays(state, reach)
        if state[HOME].bit_count() < count:
            rising &= fresh
        for target, cards in (
            (TO_HOME, rising),
            (TO_COLUMN, placed & fresh),
            (TO_EMPTY_COLUMN, puzzle.column_starters(state, reach) & fresh),
        ):
            if cards:
                return (*plays, (cards & -cards, target))
    return None


def rearrangements(puzzle: Puzzle) -> Iterator[tuple[State, tuple[Play, ...]]]:
    """The states reached without a turn-up or a talon card, nearest first, with their plays."""
    queue: list[tuple[State, tuple[Play, ...]]] = [(puzzle.start, ())]
    seen = {puzzle.start}
    for state, plays in queue:
        yield state, plays
        for play in puzzle.plays(state, 0):
            if not play[0] & puzzle.covering:
                reached = puzzle.after(state, play)
                if reached not in seen:
                    seen.add(reached)
                    queue.append((reached, (*plays, play)))
