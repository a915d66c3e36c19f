"""The coach's lessons: each one's name and principle, and how a move went against it."""

from collections.abc import Sequence

from ..engine import DRAW, Move
from ..engine.events import Played
from ..solver.reviewing.lessons import Breach, Lesson, breach_in
from .names import SpeechOptions
from .text import capitalised, tr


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
            "When two cards fit one place, give it to the one that frees more face-down cards."
        ),
        Lesson.WRONG_KING: tr("Keep an empty column for a king that helps to turn up a card."),
        Lesson.COLUMN_CARD_FIRST: tr(
            "Do not give a stock card the place that a column card is waiting for."
        ),
        Lesson.STOCK_ORDER: tr(
            "In Turn 3 each card you take regroups the stock, so keep those you need in reach."
        ),
        Lesson.TOO_SOON: tr("Leave a card in the stock until playing it helps to turn up a card."),
        Lesson.LOOK_FIRST: tr("Look through the stock first, and play the cards that you need."),
    }[lesson]


def told(game: Sequence[Played], instead: Sequence[Move], speech: SpeechOptions) -> list[str]:
    """What the game's last move did wrong, and the lesson of it. Empty if it has none."""
    breach = breach_in(game, instead)
    return [story(breach, speech), taught(breach.lesson)] if breach else []


def taught(lesson: Lesson) -> str:
    text = tr("The lesson is “{name}”. {principle}")
    return text.format(name=name(lesson), principle=principle(lesson))


def story(breach: Breach, speech: SpeechOptions) -> str:
    move = breach.move
    onto = move.before.top(move.move.target)
    cards = {"card": move.cards[0] if move.cards else None, "other": breach.other, "onto": onto}
    names = {role: speech.card(card) for role, card in cards.items() if card}
    return capitalised(_story(breach, concerns_the_target=breach.other == onto).format(**names))


def _story(breach: Breach, concerns_the_target: bool) -> str:
    match breach.lesson:
        case Lesson.HOME_TOO_EARLY if concerns_the_target:
            return tr("{card} went up and shut in {other}, which was wanted back in a column.")
        case Lesson.HOME_TOO_EARLY:
            return tr("{card} went up while {other} still had a use for it in a column.")
        case Lesson.ONE_PARENT:
            return tr("{card} took the place on {onto}, where {other} would have freed more.")
        case Lesson.WRONG_KING:
            return tr("{card} took the empty column, which {other} would have used better.")
        case Lesson.COLUMN_CARD_FIRST:
            return tr("{card} came from the stock and took the place of {other} on {onto}.")
        case Lesson.STOCK_ORDER if breach.move.move == DRAW:
            return tr("After that draw, {other} would not come up when it was needed.")
        case Lesson.STOCK_ORDER:
            return tr("Once {card} had left the stock, {other} would not come up when needed.")
        case Lesson.TOO_SOON if concerns_the_target:
            return tr("{card} could have waited. It buried {other}, which could have gone up.")
        case Lesson.TOO_SOON:
            return tr("{card} could have waited. The card under {other} can be freed without it.")
        # The card that was overlooked may still be unseen, so it is not named.
        case Lesson.LOOK_FIRST if breach.move.move == DRAW:
            return tr("The better play uses a stock card that you had not drawn yet.")
        case Lesson.LOOK_FIRST:
            return tr("You played the {card} before you had seen a more useful stock card.")
