"""Chooses which game is on the table: a new one, a daily deal, a file, or one from before."""

import json
import math
import random
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ..engine import HouseRules, PositionError, Rules, position_to_json
from ..engine.catalogue import Level, daily_number, level_of, winnable_numbers
from ..engine.deals import LAST_DEAL
from ..engine.history import History
from ..engine.position import TURNS
from ..narration import days, files, games
from ..narration.message import Message, notice, refused
from ..narration.names import Device
from ..narration.text import mode_name, tr
from ..storage.game import Game, game_from_file
from ..storage.readings import readings
from ..storage.saved_games import SavedGames
from ..storage.settings import DealKind, Switches
from .game import GameModel

_EASY_WINS = 3


def numbered_game(number: int, turn: int, house: HouseRules) -> Game:
    return Game.dealt(number, turn, None, house, level_of(number, turn, house))


def daily_game(day: date, turn: int) -> Game:
    number = daily_number(day, turn)
    return Game.dealt(number, turn, day, level=level_of(number, turn))


def fresh_game(
    turn: int, kind: DealKind, dealt: dict[str, int], house: HouseRules = HouseRules.STANDARD
) -> tuple[Game, dict[str, int]]:
    """A new game, and `dealt` moved on. Each player starts the lists at a random place."""
    if kind is DealKind.ANY:
        # No level: it would give away that the deal can be won.
        return Game.dealt(random.randint(1, LAST_DEAL), turn, rules=house), dealt
    numbers = winnable_numbers(turn, None if kind is DealKind.WINNABLE else Level(kind), house)
    has_own_lists = not Rules.at_deal(house, turn).draws_are_free
    name = f"{house}-{kind}-{turn}" if has_own_lists else f"{kind}-{turn}"
    index = dealt.get(name, random.randrange(len(numbers))) % len(numbers)
    return numbered_game(numbers[index], turn, house), dealt | {name: index + 1}


def eased(kind: DealKind) -> DealKind:
    """What a new player gets in its place."""
    return DealKind.EASY if kind is DealKind.WINNABLE else kind


class Dealer(QObject):
    # Carries one deal as a game of each mode. The answer comes back through `start`.
    turn_wanted = Signal(object)

    def __init__(
        self, model: GameModel, now: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        super().__init__(model)
        self._model = model
        self.now = now
        self.stopwatch = time.monotonic
        # A game that was resumed has been looked at before.
        self._dealt_at = -math.inf
        self._offers_way_back_at: History | None = None

    @property
    def turn(self) -> int:
        """The mode of the player's own game."""
        return self._model.saved_games.game.turn

    @property
    def house(self) -> HouseRules:
        """The rules of the player's own game."""
        return self._model.saved_games.game.rules.house

    @property
    def offers_way_back(self) -> bool:
        """Whether a deal may be a slip: it left a game unfinished, and nothing came since."""
        model = self._model
        if model.history is not self._offers_way_back_at or model.held or model.selection.hint:
            return False
        left = model.saved_games.last_played
        return left is not None and not left.position.is_won

    @property
    def kind(self) -> DealKind:
        """Of the next new game."""
        chosen = self._model.settings.deals
        return eased(chosen) if self._stays_easy else chosen

    @property
    def _stays_easy(self) -> bool:
        saved_games = self._model.saved_games
        return saved_games.starts_easy and saved_games.records.wins < _EASY_WINS

    def choose_kind(self, kind: DealKind) -> None:
        """Another kind than the next game would have had ends a new player's easy start."""
        if kind is not self.kind:
            self._model.amend(replace(self._model.saved_games, starts_easy=False))
            self._model.set_settings(replace(self._model.settings, deals=kind))

    def new_game(self, turn: int | None = None) -> None:
        saved_games, kind = self._model.saved_games, self.kind
        house = self._model.settings.house_rules
        game, dealt = fresh_game(turn or self.turn, kind, saved_games.dealt, house)
        message = games.new_game(game)
        if saved_games.starts_easy and kind is DealKind.WINNABLE:
            message = notice(*message.lines, games.levels_mixed())
        self._offers_way_back_at = game.history
        self._deal(replace(saved_games, dealt=dealt, starts_easy=self._stays_easy), game, message)

    def choose_mode(self, turn: int) -> None:
        if self.turn == turn:
            self._model.end_activity()
            text = tr("You are playing {mode} already.").format(mode=mode_name(turn))
            self._model.say(Message.of(text))
        else:
            self.new_game(turn)

    def numbered(
        self, number: int, turn: int | None = None, house: HouseRules | None = None
    ) -> None:
        house = house or self._model.settings.house_rules
        self.start(numbered_game(number, turn or self.turn, house))

    def numbered_unless_in_play(
        self, number: int, turn: int | None = None, house: HouseRules | None = None
    ) -> None:
        """Pasting what was just copied must not give up the game on the table."""
        game = self._model.saved_games.game
        is_same = game.number == number and turn in (None, game.turn)
        if is_same and house in (None, game.rules.house) and not game.position.is_won:
            self.resume(game)
        else:
            self.numbered(number, turn, house)

    def daily(self, day: date | None = None, turn: int | None = None) -> None:
        """A daily deal that was begun goes on where it was left."""
        day, turn = day or self.now().date(), turn or self.turn
        saved_games, now = self._model.saved_games, self.now()
        next_one = days.next_deal(now) if day == now.date() else ""
        for game in (saved_games.game, *saved_games.recent):
            if (game.day, game.turn) == (day, turn):
                # The words of a win have it already.
                told = "" if game.position.is_won else next_one
                self._return_to(saved_games, game, games.resumed(game).plus(told))
                return
        game = daily_game(day, turn)
        self._deal(saved_games, game, games.new_game(game).plus(next_one))

    def daily_reminder(self) -> str:
        """For the start: empty once today's deal is on the table or has been played."""
        saved_games, today = self._model.saved_games, self.now().date()
        if not self._model.settings.mention_daily or saved_games.game.day == today:
            return ""
        if any(saved_games.records.daily(turn).outcome_of(today) for turn in TURNS):
            return ""
        streak = saved_games.records.daily(self.turn).streak(today)
        return games.daily_waits(streak, self._model.speech)

    def start(self, game: Game) -> None:
        self._deal(self._model.saved_games, game, games.new_game(game))

    def start_one_of(self, choices: tuple[Game, ...]) -> None:
        """One game, or the same deal in each mode."""
        if len(choices) == 1:
            self.start(choices[0])
        elif self._model.settings.switches is Switches.OFF:
            self.turn_wanted.emit(choices)
        else:
            # A switch could not answer the question.
            self.start(next(game for game in choices if game.turn == self.turn))

    def start_one_unless_in_play(self, choices: tuple[Game, ...]) -> None:
        """For pasted positions, of which one may be the start of the game on the table."""
        game = self._model.saved_games.game
        start = game.history.steps[0]
        is_same = (start.position, start.rules) in ((each.position, each.rules) for each in choices)
        if is_same and not game.position.is_won:
            self.resume(game)
        else:
            self.start_one_of(choices)

    def resume(self, wanted: Game) -> None:
        """One of the recent games, wherever it has got to in their list since it was shown."""
        saved_games = self._model.saved_games
        if game := saved_games.kept(wanted):
            self._return_to(saved_games, game, games.resumed(game))
        else:
            self._model.say(refused(tr("That game is no longer kept.")))

    def bring_back(self) -> None:
        self._resume_if_any(next(iter(self._model.saved_games.recent), None))

    def back_to_my_game(self) -> None:
        """Passes over deals in which no move was made."""
        saved_games = self._model.saved_games
        is_waiting = saved_games.game.is_played and not self._model.is_playing
        self._resume_if_any(saved_games.game if is_waiting else saved_games.last_played)

    def open_file(self, path: Path) -> None:
        try:
            choices = readings(partial(game_from_file, path))
        except (OSError, PositionError) as error:
            self._model.say(notice(files.not_opened(path, error)))
        else:
            self.start_one_of(choices)

    def export(self, path: Path) -> None:
        fields = {"id": path.stem} | position_to_json(self._model.position, self._model.rules)
        try:
            path.write_bytes(json.dumps(fields).encode() + b"\n")
        except OSError as error:
            self._model.say(notice(files.not_exported(path, error)))
        else:
            self._model.say(Message.of(tr("Exported to “{name}”.").format(name=path.name)))

    def reset_records(self) -> None:
        self._model.amend(self._model.saved_games.without_records())
        self._model.say(Message.of(tr("The records were reset.")))

    def _resume_if_any(self, game: Game | None) -> None:
        if game:
            self.resume(game)
        else:
            self._model.say(refused(tr("There is no game before this one.")))

    def _deal(self, saved_games: SavedGames, game: Game, message: Message) -> None:
        switched = self._switched(saved_games, game, self.stopwatch())
        self._load(switched, message, leads_back=bool(switched.recent))

    def _return_to(self, saved_games: SavedGames, game: Game, message: Message) -> None:
        self._offers_way_back_at = None
        if game is saved_games.game:
            self._model.load(saved_games, message)
        else:
            switched = self._switched(saved_games, game, -math.inf)
            self._load(switched, message, leads_back=saved_games.game.is_played)

    def _switched(self, saved_games: SavedGames, game: Game, dealt_at: float) -> SavedGames:
        seconds_on_table, self._dealt_at = self.stopwatch() - self._dealt_at, dealt_at
        return saved_games.switch_to(game, seconds_on_table)

    def _load(self, saved_games: SavedGames, message: Message, leads_back: bool) -> None:
        speech, game = self._model.speech, saved_games.game
        # The mouse gets a button, which is shorter than the way through the menus.
        if leads_back and speech.device is not Device.MOUSE:
            message = message.plus(games.way_back(speech))
        elif leads_back and game.is_dealt and not game.is_played:
            self._offers_way_back_at = game.history
        self._model.load(saved_games, message)
