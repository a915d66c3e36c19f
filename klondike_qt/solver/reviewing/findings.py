"""What the review of a game answers."""

from enum import StrEnum
from typing import NamedTuple

from ...engine import Card, Move


class Outcome(StrEnum):
    LOST_BY_A_MOVE = "lost_by_a_move"
    NEVER_WINNABLE = "never_winnable"
    STILL_WINNABLE = "still_winnable"
    WON = "won"
    UNDECIDED = "undecided"


class Cause(StrEnum):
    """What the losing move did to a card. In every case, that card can never be played again."""

    # It covered `parent` or sent it up, and the card could move onto no other.
    PARENT_NEEDED = "parent_needed"
    # It covered `parent` or sent it up, and the winning line moves the card onto it.
    PARENT_TAKEN = "parent_taken"
    # It filled an empty column, and the winning line moves the card into one.
    COLUMN_TAKEN = "column_taken"
    # The card is in the stock or the waste.
    OUT_OF_REACH = "out_of_reach"
    # The card lies on face-down ones.
    STRANDED = "stranded"


class Reason(NamedTuple):
    """Proved, and about cards that the player has seen."""

    cause: Cause
    card: Card
    parent: Card | None = None


class Fairness(StrEnum):
    """How the hint fares in place of the losing move, followed as far as the next turn-up."""

    HINT_AVOIDS_IT = "hint_avoids_it"
    # The hint loses as well, and there were cards that it could not see.
    HIDDEN_CARDS = "hidden_cards"
    # The hint loses as well, with every card known.
    HINT_MISSES_IT = "hint_misses_it"


class Review(NamedTuple):
    """A position is named by the number of moves that lead to it, so the start is 0.

    The game is proved winnable up to position `winnable_until`, from where `line` wins, and
    proved lost from position `lost_from` on. Whatever is None is not known, or does not apply.
    """

    outcome: Outcome
    winnable_until: int | None = None
    lost_from: int | None = None
    line: tuple[Move, ...] = ()
    reason: Reason | None = None
    fairness: Fairness | None = None

    @property
    def proved(self) -> bool:
        """Whether `losing_move` is certain, be it a move or None."""
        return self.outcome is not Outcome.UNDECIDED

    @property
    def losing_move(self) -> int | None:
        """Counted from 1: the game could be won before this move, and not after it."""
        return self.lost_from if self.outcome is Outcome.LOST_BY_A_MOVE else None

    @property
    def better(self) -> Move | None:
        """A move in place of the losing one that keeps the win."""
        return self.line[0] if self.losing_move else None


class Blame(StrEnum):
    """Whether the player could have known better."""

    MISTAKE = "mistake"
    LUCK = "luck"
    UNCLEAR = "unclear"


class Odds(NamedTuple):
    """Of so many reshuffles of the unseen cards, those that can be won after each play."""

    played: int
    instead: int
    of: int


class Judgement(NamedTuple):
    """One move, judged by what the player could know: the losing one, or a win's riskiest."""

    # Counted from 1. If it is None, no move was judged.
    move: int | None = None
    # None for the riskiest move of a win, which lost nothing.
    blame: Blame | None = None
    # The better play, for a mistake or a riskiest move. It ends at the first turn-up at the latest.
    instead: tuple[Move, ...] = ()
    odds: Odds | None = None
    # The name of the principle that `instead` follows and the move broke.
    lesson: str | None = None
    # Whether the hint gave this move. Such a move is never called a mistake.
    was_hinted: bool = False
    # For a won game: the moves in which the hint wins the same deal, if it does.
    hint_moves: int | None = None


class Coaching(NamedTuple):
    found: Review
    judged: Judgement
    # Whether the better play is proved to lose as well, with the cards as they really lie.
    instead_loses_too: bool = False
