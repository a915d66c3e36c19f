"""All that must be saved together: the game in play, those it replaced, and the records."""

import math
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..engine import HouseRules
from ..engine.catalogue import Level
from .game import Game, game_from_json
from .records import Records, records_from_json, records_to_json
from .versioned_file import Encoded, checked

if TYPE_CHECKING:
    from .tally import Tally

GAMES_VERSION = 2
RECENT_GAMES = 10
# A deal that is passed over sooner than this was never looked at.
GLANCE_SECONDS = 2


def _worth(game: Game) -> int:
    if not game.is_played:
        return 0
    return 1 if game.position.is_won else 3 if game.day else 2


def _most_valuable(games: tuple[Game, ...]) -> tuple[Game, ...]:
    """The first, which was just left, always stays; if it is untouched, so do all played ones."""
    best = sorted(range(len(games)), key=lambda index: -_worth(games[index]))[:RECENT_GAMES]
    return tuple(
        game
        for index, game in enumerate(games)
        if index == 0 or index in best or (game.is_played and not games[0].is_played)
    )


@dataclass(frozen=True)
class SavedGames:
    game: Game
    recent: tuple[Game, ...] = ()
    # The line of the game in play is brought up to date only when it is won or left.
    records: Records = field(default_factory=Records)
    # How far each list of solved deals has been dealt, so that none comes twice.
    dealt: dict[str, int] = field(default_factory=dict)
    # The fingerprints of the deals that the solver has helped with, separated by spaces.
    helped_deals: str = ""

    @property
    def last_played(self) -> Game | None:
        """The latest of the recent games in which a move was made."""
        return next((game for game in self.recent if game.is_played), None)

    @cached_property
    def current_records(self) -> Records:
        """The records with the game in play as it stands now."""
        if self.game.entry is None:
            return self.records
        return self.records.with_result(self.game.entry, self.game.result)

    @property
    def vegas_total(self) -> int:
        """With the game in play, from its first move."""
        if self.game.entry is None:
            return self.records.vegas_total
        return self.records.vegas_total_with(self.records.result(self.game.entry), self.game.result)

    def tally(
        self,
        turn: int | None = None,
        rules: HouseRules = HouseRules.STANDARD,
        level: Level | None = None,
    ) -> "Tally":
        return self.current_records.tally(turn, rules, level, in_play=self.game.entry)

    def switch_to(self, game: Game, seconds_on_table: float = math.inf) -> "SavedGames":
        """Put a new or a recent game in play. The one that it replaces joins the recent ones."""
        left, older = self.game, tuple(other for other in self.recent if other is not game)
        is_return = len(older) < len(self.recent)
        if not left.is_played and seconds_on_table < GLANCE_SECONDS:
            recent = older
        elif is_return:
            # Going back again then passes over deals that were never played.
            recent = (left, *older) if left.is_played else (*older, left)
        else:
            recent = _most_valuable((left, *older))
        switched = replace(self, game=game, recent=recent, records=self.current_records)
        if left.helped:
            switched = switched.with_help(left)
        return switched.with_help() if game.fingerprint in switched.helped_deals else switched

    def with_help(self, game: Game | None = None) -> "SavedGames":
        """The solver has helped with this game, or the one in play, and so with its deal.

        That holds for every game of the same cards and mode that is not won yet.
        """
        deal = (game or self.game).fingerprint
        current, *recent = (
            replace(each, helped=True)
            if not (each.helped or each.was_won) and each.fingerprint == deal
            else each
            for each in (self.game, *self.recent)
        )
        deals = self.helped_deals if deal in self.helped_deals else f"{self.helped_deals} {deal}"
        return replace(self, game=current, recent=tuple(recent), helped_deals=deals.lstrip())

    def after_move(self, game: Game, today: date | None = None) -> "SavedGames":
        """Count the game in play from its first move, and its first win when it comes."""
        game, records = replace(game, last_played=today or date.today()), self.records
        if not game.was_won and (game.entry is None or game.position.is_won):
            entry = records.entry_for(game.result) if game.entry is None else game.entry
            records = records.with_result(entry, game.result)
            game = replace(game, entry=entry, was_won=game.position.is_won)
        return replace(self, game=game, records=records)

    def without_records(self) -> "SavedGames":
        """An unfinished game counts again from its next move; one that was won never does."""
        game, *recent = (replace(game, entry=None) for game in (self.game, *self.recent))
        return replace(self, game=game, recent=tuple(recent), records=Records())

    def without_vegas_total(self) -> "SavedGames":
        return replace(self, records=replace(self.current_records, vegas_total=0))


def saved_games_to_json(saved_games: SavedGames) -> dict[str, Any]:
    """The fields for a VersionedFile."""
    recent = b",\n".join([game.encoded for game in saved_games.recent])
    return {
        "game": saved_games.game.as_json,
        "recent": Encoded((b"[", recent, b"]")),
        "dealt": saved_games.dealt,
        "helped_deals": saved_games.helped_deals,
    } | records_to_json(saved_games.records)


def saved_games_from_json(data: dict[str, Any]) -> SavedGames:
    """Of any version so far. Raises ValueError or LookupError unless all of it is sound."""
    if data.get("version", 1) == GAMES_VERSION:
        games = list(map(game_from_json, [data["game"], *checked(data["recent"], list)]))
        records, helped_deals = records_from_json(data), checked(data["helped_deals"], str)
    else:
        from .version_1 import games_and_records

        games, records = games_and_records(data)
        helped_deals = " ".join(sorted({game.fingerprint for game in games if game.helped}))
    for game in games:
        if game.entry is not None and records.result(game.entry).turn != game.turn:
            raise ValueError("a game without its result")
    dealt = {name: checked(count, int) for name, count in checked(data["dealt"], dict).items()}
    return SavedGames(games[0], tuple(games[1:]), records, dealt, helped_deals)
