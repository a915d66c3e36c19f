"""Plays turned into real moves, with the draws and the shifts of runs put back in."""

from collections.abc import Iterable

from ...engine import DRAW, STANDARD_RULES, Card, Move, Pile, Position, Rules, play
from ...engine.position import COLUMNS, FOUNDATIONS
from ...engine.rules import column_refusal, foundation_refusal
from .bits import CARD
from .puzzle import TO_EMPTY_COLUMN, TO_HOME, Play


class Transcript:
    """A growing list of moves. Each one goes through the real rules as it is added."""

    def __init__(self, position: Position, rules: Rules = STANDARD_RULES) -> None:
        self.position = position
        self.rules = rules
        self.moves: list[Move] = []

    def extend(self, plays: Iterable[Play]) -> None:
        for card, target in plays:
            if target == TO_EMPTY_COLUMN:
                empty = next(pile for pile in COLUMNS if not self.position.face_up(pile))
                self._make(Move(self._bring_to_hand(CARD[card]), empty))
            else:
                self.add(CARD[card], target == TO_HOME)

    def draw(self) -> None:
        self._make(DRAW)

    def add(self, card: Card, goes_home: bool) -> None:
        source = self._bring_to_hand(card)
        if goes_home:
            run = self.position.face_up(source)
            if run[-1] != card:
                self._make(Move(source, self._column_for(run[run.index(card) + 1])))
            self._make(Move(source, self._foundation_for(card)))
        else:
            self._make(Move(source, self._column_for(card)))

    def _make(self, move: Move) -> None:
        before = self.position
        self.position = play(before, move, self.rules)
        self.rules = self.rules.after(before, move)
        self.moves.append(move)

    def _bring_to_hand(self, card: Card) -> Pile:
        for pile, column in zip(COLUMNS, self.position.tableau, strict=True):
            if card in column.up:
                return pile
        for pile, cards in zip(FOUNDATIONS, self.position.foundations, strict=True):
            if card in cards:
                return pile
        # The rest of this pass and one whole pass show every card that can be reached.
        for _ in range(2 * len(self.position.stock + self.position.waste) + 1):
            if self.position.waste[-1:] == (card,):
                return Pile.WASTE
            self.draw()
        raise AssertionError(f"{card} is out of reach")

    def _column_for(self, card: Card) -> Pile:
        """A column that takes the card. Of two parents, cover the one that will go home later."""
        heights = {cards[0].suit: len(cards) for cards in self.position.foundations if cards}
        return min(
            (heights.get(run[-1].suit, 0) if run else 0, pile)
            for pile, (_, run) in zip(COLUMNS, self.position.tableau, strict=True)
            if not column_refusal(card, run[-1] if run else None)
        )[1]

    def _foundation_for(self, card: Card) -> Pile:
        return next(
            pile
            for pile, cards in zip(FOUNDATIONS, self.position.foundations, strict=True)
            if not foundation_refusal(card, cards[-1] if cards else None)
        )
