"""Make resources/puzzles.jsonl: `python packaging/generate/puzzles.py`. See docs/lessons.md."""

import json
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from klondike_qt.engine import DRAW, Move, Position, deal, play
from klondike_qt.engine.events import Played, replay
from klondike_qt.engine.position import TURNS
from klondike_qt.solver.practice.goal import explore, way_to_turn_up
from klondike_qt.solver.practice.natural import natural_moves
from klondike_qt.solver.practice.puzzles import MOST_STATES, PATH
from klondike_qt.solver.reviewing.lessons import Lesson, breaches

DEALS = range(600_001, 640_001)
PER_LESSON = 48
MOST_MOVES = 20
MOST_CARD_MOVES = 6
MOST_STATES_AFTER_THE_TRAP = 30
CASUAL_TRIES = 20


class Candidate(NamedTuple):
    lessons: list[Lesson]
    turn: int
    deal: int
    moves: Sequence[Move]
    solution: Sequence[Move]
    trap: Sequence[Move]
    casual_successes: int

    @property
    def difficulty(self) -> tuple[int, int, int]:
        return card_moves(self.solution), -self.casual_successes, len(self.solution)


def card_moves(moves: Sequence[Move]) -> int:
    return sum(move != DRAW for move in moves)


def casual_game(position: Position, chance: Random) -> Iterator[Played]:
    """Any natural move, or else a draw, until two passes have brought none."""
    draws = 0
    while True:
        natural, talon = natural_moves(position), len(position.stock + position.waste)
        if not natural and (not talon or draws > 2 * talon // position.turn + 2):
            return
        move = natural[int(chance.random() * len(natural))] if natural else DRAW
        yield (event := Played(position, move, play(position, move)))
        position, draws = event.after, 0 if natural else draws + 1


def is_small(position: Position) -> bool:
    """Whether all that can be done short of a turn-up can be searched between two keys."""
    return next(islice(explore(position), MOST_STATES, None), None) is None


def is_dead_end(position: Position) -> bool:
    """No card can be turned up, and so little is left that a plain search can confirm it."""
    for count, (_, turns_up) in enumerate(explore(position)):
        if turns_up or count == MOST_STATES_AFTER_THE_TRAP:
            return False
    return True


def tried(position: Position) -> list[Played]:
    return [Played(position, move, play(position, move)) for move in natural_moves(position)]


def candidates(number: int, turn: int) -> Iterator[Candidate]:
    """From a casual game's last turn-up on, each natural move that makes another impossible."""
    game = list(casual_game(deal(number, turn), Random(number)))
    if not game or not any(down for down, _ in game[-1].after.tableau):
        return
    first = max((count for count, event in enumerate(game, 1) if event.turned_up), default=0)
    for index in range(len(game) - 1, first - 1, -1):
        if game[index].move == DRAW:
            continue
        position = game[index].before
        slips = [each for each in tried(position) if not each.turned_up and is_dead_end(each.after)]
        if not slips:
            return
        if not is_dead_end(position) and is_small(position) and (way := way_to_turn_up(position)):
            for slip in slips:
                yield from _puzzle(number, [*game[:index], slip], first, way)


def _puzzle(
    number: int, game: list[Played], first: int, way: Sequence[Move]
) -> Iterator[Candidate]:
    """It begins at the slip, or if a turn-up is ready there, at the last place where none was."""
    slip, starts = game[-1], range(len(game) - 1, first - 1, -1)
    unready = (at for at in starts if not any(each.turned_up for each in tried(game[at].before)))
    if (start := next(unready, None)) is None or not is_small(position := game[start].before):
        return
    solution, moves = way_to_turn_up(position) or (), [event.move for event in game]
    if not 2 <= card_moves(solution) <= MOST_CARD_MOVES or len(solution) > MOST_MOVES:
        return
    assert replay(position, solution)[-1].turned_up
    tries = (casual_game(position, Random(seed)) for seed in range(CASUAL_TRIES))
    successes = sum(any(event.turned_up for event in each) for each in tries)
    # To somebody who has just sat down to the puzzle, the stock is unseen.
    found = (next(breaches(slip, way, set(unseen)), None) for unseen in ((), slip.before.stock))
    lessons = [breach.lesson for breach in found if breach]
    if successes <= CASUAL_TRIES * 0.6:
        turn, trap = position.turn, moves[start:]
        yield Candidate(lessons, turn, number, moves[:start], solution, trap, successes)


def chosen() -> dict[Lesson, list[Candidate]]:
    """The first that are found, one at most from a game, and half of a lesson's from each mode."""
    found: dict[Lesson, list[Candidate]] = {lesson: [] for lesson in Lesson}

    def has_room(lesson: Lesson, turn: int) -> bool:
        share = PER_LESSON if lesson is Lesson.STOCK_ORDER else PER_LESSON // len(TURNS)
        return sum(each.turn == turn for each in found[lesson]) < share

    for number in tqdm(DEALS, disable=None):
        for turn in TURNS:
            offers = ((name, each) for each in candidates(number, turn) for name in each.lessons)
            if taken := next((offer for offer in offers if has_room(offer[0], turn)), None):
                found[taken[0]].append(taken[1])
        if all(len(each) == PER_LESSON for each in found.values()):
            break
    return found


def line(lesson: Lesson, puzzle: Candidate) -> str:
    moves = {"solution": puzzle.solution, "trap": puzzle.trap, "moves": puzzle.moves}
    texts = {name: " ".join(map(str, each)) for name, each in moves.items()}
    return json.dumps({"lesson": lesson, "turn": puzzle.turn, "deal": puzzle.deal} | texts) + "\n"


def main() -> None:
    if PATH.exists():
        sys.exit(f"{PATH} is frozen: a puzzle's number always gives the same puzzle.")
    lines = (
        line(lesson, puzzle)
        for lesson, puzzles in chosen().items()
        for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
    )
    PATH.write_bytes("".join(lines).encode())


if __name__ == "__main__":
    main()
