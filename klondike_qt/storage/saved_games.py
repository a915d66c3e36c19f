"""All that must be saved together: the game in play, those it replaced, and the records."""

from dataclasses import dataclass, field, replace
from typing import Any

from ..engine.position import TURNS
from .game import Game, game_from_json
from .records import Records, records_from_json, records_to_json
from .versioned_file import checked

GAMES_VERSION = 1
RECENT_GAMES = 10


def _no_records() -> dict[int, Records]:
    return {turn: Records() for turn in TURNS}


def _worth_keeping(game: Game) -> int:
    if game.position.is_won or len(game.history.steps) == 1:
        return 0
    return 2 if game.day else 1


@dataclass(frozen=True)
class SavedGames:
    game: Game
    recent: tuple[Game, ...] = ()
    records: dict[int, Records] = field(default_factory=_no_records)
    # How far each list of solved deals has been dealt, so that none comes twice.
    dealt: dict[str, int] = field(default_factory=dict)

    def switch_to(self, game: Game) -> "SavedGames":
        """Put the game in play first among the recent ones; the least valuable drops out."""
        older = [other for other in self.recent if other is not game]
        if len(older) < len(self.recent) and len(self.game.history.steps) == 1:
            # Going back again then passes over deals that were never played.
            return replace(self, game=game, recent=(*older, self.game))
        if len(older) >= RECENT_GAMES:
            dropped = min(reversed(older), key=_worth_keeping)
            # Only another unfinished daily deal may push one out.
            if _worth_keeping(dropped) < 2 or _worth_keeping(self.game) == 2:
                older = [other for other in older if other is not dropped]
        return replace(self, game=game, recent=(self.game, *older))

    def after_move(self, game: Game) -> "SavedGames":
        """Count the game from its first move, and its win when it comes."""
        records = self.records[game.turn]
        entry = game.entry
        if entry is None:
            records, entry = records.begin(game.day)
        if game.position.is_won:
            # A position from a file may be one move from the end, so it sets no best.
            time_and_moves = (game.seconds, game.history.now.moves) if game.number else None
            records = records.win(entry, game.helped, time_and_moves)
        everything = self.records | {game.turn: records}
        return replace(self, game=replace(game, entry=entry), records=everything)

    def without_records(self) -> "SavedGames":
        game, *recent = (replace(game, entry=None) for game in (self.game, *self.recent))
        return SavedGames(game, tuple(recent), dealt=self.dealt)


def saved_games_to_json(saved_games: SavedGames) -> dict[str, Any]:
    return {
        "game": saved_games.game.as_json,
        "recent": [game.as_json for game in saved_games.recent],
        "records": {
            str(turn): records_to_json(records) for turn, records in saved_games.records.items()
        },
        "dealt": saved_games.dealt,
    }


def saved_games_from_json(data: dict[str, Any]) -> SavedGames:
    """Raises ValueError or LookupError unless all of it is sound."""
    records = checked(data["records"], dict)
    saved_games = SavedGames(
        game_from_json(data["game"]),
        tuple(map(game_from_json, checked(data["recent"], list))),
        {turn: records_from_json(checked(records[str(turn)], dict)) for turn in TURNS},
        {name: checked(count, int) for name, count in checked(data["dealt"], dict).items()},
    )
    for game in (saved_games.game, *saved_games.recent):
        if game.entry is not None and game.entry >= saved_games.records[game.turn].played:
            raise ValueError("a game without its result")
    return saved_games
