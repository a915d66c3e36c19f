"""What the board is being used for: play, which is saved, or something that leaves play alone."""

from typing import NamedTuple

from ..engine import Move, Position
from ..engine.position import Place
from ..narration.message import Message, refused
from ..narration.text import tr
from ..storage.saved_games import SavedGames
from .mode import CARDS_MOVE, Mode
from .update import Cause, Update


class Offer(NamedTuple):
    """Words that stay in sight, the commands that go with them by name, and their buttons' text.

    Without words, the buttons lie in the message bar.
    """

    text: str
    buttons: dict[str, str]
    about: tuple[Place, ...] = ()
    # Whether those cards are a move not to make.
    is_warning: bool = False
    # The command of the button that stands out, if not the first. Empty for none.
    main: str | None = None


class Activity:
    """As it stands, this is play. The tutorial, practice and the review change what they need."""

    games: SavedGames
    mode = Mode.PLAY
    shows_face_down_cards = False

    @property
    def awaits_a_move(self) -> bool:
        return self.mode in CARDS_MOVE

    def objection(self, cause: Cause, position: Position) -> Message | None:
        """Why the cards may not go to this position."""
        return None

    def refusal(self) -> Message:
        """For a command that does not apply here."""
        return refused(tr("That works only in a game of your own."))

    def hint(self) -> list[Move] | Message | None:
        """What takes the place of the solver's hint, whose move might meet an objection."""
        return None

    def comment_on(self, update: Update) -> Update:
        return update

    def offer(self) -> Offer | None:
        return None
