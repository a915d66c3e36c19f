"""Which steps go with which rules."""

from .puzzle import Puzzle
from .relaxed_steps import RelaxedStepper
from .steps import Stepper
from .vegas_steps import VegasStepper


def stepper_for(puzzle: Puzzle) -> Stepper:
    """The exact steps of the puzzle's game."""
    if puzzle.rules.recycles_left is not None:
        return VegasStepper(puzzle, puzzle.rules.recycles_left)
    return uncounted_stepper(puzzle, free_talon=puzzle.free_talon)


def uncounted_stepper(puzzle: Puzzle, *, free_talon: bool, settles: bool = True) -> Stepper:
    """The steps that there would be if recycles were not counted."""
    kind = RelaxedStepper if puzzle.rules.any_card_starts_a_column else Stepper
    return kind(puzzle, free_talon=free_talon, settles=settles)
