"""The review's submenu."""

from functools import partial

from ...narration.text import tr
from ..command import Command, Menu
from ..services import Services


def menu(services: Services) -> Menu:
    def reviewing() -> bool:
        return not services.model.activity.allows_moves

    back, forward = (partial(_step, services, moves) for moves in (-1, 1))
    return Menu(
        tr("Re&view"),
        [
            Command(
                "review",
                tr("&Review this game"),
                ("Shift+R",),
                partial(_toggle, services),
                checked=reviewing,
            ),
            Command("step_back", tr("Move &before"), (",",), back, True, enabled=reviewing),
            Command("step_forward", tr("&Next move"), (".",), forward, True, enabled=reviewing),
            Command(
                "key_moment",
                tr("The move that &lost the game"),
                ("L",),
                partial(_key_moment, services),
                enabled=reviewing,
            ),
            Command(
                "try_again",
                tr("&Try again from here"),
                ("Ctrl+T",),
                partial(_try_again, services),
                enabled=reviewing,
            ),
        ],
    )


def _toggle(services: Services) -> None:
    from ..review import toggle

    toggle(services)


def _step(services: Services, moves: int) -> None:
    from ..review import in_review

    in_review(services, lambda review: review.go(review.index + moves))


def _key_moment(services: Services) -> None:
    from ..review import in_review

    in_review(services, lambda review: review.go(review.key_moment))


def _try_again(services: Services) -> None:
    from ..review import in_review

    in_review(services, lambda review: review.try_again())
