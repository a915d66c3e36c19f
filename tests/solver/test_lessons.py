import pytest

from klondike_qt.engine import deal, parse_move
from klondike_qt.engine.events import replay
from klondike_qt.narration import lessons
from klondike_qt.narration.names import SpeechOptions
from klondike_qt.solver.reviewing.judge import judge_move
from klondike_qt.solver.reviewing.lessons import Lesson, lesson_for
from tests.positions import arranged

# The position, the game up to the mistake, the better play, the lesson, and how it is told.
MISTAKES = [
    (
        arranged("5H", "KD / 4S", foundations=["4H"]),
        *("t1-f1", "t2-t1", Lesson.HOME_TOO_EARLY),
        "5H went up while 4S still had a use for it in a column.",
    ),
    (
        arranged("5C", "KD / 3S", waste="5H", foundations=["4H"]),
        *("w-f1", "f1-t1 t2-t1", Lesson.HOME_TOO_EARLY),
        "5H went up and shut in 4H, which was wanted back in a column.",
    ),
    (
        arranged("9S", "KD / 8H", "KC QC / 8D"),
        *("t2-t1", "t3-t1", Lesson.ONE_PARENT),
        "8H took the place on 9S, where 8D would have freed more.",
    ),
    (
        arranged("", "3C / KH", waste="KS"),
        *("w-t1", "t2-t1", Lesson.WRONG_KING),
        "KS took the empty column, which KH would have used better.",
    ),
    (
        arranged("9S", "KD / 8H", waste="8D"),
        *("w-t1", "t2-t1", Lesson.COLUMN_CARD_FIRST),
        "8D came from the stock and took the place of 8H on 9S.",
    ),
    (
        arranged("TD", "KD / 7C", waste="2C 3C AD 4C 5C 8H JH JD 9S", stock="", turn=3),
        *("d d w-f1", "d d w-t1 d d d w-t1 t2-t1", Lesson.STOCK_ORDER),
        "Once AD had left the stock, 8H would not come up when needed.",
    ),
    (
        arranged("9S", "KD / 7C", waste="2C 8H", stock="3C 4C 5C", turn=3),
        *("d", "w-t1 t2-t1", Lesson.STOCK_ORDER),
        "After that draw, 8H would not come up when it was needed.",
    ),
    (
        arranged("KD / 5H", waste="4S", foundations=["4H"]),
        *("w-t1", "t1-f1", Lesson.TOO_SOON),
        "4S could have waited. It buried 5H, which could have gone up.",
    ),
    (
        arranged("9S", "KD / 4C", "5H", waste="8D"),
        *("w-t1", "t2-t3", Lesson.TOO_SOON),
        "8D could have waited. The card under 4C can be freed without it.",
    ),
    (
        arranged("9S", "KD / 3C", "5S", waste="8D", stock="4H"),
        *("w-t1", "d w-t3 t2-t3", Lesson.LOOK_FIRST),
        "You played the 8D before you had seen a more useful stock card.",
    ),
]
# Each is one of the above, with the cards changed so that the lesson is no longer true.
NO_LESSON = [
    (arranged("5H", "KD / 4S", "5D", foundations=["4H"]), "t1-f1", "t2-t3"),
    (arranged("9S", "KD QC / 8H", "KC / 8D"), "t2-t1", "t3-t1"),
    (arranged("", "3C / KH", "3D / KS"), "t3-t1", "t2-t1"),
    (arranged("9S", "KD / 4C", "5H", "KC / 7S", waste="8D"), "w-t1", "t2-t3"),
]


def game_and_line(position, played, instead):
    return replay(position, map(parse_move, played.split())), list(map(parse_move, instead.split()))


@pytest.mark.parametrize(("position", "played", "instead", "lesson", "story"), MISTAKES)
def test_a_lesson_is_told_with_the_games_cards(position, played, instead, lesson, story):
    game, line = game_and_line(position, played, instead)
    assert lesson_for(game, line) is lesson
    assert lessons.told(game, line, SpeechOptions(short_names=True)) == [
        story,
        f"The lesson is “{lessons.name(lesson)}”. {lessons.principle(lesson)}",
    ]


@pytest.mark.parametrize(("position", "played", "instead"), NO_LESSON)
def test_no_lesson_is_told_that_is_untrue_of_the_cards(position, played, instead):
    assert lessons.told(*game_and_line(position, played, instead), SpeechOptions()) == []


def test_a_card_that_was_drawn_on_an_earlier_pass_was_not_overlooked():
    position = arranged("9S", "KD / 3C", "5S", waste="8D 4H", stock="")
    assert lesson_for(*game_and_line(position, "d d w-t1", "d w-t3 t2-t3")) is Lesson.TOO_SOON


def test_the_verdict_names_the_lesson():
    judged = judge_move(replay(deal(3_000_109, 3), map(parse_move, ["t7-f2", "t7-t2"])))
    assert (judged.blame, judged.lesson) == ("mistake", Lesson.LOOK_FIRST)
