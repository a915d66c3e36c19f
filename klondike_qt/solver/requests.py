"""Internal: what the window may ask of its searching process. Each request answers itself there."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from .. import solver
from ..engine import Card, Move, Position, Rules, parse_move
from ..engine.history import History
from .core.solution import Solution
from .reviewing.findings import Coaching, Review

SOLVE_SECONDS = 15
REVIEW_SECONDS = 30
Answer = TypeVar("Answer")
# Is given the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


class SearchRequest(Generic[Answer]):
    # A quick request ends soon by itself. Any other is stopped, and its memory given back.
    is_quick: ClassVar[bool] = False

    def answer(self, progress: Progress) -> Answer:
        raise NotImplementedError


@dataclass(frozen=True)
class FindHint(SearchRequest[tuple[Move, ...]]):
    position: Position
    rules: Rules
    seen: frozenset[Card]
    is_quick = True

    def answer(self, progress: Progress) -> tuple[Move, ...]:
        return solver.hint_plan(self.position, self.rules, self.seen)


@dataclass(frozen=True)
class Solve(SearchRequest[Solution]):
    position: Position
    rules: Rules

    def answer(self, progress: Progress) -> Solution:
        return solver.solve(self.position, SOLVE_SECONDS, self.rules)


@dataclass(frozen=True)
class ReviewGame(SearchRequest[Review]):
    """The moves go as text, since a long game's positions would take seconds to pack."""

    start: Position
    rules: Rules
    moves: str

    @staticmethod
    def of(history: History) -> "ReviewGame":
        start, moves = history.steps[0], " ".join(str(each.move) for each in history.events())
        return ReviewGame(start.position, start.rules, moves)

    def answer(self, progress: Progress) -> Review:
        moves = map(parse_move, self.moves.split())
        return solver.review(self.start, moves, REVIEW_SECONDS, self.rules, progress)


@dataclass(frozen=True)
class CoachGame(SearchRequest[Coaching]):
    game: ReviewGame

    def answer(self, progress: Progress) -> Coaching:
        from .reviewing.coaching import coach

        game, moves = self.game, list(map(parse_move, self.game.moves.split()))
        return coach(game.start, moves, REVIEW_SECONDS, game.rules, progress)
