"""The review's submenu."""

from functools import partial

from ...model.mode import CARDS_SHOWN, TEACHING, Mode
from ...narration.text import tr
from ..command import Command, Menu
from ..services import Services


def menu(services: Services) -> Menu:
    model, reviews = services.model, services.reviews

    def refusal() -> str:
        return model.speech.with_keys(tr("That is for the review of a game, which {review} opens."))

    in_review = partial(Command, modes={Mode.REVIEW}, refusal=refusal)
    step = partial(in_review, repeats=True)
    return Menu(
        tr("Re&view"),
        [
            Command(
                "review",
                tr("&Review this game"),
                ("Shift+R",),
                reviews.toggle,
                # There it would review the game that waits, and so mark that as helped.
                CARDS_SHOWN - TEACHING,
                checked=lambda: model.mode is Mode.REVIEW,
            ),
            step("step_back", tr("Move &before"), (",",), lambda: reviews.current.step(-1)),
            step("step_forward", tr("&Next move"), (".",), lambda: reviews.current.step(1)),
            in_review(
                "key_moment",
                tr("The move that &lost the game"),
                ("L",),
                lambda: reviews.current.go_to_key_moment(),
            ),
            in_review("show_me", tr("&Show me"), ("S",), lambda: reviews.current.show_me()),
            in_review(
                "face_down_cards",
                tr("Show the &face-down cards"),
                ("Shift+F",),
                lambda: reviews.current.toggle_face_down_cards(),
                checked=lambda: model.activity.shows_face_down_cards,
            ),
            in_review(
                "try_again",
                tr("&Try again from here"),
                ("Ctrl+T",),
                lambda: reviews.current.try_again(),
            ),
        ],
    )
