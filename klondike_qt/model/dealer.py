"""Chooses which game is on the table: a new one, a daily deal, a file, or one from before."""

import json
import random
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

from ..engine import PositionError, position_to_json
from ..engine.catalogue import daily_number, solved_numbers
from ..engine.deals import LAST_DEAL
from ..narration import files, games
from ..narration.message import Message, notice, refused
from ..narration.text import mode_name, tr
from ..storage.game import Game, game_from_file
from ..storage.saved_games import SavedGames
from ..storage.settings import DealKind
from .game import GameModel


def fresh_game(turn: int, kind: DealKind, dealt: dict[str, int]) -> tuple[Game, dict[str, int]]:
    """A new game, and `dealt` moved on. Each player starts the lists at a random place."""
    if kind is DealKind.ANY:
        number = random.randint(1, LAST_DEAL)
    else:
        numbers, name = solved_numbers(turn, easy=kind is DealKind.EASY), f"{kind}-{turn}"
        index = dealt.get(name, random.randrange(len(numbers))) % len(numbers)
        number, dealt = numbers[index], dealt | {name: index + 1}
    return Game.dealt(number, turn), dealt


class Dealer:
    def __init__(
        self, model: GameModel, now: Callable[[], datetime] = lambda: datetime.now(UTC)
    ) -> None:
        self._model = model
        self.now = now

    @property
    def turn(self) -> int:
        """The mode of the player's own game."""
        return self._model.saved_games.game.turn

    def new_game(self, turn: int | None = None) -> None:
        saved_games = self._model.saved_games
        game, dealt = fresh_game(
            turn or saved_games.game.turn, self._model.settings.deals, saved_games.dealt
        )
        self._switch(replace(saved_games, dealt=dealt), game, games.new_game(game))

    def choose_mode(self, turn: int) -> None:
        if self.turn == turn:
            self._model.end_activity()
            text = tr("You are playing {mode} already.").format(mode=mode_name(turn))
            self._model.say(Message.of(text))
        else:
            self.new_game(turn)

    def numbered(self, number: int, turn: int | None = None) -> None:
        turn = turn or self.turn
        self.start(Game.dealt(number, turn))

    def daily(self, day: date | None = None, turn: int | None = None) -> None:
        """A daily deal that was begun goes on where it was left."""
        saved_games = self._model.saved_games
        day, turn = day or self.now().date(), turn or saved_games.game.turn
        begun = (
            each
            for each in (saved_games.game, *saved_games.recent)
            if (each.day, each.turn) == (day, turn)
        )
        if game := next(begun, None):
            message = games.resumed(game)
        else:
            game = Game.dealt(daily_number(day, turn), turn, day)
            message = games.new_game(game)
        self._switch(saved_games, game, message.plus(games.next_daily(self.now())))

    def start(self, game: Game) -> None:
        self._switch(self._model.saved_games, game, games.new_game(game))

    def bring_back(self, index: int = 0) -> None:
        saved_games = self._model.saved_games
        if index < len(saved_games.recent):
            self._switch(
                saved_games, saved_games.recent[index], games.resumed(saved_games.recent[index])
            )
        else:
            self._model.say(refused(tr("There is no game before this one.")))

    def open_file(self, path: Path) -> None:
        try:
            game = game_from_file(path)
        except (OSError, PositionError) as error:
            self._model.say(notice(files.not_opened(path, error)))
        else:
            self.start(game)

    def export(self, path: Path) -> None:
        fields = {"id": path.stem} | position_to_json(self._model.position)
        try:
            path.write_bytes(json.dumps(fields).encode() + b"\n")
        except OSError as error:
            self._model.say(notice(files.not_exported(path, error)))
        else:
            self._model.say(Message.of(tr("Exported to “{name}”.").format(name=path.name)))

    def reset_records(self) -> None:
        self._model.amend(self._model.saved_games.without_records())
        self._model.say(Message.of(tr("The records were reset.")))

    def _switch(self, saved_games: SavedGames, game: Game, message: Message) -> None:
        if game is saved_games.game:
            self._model.load(saved_games, message)
        else:
            switched = saved_games.switch_to(game)
            leads_back = switched.recent[0] is saved_games.game
            way_back = games.way_back(self._model.speech) if leads_back else ""
            self._model.load(switched, message.plus(way_back))
