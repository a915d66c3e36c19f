"""The coach's lessons: each one's name and principle."""

from ..solver.reviewing.lessons import Lesson
from .text import tr


def name(lesson: Lesson) -> str:
    return {
        Lesson.HOME_TOO_EARLY: tr("Sent up too early"),
        Lesson.ONE_PARENT: tr("Two cards, one place"),
        Lesson.WRONG_KING: tr("The wrong king"),
        Lesson.COLUMN_CARD_FIRST: tr("Column cards first"),
        Lesson.STOCK_ORDER: tr("The order of the stock"),
        Lesson.TOO_SOON: tr("The right move too soon"),
        Lesson.LOOK_FIRST: tr("Look before you play"),
    }[lesson]


def principle(lesson: Lesson) -> str:
    return {
        Lesson.HOME_TOO_EARLY: tr(
            "Keep a card off the foundation while another card may need to lie on it."
        ),
        Lesson.ONE_PARENT: tr(
            "When two column cards fit one place, move the one that covers more cards."
        ),
        Lesson.WRONG_KING: tr("Keep an empty column for a king that helps to turn up a card."),
        Lesson.COLUMN_CARD_FIRST: tr(
            "Do not give a stock card the place that a column card is waiting for."
        ),
        Lesson.STOCK_ORDER: tr(
            "In Turn 3, taking a card changes which later cards come up, so get those you need "
            "first."
        ),
        Lesson.TOO_SOON: tr("Leave a card in the stock until playing it helps to turn up a card."),
        Lesson.LOOK_FIRST: tr("Look through the whole stock before you play a card from it."),
    }[lesson]
