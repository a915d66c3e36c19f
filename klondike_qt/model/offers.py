"""What the player is offered to do next."""

from ..narration import status
from ..narration.text import tr
from .activity import Offer
from .game import GameModel
from .status import GameStatus


def current_offer(model: GameModel) -> Offer | None:
    if offer := model.activity.offer():
        return offer
    new = {"new": tr("New game")}
    if model.status is GameStatus.WON:
        return Offer(status.result(model.game, model.settings.show_score), new)
    if model.status is GameStatus.STUCK:
        ways_out = {"undo": tr("Undo", "toolbar"), "restart": tr("Restart")}
        return Offer(tr("You are stuck: no move leads forward."), ways_out | new)
    if model.status is GameStatus.CAN_FINISH:
        return Offer(tr("All cards are face up."), {"finish": tr("Auto-finish")})
    return None
