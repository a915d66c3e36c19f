"""What the command line asks for. A second start hands this to the first."""

import json
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ..engine import HouseRules
from ..model.dealer import Dealer, daily_game, eased, fresh_game, numbered_game
from ..storage.game import Game, game_from_json
from ..storage.saved_games import SavedGames
from ..storage.settings import DealKind, Settings, Switches
from ..storage.setups import Setup, with_setup


class Request(NamedTuple):
    game: Game | None = None
    turn: int | None = None
    number: int | None = None
    day: date | None = None
    rules: HouseRules | None = None
    switches: str | None = None
    # A file that states no mode, as a game of each.
    choices: tuple[Game, ...] = ()
    # Wayland lets a window come to the front only with the token of the start that asks for it.
    token: str = ""
    # What was wrong with a second start's file or arguments, for the running game to say.
    complaint: str = ""
    setup: str | None = None
    puzzle: int | None = None

    def applied_to(self, settings: Settings) -> Settings:
        """The setup, rules and switches hold until they are changed again."""
        if self.setup:
            settings = with_setup(settings, Setup(self.setup))
        return replace(
            settings,
            house_rules=self.rules or settings.house_rules,
            switches=Switches(self.switches or settings.switches),
        )

    def first_games(self, kind: DealKind, house: HouseRules = HouseRules.STANDARD) -> SavedGames:
        """For a player who has no saved game."""
        turn, house = self.turn or 1, self.rules or house
        dealt: dict[str, int] = {}
        if self.game or self.choices:
            game = self.game or self.choices[0]
        elif self.number:
            game = numbered_game(self.number, turn, house)
        elif self.day:
            game = daily_game(self.day, turn)
        else:
            game, dealt = fresh_game(turn, eased(kind), dealt, house)
        return SavedGames(game, dealt=dealt, starts_easy=True)

    def carry_out(self, dealer: Dealer) -> bool:
        """Whether it asked for anything but the game in play. Call `applied_to` first."""
        if self.game:
            dealer.start(self.game)
        elif self.choices:
            dealer.start_one_of(self.choices)
        elif self.number:
            dealer.numbered(self.number, self.turn)
        elif self.day:
            dealer.daily(self.day, self.turn)
        elif self.turn not in (None, dealer.turn) or self.rules not in (None, dealer.house):
            dealer.new_game(self.turn)
        else:
            return False
        return True

    def encode(self) -> bytes:
        game, day = self.game and self.game.as_json, self.day and self.day.isoformat()
        choices = [each.as_json for each in self.choices]
        fields = [game, self.turn, self.number, day, self.rules, self.switches, choices, self.token]
        return json.dumps([*fields, self.complaint, self.setup, self.puzzle]).encode() + b"\n"

    @staticmethod
    def decode(line: bytes) -> "Request":
        game, turn, number, day, rules, switches, choices, *plain = json.loads(line)
        return Request(
            game and game_from_json(game),
            turn,
            number,
            day and date.fromisoformat(day),
            rules and HouseRules(rules),
            switches,
            tuple(map(game_from_json, choices)),
            *plain,
        )
