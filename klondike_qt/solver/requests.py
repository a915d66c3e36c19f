"""Internal: what the window may ask of its searching process. Each request answers itself there."""

import base64
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from .. import solver
from ..engine import Card, Move, Position, Rules
from ..engine.history import History
from .solution import Solution, Verdict

SOLVE_SECONDS = 15
SECONDS_PER_EARLIER_POSITION = 4
Answer = TypeVar("Answer")
# Is given the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


class Request(Generic[Answer]):
    # A quick request ends soon by itself. Any other is stopped, and its memory given back.
    is_quick: ClassVar[bool] = False

    def answer(self, progress: Progress) -> Answer:
        raise NotImplementedError


@dataclass(frozen=True)
class FindHint(Request[tuple[Move, ...]]):
    position: Position
    rules: Rules
    seen: frozenset[Card]
    is_quick = True

    def answer(self, progress: Progress) -> tuple[Move, ...]:
        return solver.hint_plan(self.position)


@dataclass(frozen=True)
class Solve(Request[Solution]):
    position: Position
    rules: Rules

    def answer(self, progress: Progress) -> Solution:
        return solver.solve(self.position, SOLVE_SECONDS, self.rules)


class LastChance(NamedTuple):
    """The solution is that of the game's step with this index."""

    step: int
    solution: Solution


@dataclass(frozen=True)
class FindLastChance(Request[LastChance]):
    """A game goes as its steps' texts, since its positions would take long to pack."""

    start: Position
    rules: Rules
    steps: str

    def answer(self, progress: Progress) -> LastChance:
        """Before a winnable position all are, so halving finds the latest."""
        texts = self.steps.split()
        history = History.replayed(self.start, texts, len(texts), self.rules)
        line = list(history.line())
        found = LastChance(line[0], Solution(Verdict.UNKNOWN, ()))
        low, high, index = 0, len(line), 0
        while low < high:
            seconds = SECONDS_PER_EARLIER_POSITION if index else SOLVE_SECONDS
            step = history.steps[line[index]]
            solution = solver.solve(step.position, seconds, step.rules)
            is_winnable = solution.verdict is Verdict.WINNABLE
            if is_winnable or found.solution.verdict is not Verdict.WINNABLE:
                found = LastChance(line[index], solution)
            low, high = (low, index) if is_winnable else (index + 1, high)
            index = (low + high) // 2
        return found


def pack(value: object) -> str:
    """For the pipe between the game and its own child, which carries lines of text."""
    return base64.b64encode(pickle.dumps(value)).decode()


def unpack(text: str) -> Any:
    return pickle.loads(base64.b64decode(text))
