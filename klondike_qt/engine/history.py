"""A game's steps, with undo and redo as an index into them, and the score that they earn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from .events import Played, replay
from .house_rules import STANDARD_RULES, Rules
from .notation import parse_move
from .position import DRAW, Move, Pile, Position

_RESTART = "@0"


class Step(NamedTuple):
    """What one undo takes back: some moves, or a return to an earlier position.

    A return goes back to the step `back_to`. If the position lies inside the step after that,
    `events` are the moves that lead on to it.
    """

    text: str
    events: tuple[Played, ...]
    back_to: int | None
    position: Position
    moves: int
    recycles: int
    points: int
    rules: Rules = STANDARD_RULES

    @property
    def score(self) -> int:
        return self.rules.score(self.position, self.points)

    @property
    def played(self) -> tuple[Played, ...]:
        """The moves that the player made in this step."""
        return self.events if self.back_to is None else ()

    @property
    def is_restart(self) -> bool:
        return self.text == _RESTART

    @property
    def is_auto_finish(self) -> bool:
        return len(self.played) > 1 and self.position.is_won


@cache
def _text_and_points(move: Move) -> tuple[str, int]:
    """Kept, since resuming replays thousands of moves. A turn-up or a recycle scores besides."""
    source, target = move
    if source.is_foundation:
        return str(move), -15
    return str(move), 10 if target.is_foundation else 5 if source is Pile.WASTE else 0


@lru_cache(maxsize=256)
def _moves_in(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split("+")))


def _step_after(last: Step, events: tuple[Played, ...]) -> Step:
    recycles, points, rules, texts = last.recycles, last.points, last.rules, []
    after = last.position
    for event in events:
        before, move, after, _ = event
        text, placed = _text_and_points(move)
        texts.append(text)
        if move != DRAW:
            points += placed + (5 if event.turned_up else 0)
        elif not before.stock:
            recycles, rules = recycles + 1, rules.after(before, move)
            points -= 100 if before.turn == 1 else 20 if recycles >= 3 else 0
    moves = last.moves + len(events)
    return Step("+".join(texts), events, None, after, moves, recycles, points, rules)


def _step_back(earlier: Step, index: int) -> Step:
    return earlier._replace(text=f"@{index}", events=(), back_to=index)


@dataclass(frozen=True)
class History:
    """`steps[0]` is the deal, and `steps[index]` is where the game stands."""

    steps: tuple[Step, ...]
    index: int = 0

    @staticmethod
    def starting_at(position: Position, rules: Rules = STANDARD_RULES) -> "History":
        return History((Step("", (), None, position, 0, 0, 0, rules),))

    @staticmethod
    def replayed(
        start: Position, texts: Iterable[str], index: int, rules: Rules = STANDARD_RULES
    ) -> "History":
        """Rebuild a history from its steps' texts. Raises ValueError if the rules forbid it."""
        steps = list(History.starting_at(start, rules).steps)
        for text in texts:
            if text.startswith("<"):
                steps.append(History(tuple(steps), len(steps) - 1)._return_after(int(text[1:])))
            elif not text.startswith("@"):
                last, moves = steps[-1], _moves_in(text)
                steps.append(_step_after(last, replay(last.position, moves, last.rules)))
            elif 0 <= (earlier := int(text[1:])) < len(steps):
                steps.append(_step_back(steps[earlier], earlier))
            else:
                raise ValueError(f"there is no step {text}")
        if not 0 <= index < len(steps):
            raise ValueError(f"there is no step {index}")
        return History(tuple(steps), index)

    @property
    def now(self) -> Step:
        return self.steps[self.index]

    @property
    def position(self) -> Position:
        return self.now.position

    @property
    def rules(self) -> Rules:
        return self.now.rules

    @property
    def score(self) -> int:
        return self.now.score

    @property
    def can_undo(self) -> bool:
        return self.index > 0

    @property
    def can_redo(self) -> bool:
        return self.index < len(self.steps) - 1

    def then(self, events: tuple[Played, ...]) -> "History":
        return self._with(_step_after(self.now, events))

    def restart(self) -> "History":
        return self._with(_step_back(self.steps[0], 0))

    def undo(self) -> "History":
        return replace(self, index=self.index - self.can_undo)

    def redo(self) -> "History":
        return replace(self, index=self.index + self.can_redo)

    def line(self) -> Iterator[int]:
        """The steps that lead here, latest first, without those that a return skipped."""
        index = self.index
        while index >= 0:
            back_to = self.steps[index].back_to
            if back_to is None or self.steps[index].events:
                yield index
            index = index - 1 if back_to is None else back_to

    def events(self) -> list[Played]:
        """The moves that lead here, in order."""
        return [
            event for index in reversed(list(self.line())) for event in self.steps[index].events
        ]

    def move_by_move(self) -> "History":
        """The way here, with a step for each move."""
        steps = [self.steps[0]]
        for index in reversed(list(self.line())):
            step = self.steps[index]
            for event in step.events:
                steps.append(step if len(step.played) == 1 else _step_after(steps[-1], (event,)))
        return History(tuple(steps), len(steps) - 1)

    def step_within(self, moves: int) -> int:
        """The latest step on the way here that took no more than so many moves to reach."""
        return next(index for index in self.line() if self.steps[index].moves <= moves)

    def after_moves(self, moves: int) -> "History":
        """A return to where the game stood after so many moves, which can be undone."""
        return self if moves == self.now.moves else self._with(self._return_after(moves))

    def _return_after(self, moves: int) -> Step:
        if not 0 <= moves < self.now.moves:
            raise ValueError(f"there is no earlier move {moves}")
        index = self.step_within(moves)
        rest = tuple(self.events()[self.steps[index].moves : moves])
        return _step_after(self.steps[index], rest)._replace(text=f"<{moves}", back_to=index)

    def _with(self, step: Step) -> "History":
        return History((*self.steps[: self.index + 1], step), self.index + 1)
