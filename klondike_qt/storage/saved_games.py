"""All that must be saved together: the game in play, those it replaced, and the records."""

import math
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from ..engine import HouseRules
from ..engine.catalogue import Level
from ..engine.position import TURNS
from . import version_1, version_2
from .game import Game, game_from_json
from .practised import Practised, practised_from_json, practised_to_json
from .records import Records, counts_from_json, records_from_json, records_to_json, streak_name
from .tally import Tally
from .versioned_file import checked

GAMES_VERSION = 3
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
    # The result of the game in play is brought up to date only when it is won or left.
    records: Records = field(default_factory=Records)
    # How far each list of solved deals has been dealt, so that none comes twice.
    dealt: dict[str, int] = field(default_factory=dict)
    # Help belongs to the deal, which is known by its fingerprint: the solver's, and the hints.
    helped_deals: tuple[str, ...] = ()
    hinted_deals: dict[str, int] = field(default_factory=dict)
    # A new player's, until they have won a few games or chosen a level.
    starts_easy: bool = False
    practised: Practised = field(default_factory=dict)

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
        return self.current_records.vegas_total

    @property
    def undecided_entry(self) -> int | None:
        """That of the game in play, which is not lost before it has been left."""
        entry = self.game.entry
        is_open = entry is not None and not self.records.results[entry].is_won
        return entry if is_open and not self.game.was_left else None

    def tally(
        self,
        turn: int | None = None,
        rules: HouseRules = HouseRules.STANDARD,
        level: Level | None = None,
    ) -> Tally:
        return self.records.tally(turn, rules, level, without=self.undecided_entry)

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
        records = self.current_records
        if game.entry is not None and not game.was_won:
            # If another game has won its deal meanwhile, it stays lost, and goes on as a repeat.
            result = records.results[game.entry]
            is_overtaken = game.is_dealt and not result.repeat and records.has_won(result)
            game = replace(game, was_left=True, entry=None if is_overtaken else game.entry)
        return replace(self, game=self._marked(game), recent=recent, records=records)

    def with_help(self, game: Game | None = None) -> "SavedGames":
        """The solver has helped with this game, or the one in play, and so with its deal."""
        deals = dict.fromkeys((*self.helped_deals, *self._deals_of(game or self.game)))
        return replace(self, helped_deals=tuple(deals))._all_marked()

    def with_hint(self, game: Game | None = None) -> "SavedGames":
        """One more hint was had for this game, or the one in play, and so for its deal."""
        deals = self._deals_of(game or self.game)
        more = {deal: self.hinted_deals.get(deal, 0) + 1 for deal in deals}
        return replace(self, hinted_deals=self.hinted_deals | more)._all_marked()

    def with_lesson(self, game: Game, lesson: str) -> "SavedGames":
        kept = self.kept(game)
        if kept is None or kept.entry is None:
            return self
        return replace(self, records=self.records.with_lesson(kept.entry, lesson))

    def kept(self, game: Game) -> Game | None:
        """The game as it stands now, in play or among the recent ones."""
        start = game.history.steps[0]
        games = (self.game, *self.recent)
        return next((each for each in games if each.history.steps[0] is start), None)

    def _deals_of(self, game: Game) -> list[str]:
        """A position may have been exported from a kept game, which help with it helps too."""
        start = game.history.steps[0].position
        kept = () if game.is_dealt else (self.game, *self.recent)
        return [each.fingerprint for each in (game, *kept) if each.passed_through(start)]

    def _all_marked(self) -> "SavedGames":
        game, *recent = map(self._marked, (self.game, *self.recent))
        return replace(self, game=game, recent=tuple(recent))

    def _marked(self, game: Game) -> Game:
        """Help that comes after a win does not spoil it, but counts if the game is played again."""
        return game if game.position.is_won else self._with_its_help(game)

    def _with_its_help(self, game: Game) -> Game:
        helped = game.helped or game.fingerprint in self.helped_deals
        hints = max(game.hints, self.hinted_deals.get(game.fingerprint, 0))
        is_same = (helped, hints) == (game.helped, game.hints)
        return game if is_same else replace(game, helped=helped, hints=hints)

    def after_move(self, game: Game, now: datetime | None = None) -> "SavedGames":
        """Count a dealt game from its first move, and its first win when it comes."""
        now, records = now or datetime.now(UTC), self.records
        game = replace(self._with_its_help(game), last_played=now.astimezone().date())
        if game.was_won:
            return replace(self, game=game)
        is_won = game.position.is_won
        late = is_won and game.day is not None and game.day < now.astimezone(UTC).date()
        if game.entry is None and game.is_dealt:
            records, entry = records.with_new(replace(game.result, late=late))
            # A daily deal that is dealt again takes up the result that it left.
            was_left = game.was_left or entry < self.records.count
            game = replace(game, entry=entry, was_left=was_left)
        elif game.entry is not None and is_won:
            records = records.with_result(game.entry, replace(game.result, late=late))
        return replace(self, game=replace(game, was_won=is_won), records=records)

    def without_records(self) -> "SavedGames":
        """An unfinished game counts again from its next move; one that was won never does."""
        game, *recent = (
            replace(game, entry=None, was_left=False) for game in (self.game, *self.recent)
        )
        return replace(self, game=game, recent=tuple(recent), records=Records())

    def without_vegas_total(self) -> "SavedGames":
        return replace(self, records=replace(self.current_records, vegas_total=0))


def saved_games_to_json(saved_games: SavedGames) -> dict[str, Any]:
    """The fields for a VersionedFile."""
    practised = practised_to_json(saved_games.practised)
    return {
        "game": saved_games.game.as_json,
        "recent": [game.as_json for game in saved_games.recent],
        "dealt": saved_games.dealt,
        "helped_deals": list(saved_games.helped_deals),
        "hinted_deals": saved_games.hinted_deals,
        "starts_easy": saved_games.starts_easy,
        **({"practised": practised} if practised else {}),
    } | records_to_json(saved_games.records)


def saved_games_from_json(data: dict[str, Any]) -> SavedGames:
    """Of any version so far. Raises ValueError or LookupError unless all of it is sound."""
    version = data.get("version", 1)
    if version == GAMES_VERSION:
        games, records = _games(data), records_from_json(data)
        helped_deals = [checked(each, str) for each in checked(data["helped_deals"], list)]
    elif version == 2:
        games, records = _games(data), version_2.records(data)
        helped_deals = checked(data["helped_deals"], str).split()
    else:
        games, records = version_1.games_and_records(data)
        helped_deals = sorted({game.fingerprint for game in games if game.helped})
    for game in games:
        if game.entry is not None and records.results[game.entry].turn != game.turn:
            raise ValueError("a game without its result")
    saved_games = SavedGames(
        games[0],
        tuple(games[1:]),
        records,
        counts_from_json(data["dealt"]),
        tuple(helped_deals),
        counts_from_json(data.get("hinted_deals", {})),
        checked(data.get("starts_easy", False), bool),
        practised_from_json(data.get("practised", {})),
    )
    return saved_games if version == GAMES_VERSION else _upgraded(saved_games)


def _games(data: dict[str, Any]) -> list[Game]:
    return list(map(game_from_json, [data["game"], *checked(data["recent"], list)]))


def _upgraded(saved_games: SavedGames) -> SavedGames:
    """Earlier releases left a resumed game out of the streaks. What they showed so is kept."""
    game, records = saved_games.game, saved_games.records
    streaks = {
        streak_name(turn, rules): longest
        for turn in TURNS
        for rules in HouseRules
        if (longest := saved_games.tally(turn, rules).streaks.longest)
    }
    later = () if game.entry is None else records.results[game.entry + 1 :]
    game = replace(game, was_left=any(each.turn == game.turn for each in later))
    return replace(saved_games, game=game, records=replace(records, earlier_streaks=streaks))
