"""Why a move lost the game, where that can be proved."""

from collections.abc import Sequence

from ...engine import Card, Pile
from ...engine.events import Played
from ..core.bits import ALL, BIT, RANK, each, suit_up_to, twin, with_twins
from ..core.puzzle import Puzzle
from ..exact.prover import Proof
from .findings import Cause, Reason


def reason_for(mistake: Played, loss: Proof, win: Sequence[Played], seen: int) -> Reason | None:
    """`loss` is of the position after the mistake, and `win` starts from the one before it."""
    puzzle = Puzzle(mistake.after, peek=True, rules=mistake.rules_after)
    stranded = _never_played(puzzle, loss) & seen
    reasons = []
    for event in win:
        if event.move.source is not Pile.STOCK and BIT[event.cards[0]] & stranded:
            stranded ^= BIT[event.cards[0]]
            reasons.append(_reason(puzzle, mistake, event))
    # `Cause` lists the most telling reasons first. Of equals, take the card that is needed first.
    return min(reasons, key=lambda reason: list(Cause).index(reason.cause), default=None)


def _never_played(puzzle: Puzzle, loss: Proof) -> int:
    """The cards that stay on their face-down ones, or in the talon, whatever is played."""
    shown, left_in_talon = 0, 0 if loss.free_talon else ALL
    for up, _, home, talon in loss.states:
        shown |= up | home
        left_in_talon &= talon
    covers = each(puzzle.covering & shown)
    return left_in_talon | sum(card for card in covers if not puzzle.under[card] & shown)


def _reason(puzzle: Puzzle, mistake: Played, wanted: Played) -> Reason:
    """`wanted` is the winning line's move of a card that the mistake has stranded."""
    card, target = wanted.cards[0], wanted.move.target
    parent = _place_taken(mistake)
    if parent and _is_only_parent(puzzle, BIT[parent], BIT[card]):
        return Reason(Cause.PARENT_NEEDED, card, parent)
    if target.is_column and (onto := wanted.before.top(target)) == parent:
        if onto:
            return Reason(Cause.PARENT_TAKEN, card, parent)
        if mistake.move.target.is_column:
            return Reason(Cause.COLUMN_TAKEN, card)
    return Reason(Cause.STRANDED if puzzle.under[BIT[card]] else Cause.OUT_OF_REACH, card)


def _place_taken(mistake: Played) -> Card | None:
    """The column card that the move covered or sent up."""
    source, target = mistake.move
    if target.is_column:
        return mistake.before.top(target)
    return mistake.cards[0] if source.is_column else None


def _is_only_parent(puzzle: Puzzle, parent: int, card: int) -> bool:
    """The card lies on the other parent, and on a card that must go home before it."""
    below = puzzle.all_under(card)
    return bool(
        not puzzle.rules.any_card_starts_a_column
        and parent & with_twins(card) << RANK
        and twin(parent) & below
        and suit_up_to(card) & below
    )
