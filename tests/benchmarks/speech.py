"""Keys pressed and words heard per move, over whole games."""

from statistics import mean

from klondike_qt.engine import DRAW, deal
from klondike_qt.engine.catalogue import winnable_numbers
from klondike_qt.model.status import GameStatus
from klondike_qt.solver import solve
from tests.benchmarks.measuring import in_a_window

GAMES = 5
FRESH_DEALS = range(777_000_001, 777_000_021)


def tally(open_game):
    rows, keys = [], []
    for speech in ("brief", "full"):
        for turn in (1, 3):
            words, of_cards = [], []
            for number in winnable_numbers(turn)[:GAMES]:
                player = open_game(deal(number, turn), speech=speech)
                for move, answers in play_to_finish(player):
                    keys.append(len(answers))
                    words.append(len(" ".join(answers).replace("|", "").split()))
                    of_cards += words[-1:] * (move != DRAW)
                player.leave()
            figure = f"{mean(of_cards):.1f} ({mean(words):.1f} with the draws)"
            target = "at most 12" if speech == "brief" else ""
            met = not target or mean(of_cards) <= 12
            rows.append((f"Words per card move, {speech}, Turn {turn}", figure, target, met))
    return [
        ("Keys per move", f"{mean(keys):.1f}, at most {max(keys)}", "at most 3", max(keys) <= 3),
        *rows,
        keys_following_the_hint(open_game),
    ]


def keys_following_the_hint(open_game):
    """H, then Shift+D where the hint is to draw to a card and else Enter, and A at the end."""
    won = []
    for number in FRESH_DEALS:
        player, keys = open_game(deal(number, 1)), 1
        while player.model.status is GameStatus.PLAYING:
            player.ask("H")
            player.keys("Shift+D" if player.model.selection.sought else "Return")
            keys += 2
        won += [keys] * (player.model.status is GameStatus.CAN_FINISH)
        player.leave()
    figure = f"{mean(won):.0f}, at most {max(won)}, over {len(won)} wins"
    return "Keys in a Turn 1 game won by the hint", figure, "at most 240", mean(won) <= 240


def play_to_finish(player):
    made = []
    player.follow(
        solve(player.position).moves, lambda move: made.append((move, player.move_by_keys(move)))
    )
    return made


def measure():
    return in_a_window(tally)
