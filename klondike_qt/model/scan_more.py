"""The lists under More. Each has a way back, and nothing in one opens a dialog."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..engine import legal_moves
from ..engine.events import Played, replay
from ..engine.position import TURNS
from ..narration import lessons, proposals, switches
from ..narration.choices import kind_meaning, kind_name, mode_meaning
from ..narration.message import notice
from ..narration.text import joined, mode_name, sentence, tr
from ..solver.reviewing.lessons import Lesson
from ..storage.settings import DealKind, ScanOrder, Switches, range_of
from .choice import Choice, move_choice
from .dealer import Dealer
from .game import GameModel
from .mode import CARDS_MOVE, Mode
from .status import GameStatus


class ScanMore:
    def __init__(
        self,
        model: GameModel,
        dealer: Dealer,
        run: Callable[[str], None],
        suits_a_switch: Callable[[str], bool],
    ) -> None:
        self._model, self._dealer, self._run, self._suits = model, dealer, run, suits_a_switch

    def first(self) -> list[Choice]:
        model = self._model
        has_moves = model.mode in CARDS_MOVE and model.status is not GameStatus.WON
        can_redo = model.history.can_redo and model.mode is not Mode.REVIEW
        return _with_way_back(
            self._command("pause", tr("Pause")),
            Choice(tr("Every possible move"), self._every_move) if has_moves else None,
            self._command("redo", tr("Redo", "toolbar")) if can_redo else None,
            self._command("say_board", tr("Read the board")) if has_moves else None,
            self._command("say_stock", tr("Read the stock")) if has_moves else None,
            Choice(tr("Ask the solver"), self._solver) if has_moves and model.is_playing else None,
            Choice(tr("Another game"), self._games),
            #: The player's statistics.
            Choice(tr("Records"), self._tell_records),
            #: The scan is the offering of choices in turn, for a switch.
            Choice(tr("Change the scan"), self._scan_settings),
            Choice(tr("Close the game"), self._ask_to_close),
        )

    def _every_move(self) -> list[Choice]:
        model = self._model
        position, rules = model.position, model.rules
        events = (replay(position, [move], rules)[0] for move in legal_moves(position, rules))
        # An ace fits every empty foundation, in the same words.
        by_words: dict[str, Played] = {}
        for event in events:
            by_words.setdefault(proposals.move_onto_text(event, model.speech), event)
        return _with_way_back(*(move_choice(model, e, text) for text, e in by_words.items()))

    def _solver(self) -> list[Choice]:
        return _with_way_back(
            self._command("winning_move", tr("Winning move")),
            self._command("rewind", tr("Go back to where I could still win")),
            self._command("review", tr("Review this game")),
        )

    def _games(self) -> list[Choice]:
        model = self._model
        has_begun = model.is_playing and model.history.now.moves
        has_recent = model.saved_games.recent
        return _with_way_back(
            self._command("new", tr("New game")),
            Choice(tr("Choose the mode and level"), self._modes),
            self._command("daily", tr("Daily deal")),
            Choice(tr("Practise with puzzles"), self._lessons),
            #: A button: the same deal from its start.
            self._command("restart", tr("Restart")) if has_begun else None,
            self._command("back", tr("Back to the game before")) if has_recent else None,
            self._command("tutorial", tr("Tutorial")) if model.is_playing else None,
        )

    def _lessons(self) -> list[Choice]:
        return _with_way_back(
            *(self._command(f"practise_{lesson}", lessons.name(lesson)) for lesson in Lesson)
        )

    def _modes(self) -> list[Choice]:
        return _with_way_back(
            *(
                _explained(mode_name(turn), mode_meaning(turn), partial(self._levels, turn))
                for turn in TURNS
            )
        )

    def _levels(self, turn: int) -> list[Choice]:
        return _with_way_back(
            *(
                _explained(kind_name(kind), kind_meaning(kind), partial(self._deal, turn, kind))
                for kind in DealKind
            )
        )

    def _deal(self, turn: int, kind: DealKind) -> None:
        self._dealer.choose_kind(kind)
        self._dealer.new_game(turn)

    def _tell_records(self) -> None:
        model, dealer = self._model, self._dealer
        today = dealer.now().date()
        model.say(switches.records(model.saved_games, dealer.turn, dealer.house, today))

    def _scan_settings(self) -> list[Choice]:
        settings = self._model.settings
        now = settings.scan_seconds
        near = [seconds for seconds in (now + 1, now - 1) if seconds in range_of("scan_seconds")]
        paces = [Choice(switches.pace(s, s > now), partial(self._set_pace, s)) for s in near]
        other = next(order for order in ScanOrder if order is not settings.scan_order)
        order = Choice(switches.order_name(other), partial(self._set_order, other))
        if settings.switches is Switches.TWO:
            return _with_way_back(order)
        return [Choice(switches.same_pace(now), lambda: None), *paces, order]

    def _set_pace(self, seconds: int) -> list[Choice]:
        self._model.set_settings(replace(self._model.settings, scan_seconds=seconds))
        return self._scan_settings()

    def _set_order(self, order: ScanOrder) -> None:
        self._model.set_settings(replace(self._model.settings, scan_order=order))
        self._model.say(notice(switches.order_meaning(order)))

    def _ask_to_close(self) -> list[Choice]:
        """A switch alone may be unable to start the game again, so a slip must not close it."""
        return [
            Choice(tr("Really close? No, go on playing."), lambda: None),
            Choice(tr("Yes, close. My game is kept."), partial(self._run, "quit")),
        ]

    def _command(self, name: str, text: str) -> Choice | None:
        return Choice(text, partial(self._run, name)) if self._suits(name) else None


def _explained(name: str, meaning: str, take: Callable[[], list[Choice] | None]) -> Choice:
    return Choice(joined([sentence(name), meaning]), take, short=name)


def _with_way_back(*choices: Choice | None) -> list[Choice]:
    return [*filter(None, choices), Choice(tr("Back to the board."), lambda: None)]
