"""Which games are kept when another takes their place."""

from datetime import timedelta

from hypothesis import given, strategies

from klondike_qt.storage.game import Game
from klondike_qt.storage.saved_games import RECENT_GAMES, SavedGames
from tests.storage.values import TODAY, after, won

KINDS = {
    "untouched": lambda number: Game.dealt(number, 1),
    "won": lambda number: won(Game.dealt(number, 1)),
    "casual": lambda number: after(Game.dealt(number, 1)),
    "daily": lambda number: after(Game.dealt(number, 1, TODAY - timedelta(number))),
}


def numbers(games):
    return [game.number for game in games]


def test_new_deals_push_out_neither_nine_daily_deals_nor_the_played_game():
    saved = SavedGames(KINDS["casual"](10), tuple(map(KINDS["daily"], range(1, 10))))
    for number in (11, 12, 13):
        saved = saved.switch_to(Game.dealt(number, 1), 60)
    assert numbers(saved.recent) == [12, 10, *range(1, 10)]
    assert saved.last_played.number == 10


def test_only_an_untouched_deal_is_forgotten_after_a_glance():
    def kept(kind, seconds):
        return numbers(SavedGames(KINDS[kind](1)).switch_to(Game.dealt(2, 1), seconds).recent)

    assert [kept("untouched", 1.9), kept("untouched", 2), kept("casual", 0)] == [[], [1], [1]]
    assert SavedGames(Game.dealt(1, 1), (Game.dealt(2, 1),)).last_played is None


@given(
    strategies.lists(
        strategies.sampled_from(list(KINDS)) | strategies.integers(0, 11), min_size=30, max_size=70
    )
)
def test_whatever_the_order_the_list_is_bounded_and_keeps_what_matters(choices):
    saved = SavedGames(Game.dealt(1, 1))
    for number, choice in enumerate(choices, 2):
        is_return = isinstance(choice, int)
        if is_return and choice >= len(saved.recent):
            continue
        before = saved
        saved = saved.switch_to(saved.recent[choice] if is_return else KINDS[choice](number))
        kept = numbers((saved.game, *saved.recent))
        dropped = [game for game in (before.game, *before.recent) if game.number not in kept]
        assert len(saved.recent) <= RECENT_GAMES + 2
        assert before.game not in dropped
        if not before.game.is_played:
            assert not any(game.is_played for game in dropped)
        if any(game.day for game in dropped):
            assert sum(bool(game.day) for game in saved.recent) == RECENT_GAMES
