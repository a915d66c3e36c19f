"""A casual player, and the lessons and tips as rules that can be added to it.

It makes any natural move at random, and otherwise draws. A rule only makes a move wait: when a
whole pass through the stock has offered nothing else, the first waiting move is made after all.
So it plays only by rules under which drawing is free.
"""

from random import Random

from klondike_qt.engine import DRAW, STANDARD_RULES, Pile, play, refusal
from klondike_qt.engine.cards import DECK, KING
from klondike_qt.engine.rules import moving_cards
from klondike_qt.solver.core.bits import BIT, mask, safe_cards
from klondike_qt.solver.practice.natural import KIND, KIND_BELOW, natural_moves
from klondike_qt.solver.reviewing.lessons import Lesson


class Pupil:
    def __init__(self, position, seed, habits=(), rules=STANDARD_RULES):
        self.position, self.rules, self._habits = position, rules, habits
        self._chance = Random(seed).random
        self.seen = set(DECK if looks_first in habits else position.waste)

    def moves(self):
        """Plays until the game is won or no natural move is left."""
        while not self.position.is_won:
            found = self._next_moves(self._habits) or self._next_moves(())
            if not found:
                return
            yield from found

    def wins(self):
        for _ in self.moves():
            pass
        return self.position.is_won

    def _next_moves(self, habits):
        """The draws to the next move that no habit holds back, and that move. They are made."""
        start, moves, met = self.position, [], set()
        while (place := len(self.position.waste)) not in met:
            met.add(place)
            natural = natural_moves(self.position, self.rules)
            ready = [move for move in natural if not any(waits(self, move) for waits in habits)]
            if not ready and refusal(self.position, DRAW, self.rules):
                break
            moves.append(ready[int(self._chance() * len(ready))] if ready else DRAW)
            self.position = play(self.position, moves[-1], self.rules)
            if ready:
                return moves
            self.seen.update(self.position.waste[-3:])
        self.position = start
        return []

    def card(self, move):
        return moving_cards(self.position, move, self.rules)[0]

    def hidden_under(self, move):
        """The face-down cards of the move's column, if it turns one up."""
        if move.source is Pile.WASTE:
            return 0
        down, up = self.position.tableau[move.source.number - 1]
        return len(down) if self.card(move) == up[0] else 0

    def covers(self):
        return [up[0] for down, up in self.position.tableau if down]

    def in_reach(self):
        """The seen cards that drawing brings to the top."""
        turn, _, stock, waste, _ = self.position
        cards = waste + stock
        reached = cards[(len(waste) or turn) - 1 :: turn] + cards[turn - 1 :: turn] + cards[-1:]
        return self.seen.intersection(reached)

    def helps(self, card):
        """Whether a covering card could lie on it, at once or by way of seen stock cards."""
        covers = {KIND[cover] for cover in self.covers()}
        links = {KIND[each]: each for each in self.in_reach()}
        while card and KIND_BELOW[card] not in covers:
            card = links.get(KIND_BELOW[card])
        return bool(card)

    def helpful_stock_cards(self):
        tops = {KIND_BELOW[up[-1]] for _, up in self.position.tableau if up}
        has_room = not all(up for _, up in self.position.tableau)
        return {
            card
            for card in self.in_reach()
            if (KIND[card] in tops or (has_room and card.rank == KING)) and self.helps(card)
        }


def _builds_from_waste(move):
    return move.source is Pile.WASTE and move.target.is_column


def keeps_cards_to_build_on(pupil, move):
    if not move.target.is_foundation or pupil.hidden_under(move):
        return False
    return not BIT[pupil.card(move)] & safe_cards(sum(map(mask, pupil.position.foundations)))


def frees_the_most(pupil, move):
    if not (move.source.is_column and move.target.is_column):
        return False
    kind, hidden = KIND[pupil.card(move)], pupil.hidden_under(move)
    return any(len(down) > hidden and KIND[up[0]] == kind for down, up in pupil.position.tableau)


def chooses_the_king(pupil, move):
    """A king waits for one that covers more, and leaves the last empty column unless it helps."""
    king, tableau, hidden = pupil.card(move), pupil.position.tableau, pupil.hidden_under(move)
    if king.rank != KING or not move.target.is_column:
        return False
    if any(len(down) > hidden and up[0].rank == KING for down, up in tableau):
        return True
    takes_a_run = any(KIND[up[0]] == KIND_BELOW[king] for _, up in tableau if up)
    is_last_room = sum(not up for _, up in tableau) == 1
    return is_last_room and not (hidden or takes_a_run or pupil.helps(king))


def puts_column_cards_first(pupil, move):
    heads = (KIND[up[0]] for _, up in pupil.position.tableau if up and up[0].rank != KING)
    return _builds_from_waste(move) and KIND[pupil.card(move)] in heads


def minds_the_order(pupil, move):
    """A waste card waits if taking it puts a seen card that fits out of the next pass."""
    turn, _, stock, waste, _ = position = pupil.position
    if move.source is not Pile.WASTE or turn == 1:
        return False
    with_it, without = waste + stock, waste[:-1] + stock
    lost = {*with_it[2::3], with_it[-1]} - {*without[2::3], *without[-1:], waste[-1]}
    on_top = (position._replace(waste=(card,)) for card in lost & pupil.seen)
    return any(each.source is Pile.WASTE for it in on_top for each in natural_moves(it))


def waits_until_it_helps(pupil, move):
    return _builds_from_waste(move) and not pupil.helps(pupil.card(move))


def looks_first(pupil, move):
    if move.source is not Pile.WASTE:
        return False
    helpful = pupil.helpful_stock_cards()
    return bool(helpful) and pupil.card(move) not in helpful


def turns_up_first(pupil, move):
    most = max(map(pupil.hidden_under, natural_moves(pupil.position, pupil.rules)))
    return pupil.hidden_under(move) < most


def empties_only_for_a_king(pupil, move):
    if not (move.source.is_column and move.target.is_column) or pupil.hidden_under(move):
        return False
    return not any(card.rank == KING for card in (*pupil.covers(), *pupil.in_reach()))


def keeps_room_for_a_turn_up(pupil, move):
    fills = move.target.is_column and not pupil.position.top(move.target)
    return fills and bool(pupil.covers()) and not pupil.hidden_under(move)


HABITS = {
    Lesson.HOME_TOO_EARLY: keeps_cards_to_build_on,
    Lesson.ONE_PARENT: frees_the_most,
    Lesson.WRONG_KING: chooses_the_king,
    Lesson.COLUMN_CARD_FIRST: puts_column_cards_first,
    Lesson.STOCK_ORDER: minds_the_order,
    Lesson.TOO_SOON: waits_until_it_helps,
    Lesson.LOOK_FIRST: looks_first,
}
