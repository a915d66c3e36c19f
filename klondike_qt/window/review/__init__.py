"""Internal: what the review's commands do. Loaded when the first one is used."""

from collections.abc import Callable

from ...model.review import GameReview, open_review
from ...narration.message import refused
from ...narration.text import tr
from ...storage.game import Game
from ..dialogs.base import Dialog
from ..dialogs.lists import offer
from ..services import Services
from .panels import ReviewPanels, listed_range


def show(services: Services, game: Game) -> None:
    """Review the game in play, or a recent one."""
    if not services.window.findChild(ReviewPanels):
        ReviewPanels(services)
    open_review(services.model, services.adviser, services.dealer, game)


def toggle(services: Services) -> None:
    if isinstance(services.model.activity, GameReview):
        services.model.end_activity()
    else:
        show(services, services.model.saved_games.game)


def in_review(services: Services, action: Callable[[GameReview], None]) -> None:
    model = services.model
    if isinstance(model.activity, GameReview):
        action(model.activity)
    else:
        text = tr("That is for the review of a game, which {review} opens.")
        model.say(refused(model.speech.with_keys(text)))


def list_moves(services: Services, review: GameReview) -> None:
    indexes = listed_range(review)
    dialog, rows = Dialog(services, tr("Moves of this game")), list(map(review.row, indexes))
    listed = dialog.add_list(dialog.windowTitle(), rows)
    listed.setCurrentRow(indexes.index(review.index))
    offer(dialog, listed, tr("&Show"), lambda row: review.go(indexes[row]))
    dialog.present(listed, 70, 20)
