"""The list of moves: those that can be made now, or in a review those that were."""

from ...model.mode import Mode
from ...narration.text import tr
from ..services import Services
from . import planning
from .base import Dialog
from .lists import offer


def show(services: Services) -> None:
    if services.model.mode is not Mode.REVIEW:
        planning.moves(services)
        return
    review = services.reviews.current
    indexes = review.listed()
    dialog, rows = Dialog(services, tr("Moves of this game")), list(map(review.row, indexes))
    listed = dialog.add_list(dialog.windowTitle(), rows)
    listed.setCurrentRow(indexes.index(review.listed_index))
    offer(dialog, listed, tr("&Show"), lambda row: review.go(indexes[row]))
    dialog.present(listed, 70, 20)
