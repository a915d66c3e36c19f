"""Decides where words go: short ones to the message bar, and long ones beside the board."""

from PySide6.QtCore import QObject

from ..board.magnifier import Magnifier
from ..board.view import BoardView
from ..model.activity import Offer
from ..model.offers import current_offer
from ..model.update import Update
from ..narration.message import Kind, Message
from ..narration.text import tr
from ..storage.looks import MarkStyle
from .covers.parts import TableButton
from .message_bar import Tone
from .services import Services
from .stage import NO_NOTE, Stage


class Notes(QObject):
    """A message stays until the next action, and an offer for as long as it holds."""

    def __init__(
        self, services: Services, stage: Stage, view: BoardView, magnifier: Magnifier
    ) -> None:
        super().__init__(view)
        self._services, self._stage, self._view, self._magnifier = services, stage, view, magnifier
        self._last = Message.of()
        self._is_fresh = self._wants_whole = self._is_open = self._is_hidden = False
        # A message with buttons, such as the welcome. It stays until the cards move.
        self._invitation = NO_NOTE
        self._note = NO_NOTE
        # A message that is too long for the bar. It stays while the scan's offers pass.
        self._opened = ""
        self._is_refreshing = False
        view.fitted.connect(self.refresh)
        stage.bar.more_asked.connect(lambda: self.show_whole(not self._is_open))

    @property
    def text(self) -> str:
        """All the pages of what is beside the board."""
        return self._note.text

    @property
    def buttons(self) -> list[TableButton]:
        side = self._stage.side
        return [*(side.buttons.shown if side else []), *self._stage.bar.buttons.shown]

    def present(self, update: Update) -> None:
        message = update.message
        self._is_fresh = message is not None
        self._wants_whole = message is not None and message.is_shown_whole
        # One from before the switches came on would go on naming keys.
        if update.cards_moved or self._services.model.speech.has_only_switches:
            self._invitation = NO_NOTE
        if message:
            self._last, self._stage.bar.text = message, message.printed
            if message.buttons:
                self._invitation = Offer(message.printed, dict(message.buttons))
        self.refresh()

    def set_hidden(self, is_hidden: bool) -> None:
        """While something else covers the table."""
        self._is_hidden = is_hidden
        self.refresh()

    def show_whole(self, is_wanted: bool) -> None:
        """The last message, beside the board, if the bar cannot hold it."""
        self._wants_whole = is_wanted
        self.refresh()

    def close(self) -> bool:
        """Puts away a long message or an invitation. Whether there was one."""
        was_shown = self._is_open or "cancel" in self._note.buttons
        self._invitation = NO_NOTE
        self.show_whole(False)
        return was_shown

    def refresh(self) -> None:
        # Making room for a note fits the board anew, which calls this again.
        if not self._is_refreshing:
            self._is_refreshing = True
            try:
                self._show(NO_NOTE if self._is_hidden else self._offer())
            finally:
                self._is_refreshing = False

    def _show(self, offer: Offer) -> None:
        message, bar = self._last, self._stage.bar
        if is_scanned := self._services.model.speech.has_only_switches:
            # They are in the list of offers.
            offer = offer._replace(buttons={})
        main = next(iter(offer.buttons), "") if offer.main is None else offer.main
        in_bar = {} if offer.text else offer.buttons
        bar.buttons.show(in_bar, main)
        note, rest = offer if offer.text else NO_NOTE, message.printed
        for paragraph in note.text.splitlines():
            rest = rest.replace(paragraph, "")
        rest = " ".join(rest.split())
        # The scan's next offer will take the bar.
        must_leave_bar = is_scanned and message.kind is Kind.ANSWER
        self._is_open = self._wants_whole and (
            must_leave_bar or not bar.holds(rest, in_bar.values())
        )
        if message.kind is not Kind.OFFER:
            self._opened, rest = (rest, "") if self._is_open else ("", rest)
        if self._opened:
            note = note._replace(text=f"{self._opened}\n{note.text}".strip())
        self._note = note
        self._stage.show_note(note, main)
        bar.say(rest, self._tone(), self._view.look, offers_less=self._is_open)
        # What an offer asks the player to move gets no cross, even beside a refusal.
        about = (message.about if self._is_fresh else ()) or offer.about
        is_refusal = self._is_fresh and message.kind is Kind.REFUSAL
        self._view.board_scene.point_out(
            about, is_refusal if about != offer.about else offer.is_warning
        )

    def _tone(self) -> Tone:
        kind = self._last.kind
        if not self._is_fresh or self._services.model.settings.marks is MarkStyle.QUIET:
            return Tone.PLAIN
        if kind is Kind.REFUSAL:
            return Tone.REFUSAL
        return Tone.LOUD if kind in (Kind.HINT, Kind.NOTICE, Kind.OFFER) else Tone.PLAIN

    def _offer(self) -> Offer:
        services = self._services
        # Beside the large card, the way back would pass for the button that closes it.
        leads_back = services.dealer.offers_way_back and self._magnifier.isHidden()
        return current_offer(services.model, leads_back) or self._placed_invitation()

    def _placed_invitation(self) -> Offer:
        """In the bar if it fits there, so that the cards need not make room."""
        invitation, bar = self._invitation, self._stage.bar
        if invitation == NO_NOTE or bar.holds(invitation.text, invitation.buttons.values()):
            # A refusal in large type needs all of the bar.
            return NO_NOTE if self._tone() is Tone.REFUSAL else invitation._replace(text="")
        return invitation._replace(buttons=invitation.buttons | {"cancel": tr("Close")})
