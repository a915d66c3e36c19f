import hashlib
import json
import runpy
from collections import Counter
from itertools import islice

import pytest

from klondike_qt.engine import DRAW
from klondike_qt.engine.events import replay
from klondike_qt.paths import RESOURCES
from klondike_qt.solver.practice import puzzles
from klondike_qt.solver.practice.goal import explore, way_to_turn_up
from klondike_qt.solver.practice.natural import natural_moves
from klondike_qt.solver.reviewing.lessons import Lesson
from tests.positions import with_hidden_cards_shuffled
from tests.solver.reference import can_turn_up, ending

ALL = [puzzles.numbered(number) for number in range(1, puzzles.count() + 1)]


def card_moves(puzzle):
    return sum(move != DRAW for move in puzzle.solution)


def test_a_number_always_gives_the_same_puzzle():
    assert hashlib.sha256(puzzles.PATH.read_bytes()).hexdigest()[:16] == "4dfad5437cf245b2"


def test_each_lesson_has_different_puzzles_from_easy_to_hard_in_its_modes():
    assert len({puzzle.position for puzzle in ALL}) == len(ALL) >= 300
    assert list(Counter(puzzle.lesson for puzzle in ALL)) == list(Lesson)
    for lesson in Lesson:
        own = [puzzle for puzzle in ALL if puzzle.lesson is lesson]
        assert own == sorted(own, key=card_moves)
        assert own == ALL[own[0].number - 1 : own[-1].number]
        modes = {3} if lesson is Lesson.STOCK_ORDER else {1, 3}
        assert {puzzle.position.turn for puzzle in own} == modes


def test_every_solution_ends_in_its_only_turn_up_and_every_trap_is_natural_and_final():
    for puzzle in ALL:
        *before, last = replay(puzzle.position, puzzle.solution)
        trap = replay(puzzle.position, puzzle.trap)
        assert last.turned_up, puzzle.number
        assert not any(event.turned_up for event in (*before, *trap)), puzzle.number
        assert all(each.move in (DRAW, *natural_moves(each.before)) for each in trap)
        assert way_to_turn_up(trap[-1].after) is None, puzzle.number


@pytest.mark.parametrize("puzzle", ALL[::24], ids=lambda puzzle: puzzle.number)
def test_a_plain_search_confirms_the_trap_and_no_hidden_card_matters(puzzle):
    assert can_turn_up(replay(puzzle.position, puzzle.trap)[-1].after, 100_000) is False
    assert way_to_turn_up(with_hidden_cards_shuffled(puzzle.position, 1)) == puzzle.solution
    assert not list(islice(explore(puzzle.position), puzzles.MOST_STATES, None))


@pytest.mark.parametrize("turn", [1, 3])
def test_the_search_for_a_turn_up_agrees_with_a_plain_one(turn):
    answers = Counter()
    for seed in range(60):
        position = ending(seed, turn, 30, columns=7)
        if (known := can_turn_up(position, 300)) is not None:
            assert bool(way_to_turn_up(position)) == known, seed
            answers[known] += 1
    assert answers[True] and answers[False]


def test_a_course_begins_in_the_players_mode():
    turns = [ALL[number - 1].position.turn for number in puzzles.course(Lesson.WRONG_KING, 3)]
    assert turns == sorted(turns, reverse=True)
    assert [ALL[number - 1].lesson for number in puzzles.course(None, 3)[:7]] == list(Lesson)


def test_the_script_makes_these_puzzles():
    script = runpy.run_path(str(RESOURCES.parent / "packaging/generate/puzzles.py"))
    for line in puzzles.PATH.read_text().splitlines(keepends=True)[::40]:
        row = json.loads(line)
        found = script["candidates"](row["deal"], row["turn"])
        assert line in [script["line"](name, each) for each in found for name in each.lessons]
