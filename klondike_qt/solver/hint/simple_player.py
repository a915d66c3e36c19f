"""A player of habit, quick enough to play every deal many times over.

It turns up a card if it can, or else sends one home, or else empties a column, or else draws until
a card fits. It never looks ahead, splits a run or takes a card back, and only kings start columns.
"""

from collections.abc import Iterator
from random import Random

from ...engine import Position, Rules
from ..core.bits import BIT, KINGS, RANK, each, foundation_sets, mask, next_in_suit, with_twins
from ..core.puzzle import TO_COLUMN, TO_HOME, Play

# How often it draws past a card that fits. This is what makes one try differ from the next.
_OVERLOOKS = 0.25
_RECYCLES_BEFORE_GIVING_UP = 2


class SimplePlayer:
    """Plays one game. Cards are bits. A run's top is its lowest card, and its head its highest."""

    def __init__(self, position: Position, rules: Rules, chance: Random) -> None:
        self._chance = chance.random
        self._turn = position.turn
        self._recycles_left = rules.recycles_left
        self._talon = [BIT[card] for card in position.waste + position.stock]
        self._waste_size = len(position.waste)
        self._wanted, _, _ = foundation_sets(sum(map(mask, position.foundations)))
        self._face_down = [[BIT[card] for card in column.down] for column in position.tableau]
        self._runs = [0] * len(position.tableau)
        self._column_of: dict[int, int] = {}
        self._tops = self._heads = self._covers = 0
        for index, column in enumerate(position.tableau):
            if column.up:
                self._lay(mask(column.up), index)

    def wins(self) -> bool:
        for _ in self.plays():
            pass
        return not self._wanted

    def plays(self) -> Iterator[Play]:
        """Play until the game is won or given up."""
        while self._wanted:
            fits = with_twins(self._tops) >> RANK | (0 if all(self._runs) else KINGS)
            if cards := fits & self._covers:
                card = self._any_of(cards)
                cards = self._lift(card)
            elif cards := self._wanted & self._tops:
                card = self._lift(cards & -cards)
                yield self._send_home(card)
                continue
            elif cards := fits & self._heads & ~KINGS:
                card = cards & -cards
                cards = self._lift(card)
            elif not (card := self._draw_to(fits | self._wanted)):
                return
            elif card & self._wanted:
                yield self._send_home(card)
                continue
            self._lay(cards or card, self._column_for(card))
            yield card, TO_COLUMN

    def _any_of(self, cards: int) -> int:
        if not cards & cards - 1:
            return cards
        return list(each(cards))[int(self._chance() * cards.bit_count())]

    def _send_home(self, card: int) -> Play:
        self._wanted ^= card | next_in_suit(card)
        return card, TO_HOME

    def _column_for(self, card: int) -> int:
        if card & KINGS:
            return self._runs.index(0)
        return self._column_of[self._any_of(with_twins(card) << RANK & self._tops)]

    def _lay(self, cards: int, index: int) -> None:
        run = self._runs[index]
        if not run:
            head = 1 << cards.bit_length() - 1
            self._column_of[head] = index
            self._heads |= head
            if self._face_down[index]:
                self._covers |= head
        self._runs[index] = run | cards
        self._column_of[cards & -cards] = index
        self._tops ^= run & -run | cards & -cards

    def _lift(self, card: int) -> int:
        """Take a top card, or a head with its run, and turn up what that lays bare."""
        index = self._column_of[card]
        cards = self._runs[index] & card * 2 - 1
        self._runs[index] = rest = self._runs[index] ^ cards
        self._tops ^= cards & -cards | rest & -rest
        if rest:
            self._column_of[rest & -rest] = index
        else:
            self._heads ^= card
            self._covers &= ~card
            if self._face_down[index]:
                self._lay(self._face_down[index].pop(), index)
        return cards

    def _draw_to(self, playable: int) -> int:
        """Take the next playable card that it notices from the waste, or none."""
        talon, size, recycles = self._talon, self._waste_size, 0
        while not (size and talon[size - 1] & playable and self._chance() >= _OVERLOOKS):
            if size < len(talon):
                size += self._turn
                if size > len(talon):
                    size = len(talon)
            elif recycles in (_RECYCLES_BEFORE_GIVING_UP, self._recycles_left):
                return 0
            else:
                size, recycles = 0, recycles + 1
        if self._recycles_left:
            self._recycles_left -= recycles
        self._waste_size = size - 1
        return talon.pop(size - 1)
