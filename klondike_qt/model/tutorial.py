"""A guided game on the real board. The player's own game waits untouched."""

from dataclasses import replace

from ..engine import DRAW, Column, Move, Pile, Position, parse_card, parse_move
from ..engine.cards import DECK
from ..engine.events import replay
from ..engine.history import History
from ..narration import lessons
from ..narration.message import Kind, Message, refused
from ..narration.text import tr
from ..storage.game import Game
from .activity import Activity, Offer
from .game import GameModel
from .update import Cause, Update

_COLUMNS = (
    ("", "8S"),
    ("3S", "JD"),
    ("", "7H"),
    ("9C 4H JS", "6C"),
    ("2H 4D TH", "9D"),
    ("QD 3C 5S 4C", "KD"),
    ("KS 2S 6D 8C TS", "JH"),
)
# What each step waits for: the focus on a pile, a move, an undo, or a kind of message.
_UNDO = "undo"
_GOALS: tuple[Pile | Move | Kind | str, ...] = (
    Pile.COLUMN_3,
    *map(parse_move, ("t3-t1", "t1-t5", "t4-t5", "t6-t1")),
    DRAW,
    parse_move("w-f1"),
    _UNDO,
    Kind.HINT,
    Kind.ANSWER,
)


def _opening() -> Position:
    tableau = tuple(
        Column(tuple(map(parse_card, down.split())), (parse_card(up),)) for down, up in _COLUMNS
    )
    dealt = {card for column in tableau for card in column.down + column.up}
    stock = tuple(card for card in DECK if card not in dealt)
    return Position(1, tableau, stock, (), ((), (), (), ()))


def _history_before(step: int) -> History:
    history = History.starting_at(_opening())
    for goal in _GOALS[:step]:
        if isinstance(goal, Move):
            history = history.then(replay(history.position, [goal]))
        elif goal == _UNDO:
            history = history.undo()
    return history


def _same_but_for_foundation_order(one: Position, other: Position) -> bool:
    return one._replace(foundations=()) == other._replace(foundations=())


class Tutorial(Activity):
    def __init__(self, model: GameModel) -> None:
        self._model = model
        self.step = 0

    @property
    def is_running(self) -> bool:
        return self._model.activity is self

    @property
    def instruction(self) -> str:
        text = lessons.instructions(self._model.speech)[self.step]
        if self.step == len(_GOALS):
            return text
        return f"{lessons.step_heading(self.step + 1, len(_GOALS))} {text}"

    def toggle(self) -> None:
        if self.is_running:
            self._model.end_activity()
        else:
            self._present(0, lessons.introduction(self._model.speech))

    def offer(self) -> Offer:
        steps = {"previous_step": tr("Previous"), "repeat_step": tr("Repeat")}
        return Offer(self.instruction, steps | {"tutorial": tr("Leave")})

    def repeat(self, steps_back: int = 0) -> None:
        if self.is_running:
            self._present(max(0, self.step - steps_back))
        else:
            self._model.say(refused(tr("The tutorial is not running.")))

    def objection(self, cause: Cause, position: Position) -> Message | None:
        if self.step > _GOALS.index(Kind.HINT):
            return None
        moves_cards = isinstance(_GOALS[self.step], Move) or _GOALS[self.step] == _UNDO
        wanted = _history_before(self.step + 1).position
        if moves_cards and _same_but_for_foundation_order(position, wanted):
            return None
        return refused(lessons.not_this_move(), self.instruction)

    def comment_on(self, update: Update) -> Update:
        if update.cause is Cause.OTHER_GAME or not self._is_reached(update):
            return update
        self.step += 1
        # The click that reached the column also picked its card up.
        said = None if update.selection.held else update.message
        message = (said or Message.of()).plus(tr("Well done."), self.instruction)
        selection = update.selection.empty_handed()
        return update._replace(selection=selection, message=replace(message, kind=Kind.NEWS))

    def _is_reached(self, update: Update) -> bool:
        if self.step == len(_GOALS):
            return False
        goal = _GOALS[self.step]
        if isinstance(goal, Pile):
            return update.selection.focus.pile is goal
        if isinstance(goal, Kind):
            return update.message is not None and update.message.kind is goal
        return update.cards_moved

    def _present(self, step: int, preface: str = "") -> None:
        self.step = step
        game = Game(_history_before(step), name=tr("Tutorial"))
        self._model.begin(self, game, Message.of(preface, self.instruction))
