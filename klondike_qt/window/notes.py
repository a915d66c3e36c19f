"""What is said in large type on the felt: a refusal or a notice, and what is on offer."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ..board.magnifier import Magnifier
from ..board.view import BoardView
from ..engine.position import Place
from ..model.activity import Offer
from ..model.offers import current_offer
from ..model.update import Update
from ..narration.message import Kind, Message
from .services import Services

if TYPE_CHECKING:
    from PySide6.QtWidgets import QPushButton

    from .note_panel import NotePanel

_NOTHING = Offer("", {})


class Notes(QObject):
    """A message stays until the next action, and an offer for as long as it holds."""

    focus_orphaned = Signal()

    def __init__(self, services: Services, view: BoardView, magnifier: Magnifier) -> None:
        super().__init__(view)
        self._services, self._view, self._magnifier = services, view, magnifier
        self._message: Message | None = None
        self._spoken_of: tuple[Place, ...] = ()
        self._note = _NOTHING
        self._closed: Offer | None = None
        self._is_hidden = False
        self.panel: NotePanel | None = None
        view.fitted.connect(self.refresh)

    @property
    def text(self) -> str:
        return self._note.text

    @property
    def buttons(self) -> "list[QPushButton]":
        return self.panel.buttons if self.panel else []

    def without_what_is_shown(self, message: Message) -> str:
        """The rest of a message, so that nothing is printed twice."""
        rest = message.printed
        for paragraph in self.text.splitlines():
            rest = "" if message is self._message else rest.replace(paragraph, "")
        return " ".join(rest.split())

    def present(self, update: Update) -> None:
        message = update.message
        is_large = message and message.kind in (Kind.REFUSAL, Kind.NOTICE, Kind.OFFER)
        is_hint = message and message.kind is Kind.HINT
        self._message = message if is_large or (is_hint and self._view.hides_bold_move) else None
        self._spoken_of = message.about if message else ()
        if update.cards_moved:
            self._closed = None
        self.refresh()

    def set_hidden(self, is_hidden: bool) -> None:
        """While something else covers the table."""
        self._is_hidden = is_hidden
        self.refresh()

    def close(self) -> bool:
        """Puts away a note that lies over cards, until they move. Whether there was one."""
        if not (self.panel and self.panel.covers_cards):
            return False
        self._message, self._closed = None, self._offer()
        self.refresh()
        return True

    def refresh(self) -> None:
        message, offer = self._message, self._offer()
        self._note = note = _NOTHING if offer == self._closed else offer
        scanned = message.printed if message and message.kind is Kind.OFFER else ""
        if message and scanned not in note.buttons.values():
            said = message.printed
            text = said if note.text in said else f"{said}\n{note.text}"
            buttons = note.buttons | dict(message.buttons)
            self._note = note = Offer(text, buttons, message.about or note.about)
        if self._is_hidden:
            self._note = note = _NOTHING
        is_refusal = message is not None and message.kind is Kind.REFUSAL
        # What an offer asks the player to move gets no cross, even beside a refusal.
        about = self._spoken_of or note.about or (() if self._is_hidden else offer.about)
        self._view.board_scene.point_out(
            about, is_refusal if about != offer.about else offer.is_warning
        )
        if self.panel is None and note != _NOTHING and self._view.is_painted:
            from .note_panel import NotePanel

            self.panel = NotePanel(self._view, self._magnifier, self._services.run, self.close)
            self.panel.focus_orphaned.connect(self.focus_orphaned)
        if self.panel:
            self.panel.present(note, is_refusal, self._services.model.focus, scanned)

    def _offer(self) -> Offer:
        services = self._services
        # Beside the large card, the way back would pass for the button that closes it.
        leads_back = services.dealer.offers_way_back and self._magnifier.isHidden()
        return current_offer(services.model, leads_back) or _NOTHING
