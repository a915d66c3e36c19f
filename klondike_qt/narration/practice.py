"""The words of practice: the goal, its loss and why, and success."""

from collections.abc import Sequence

from ..engine import Move
from ..engine.events import Played, replay
from ..solver.practice.puzzles import PracticePuzzle
from ..solver.reviewing.lessons import breaches
from . import lessons
from .names import SpeechOptions
from .text import capitalised, tr


def title(number: int) -> str:
    return tr("Puzzle {number}").format(number=number)


def task(puzzle: PracticePuzzle, comes_back: bool) -> list[str]:
    text = tr("Puzzle {number}, Turn {turn}: turn up a face-down card.")
    return [
        text.format(number=puzzle.number, turn=puzzle.position.turn),
        tr("You missed this one before.") if comes_back else "",
        lessons.principle(puzzle.lesson),
    ]


def how_to_begin(speech: SpeechOptions) -> str:
    return speech.by_device(
        tr("{planner} lists the stock, {solution} shows the solution, and {practice} leaves.")
    )


def goal_is_gone() -> str:
    return tr("Now no card can be turned up any more.")


def why(slip: Played, way: Sequence[Move], speech: SpeechOptions) -> str:
    """`way` would have turned up a card in place of the slip."""
    if breach := next(breaches(slip, way, frozenset()), None):
        return lessons.story(breach, speech)
    card = speech.card(replay(slip.before, way)[-1].cards[0])
    return capitalised(tr("{card} could still have left its column.").format(card=card))


def how_to_try_again(speech: SpeechOptions) -> str:
    return speech.by_device(
        tr("{restart} tries again, {undo} takes the move back, and {solution} shows the solution.")
    )


def solved(is_own_work: bool) -> list[str]:
    if is_own_work:
        return [tr("Solved!")]
    return [tr("That solves it."), tr("It will come back in a few days.")]


def how_to_go_on(speech: SpeechOptions) -> str:
    return speech.by_device(tr("{next_puzzle} gives the next puzzle, and {practice} leaves."))
