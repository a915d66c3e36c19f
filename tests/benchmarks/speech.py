"""Keys pressed and words heard per move, over whole games."""

from statistics import mean

from klondike_qt.engine import DRAW, deal
from klondike_qt.engine.catalogue import solved_numbers
from klondike_qt.solver import solve
from tests.benchmarks.measuring import in_a_window

GAMES = 5


def tally(open_game):
    rows, keys = [], []
    for speech in ("brief", "full"):
        for turn in (1, 3):
            words, of_cards = [], []
            for number in solved_numbers(turn, easy=False)[:GAMES]:
                player = open_game(deal(number, turn), speech=speech)
                for move, answers in play_to_finish(player):
                    keys.append(len(answers))
                    words.append(len(" ".join(answers).replace("|", "").split()))
                    of_cards += words[-1:] * (move != DRAW)
                player.leave()
            figure = f"{mean(words):.1f} ({mean(of_cards):.1f} without the draws)"
            target = "at most 12" if speech == "brief" else ""
            met = not target or mean(words) <= 12
            rows.append((f"Words per move, {speech}, Turn {turn}", figure, target, met))
    return [
        ("Keys per move", f"{mean(keys):.1f}, at most {max(keys)}", "at most 3", max(keys) <= 3),
        *rows,
    ]


def play_to_finish(player):
    made = []
    player.follow(
        solve(player.position).moves, lambda move: made.append((move, player.move_by_keys(move)))
    )
    return made


def measure():
    return in_a_window(tally)
