"""What a player does with cards. Keys, mouse and assistive tools all come through here."""

from dataclasses import replace
from itertools import takewhile

from ..engine import DRAW, Card, Move, Pile, refusal
from ..engine.cards import Cards
from ..engine.events import Played
from ..engine.finish import finishing_moves
from ..engine.history import History
from ..engine.position import COLUMNS, FOUNDATIONS, Place
from ..engine.rules import moving_cards
from ..engine.shortcuts import aimed_at, best_move, best_move_at, safe_moves
from ..engine.stock import draws_ahead, draws_to, draws_until, waste_moves
from ..narration import places, refusals, stock
from ..narration.message import Line, Message, refused
from ..narration.text import tr
from ..storage.looks import MarkStyle
from .cursor import Cursor
from .game import GameModel
from .status import GameStatus


class Hand:
    def __init__(self, model: GameModel) -> None:
        self._model = model
        self.cursor = Cursor(model)
        self._warned_of_burying: History | None = None

    def destinations(self) -> list[Pile]:
        """Where the picked-up card, or some part of its run, may be put."""
        model = self._model
        return [
            pile
            for pile in (FOUNDATIONS + COLUMNS if model.held else ())
            if refusal(model.position, self._move_to(pile), model.rules) is None
        ]

    def has_best_place(self, place: Place) -> bool:
        model = self._model
        return best_move_at(model.position, place, model.rules, must_gain=True) is not None

    def takes_more_than_held(self, pile: Pile) -> bool:
        """Whether cards under the picked-up one would go along to this destination."""
        held = self._model.held
        return held is not None and len(self._cards_to(pile)) > held.depth + 1

    def draw(self) -> None:
        self._model.play(DRAW, Pile.WASTE)

    def draw_until(self) -> None:
        """Draw to the card that a hint or Find named, or else to the next one that fits."""
        model = self._model
        position, rules, sought = model.position, model.rules, model.selection.sought
        if sought:
            events = draws_to(position, rules, sought)
        else:
            events = draws_until(position, rules, lambda after: waste_moves(after, rules))
        if not rules.draws_are_free and (not events or any(event.recycled for event in events)):
            events = () if sought else self._draws_to_last_unseen()
        if not events:
            model.say(stock.nothing_to_draw_to(model.game, sought, model.speech))
        elif self._would_bury and self._warned_of_burying is not model.history:
            self._warned_of_burying = model.history
            model.say(stock.would_bury(position, rules, model.speech))
        else:
            model.draw(len(events))

    def _draws_to_last_unseen(self) -> tuple[Played, ...]:
        """That no card of this pass fits may be told only once they have all been seen."""
        model = self._model
        ahead = draws_ahead(model.position, model.rules)
        events = list(takewhile(lambda event: not event.recycled, ahead))
        while events and events[-1].after.waste[-1] in model.game.seen:
            events.pop()
        return tuple(events)

    @property
    def _would_bury(self) -> bool:
        """Whether drawing passes a card that fits and may not come again, against no hint."""
        model = self._model
        is_hinted = model.selection.hint and model.selection.hint.move == DRAW
        is_costly = not (model.rules.draws_are_free or is_hinted)
        return is_costly and bool(waste_moves(model.position, model.rules))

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
        if _is_covered(place):
            model.focus_on(place, refusals.covered(place, card, model.speech))
        else:
            message = places.picked_up(model.position, place, model.speech)
            model.select(model.selection.holding(place), message)

    def put_on(self, pile: Pile) -> None:
        held = self._model.held
        if held is None or held.pile is pile:
            self.put_back()
        elif why := self._why_not(pile):
            self._model.say(why)
        else:
            self._model.play(self._move_to(pile))

    def put_back(self) -> None:
        model = self._model
        if held := model.held:
            model.select(model.selection.focused_on(held).empty_handed(), places.put_back())
        elif model.selection.hint:
            cleared = replace(model.selection, hint=None, sought=None)
            model.select(cleared, Message.of(tr("Hint cleared.")))
        else:
            model.say(Message.of(tr("Nothing is picked up.")))

    def drop_on(self, pile: Pile) -> None:
        """As `put_on`, but a refused card goes back, as one let go by the mouse does."""
        model = self._model
        if model.held is None or model.held.pile is pile:
            model.select(model.selection.empty_handed(), places.put_back())
        elif why := self._why_not(pile):
            model.select(model.selection.empty_handed(), why)
        else:
            model.play(self._move_to(pile))

    def drop_dragged_on(self, pile: Pile) -> None:
        """As `drop_on`, but no card moves that was not lifted."""
        model = self._model
        if model.held and pile in self.destinations() and self.takes_more_than_held(pile):
            why = refusals.more_than_dragged(model.held, self._cards_to(pile), model.speech)
            model.select(model.selection.empty_handed(), why)
        else:
            self.drop_on(pile)

    def drop_or_pick_up(self, place: Place) -> None:
        """With quiet marks, a click on a card that cannot take the held one is a change of mind."""
        model = self._model
        can_be_held = model.position.card_at(place) and not _is_covered(place)
        # A second slip would take a card off its foundation.
        can_be_held = can_be_held and not place.pile.is_foundation
        is_quiet = model.settings.marks is MarkStyle.QUIET
        if is_quiet and can_be_held and place.pile not in self.destinations():
            self.pick_up(place)
        else:
            self.drop_on(place.pile)

    def pile_key(self, pile: Pile) -> None:
        if self._model.held:
            self.put_on(pile)
        else:
            self.cursor.go(Place(pile))

    def foundations_key(self) -> None:
        held = self._model.held
        if held is None:
            self.cursor.next_foundation()
        elif held.pile.is_foundation:
            self._send_up(held)
        else:
            # Of a run, it is the top card that goes up.
            self.put_on(aimed_at(self._model.position, Place(held.pile), FOUNDATIONS[0]).target)

    def to_foundation(self) -> None:
        self._send_up(self._model.held or self._model.focus)

    def enter(self) -> None:
        model = self._model
        if hinted := model.selection.armed_move:
            to_waste = hinted == DRAW and model.focus.pile is not Pile.STOCK
            model.play(hinted, Pile.WASTE if to_waste else hinted.source)
        elif model.held and model.held.pile != model.focus.pile:
            self.press(model.focus)
        else:
            self.play_best(model.focus)

    def play_best(self, place: Place, must_gain: bool = False) -> None:
        model = self._model
        if place.pile is Pile.STOCK:
            self.press(place)
        elif card := self._card_at(place):
            if move := best_move_at(model.position, place, model.rules, must_gain):
                model.play(move, place.pile)
            else:
                why = refusals.no_best_place(model.game, place, card, model.speech)
                model.select(model.selection.focused_on(place).empty_handed(), why)

    def finish(self) -> None:
        """Auto-finish, or before that is on offer, send up the safe cards."""
        model = self._model
        if model.status is GameStatus.CAN_FINISH:
            model.send_up(finishing_moves(model.position, model.rules))
        elif moves := safe_moves(model.position):
            model.send_up(moves)
        else:
            text = tr("No card is safe to send to the foundations.")
            model.say(refused(Line(text, tr("No card is safe to send up", "braille"))))

    def _move_to(self, pile: Pile) -> Move:
        assert self._model.held
        return aimed_at(self._model.position, self._model.held, pile)

    def _cards_to(self, pile: Pile) -> Cards:
        return moving_cards(self._model.position, self._move_to(pile), self._model.rules)

    def _why_not(self, pile: Pile) -> Message | None:
        """Why the held card cannot be put there."""
        model, move = self._model, self._move_to(pile)
        if model.held and (reason := refusal(model.position, move, model.rules)):
            return refusals.not_there(model.game, model.held, pile, reason, model.speech)
        return None

    def _send_up(self, place: Place) -> None:
        model = self._model
        if not (card := self._card_at(place)):
            return
        move = best_move(model.position, place.pile, card, model.rules)
        if move and move.target.is_foundation:
            model.play(move, place.pile)
        else:
            model.say(refusals.no_foundation(model.position, place, card, model.speech))

    def _card_at(self, place: Place) -> Card | None:
        """The card, or else the player is told that there is none."""
        model = self._model
        card = model.position.card_at(place)
        if card is None:
            model.focus_on(place, refused(tr("There is no card here.")).concerning(place))
        return card


def _is_covered(place: Place) -> bool:
    return place.pile is Pile.WASTE and place.depth > 0
