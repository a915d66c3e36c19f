"""What the player is offered to do next."""

from ..narration import status
from ..narration.text import tr
from .activity import Offer
from .game import GameModel
from .status import GameStatus


def current_offer(model: GameModel, offers_way_back: bool = False) -> Offer | None:
    if offer := model.activity.offer():
        return offer
    review, new = {"review": tr("Review this game")}, {"new": tr("New game")}
    if model.status is GameStatus.WON:
        buttons = new | review | {"copy": tr("Copy result")}
        return Offer(status.result(model.game, model.settings.show_score), buttons)
    if offers_way_back:
        return Offer("", {"back_to_my_game": tr("Back to my game")})
    if model.status is GameStatus.STUCK:
        rewind = {"rewind": tr("Go back to where I could still win")}
        stuck = tr("You are stuck: no move leads forward.")
        return Offer(f"{stuck}\n{model.stakes_text()}".strip(), rewind | review | new)
    if model.status is GameStatus.CAN_FINISH:
        return Offer("", {"finish": tr("Auto-finish")})
    return None
