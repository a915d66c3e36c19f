"""Which game the command line asks for. A second start hands this to the first."""

import json
from datetime import date
from typing import NamedTuple

from ..engine.catalogue import daily_number
from ..model.dealer import Dealer, fresh_game
from ..storage.game import Game, game_from_json
from ..storage.saved_games import SavedGames
from ..storage.settings import DealKind


class Request(NamedTuple):
    game: Game | None = None
    turn: int | None = None
    number: int | None = None
    day: date | None = None

    def first_games(self, kind_of_deal: DealKind) -> SavedGames:
        """For a player who has no saved game."""
        turn = self.turn or 1
        if self.game:
            return SavedGames(self.game)
        if number := self.number or (self.day and daily_number(self.day, turn)):
            return SavedGames(Game.dealt(number, turn, self.day))
        game, dealt = fresh_game(turn, kind_of_deal, {})
        return SavedGames(game, dealt=dealt)

    def carry_out(self, dealer: Dealer) -> bool:
        """Whether it asked for anything but the game in play."""
        if self.game:
            dealer.start(self.game)
        elif self.number:
            dealer.numbered(self.number, self.turn)
        elif self.day:
            dealer.daily(self.day, self.turn)
        elif self.turn and self.turn != dealer.turn:
            dealer.new_game(self.turn)
        else:
            return False
        return True

    def encode(self) -> bytes:
        game, day = self.game and self.game.as_json, self.day and self.day.isoformat()
        return json.dumps([game, self.turn, self.number, day]).encode() + b"\n"

    @staticmethod
    def decode(line: bytes) -> "Request":
        game, turn, number, day = json.loads(line)
        return Request(game and game_from_json(game), turn, number, day and date.fromisoformat(day))
