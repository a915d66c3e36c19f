"""The tutorial's two lessons: the cards of each, and what each step waits for."""

from enum import Enum, auto
from typing import NamedTuple

from ..engine import DRAW, Column, Move, Pile, Position, parse_card, parse_move
from ..engine.cards import DECK
from ..engine.events import replay
from ..engine.history import History
from ..engine.position import Place
from ..engine.rules import moving_cards
from ..narration.message import Kind


class Goal(Enum):
    UNDO = auto()


class Exercise(NamedTuple):
    """It waits for the focus on a pile, a move, an undo, a kind of message, or a named command."""

    goal: Pile | Move | Goal | Kind | str
    about: tuple[Pile, ...] = ()
    # Whether it leaves the player free to move any card.
    is_free: bool = False

    @property
    def suits_a_switch(self) -> bool:
        """The others teach how to get about and to ask, which the scan makes needless."""
        return isinstance(self.goal, Move | Goal) or self.goal is Kind.HINT


class Lesson(NamedTuple):
    turn: int
    # Each column's face-down and face-up cards. The rest are the stock.
    columns: tuple[tuple[str, str], ...]
    steps: tuple[Exercise, ...]

    def opening(self) -> Position:
        tableau = tuple(
            Column(*(tuple(map(parse_card, cards.split())) for cards in column))
            for column in self.columns
        )
        dealt = {card for column in tableau for card in column.down + column.up}
        stock = tuple(card for card in DECK if card not in dealt)
        return Position(self.turn, tableau, stock, (), ((), (), (), ()))

    def history_before(self, step: int) -> History:
        history = History.starting_at(self.opening())
        for goal, *_ in self.steps[:step]:
            if isinstance(goal, Move):
                history = history.then(replay(history.position, [goal]))
            elif goal is Goal.UNDO:
                history = history.undo()
        return history

    def places_of(self, step: int) -> tuple[Place, ...]:
        """What the step speaks of."""
        if step == len(self.steps):
            return ()
        goal, about, _ = self.steps[step]
        if isinstance(goal, Move) and goal != DRAW:
            count = len(moving_cards(self.history_before(step).position, goal))
            return Place(goal.source, count - 1), Place(goal.target)
        return (Place(goal),) if isinstance(goal, Pile) else tuple(map(Place, about))


FIRST = Lesson(
    turn=1,
    columns=(
        ("", "8S"),
        ("3S", "JD"),
        ("", "7H"),
        ("9C 4H JS", "6C"),
        ("2H 4D TH", "9D"),
        ("QD 3C 5S 4C", "KD"),
        ("KS 2S 6D 8C TS", "JH"),
    ),
    steps=(
        Exercise(Pile.COLUMN_3),
        *(Exercise(parse_move(move)) for move in ("t3-t1", "t1-t5", "t4-t5", "t6-t1")),
        Exercise(DRAW, (Pile.STOCK,)),
        Exercise(parse_move("w-f1")),
        Exercise(Goal.UNDO),
        Exercise(Kind.HINT),
        Exercise("draw_until", (Pile.STOCK,), is_free=True),
        Exercise(Kind.ANSWER, is_free=True),
    ),
)
SECOND = Lesson(
    turn=3,
    columns=(
        ("", "8S 7H"),
        ("3S", "JD TC 9H"),
        ("QC", "9D"),
        ("9C 4H JS", "6C"),
        ("2H 4D TH 7S", "QH JC"),
        ("QD 3C 5S 4C", "KD"),
        ("KS 2S 6D 8C TS", "JH"),
    ),
    steps=(
        Exercise(DRAW, (Pile.STOCK,)),
        Exercise("say_deepest"),
        Exercise("say_destinations", (Pile.COLUMN_4,)),
        Exercise(Pile.WASTE),
        Exercise("planner", (Pile.STOCK,), is_free=True),
    ),
)
