"""The submenu of practice."""

from functools import partial

from ...model.mode import ALWAYS, Mode
from ...narration import lessons
from ...narration.text import tr
from ...solver.reviewing.lessons import Lesson
from ..command import Command, Menu
from ..services import Services


def menu(services: Services) -> Menu:
    model, practice = services.model, services.practice

    def refusal() -> str:
        return model.speech.with_keys(tr("That is for the puzzles, which {practice} opens."))

    in_practice = partial(Command, modes={Mode.PRACTICE}, refusal=refusal)
    by_lesson = (
        Command(
            f"practise_{lesson}",
            #: A menu item that gives the puzzles of one lesson.
            tr("Practise &{number}: {lesson}").format(number=number, lesson=lessons.name(lesson)),
            (),
            partial(practice.start, lesson),
            ALWAYS,
        )
        for number, lesson in enumerate(Lesson, 1)
    )
    return Menu(
        tr("Prac&tice"),
        [
            Command(
                "practice",
                tr("&Practise with puzzles"),
                ("F4",),
                practice.toggle,
                ALWAYS,
                checked=lambda: practice.is_running,
            ),
            in_practice("next_puzzle", tr("&Next puzzle"), ("Shift+N",), practice.next_puzzle),
            in_practice(
                "solution", tr("Show the &solution"), ("Shift+F4",), practice.show_solution
            ),
            None,
            *by_lesson,
        ],
    )
