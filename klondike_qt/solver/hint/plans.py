"""The fair hint: it knows no face-down column card, nor a stock card that is costly to look at."""

from collections.abc import Iterable, Iterator

from ...engine import DRAW, STANDARD_RULES, Card, Move, Position, Rules
from ...engine.events import replay
from ..core.bits import BIT, each, mask, safe_cards
from ..core.ending import next_card_home
from ..core.puzzle import HOME, TALON, TO_HOME, Play, Puzzle, is_all_face_up, open_plays
from ..core.routes import fewest_plays
from ..core.stuck import rearrangements, unseen_cards
from ..core.transcript import Transcript
from .lookahead import best_path, shows_new_card
from .passing import with_plays_in_passing


def hint_plan(
    position: Position, rules: Rules = STANDARD_RULES, seen: Iterable[Card] | None = None
) -> tuple[Move, ...]:
    """The moves to make next, as far as the next turn-up at most. Empty if won or stuck.

    Where recycles are counted, only the stock cards in `seen` are used: by default none before
    the first recycle, and all after it. A plan may then be draws alone, to see more or to recycle.
    """
    if position.is_won:
        return ()
    if not rules.draws_are_free:
        return _plan_for_this_pass(position, rules, unseen_cards(position, rules, seen))
    puzzle = Puzzle(position, peek=False, rules=rules)
    return _moves(position, rules, _way_on(position, puzzle) or _fullest_foundations(puzzle))


def autoplay(position: Position, rules: Rules = STANDARD_RULES) -> tuple[Move, ...]:
    """Follow the hint until the game is won or stuck."""
    moves: list[Move] = []
    seen = set(position.stock if rules.has_recycled(position.turn) else ())
    while plan := hint_plan(position, rules, seen):
        moves += plan
        for event in replay(position, plan, rules):
            seen.update(event.before.waste)
            position, rules = event.after, event.rules_after
    return tuple(moves)


def _moves(position: Position, rules: Rules, plays: Iterable[Play]) -> tuple[Move, ...]:
    transcript = Transcript(position, rules)
    transcript.extend(plays)
    return tuple(transcript.moves)


def _plan_for_this_pass(position: Position, rules: Rules, unseen: int) -> tuple[Move, ...]:
    """The search is given the stock only as far as the first draw that shows an unseen card."""
    turn, stock = position.turn, position.stock
    known_draws = next(
        (index // turn for index, card in enumerate(stock) if BIT[card] & unseen),
        -(-len(stock) // turn),
    )
    known = position._replace(stock=stock[: known_draws * turn])
    puzzle = Puzzle(known, peek=False, rules=rules._replace(recycles_left=0))
    if plays := _way_on(known, puzzle):
        return _moves(position, rules, plays)
    if unseen or _nearest_new_card(Puzzle(position, peek=False, rules=rules)):
        return (DRAW,) * (known_draws + 1)
    return _moves(position, rules, _fullest_foundations(puzzle))


def _way_on(position: Position, puzzle: Puzzle) -> list[Play]:
    """Plays that turn up a card, take one from the talon, or send one home for good."""
    _, _, home, talon = puzzle.start
    if is_all_face_up(puzzle.start) and (puzzle.free_talon or not talon):
        return [(BIT[next_card_home(position)], TO_HOME)]

    # In Turn 3 no talon card is safe, since taking one regroups the rest.
    at_hand = mask(position.waste[-1:]) if position.turn == 1 else 0
    rising, _ = open_plays(puzzle.start, at_hand)
    for card in each(rising & safe_cards(home)):
        return [(card, TO_HOME)]

    path = best_path(puzzle)
    if not path or not (plays := fewest_plays(puzzle, path)):
        plays = _nearest_new_card(puzzle)
    else:
        plays = list(_through(plays, puzzle.covering if shows_new_card(path[-1]) else talon))
    return with_plays_in_passing(puzzle, plays) if puzzle.free_talon else plays


def _through(plays: Iterable[Play], last_cards: int) -> Iterator[Play]:
    """The plays up to and including the first that moves one of `last_cards`."""
    for card, target in plays:
        yield card, target
        if card & last_cards:
            return


def _nearest_new_card(puzzle: Puzzle) -> list[Play]:
    """The fewest plays that turn up a card or take one from the talon, if any do."""
    for state, plays in rearrangements(puzzle):
        for card, target in puzzle.plays(state, puzzle.start_reach):
            if card & (puzzle.covering | state[TALON]):
                return [*plays, (card, target)]
    return []


def _fullest_foundations(puzzle: Puzzle) -> tuple[Play, ...]:
    """The plays that get the most cards home.

    Sending just any card home could undo the last hint, which may have brought that card down.
    """
    _, plays = max(rearrangements(puzzle), key=lambda way: way[0][HOME].bit_count())
    return plays
