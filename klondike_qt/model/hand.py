"""What a player does with cards. Keys, mouse and assistive tools all come through here."""

from dataclasses import replace

from ..engine import DRAW, Card, Move, Pile
from ..engine.position import Place
from ..engine.rules import moves_from
from ..engine.shortcuts import best_move, finishing_moves, safe_moves
from ..narration import places, refusals
from ..narration.message import Message, refused
from ..narration.text import tr
from .cursor import Cursor
from .game import GameModel
from .status import GameStatus


class Hand:
    def __init__(self, model: GameModel) -> None:
        self._model = model
        self.cursor = Cursor(model)

    def destinations(self) -> list[Pile]:
        """Where the picked-up card, or some part of its run, may go."""
        held, position = self._model.held, self._model.position
        return [move.target for move in moves_from(position, held.pile)] if held else []

    def has_best_place(self, place: Place) -> bool:
        card = self._model.position.card_at(place)
        return bool(card and best_move(self._model.position, place.pile, card))

    def draw(self) -> None:
        self._model.play(DRAW, Pile.WASTE)

    def press(self, place: Place) -> None:
        """Draw, put down or pick up, whichever this place is good for."""
        if place.pile is Pile.STOCK:
            self._model.play(DRAW, Pile.STOCK)
        elif self._model.held:
            self.put_on(place.pile)
        else:
            self.pick_up(place)

    def pick_up(self, place: Place) -> None:
        model = self._model
        if not (card := self._card_at(place)):
            return
        if place.pile is Pile.WASTE and place.depth:
            model.focus_on(place, refusals.covered(card, model.speech))
        else:
            message = places.picked_up(model.position, place, model.speech)
            model.select(model.selection.holding(place), message)

    def put_on(self, pile: Pile) -> None:
        held = self._model.held
        if held and held.pile != pile:
            self._model.play(Move(held.pile, pile))
        else:
            self.put_back()

    def put_back(self) -> None:
        model = self._model
        if held := model.held:
            model.select(model.selection.focused_on(held).empty_handed(), places.put_back())
        elif model.selection.hint:
            model.select(replace(model.selection, hint=None), Message.of(tr("Hint cleared.")))
        else:
            model.say(Message.of(tr("Nothing is picked up.")))

    def drop_on(self, pile: Pile) -> None:
        """As `put_on`, but a refused card goes back, as one let go by the mouse does."""
        model = self._model
        if model.held and model.held.pile != pile:
            model.play(Move(model.held.pile, pile), lets_go=True)
        else:
            model.select(model.selection.empty_handed(), places.put_back())

    def pile_key(self, pile: Pile) -> None:
        if self._model.held:
            self.put_on(pile)
        else:
            self.cursor.go(Place(pile))

    def foundations_key(self) -> None:
        if held := self._model.held:
            self._send_up(Place(held.pile), follow=True)
        else:
            self.cursor.next_foundation()

    def to_foundation(self) -> None:
        self._send_up(self._model.held or self._model.focus, follow=False)

    def enter(self) -> None:
        model = self._model
        if hinted := model.selection.armed_move:
            to_waste = hinted == DRAW and model.focus.pile is not Pile.STOCK
            model.play(hinted, Pile.WASTE if to_waste else hinted.source)
        elif model.held and model.held.pile != model.focus.pile:
            self.press(model.focus)
        else:
            self.play_best(model.focus)

    def play_best(self, place: Place) -> None:
        model = self._model
        if place.pile is Pile.STOCK:
            self.press(place)
        elif card := self._card_at(place):
            if move := best_move(model.position, place.pile, card):
                model.play(move, place.pile)
            else:
                why = refusals.no_best_place(model.position, place, card, model.speech)
                model.select(model.selection.focused_on(place).empty_handed(), why)

    def finish(self) -> None:
        """Auto-finish, or before that is on offer, send up the safe cards."""
        model = self._model
        choose = finishing_moves if model.status is GameStatus.CAN_FINISH else safe_moves
        if moves := choose(model.position):
            model.send_up(moves)
        else:
            model.say(refused(tr("No card is safe to send to the foundations.")))

    def _send_up(self, place: Place, follow: bool) -> None:
        model = self._model
        if not (card := self._card_at(place)):
            return
        move = best_move(model.position, place.pile, card)
        if place.depth:
            model.say(refusals.covered(card, model.speech))
        elif move and move.target.is_foundation:
            model.play(move, None if follow else place.pile)
        else:
            model.say(refusals.no_foundation(model.position, card, model.speech))

    def _card_at(self, place: Place) -> Card | None:
        """The card, or else the player is told that there is none."""
        model = self._model
        card = model.position.card_at(place)
        if card is None:
            model.focus_on(place, refused(tr("There is no card here.")))
        return card
