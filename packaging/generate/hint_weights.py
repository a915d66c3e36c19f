"""Fit the hint's weights: `python packaging/generate/hint_weights.py`. It takes hours.

The hint plays each shuffle with rough weights. At every turn-up, a rival turn-up is played out as
well. Where just one of the two wins, the difference between their counts is a lesson, and logistic
regression finds the weights that best tell the winners.
"""

import argparse
import math
from array import array
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from operator import mul
from pathlib import Path

from tqdm import tqdm

from klondike_qt.engine import Position, deal
from klondike_qt.solver.core.puzzle import TALON, Puzzle, is_all_face_up
from klondike_qt.solver.core.routes import fewest_plays
from klondike_qt.solver.core.transcript import Transcript
from klondike_qt.solver.hint import weights as shipped
from klondike_qt.solver.hint.lookahead import Goal, goals, shows_new_card
from klondike_qt.solver.hint.prospects import DEALT_FACE_DOWN, NAMES, Prospects, Weights, in_order

# For each count, its share in the early weight, and then for each its share in the late one.
Lesson = list[float]

SHUFFLES = {1: range(3_000_000, 3_030_000), 3: range(3_000_000, 3_024_000)}
# Smaller than the hint's own, and nearly as good.
BUDGETS = {1: (60, 200), 3: (200, 400)}
# A weight is in thousandths of the log odds of winning.
SCALE = 1000
# How firmly the fit holds to the rough weights where the lessons say little.
PULL = 300
ITERATIONS = 12
# In Turn 1 and in Turn 3. A count that is not named starts at nothing.
ROUGH = {
    "under_turned_card": (86, 54),
    "at_home": (57, 45),
    "tallest_foundation": (-99, -47),
    "in_talon": (153, 59),
    "twins_in_talon": (-216, -56),
    "unmoved_feet": (220, 137),
    "movable_feet": (16, 92),
    "any_empty_column": (-109, -33),
    "any_cover_movable": (36, 103),
    "under_movable_covers": (37, 25),
    "covers_one_play_away": (103, 64),
    "shut_out_covers": (156, 64),
    "under_shut_out_covers": (-99, -61),
    "shut_out_hidden": (-103, -76),
    "shut_out_talon": (-112, -56),
    "immovable_hidden": (-78, -50),
    "immovable_covers": (-78, -50),
    "buried_and_wanted": (30, -52),
    "buried_and_wanted_next": (30, -52),
    "playable": (55, -35),
    "root_of_playable": (0, 28),
    "after_first_playable": (0, 16),
    "after_first_lasting": (0, 12),
    "within_a_shift": (0, 27),
}


def rough_weights(turn: int) -> Weights:
    return {name: (ROUGH.get(name, (0, 0))[turn == 3],) * 2 for name in NAMES}


def search(position: Position) -> tuple[Puzzle, Prospects, list[Goal]]:
    puzzle = Puzzle(position, peek=False)
    prospects = Prospects(puzzle, rough_weights(position.turn))
    return puzzle, prospects, goals(puzzle, prospects, BUDGETS[position.turn])


def is_as_good_as_won(position: Position) -> bool:
    puzzle = Puzzle(position, peek=False)
    return is_all_face_up(puzzle.start) and (puzzle.free_talon or not puzzle.start[TALON])


def towards(position: Position, puzzle: Puzzle, goal: Goal) -> Position:
    """The position after the goal's turn-up or, if it has none, after its first talon card."""
    path = goal.path[1:] or goal.path
    if not shows_new_card(path[-1]):
        path = path[: 1 + sum(state[TALON] == puzzle.start[TALON] for state in path)]
    transcript = Transcript(position)
    transcript.extend(fewest_plays(puzzle, path))
    return transcript.position


def is_won_from(position: Position) -> bool:
    while not is_as_good_as_won(position):
        puzzle, _, found = search(position)
        if not found:
            return False
        position = towards(position, puzzle, found[0])
    return True


def lessons_of(turn: int, number: int) -> list[Lesson]:
    position, trials = deal(number, turn), []
    while not (is_won := is_as_good_as_won(position)):
        puzzle, prospects, found = search(position)
        if not found:
            break
        best, *rivals = found
        if rivals and shows_new_card(best.path[-1]):
            hidden = sum(len(column.down) for column in position.tableau)
            # Any rival may be chosen, but the close ones most often.
            rival = rivals[len(rivals) * ((number + hidden) % 8) ** 2 // 64]
            counts = (prospects.counts(goal.path[-1], goal.reach) for goal in (best, rival))
            lead = [ours - theirs for ours, theirs in zip(*map(in_order, counts), strict=True)]
            trials.append((hidden, lead, is_won_from(towards(position, puzzle, rival))))
        position = towards(position, puzzle, best)
    return [
        lesson(hidden, lead if is_won else [-count for count in lead])
        for hidden, lead, rival_wins in trials
        if rival_wins != is_won
    ]


def lesson(hidden: int, winners_lead: list[int]) -> Lesson:
    early = hidden / DEALT_FACE_DOWN
    return [share * count for share in (early, 1 - early) for count in winners_lead]


def dot(left: Iterable[float], right: Iterable[float]) -> float:
    return sum(map(mul, left, right))


def fitted(lessons: list[Lesson], rough: Weights) -> Weights:
    """Newton's method, with the curvature held at its upper bound so that every step gains."""
    start = [weight / SCALE for phase in zip(*rough.values(), strict=True) for weight in phase]
    columns = [array("d", column) for column in zip(*lessons, strict=True)]
    curvature = [
        [dot(one, other) / 4 + PULL * (one is other) for other in columns] for one in columns
    ]
    weights = start
    for _ in range(ITERATIONS):
        surprises = [1 / (1 + math.exp(dot(weights, row))) for row in lessons]
        slope = [
            dot(column, surprises) - PULL * (weight - first)
            for column, weight, first in zip(columns, weights, start, strict=True)
        ]
        weights = [sum(pair) for pair in zip(weights, solved(curvature, slope), strict=True)]
    whole = [round(SCALE * weight) for weight in weights]
    return {name: (whole[index], whole[index + len(rough)]) for index, name in enumerate(rough)}


def solved(matrix: list[list[float]], values: list[float]) -> list[float]:
    """Gauss-Jordan elimination. A positive definite matrix needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, values, strict=True)]
    for index, pivot in enumerate(rows):
        pivot[:] = [entry / pivot[index] for entry in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [entry - row[index] * part for entry, part in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def write(weights_by_turn: dict[int, Weights], path: Path) -> None:
    lines = [f'"""{shipped.__doc__}"""', "", "WEIGHTS = {"]
    for turn, weights in weights_by_turn.items():
        entries = (f'        "{name}": {pair},' for name, pair in weights.items())
        lines += [f"    {turn}: {{", *entries, "    },"]
    path.write_text("\n".join([*lines, "}", ""]), encoding="ascii", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the hint's weights, on every core.")
    parser.add_argument("--shuffles", type=int, help="use only so many, for a trial")
    parser.add_argument("--output", type=Path, default=Path(shipped.__file__))
    arguments = parser.parse_args()
    weights = {}
    with ProcessPoolExecutor() as pool:
        for turn, numbers in SHUFFLES.items():
            numbers = numbers[: arguments.shuffles]
            games = pool.map(partial(lessons_of, turn), numbers)
            shown = tqdm(games, f"Turn {turn}", len(numbers), disable=None)
            weights[turn] = fitted([row for rows in shown for row in rows], rough_weights(turn))
    write(weights, arguments.output)


if __name__ == "__main__":
    main()
